package tester

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"
)

// A ReferenceError means that the teacher's program gave no answer that can be trusted.
type ReferenceError struct{ message string }

func (e *ReferenceError) Error() string { return e.message }

// The limits of a reference program.
const (
	referenceSlack  = 10       // times the time limit, since nobody gains if it is stopped
	referenceOutput = 16 << 20 // bytes of one answer
	maxRemembered   = 64 << 20 // bytes of all the answers that are kept
)

// A Reference is a teacher's own program, as the source of right answers.
type Reference struct {
	Cases
	Program Program
	Timeout time.Duration

	mu         sync.Mutex
	answers    map[string][]byte // by input
	remembered int
}

// Answer serves as [Tester.Reference]. It runs the program twice on an input that is new,
// and returns a [*ReferenceError] unless both runs end well and print the same.
func (r *Reference) Answer(ctx context.Context, input []byte) ([]byte, error) {
	key := string(input)
	r.mu.Lock()
	answer, known := r.answers[key]
	r.mu.Unlock()
	if known {
		return answer, nil
	}
	answer, err := r.run(ctx, input)
	if err != nil {
		return nil, err
	}
	again, err := r.run(ctx, input)
	if err != nil {
		return nil, err
	}
	if !r.Same(answer, again) {
		return nil, r.fault("gave two different answers", input, "The first:\n"+Excerpt(r.Text(answer))+"The second:\n"+Excerpt(r.Text(again)))
	}
	r.remember(key, answer)
	return answer, nil
}

func (r *Reference) remember(key string, answer []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.remembered += len(key) + cap(answer)
	if r.answers == nil || r.remembered > maxRemembered {
		r.answers, r.remembered = map[string][]byte{}, 0
	}
	r.answers[key] = answer
}

func (r *Reference) run(ctx context.Context, input []byte) ([]byte, error) {
	limits := Limits{Time: referenceSlack * r.Timeout, Output: referenceOutput}
	run, err := r.Program(ctx, input, limits)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, &ReferenceError{"the reference could not be run: " + err.Error()}
	case run.Verdict == Crash:
		return nil, r.fault("crashed ("+run.Status+")", input, "Its standard error:\n"+Excerpt(r.Text(run.Stderr)))
	case run.Verdict == Timeout:
		return nil, r.fault(fmt.Sprintf("was still running after %v", limits.Time), input, "")
	case run.Verdict == Flood:
		return nil, r.fault("printed without end", input, "")
	}
	return run.Stdout, nil
}

func (r *Reference) fault(what string, input []byte, details string) error {
	message := fmt.Sprintf("the reference %s on this input:\n%s%s", what, excerpt(r.Text(input), inputLines), details)
	return &ReferenceError{strings.TrimSuffix(message, "\n")}
}
