// Package kinds is the list of the kinds of input.
package kinds

import (
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds/dungeons"
	"github.com/clew/clew/internal/kinds/maze"
	"github.com/clew/clew/internal/kinds/maze/exercise"
	"github.com/clew/clew/internal/kinds/moving"
	"github.com/clew/clew/internal/kinds/rooms"
)

// All returns every kind, in the order in which detection asks them.
func All() kind.List {
	return kind.List{
		maze.New(),
		dungeons.New(),
		rooms.Contest(),
		rooms.UVa(),
		moving.New(),
	}
}

// Judged returns the kinds that a program can be held to. Each is a [kind.Stated].
// Among these, maze is the plain shortest-path exercise.
func Judged() kind.List {
	return kind.List{exercise.New(maze.New()), dungeons.New(), rooms.Contest(), rooms.UVa(), moving.New()}
}
