package workbench

import (
	"cmp"
	"io/fs"
	"slices"

	"github.com/clew/clew/examples"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
)

type catalog struct {
	Kinds     []kindEntry `json:"kinds"`
	Examples  []example   `json:"examples"`
	Levels    []level     `json:"levels"`
	Exercises []exercise  `json:"exercises"`
	MaxBody   int64       `json:"maxBody"`
}

type kindEntry struct {
	Name             string  `json:"name"`
	GeneratorOptions []field `json:"wishes"`
	// Blank is the form for an empty puzzle, if the kind can make one.
	Blank []field `json:"blank,omitempty"`
}

type example struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Input input  `json:"input"`
}

// Catalog returns what the page can offer before it has an input.
func Catalog() Reply {
	c := catalog{Examples: allExamples(), Levels: allLevels(), Exercises: allExercises(), MaxBody: MaxRequest}
	for _, k := range kinds.All().Sorted() {
		entry := kindEntry{Name: k.Name(), GeneratorOptions: generatorFields(k.GeneratorOptions())}
		if blanker, ok := k.(kind.Blanker); ok {
			entry.Blank = generatorFields(blanker.BlankOptions())
		}
		c.Kinds = append(c.Kinds, entry)
	}
	return newReply(statusOK, c)
}

// allExamples returns every example file. Those that have a title come first.
func allExamples() []example {
	all := []example{
		{Name: "moving.txt", Title: "Moving Maze"},
		{Name: "dungeons.txt", Title: "Dungeons and Maps"},
		{Name: "rooms.txt", Title: "Maze Exploration"},
		{Name: "maze.txt", Title: "A maze of blocks"},
		{Name: "maze-thin.txt", Title: "A maze with thin walls"},
		{Name: "maze-marsh.txt", Title: "A marsh that is costly to cross", Input: input{Options: typedOptions{"cost": "~=4"}}},
	}
	names, _ := fs.Glob(examples.Files, "*") // the pattern is good
	for _, name := range names {
		i := slices.IndexFunc(all, func(e example) bool { return e.Name == name })
		if i < 0 {
			i, all = len(all), append(all, example{Name: name})
		}
		content, _ := examples.Files.ReadFile(name) // it is embedded
		all[i].Title, all[i].Input.Text = cmp.Or(all[i].Title, name), string(content)
	}
	return slices.DeleteFunc(all, func(e example) bool { return e.Input.Text == "" })
}
