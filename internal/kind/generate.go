package kind

import (
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/clew/clew/text"
)

// Rand returns the randomness for one case of a seed. The cases of a seed do
// not depend on each other, so a longer set begins with a shorter one.
func Rand(seed uint64, index int) *rand.Rand { return rand.New(rand.NewPCG(seed, uint64(index))) }

// NewSeed returns a seed that is short enough to type.
func NewSeed() uint64 { return rand.Uint64N(1_000_000) }

// The most that the workbench asks of a generator, which cannot be stopped.
const (
	maxGeneratedSide   = 201
	MaxGeneratedBoards = 24
)

// SizeOption declares --size. A side that stays 0 is the generator's choice.
func SizeOption(width, height *int) Option {
	parts := []Option{
		{Name: "width", Label: "Width", Value: Number(width), Most: maxGeneratedSide},
		{Name: "height", Label: "Height", Value: Number(height), Most: maxGeneratedSide},
	}
	set := func(typed string) error {
		across, down, both := strings.Cut(strings.ToLower(typed), "x")
		if !both {
			down = across
		}
		if parts[0].Set(across) != nil || parts[1].Set(down) != nil {
			return errors.New("expected a width and a height such as 19x7, or one number for a square")
		}
		return nil
	}
	return Option{Name: "size", Help: "`WxH`, or one number for a square; rooms count characters", Value: Text(set), Parts: parts}
}

// AnySizeOption declares --any-size.
func AnySizeOption(on *bool) Option {
	return Option{Name: "any-size", Help: "waive the statement's limits on size, and nothing else", Value: Switch(on), Label: "Allow any size"}
}

// MinPathOption declares --min-path.
func MinPathOption(cells *int) Option {
	return Option{
		Name: "min-path", Help: "at least `N` cells on the answer's path", Value: Number(cells),
		Label: "Least cells on the path", Most: maxGeneratedSide * maxGeneratedSide,
	}
}

// WallOption declares --wall.
func WallOption(wall *rune) Option {
	return Option{Name: "wall", Help: "draw walls in this `CHARACTER`", Value: Character(wall), Label: "Wall character"}
}

// WallEncodingOption declares --encoding, which the answer to a generated case obeys too.
func WallEncodingOption(encoding **text.Encoding) Option {
	return Option{Name: "encoding", Help: "draw walls as blocks in this `ENCODING`: cp437 or utf-8", Value: Encoding(encoding), CommandOnly: true}
}

// OptionsFor returns the options with which k solves a case that it generated with the given values.
func OptionsFor(k Kind, values Values) Values {
	options := Values{}
	for _, option := range k.GeneratorOptions() {
		if given := values[option.Name]; option.AlsoOption && len(given) > 0 {
			options[option.Name] = given
		}
	}
	return options
}
