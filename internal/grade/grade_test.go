package grade

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/clew/clew/internal/export"
	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/internal/judge/planted"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/internal/tester"
)

func grader(name string) *Grader {
	k, _ := kinds.Judged().Named(name)
	return &Grader{Cases: tester.Cases{Kind: k.(kind.Judged)}, Timeout: time.Minute, Jobs: 1}
}

// classOf saves some files, and returns them as submissions.
func classOf(t testing.TB, files map[string]string) []*export.Submission {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return submissionsAt(t, dir)
}

func submissionsAt(t testing.TB, path string) []*export.Submission {
	t.Helper()
	class, err := export.Open(path, func(string) bool { return false })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(class.Close)
	return class.Submissions
}

type fakeBuild func(input []byte) tester.Run

func (b fakeBuild) Run(_ context.Context, input []byte, _ tester.Limits) (tester.Run, error) {
	return b(input), nil
}
func (fakeBuild) CheckTools(context.Context) error { return nil }
func (fakeBuild) Remove()                          {}

// A timedBuild adds up the time of its runs.
type timedBuild struct {
	build
	total *time.Duration
}

func (b timedBuild) Run(ctx context.Context, input []byte, limits tester.Limits) (tester.Run, error) {
	run, err := b.build.Run(ctx, input, limits)
	*b.total += run.Took
	return run, err
}

// gradeProgram grades a program that needs no build.
func gradeProgram(t *testing.T, name string, program func(input []byte) tester.Run) Grade {
	t.Helper()
	g := grader(name)
	g.build = func(context.Context, *judge.Source) (build, error) { return fakeBuild(program), nil }
	calls := 0
	g.Progress = func() { calls++ }
	grades, err := g.Grade(t.Context(), classOf(t, map[string]string{"a&b.py": ""}))
	if err != nil || calls != 1 {
		t.Fatalf("%v, with %d calls of Progress", err, calls)
	}
	return grades[0]
}

func gradePlanted(t *testing.T, name, mistakes string) Grade {
	t.Helper()
	var list []planted.Mistake
	for m := range strings.SplitSeq(mistakes, " ") {
		list = append(list, planted.Mistake(m))
	}
	return gradeProgram(t, name, func(input []byte) tester.Run { return planted.Named(name).Run(input, list...) })
}

func TestMistakesAreNamed(t *testing.T) {
	for _, test := range []struct{ kind, mistakes, want string }{
		{"dungeons", "", "passed: "},
		{"dungeons", "wraps", "wrong-answer: chooses a map with a walk off the edge"},
		{"dungeons", "no-loop-check", "time-out: fails on cases with a loop"},
		{"dungeons", "index-from-one", "wrong-answer: counts the maps from 1"},
		{"dungeons", "wraps slides-through-walls", "wrong-answer: chooses a map with a walk off the edge; chooses a map with a walk into a wall"},
		{"moving", "pushes-any-line", "wrong-answer: pushes an odd-numbered line"},
		{"moving", "start-stays-put", "wrong-answer: fails on cases with a P that slides"},
		{"moving", "prints-all-it-saw", "wrong-answer: prints tiles that are off the path"},
		{"moving", "always-pushes", "wrong-answer: fails on cases with a path that needs no push, and that every push breaks"},
		{"dungeons", "start-is-an-arrow", "passed: fails on cases with a start that is not an arrow (unlikely)"},
		{"moving", "prints-extra-too", "wrong-answer: prints something that is not an answer"},
		{"uva784", "maze-of-29-lines", "crash: fails on cases with a tall maze"},
	} {
		g := gradePlanted(t, test.kind, test.mistakes)
		if got := fmt.Sprintf("%s: %s", g.Verdict, g.remark()); got != test.want {
			t.Errorf("%s: got %q; want %q", test.mistakes, got, test.want)
		}
		explained := g.Passed
		for _, m := range g.Mistakes {
			explained += m.Cases
		}
		if explained != g.Total {
			t.Errorf("%s: %d of %d cases are accounted for", test.mistakes, explained, g.Total)
		}
	}
}

func TestAProgramThatAlwaysHangsIsLeftEarly(t *testing.T) {
	var runs atomic.Int64
	g := gradeProgram(t, "dungeons", func([]byte) tester.Run { runs.Add(1); return tester.Run{Verdict: tester.Timeout} })
	if g.Verdict != Timeout || g.remark() != "runs out of time; stopped after 5 time-outs" || runs.Load() > 2*hopeless+1 {
		t.Errorf("%s: %s, after %d runs", g.Verdict, g.remark(), runs.Load())
	}
}

func TestMemorisedAnswersFailOnFreshCases(t *testing.T) {
	for _, name := range kinds.Judged().Names() {
		answers := map[string][]byte{}
		for _, c := range grader(name).Cases.Suite() {
			answers[string(c.Input)] = c.Want
		}
		g := gradeProgram(t, name, func(input []byte) tester.Run { return tester.Run{Stdout: answers[string(input)]} })
		if g.Verdict != WrongAnswer || !g.FailedFresh || g.Passed != g.Total {
			t.Errorf("%s: %s with %d of %d: %s", name, g.Verdict, g.Passed, g.Total, g.remark())
		}
	}
}

func TestGeneratedCasesAreMadeAsTheyAreNeeded(t *testing.T) {
	g := grader("dungeons")
	g.Runs = 1 << 30
	g.build = func(context.Context, *judge.Source) (build, error) {
		return fakeBuild(func([]byte) tester.Run { return tester.Run{Verdict: tester.Timeout} }), nil
	}
	grades, err := g.Grade(t.Context(), classOf(t, map[string]string{"a.py": ""}))
	if err != nil || grades[0].Untried != grades[0].Total-hopeless || grades[0].Total <= g.Runs {
		t.Errorf("%+v, %v", grades, err)
	}
}

func TestPages(t *testing.T) {
	const markup = "<script>alert(1)</script>"
	g := gradeProgram(t, "moving", func(input []byte) tester.Run {
		run := planted.Named("moving").Run(input, "never-pushes")
		run.Stderr = []byte(markup)
		return run
	})
	for _, hints := range []bool{false, true} {
		var b strings.Builder
		if err := WritePage(t.Context(), &b, grader("moving").Cases.Kind, g, hints); err != nil {
			t.Fatal(err)
		}
		for part, shown := range map[string]bool{
			"a&amp;b": true, "a&b": false, "&lt;script&gt;": true, markup: false, "Try each of the twelve pushes": true,
			"<h3>Input": true, "Expected": !hints, "<img": !hints, " from the ": !hints,
		} {
			if strings.Contains(b.String(), part) != shown {
				t.Errorf("with hints %v, whether %q is shown is not %v", hints, part, shown)
			}
		}
	}
}

func TestASpreadsheetLeavesEachCellAsItIs(t *testing.T) {
	for name, want := range map[string]string{
		"a.py": `"a.py"`, "=1+1": `"'=1+1"`, "  +1": `"'  +1"`, "-1": `"'-1"`, "@a": `"'@a"`, "＝1": `"'＝1"`,
		"00123456": `"'00123456"`, "12E3": `"'12E3"`, "1-2": `"'1-2"`, "123456789012": `"'123456789012"`, "4711": `"4711"`, "2024.py": `"2024.py"`,
		"\t=1": `"\t=1"`, "a\r\n=1": `"a\r\n=1"`, `a",=1;=2`: `"a"",=1;=2"`, "é\xff": `"é\xff"`,
	} {
		if got := textCell(name); got != want {
			t.Errorf("textCell(%q) = %s; want %s", name, got, want)
		}
	}
}

// BenchmarkOverhead reports the share of grading, pages included, that is not
// spent on building and running the programs. With one job, the two add up.
func BenchmarkOverhead(b *testing.B) {
	for _, name := range []string{"moving", "dungeons", "rooms"} {
		b.Run(name, func(b *testing.B) { benchmarkOverhead(b, name, plantedClass(b, name)) })
	}
	b.Run("examples", func(b *testing.B) { benchmarkOverhead(b, "dungeons", "../../examples/class") })
}

// plantedClass writes a Go program for every fourth planted mistake. They are
// compiled, so their runs are as short as any, which is the worst case.
func plantedClass(b *testing.B, name string) string {
	class := b.TempDir()
	for i, m := range planted.Named(name).Mistakes {
		if i%4 != 0 || strings.Contains(string(m), "loop") { // a hang would flatter us
			continue
		}
		files := map[string]string{"main.go": fmt.Sprintf("package main\nimport \"os\"\nfunc main() { os.Args = []string{\"\", %q, %q}; Main() }", name, m)}
		for _, file := range []string{"planted.go", "moving.go", "dungeons.go", "rooms.go"} {
			source, err := os.ReadFile("../judge/planted/" + file)
			if err != nil {
				b.Fatal(err)
			}
			files[file] = strings.Replace(string(source), "package planted", "package main", 1)
		}
		dir := filepath.Join(class, string(m))
		for file, source := range files {
			if err := errors.Join(os.MkdirAll(dir, 0o777), os.WriteFile(filepath.Join(dir, file), []byte(source), 0o666)); err != nil {
				b.Fatal(err)
			}
		}
	}
	return class
}

func benchmarkOverhead(b *testing.B, name, class string) {
	var theirs time.Duration
	for b.Loop() {
		g := grader(name)
		g.build = func(ctx context.Context, s *judge.Source) (build, error) {
			began := time.Now()
			built, err := g.buildSource(ctx, s)
			theirs += time.Since(began)
			return timedBuild{built, &theirs}, err
		}
		grades, err := g.Grade(b.Context(), submissionsAt(b, class))
		for _, grade := range grades {
			if grade.Err != nil && grade.Language == "Go" {
				b.Fatal(grade.Err)
			}
			err = errors.Join(err, WritePage(b.Context(), io.Discard, g.Cases.Kind, grade, false))
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(100*(1-theirs.Seconds()/b.Elapsed().Seconds()), "%overhead")
}

// BenchmarkClass grades a zipped class of 20 and one of 200, as far as the CSV and the pages. The
// programs run within the benchmark, so that the time and the memory are all the grader's own.
func BenchmarkClass(b *testing.B) {
	solver := planted.Named("dungeons")
	mistakes := []planted.Mistake{"", "wraps", "", "index-from-one", "slides-through-walls"}
	for _, students := range []int{20, 200} {
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			class := zippedClass(b, students)
			var peak uint64
			for b.Loop() {
				g, built := grader("dungeons"), 0
				g.build = func(context.Context, *judge.Source) (build, error) {
					mistake := mistakes[built%len(mistakes)]
					built++
					return fakeBuild(func(input []byte) tester.Run { return solver.Run(input, mistake) }), nil
				}
				g.Progress = func() {
					var memory runtime.MemStats
					runtime.ReadMemStats(&memory)
					peak = max(peak, memory.HeapInuse)
				}
				grades, err := g.Grade(b.Context(), submissionsAt(b, class))
				for _, grade := range grades {
					err = errors.Join(err, grade.Err, WritePage(b.Context(), io.Discard, g.Cases.Kind, grade, false))
				}
				if err := errors.Join(err, WriteCSV(io.Discard, grades), WriteTable(io.Discard, grades)); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(peak)/(1<<20), "peak-MiB")
		})
	}
}

func zippedClass(b *testing.B, students int) string {
	var saved bytes.Buffer
	archive := zip.NewWriter(&saved)
	for i := range students {
		f, err := archive.Create(fmt.Sprintf("Student_%d_assignsubmission_file/main.py", i))
		if err != nil {
			b.Fatal(err)
		}
		fmt.Fprintln(f, "#", i)
	}
	path := filepath.Join(b.TempDir(), "class.zip")
	if err := errors.Join(archive.Close(), os.WriteFile(path, saved.Bytes(), 0o666)); err != nil {
		b.Fatal(err)
	}
	return path
}
