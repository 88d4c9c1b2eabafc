package web

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/clew/clew/internal/kinds"
)

// A generator cannot be stopped, but its effort is bounded by the size that it is asked for.
const (
	maxWishedSide   = 201
	maxWishedBoards = 24
)

type generateRequest struct {
	Kind   string  `json:"kind"`
	Seed   *uint64 `json:"seed,string"`
	Wishes struct {
		Width   int     `json:"width,string"`
		Height  int     `json:"height,string"`
		AnySize bool    `json:"anySize,string"`
		MinPath int     `json:"minPath,string"`
		Push    string  `json:"push"`
		Maps    int     `json:"maps,string"`
		Mazes   int     `json:"mazes,string"`
		Wall    string  `json:"wall"`
		Style   string  `json:"style"`
		Braid   float64 `json:"braid,string"`
	} `json:"wishes"`
}

type generateReply struct {
	Input input  `json:"input"`
	Seed  uint64 `json:"seed,string"`
}

// fieldsOfWish returns the controls for the wish that has the given flag.
func fieldsOfWish(flag string) []field {
	return map[string][]field{
		"size":     {{Name: "width", Label: "Width", Type: "number"}, {Name: "height", Label: "Height", Type: "number"}},
		"any-size": {{Name: "anySize", Label: "Allow any size", Type: "switch"}},
		"min-path": {{Name: "minPath", Label: "Least cells on the path", Type: "number"}},
		"push":     {{Name: "push", Label: "Push", Type: "choice", Choices: []string{"required", "never"}}},
		"maps":     {{Name: "maps", Label: "Maps", Type: "number"}},
		"mazes":    {{Name: "mazes", Label: "Mazes", Type: "number"}},
		"wall":     {{Name: "wall", Label: "Wall character", Type: "text"}},
		"style":    {{Name: "style", Label: "Style", Type: "choice", Choices: []string{"block", "thin"}}},
		"braid":    {{Name: "braid", Label: "Share of dead ends opened", Type: "share", Hint: "0 to 1"}},
	}[flag]
}

func wishFields(kind kinds.Kind) []field {
	fields, switches := []field{}, []field{}
	for _, flag := range kind.Heeds() {
		for _, f := range fieldsOfWish(flag) {
			if f.Type == "switch" {
				switches = append(switches, f)
			} else {
				fields = append(fields, f)
			}
		}
	}
	return append(fields, switches...)
}

func (r generateRequest) wishes() (w kinds.Wishes, err error) {
	asked := r.Wishes
	offered := func(flag, value string) bool {
		return value == "" || slices.Contains(fieldsOfWish(flag)[0].Choices, value)
	}
	switch {
	case min(asked.Width, asked.Height, asked.MinPath, asked.Maps, asked.Mazes) < 0:
		return w, badRequest("no wish may be negative")
	case !offered("push", asked.Push) || !offered("style", asked.Style):
		return w, badRequest("the push and the style must be among the catalog's choices")
	case max(asked.Width, asked.Height) > maxWishedSide, max(asked.Maps, asked.Mazes) > maxWishedBoards, asked.MinPath > maxWishedSide*maxWishedSide:
		return w, tooLarge("the workbench's limit is %d boards of %d x %[2]d; clew gen makes larger cases", maxWishedBoards, maxWishedSide)
	}
	w = kinds.Wishes{
		Width: asked.Width, Height: asked.Height, AnySize: asked.AnySize, MinPath: asked.MinPath,
		Push: asked.Push, Maps: asked.Maps, Mazes: asked.Mazes, Style: asked.Style, Braid: asked.Braid,
	}
	if asked.Wall != "" {
		if w.Wall, err = kinds.ParseCharacter(asked.Wall); err != nil {
			return w, fmt.Errorf("the wall: %w", err)
		}
	}
	return w, nil
}

// generate makes the case that clew gen makes of the same seed and wishes.
func (j job) generate(r generateRequest) (generateReply, error) {
	kind, err := kinds.Named(r.Kind)
	if err != nil {
		return generateReply{}, err
	}
	wishes, err := r.wishes()
	if err != nil {
		return generateReply{}, err
	}
	seed := rand.Uint64N(1_000_000) // short enough to type
	if r.Seed != nil {
		seed = *r.Seed
	}
	var made strings.Builder
	if err := kind.Generate(&made, kinds.Rand(seed, 0), wishes); err != nil {
		return generateReply{}, err
	}
	return generateReply{j.pinned(input{Text: made.String(), AnySize: wishes.AnySize}, kind), seed}, nil
}
