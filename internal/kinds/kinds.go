// Package kinds ties each kind of input to the commands: how it is told from the
// others, solved, explained, drawn, checked and generated. Commands know only
// the interfaces declared here, and never a kind's name.
package kinds

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/clew/clew/puzzle/rooms"
	"github.com/clew/clew/text"
)

// all is the table of kinds, in the order in which detection asks them.
func all() []Kind {
	return []Kind{
		mazeKind{},
		dungeonsKind{},
		roomsKind{name: "rooms", paint: rooms.ContestPaint, summary: "Maze Exploration: paint the rooms that the star reaches"},
		roomsKind{name: "uva784", paint: rooms.UVaPaint, summary: "Maze Exploration, painted with # (only with --as uva784)"},
		movingKind{},
	}
}

// A Kind is one kind of input.
type Kind interface {
	// Name is the word for the kind in --as and in JSON.
	Name() string
	// Summary says what the kind is, in one line of the help.
	Summary() string
	// Solve writes the answer. If that is "no path", the error wraps
	// search.ErrNoPath; any other error means that the input could not be used.
	Solve(in Input, out Output) error
	Checker
	Generator
	Presenter

	// fit says how well an input looks like this kind, reading no more than it needs.
	fit(s *sample) fit
}

// An Input is one file, with what the user said about it.
type Input struct {
	// Name is the file's name as the user gave it, or "-" for standard input.
	Name   string
	Reader io.Reader
	Options
	// Warn, if set, is told of everything odd.
	Warn func(text.Warning)
	// Open, if set, opens a file that the input names, in the input's own folder.
	Open func(name string) (io.ReadCloser, error)
}

// Options say how an input is to be taken. A kind ignores those of other kinds,
// since one command may read files of several.
type Options struct {
	// Paint replaces the kind's own paint unless it is 0.
	Paint rune
	Maze  MazeOptions
}

func (in Input) warn(warnings []text.Warning) {
	if in.Warn == nil {
		return
	}
	for _, w := range warnings {
		in.Warn(w)
	}
}

// Names returns the name of every kind, sorted.
func Names() []string {
	var names []string
	for _, k := range all() {
		names = append(names, k.Name())
	}
	slices.Sort(names)
	return names
}

// Named returns the kind with the given name.
func Named(name string) (Kind, error) {
	for _, k := range all() {
		if k.Name() == name {
			return k, nil
		}
	}
	return nil, fmt.Errorf("unknown kind %q; expected one of %s", name, strings.Join(Names(), ", "))
}
