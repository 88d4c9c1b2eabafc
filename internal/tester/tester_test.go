package tester

import (
	"bytes"
	"context"
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/text"
)

// toy is a puzzle: print the word that is read.
type toy struct {
	kind.Judged
	example string
}

var toyCases = Cases{Kind: toy{}}

func (k toy) Example(*text.Encoding) Case     { return word(k.example) }
func (toy) Decode(b []byte) []byte            { return b }
func (toy) Mistake(Case, string) kind.Mistake { return kind.Mistake{Title: "is wrong"} }

// word is a case of the toy. It shrinks by a letter at a time.
func word(w string) Case {
	return Case{Name: w, Input: []byte(w), Want: []byte(w), Smaller: func(yield func(Case) bool) {
		for i := range len(w) {
			if !yield(word(w[:i] + w[i+1:])) {
				return
			}
		}
	}}
}

func wordCases(ws ...string) iter.Seq[Case] {
	var cases []Case
	for _, w := range ws {
		cases = append(cases, word(w))
	}
	return slices.Values(cases)
}

// timed is a program that takes as long as delay says, and drops every x.
func timed(delay func(input string) time.Duration) Program {
	return func(ctx context.Context, input []byte, limits Limits) (Run, error) {
		took := delay(string(input))
		select {
		case <-time.After(took):
			return Run{Stdout: bytes.ReplaceAll(input, []byte("x"), nil), Took: took}, nil
		case <-time.After(limits.Time):
			return Run{Verdict: Timeout, Took: limits.Time}, nil
		case <-ctx.Done():
			return Run{}, ctx.Err()
		}
	}
}

const shrinkRuns = 1000

func findAndShrink(t *testing.T, j *Tester, cases iter.Seq[Case]) (shrunk, int) {
	t.Helper()
	f, tried, err := j.Find(t.Context(), cases)
	if f == nil || err != nil {
		t.Fatalf("Find = %v, %v; want a failure", f, err)
	}
	s, err := j.shrink(t.Context(), *f, func(r Result) bool { return r.Mistake.Title == f.Mistake.Title }, shrinkRuns)
	if err != nil {
		t.Fatal(err)
	}
	return s, tried
}

func TestResultsDoNotDependOnJobs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// Later and shorter cases finish first.
		program := timed(func(input string) time.Duration { return time.Duration(len(input)+1) * time.Millisecond })
		for _, jobs := range []int{1, 2, 3, 16} {
			j := &Tester{Cases: toyCases, Program: program, Timeout: time.Second, Jobs: jobs}
			s, tried := findAndShrink(t, j, wordCases("a", "bb", "xaaxbb", "cx", "x"))
			if tried != 3 || string(s.Input) != "x" || s.steps != 5 || s.runs != 8 {
				t.Errorf("%d jobs: case %d (%s) shrank to %q in %d steps and %d runs", jobs, tried, s.Name, s.Input, s.steps, s.runs)
			}
		}
	})
}

func TestRunsSlowedByEachOtherAreNotTimeouts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var running atomic.Int64
		crowded := timed(func(string) time.Duration { return time.Duration(running.Load()) * 600 * time.Millisecond })
		j := &Tester{Cases: toyCases, Timeout: time.Second, Jobs: 4, Program: func(ctx context.Context, input []byte, limits Limits) (Run, error) {
			running.Add(1)
			defer running.Add(-1)
			return crowded(ctx, input, limits)
		}}
		if f, tried, err := j.Find(t.Context(), wordCases("a", "b", "c", "d", "e")); f != nil || tried != 5 || err != nil {
			t.Errorf("Find = %v, %d, %v; want five right answers", f, tried, err)
		}
	})
}

func TestATimeoutIsRunAgainWithOneJobToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		delays := []time.Duration{time.Hour, 0, time.Hour, time.Hour}
		j := &Tester{Cases: toyCases, Timeout: time.Second, Jobs: 1, Program: timed(func(string) (delay time.Duration) {
			delay, delays = delays[0], delays[1:]
			return delay
		})}
		if f, tried, err := j.Find(t.Context(), wordCases("a", "b")); f == nil || f.Verdict != Timeout || tried != 2 || len(delays) > 0 {
			t.Errorf("Find = %v, %d, %v; want the second case to time out twice", f, tried, err)
		}
	})
}

func TestShrinkingKeepsTheWayOfFailing(t *testing.T) {
	j := &Tester{Cases: toyCases, Timeout: time.Second, Program: func(_ context.Context, input []byte, _ Limits) (Run, error) {
		if len(input) < 3 {
			return Run{Verdict: Crash}, nil
		}
		return Run{}, nil
	}}
	if s, _ := findAndShrink(t, j, wordCases("abcde")); string(s.Input) != "cde" || s.Verdict != Wrong {
		t.Errorf("shrank to %q with verdict %d", s.Input, s.Verdict)
	}
}

func TestIdentify(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j := &Tester{Cases: toyCases, Timeout: time.Minute, Program: timed(func(input string) time.Duration { return time.Duration(strings.Count(input, "h")) * time.Hour })}
		began := time.Now()
		if i, _, err := j.Identify(t.Context(), []kind.Judged{toy{example: "h"}, toy{example: "x"}, toy{example: "a"}}); i != 2 || err != nil || time.Since(began) > 0 {
			t.Errorf("Identify = %d, %v after %v; want 2 at once", i, err, time.Since(began))
		}
		if i, results, err := j.Identify(t.Context(), []kind.Judged{toy{example: "h"}, toy{example: "x"}}); i != -1 || err != nil || results[1].Verdict != Wrong {
			t.Errorf("Identify = %d, %v, %v; want none", i, results, err)
		}
	})
}

func TestShrinkingTimeouts(t *testing.T) {
	long := "h" + strings.Repeat("a", 40)
	tests := []struct {
		name     string
		cases    []string
		delay    func(string) time.Duration
		want     string
		cutShort bool
	}{
		{"a hang is told from the quick right answers", []string{"a", long}, func(in string) time.Duration {
			return time.Millisecond + time.Duration(strings.Count(in, "h"))*time.Hour
		}, "h", false},
		{"a run that is only slow is not blamed", []string{"", "aaaaaa"}, func(in string) time.Duration {
			return time.Millisecond + time.Duration(len(in))*450*time.Millisecond
		}, "aaaaa", false},
		{"the time for shrinking runs out", []string{long}, func(string) time.Duration { return time.Hour }, long[10:], true},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				j := &Tester{Cases: toyCases, Program: timed(test.delay), Timeout: 2*time.Second + time.Millisecond}
				s, _ := findAndShrink(t, j, wordCases(test.cases...))
				if string(s.Input) != test.want || s.Verdict != Timeout || s.cutShort != test.cutShort {
					t.Errorf("shrank to %q with verdict %d, cut short: %v", s.Input, s.Verdict, s.cutShort)
				}
			})
		})
	}
}

func TestShrinkingIsBoundedByRuns(t *testing.T) {
	endless := word("x")
	endless.Smaller = func(yield func(Case) bool) {
		for i := 0; yield(word(strconv.Itoa(i))); {
			i++
		}
	}
	j := &Tester{Cases: toyCases, Program: timed(func(string) time.Duration { return 0 }), Timeout: time.Minute, Jobs: 3}
	if s, _ := findAndShrink(t, j, slices.Values([]Case{endless})); s.runs != shrinkRuns || s.steps != 0 {
		t.Errorf("%d runs and %d steps; want %d and 0", s.runs, s.steps, shrinkRuns)
	}
}

func TestCancelling(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Second, cancel)
		j := &Tester{Cases: toyCases, Program: timed(func(string) time.Duration { return time.Hour }), Timeout: time.Minute, Jobs: 2}
		if f, _, err := j.Find(ctx, wordCases("a", "b", "c")); f != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("Find = %v, %v; want no verdict", f, err)
		}
	})
}

func TestSame(t *testing.T) {
	j := toyCases
	for got, same := range map[string]bool{
		"a b\nc\n": true, "a b\r\nc\r\n": true, "a b\nc": true, "a b\nc \t\n\n": true,
		"a b \nc\n": false, "\na b\nc\n": false, "a  b\nc\n": false, "a b\rc\r": false, "a b\n\nc\n": false,
		"A b\nc\n": false, "\ufeffa b\nc\n": false, "a b\nc\x00": false, "a b\nc\u00a0": false, "": false,
	} {
		if j.Same([]byte("a b\nc\n"), []byte(got)) != same {
			t.Errorf("Same(%q) is not %v", got, same)
		}
	}
}
