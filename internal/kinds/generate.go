package kinds

import (
	"bytes"
	"io"
	"math/rand/v2"

	"github.com/clew/clew/text"
)

// A Generator makes legal inputs of its kind.
type Generator interface {
	// Heeds returns the wishes that apply to the kind, by the names of their flags.
	Heeds() []string
	// Generate writes one input, which rng and the wishes decide. It overlooks
	// wishes that it does not heed, and writes nothing if the rest cannot be met.
	Generate(w io.Writer, rng *rand.Rand, wishes Wishes) error
}

// Wishes steer a [Generator]. A field that is zero leaves the choice to it.
type Wishes struct {
	Width, Height int            // size
	AnySize       bool           // any-size
	MinPath       int            // min-path
	Push          string         // push: "required" or "never"
	Maps          int            // maps
	Mazes         int            // mazes
	Wall          rune           // wall
	Encoding      *text.Encoding // encoding
	Style         string         // style: "block" or "thin"
	Braid         float64        // braid: the share of dead ends to open, from 0 to 1
}

// Rand returns the randomness for one case of a seed. The cases of a seed do
// not depend on each other, so a longer set begins with a shorter one.
func Rand(seed uint64, index int) *rand.Rand { return rand.New(rand.NewPCG(seed, uint64(index))) }

// Answer returns what Solve writes for an input.
func Answer(k Kind, input []byte, encoding *text.Encoding) ([]byte, error) {
	var answer bytes.Buffer
	err := k.Solve(Input{Reader: bytes.NewReader(input)}, Output{Writer: &answer, Encoding: encoding})
	return answer.Bytes(), err
}
