// Package kind is the contract between the kinds of input and all that uses them:
// how one is told from the others, solved, explained, drawn, checked and generated.
// Commands and the workbench know only what is declared here, and never a kind's name.
package kind

import (
	"context"
	"io"
	"math/rand/v2"

	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/text"
)

// A Kind is one kind of input. One that can also be judged, edited or played
// says so by implementing [Judged], [Editor] or [Player].
//
// Where there is no path, Solve, Explain and Draw give a whole result, together
// with an error that wraps search.ErrNoPath. Any other error means that the input
// could not be used, or that ctx ended.
type Kind interface {
	// Name is the word for the kind in --as and in JSON.
	Name() string
	// Summary says what the kind is, in one line of the help.
	Summary() string
	// Options declares what a user may say about an input.
	Options() []Option
	// Fit says how well an input looks like this kind, reading no more than it needs.
	Fit(s *Sample) Fit

	// Solve writes the answer.
	Solve(ctx context.Context, in Input, out Output) error
	// Explain and Draw give a summary of bounded length, however large the input.
	// After a fault, an explanation holds at most what stood before it.
	Explain(ctx context.Context, in Input) (Explanation, error)
	Draw(ctx context.Context, in Input, view View) (picture.Scene, error)

	// Check returns an error only for an input that Solve would refuse.
	// With anySize, the limits on size are waived.
	Check(ctx context.Context, in Input, anySize bool) (Verdict, error)
	// Exact returns a readable input with none of the forms that reading forgives.
	Exact(saved []byte) ([]byte, error)

	// GeneratorOptions declares the options that Generate takes.
	GeneratorOptions() []Option
	// Generate writes one legal input, or nothing if no input fits the values.
	Generate(ctx context.Context, w io.Writer, rng *rand.Rand, values Values) error
}

// An Input is one file, with what the user said about it.
type Input struct {
	// Name is the file's name as the user gave it, or "-" for standard input.
	Name   string
	Reader io.Reader
	// Options may include those of other kinds, since one command may read several.
	Options Values
	// OnWarning, if set, is told of everything odd.
	OnWarning func(text.Warning)
	// OnProgress, if set, is told of a long task. It returns what to call with the
	// share that is done, from 0 to 1, and what to call at the end.
	OnProgress func(task string) (show func(done float64), end func())
	// Open, if set, opens a file that the input or an option names, by its path.
	Open func(name string) (io.ReadCloser, error)
}

// Warn passes warnings on to the user.
func (in Input) Warn(warnings ...text.Warning) {
	if in.OnWarning == nil {
		return
	}
	for _, w := range warnings {
		in.OnWarning(w)
	}
}
