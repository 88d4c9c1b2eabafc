// Bench runs clew and its peers on the same work, checks that their answers
// agree, and prints tables of ratios in Markdown. From the repository's root:
//
//	go run -C bench . [-maps FOLDER] [-only fill,four-way]
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/pprof"
	"slices"
	"strings"
	"time"
)

// A table is one kind of work, and prints its figures. Each has a file.
type table struct {
	name string
	run  func(*suite) error
}

var tables = []table{
	{"four-way", fourWayRoutes},
	{"eight-way", eightWayRoutes},
	{"one-way", oneWayRoutes},
	{"patches", patchRoutes},
	{"prepared", preparedMaps},
	{"prepared-open", preparedOpenMaps},
	{"prepared-arrows", preparedArrows},
	{"prepared-costs", preparedCosts},
	{"prepared-growth", preparedGrowth},
	{"fill", fills},
	{"flow", flowFields},
	{"fov", fieldsOfView},
	{"crowd", crowds},
	{"movers", movers},
	{"options", options},
	{"growth", growth},
	{"hostile", hostileShapes},
	{"paint", painting},
	{"moving", movingMazes},
	{"puzzles", hostilePuzzles},
	{"pushes", severalPushes},
}

// A suite holds what the command line chose.
type suite struct {
	out     io.Writer
	folder  string // of Moving AI maps, or "" to generate maps
	queries int
	rounds  int
	byCPU   bool
}

var started = time.Now()

// clock returns the time so far: that of the wall, or what this process has taken of the CPU.
func (s *suite) clock() time.Duration {
	if s.byCPU {
		return cpuTime()
	}
	return time.Since(started)
}

func main() {
	s := &suite{out: os.Stdout}
	var names []string
	for _, w := range tables {
		names = append(names, w.name)
	}
	flag.StringVar(&s.folder, "maps", "", "a `folder` of Moving AI .map and .map.scen files (default: generate maps)")
	flag.IntVar(&s.queries, "queries", 200, "the most queries to ask of each map")
	flag.IntVar(&s.rounds, "rounds", 5, "how often to time each piece of work; the best time counts")
	flag.BoolVar(&s.byCPU, "cpu", false, "on a busy machine, count CPU time; only for tasks of milliseconds within this process")
	only := flag.String("only", strings.Join(names, ","), "the `kinds` of work to run")
	profile := flag.String("cpuprofile", "", "write a CPU profile to this `file`")
	flag.Parse()
	if err := s.run(strings.Split(*only, ","), *profile); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (s *suite) run(names []string, profile string) (err error) {
	if flag.NArg() > 0 || s.queries < 1 || s.rounds < 1 {
		return errors.New("there are only flags, and their counts must be at least 1; see -help")
	}
	var chosen []table
	for _, name := range names {
		i := slices.IndexFunc(tables, func(w table) bool { return w.name == name })
		if i < 0 {
			return fmt.Errorf("no kind of work is called %q; see -help", name)
		}
		chosen = append(chosen, tables[i])
	}
	if profile != "" {
		file, createErr := os.Create(profile)
		if createErr != nil {
			return createErr
		}
		defer func() { pprof.StopCPUProfile(); err = errors.Join(err, file.Close()) }()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
	}
	runtime.GOMAXPROCS(1)
	fmt.Fprintf(s.out, "%s %s/%s, best of %d rounds\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, s.rounds)
	for _, w := range chosen {
		if err := w.run(s); err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
	}
	return nil
}
