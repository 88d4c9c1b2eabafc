package tester

import (
	"context"
	"time"
)

// A Verdict says how a run went.
type Verdict int

// The verdicts.
const (
	Right Verdict = iota
	Wrong
	Crash
	Timeout
	Flood
)

// String returns the verdict as JSON spells it.
func (v Verdict) String() string {
	return [...]string{Right: "passed", Wrong: "wrong-answer", Crash: "crash", Timeout: "time-out", Flood: "flood"}[v]
}

// Limits bound one run.
type Limits struct {
	Time   time.Duration
	Output int // bytes of standard output
}

// A Run is what a program did with one input.
type Run struct {
	Verdict        Verdict
	Status         string // of a Crash, such as "exit status 1"
	Stdout, Stderr []byte
	Warnings       string // of the compiler, which are shown if the run does not end well
	Took           time.Duration
}

// A Program answers one input, and may be called from several goroutines. It
// gives a run that ends well the verdict Right, and leaves the comparing to the
// tester. An error is no verdict: the program could not be tried, or ctx ended.
type Program func(ctx context.Context, input []byte, limits Limits) (Run, error)
