// Warehouse has robots carry loads from shelves to packing stations along
// one-way aisles, and writes that as an animation:
//
//	go run ./examples/warehouse > warehouse.gif
package main

import (
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"log"
	"math/rand/v2"
	"os"

	"github.com/clew/clew/crowd"
	"github.com/clew/clew/grid"
)

const width, height, robots, ticks, scale = 57, 25, 80, 150, 9

// tile lays out shelves, and aisles between them that run left and right by turns.
func tile(p grid.Point) grid.Tile {
	switch {
	case p.Col < 6 || p.Col > 50 || p.Col%9 == 6 || p.Col%9 == 5: // halls and cross aisles
		return grid.Floor
	case p.Row%3 != 0:
		return grid.Wall
	case p.Row%2 == 0:
		return grid.Floor.NoExit(grid.Left)
	}
	return grid.Floor.NoExit(grid.Right)
}

type robot struct {
	*crowd.Unit
	goal   grid.Point
	loaded bool
}

// nextJob sends an empty robot to a shelf, and a loaded one to a station at either end.
func (r *robot) nextJob(rng *rand.Rand) {
	r.goal = grid.Point{Row: 3 * rng.IntN(height/3+1), Col: 7 + 9*rng.IntN(5) + rng.IntN(7)}
	if r.loaded {
		r.goal.Col = rng.IntN(2) * (width - 1)
	}
	check(r.SetGoal(r.goal))
}

// run calls show after each tick.
func run(show func(*grid.Grid, []robot)) {
	g, err := grid.FromFunc(width, height, tile)
	check(err)
	c, err := crowd.New(g)
	check(err)
	rng, fleet := rand.New(rand.NewPCG(1, 1)), make([]robot, robots)
	for i := range fleet {
		fleet[i].Unit, err = c.Add(grid.Point{Row: i / 4, Col: i % 4})
		check(err)
		fleet[i].nextJob(rng)
	}
	for range ticks {
		check(c.Tick())
		for i := range fleet {
			if r := &fleet[i]; r.At() == r.goal {
				r.loaded = !r.loaded
				r.nextJob(rng)
			}
		}
		show(g, fleet)
	}
}

func main() {
	floor, shelf, empty, loaded := color.Gray{245}, color.Gray{90}, color.RGBA{0, 114, 178, 255}, color.RGBA{232, 112, 26, 255}
	var animation gif.GIF
	run(func(g *grid.Grid, fleet []robot) {
		frame := image.NewPaletted(image.Rect(0, 0, scale*width, scale*height), color.Palette{floor, shelf, empty, loaded})
		square := func(p grid.Point, inset int, c color.Color) {
			draw.Draw(frame, image.Rect(0, 0, scale, scale).Inset(inset).Add(p.Image().Mul(scale)), image.NewUniform(c), image.Point{}, draw.Src)
		}
		for p := range g.All() {
			if g.At(p) == grid.Wall {
				square(p, 0, shelf)
			}
		}
		for _, r := range fleet {
			square(r.At(), 1, map[bool]color.Color{false: empty, true: loaded}[r.loaded])
		}
		animation.Image, animation.Delay = append(animation.Image, frame), append(animation.Delay, 10)
	})
	check(gif.EncodeAll(os.Stdout, &animation))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
