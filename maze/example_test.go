package maze_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"log"
	"math/rand/v2"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/maze"
	"github.com/clew/clew/search"
)

func Example() {
	m, err := maze.Parse(strings.NewReader(`
		+---+---+---+
		| S |     E |
		+   +---+   +
		|           |
		+---+---+---+`))
	if err != nil {
		log.Fatal(err)
	}
	answer, err := m.Solve()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Steps(), "steps")
	fmt.Print(strings.ReplaceAll(answer.String(), "\t", ""))
	// Output:
	// 4 steps
	// +---+---+---+
	// | S |     E |
	// + * +---+ * +
	// | * * * * * |
	// +---+---+---+
}

func ExampleMaze_Grid() {
	m, err := maze.Parse(strings.NewReader("type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n"))
	if err != nil {
		log.Fatal(err)
	}
	route, err := search.New(m.Grid()).Route(grid.Cell(0, 0), grid.Cell(0, 2))
	fmt.Println(route.Steps(), err)
	// Output: 4 <nil>
}

func ExampleParseWith() {
	m, err := maze.ParseWith(strings.NewReader("S~~E\n.W..\n....\n"), maze.Legend{Wall: "W", Costs: map[rune]int{'~': 5}})
	if err != nil {
		log.Fatal(err)
	}
	answer, err := m.Solve()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(answer)
	// Output:
	// S~~E
	// *W.*
	// ****
}

func ExampleGenerate() {
	m, err := maze.Generate(rand.New(rand.NewPCG(7, 0)), maze.Options{Width: 13, Height: 7})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(m)
	// Output:
	// #############
	// #S# #       #
	// # # # # ### #
	// # # # #   # #
	// # # ##### # #
	// #         #E#
	// #############
}

func ExamplePictureOptions() {
	// White walls on black, with a gap at the top and one at the bottom.
	rows := []string{
		"#.###",
		"#...#",
		"###.#",
	}
	const scale = 10 // pixels to a character
	picture := image.NewGray(image.Rect(0, 0, 5*scale, 3*scale))
	for y := range 3 * scale {
		for x := range 5 * scale {
			if rows[y/scale][x/scale] == '#' {
				picture.Set(x, y, color.White)
			}
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		log.Fatal(err)
	}

	options := maze.PictureOptions{Invert: new(true), Threshold: 128, OpenMargin: new(false)}
	m, err := maze.ParseWith(&file, maze.Legend{Picture: options})
	if err != nil {
		log.Fatal(err)
	}
	m.SetStart(grid.Cell(0, 15)) // a cell is a pixel: y, then x
	m.SetGoals(grid.Cell(29, 35))
	answer, err := m.Solve()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Steps(), "steps")
	// Output: 49 steps
}
