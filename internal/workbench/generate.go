package workbench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/puzzle"
)

type generateRequest struct {
	Kind             string            `json:"kind"`
	Seed             *uint64           `json:"seed,string"`
	GeneratorOptions map[string]string `json:"wishes"`
	// Blank asks for an empty puzzle to draw on.
	Blank bool `json:"blank"`
}

type generateReply struct {
	Input input  `json:"input"`
	Seed  uint64 `json:"seed,string"`
}

// generate makes the case that clew gen makes of the same seed and options.
func generate(ctx context.Context, r generateRequest) (generateReply, error) {
	values, err := generatorValues(r.GeneratorOptions)
	if err != nil {
		return generateReply{}, err
	}
	k, err := kinds.All().Named(r.Kind)
	if err != nil {
		return generateReply{}, err
	}
	seed := kind.NewSeed()
	if r.Seed != nil {
		seed = *r.Seed
	}
	var in input
	if r.Blank {
		in.Text, err = blank(k, values)
	} else {
		in.Text, err = generated(ctx, k, seed, values)
		in.Options = in.Options.with(kind.OptionsFor(k, values))
	}
	if err == nil {
		err = values.Apply(kind.AnySizeOption(&in.AnySize))
	}
	return generateReply{in.keeping(ctx, k), seed}, err
}

func blank(k kind.Kind, values kind.Values) (string, error) {
	blanker, ok := k.(kind.Blanker)
	if !ok {
		return "", fmt.Errorf("there is no blank %s", k.Name())
	}
	return blanker.Blank(values)
}

// generated returns a case, or an error that names each option without which there would be one.
func generated(ctx context.Context, k kind.Kind, seed uint64, values kind.Values) (string, error) {
	var made strings.Builder
	err := k.Generate(ctx, &made, kind.Rand(seed, 0), values)
	if err == nil {
		return made.String(), nil
	}
	if errors.Is(err, puzzle.ErrPastLimits) {
		err = fmt.Errorf("%w; “%s” waives them", err, kind.AnySizeOption(nil).Label)
	}
	fault := &generatorError{error: err}
	for _, option := range k.GeneratorOptions() {
		rest := maps.Clone(values)
		var keys []string
		for _, part := range onPage([]kind.Option{option}) {
			if _, given := rest[part.Name]; given {
				delete(rest, part.Name)
				keys = append(keys, generatorKey(part))
			}
		}
		if len(keys) > 0 && ctx.Err() == nil && k.Generate(ctx, io.Discard, kind.Rand(seed, 0), rest) == nil {
			fault.fields = append(fault.fields, keys...)
		}
	}
	return "", fault
}

// A generatorError is a generator's refusal, with the fields of the form that are at fault.
type generatorError struct {
	error
	fields []string
}
