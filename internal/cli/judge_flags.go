package cli

import (
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/internal/tester"
	"github.com/clew/clew/internal/words"
)

// runFlags say which cases judge and grade try, and how they run a program.
type runFlags struct {
	cases     tester.Cases
	casePaths []string
	anySize   bool
	reference string
	runs      int
	seed      uint64
	timeout   time.Duration
	jobs      int
	files     judge.Files
}

const mostJobs = 256

func (f *runFlags) register(cmd *cobra.Command, runs int, runsHelp string) {
	flags := cmd.Flags()
	f.jobs = min(runtime.GOMAXPROCS(0), 8)
	flags.StringArrayVar(&f.casePaths, "cases", nil, "also try the cases at this `PATH`: a file, a folder of .in files, or CodinGame JSON")
	flags.BoolVar(&f.anySize, "any-size", false, "waive the statement's limits on size for --cases")
	flags.StringVar(&f.reference, "reference", "", "take the right answers from the program in this source `FILE`")
	flags.IntVar(&f.runs, "runs", runs, runsHelp)
	flags.Uint64Var(&f.seed, "seed", 0, "try the cases that belong to this `NUMBER` (default: a new one)")
	flags.BoolVar(&f.cases.Likely, "likely", false, "leave out the cases that a real judge is unlikely to have")
	flags.DurationVar(&f.timeout, "timeout", tester.DefaultTimeout, "allow each run this `DURATION`, such as 500ms or 10s")
	addFlag(cmd, flags, kind.Option{Name: "jobs", Help: "keep `N` runs going at once", Value: kind.Number(&f.jobs)}, strconv.Itoa(f.jobs))
	flags.StringVar(&f.files.Input, "input-file", "", "give each run its case in a file of this `NAME`")
	flags.StringVar(&f.files.Output, "output-file", "", "take each run's answer from the file of this `NAME`")
	addKindFlags(cmd, kind.Values{}, kind.Kind.GeneratorOptions, kind.WallEncodingOption(&f.cases.Encoding))
}

// validate also chooses the seed, if none was given.
func (f *runFlags) validate(cmd *cobra.Command) error {
	if f.anySize && len(f.casePaths) == 0 {
		return errors.New("--any-size applies only to --cases")
	}
	if f.timeout <= 0 {
		return errors.New("--timeout must be more than 0")
	}
	if !cmd.Flags().Changed("seed") {
		f.seed = kind.NewSeed()
	}
	f.jobs = min(f.jobs, mostJobs)
	return f.files.Check()
}

func (f *runFlags) setKind(name string) error {
	k, err := judgedKinds().Named(name)
	switch {
	case err != nil:
		return fmt.Errorf("cannot judge %q; expected one of %s", name, strings.Join(judgedKinds().Names(), ", "))
	case !f.suits(k):
		return fmt.Errorf("--encoding does not apply to %s", k.Name())
	}
	f.cases.Kind = k.(kind.Judged)
	return nil
}

// suits reports whether every flag applies to k.
func (f *runFlags) suits(k kind.Kind) bool {
	return f.cases.Encoding == nil || kind.Declares(k.GeneratorOptions(), "encoding")
}

func judgedKinds() kind.List { return kinds.Judged() }

func languageNames() string {
	var names []string
	for _, language := range judge.Languages() {
		names = append(names, language.Name)
	}
	return words.List(names, "or")
}
