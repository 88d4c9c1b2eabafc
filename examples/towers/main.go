// Towers marches 500 units of three types to a castle while towers go up in their
// way, and writes that as an animation:
//
//	go run ./examples/towers > towers.gif
package main

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

const (
	side, units, towerSide = 256, 500, 6
	marsh, water           = 4, 20 // the grid's costs, which each mover reads in its own way
)

var castle = grid.Cell(side/2, side-12) // a cell of its wall

func onLand(_ grid.Point, tile grid.Tile, cost int) (grid.Tile, int) {
	if cost == water {
		return grid.Wall, 0
	}
	return tile, cost
}

func hovering(_ grid.Point, tile grid.Tile, _ int) (grid.Tile, int) { return tile, 1 }

// Soldiers, tanks, which are too wide for the footbridge, and hovercraft.
var movers = [...]search.Mover{
	{Diagonal: true, Terrain: onLand},
	{Diagonal: true, Terrain: onLand, Size: 3},
	{Diagonal: true, Terrain: hovering},
}

type game struct {
	grid      *grid.Grid
	searchers [len(movers)]*search.Searcher
	fields    [len(movers)]search.FlowField
	places    [units]grid.Point // unit i is of type i % len(movers)
	rng       *rand.Rand
	frame     int
}

func newGame() (g *game, err error) {
	g = &game{rng: rand.New(rand.NewPCG(1, 1))}
	g.grid, err = grid.New(side, side)
	if err != nil {
		return nil, err
	}
	for p := range g.grid.All() {
		y, x := float64(p.Row), float64(p.Col)
		isBridge := p.Row/2 == 48 || p.Row/10 == 3 || p.Row/10 == 21
		if math.Abs(x-150-12*math.Sin(y/20)) < 7 && !isBridge {
			g.grid.SetCost(p, water)
		} else if math.Sin(x/17)*math.Sin(y/23+x/60) > 0.7 {
			g.grid.SetCost(p, marsh)
		}
	}
	g.build(castle.Add(grid.Point{Row: -5}), 10)
	for i, mover := range movers {
		g.searchers[i], err = search.NewFor(g.grid, mover)
		if err != nil {
			return nil, err
		}
	}
	for i := range g.places {
		g.places[i] = grid.Cell(g.rng.IntN(side-2), g.rng.IntN(side/2))
	}
	return g, nil
}

// build makes a square of wall. Every searcher sees it, with no call.
func (g *game) build(corner grid.Point, size int) {
	for i := range size * size {
		if p := corner.Add(grid.Cell(i/size, i%size)); g.grid.Contains(p) {
			g.grid.Set(p, grid.Wall)
		}
	}
}

// play plays one frame. It rebuilds one type's field, so the others' may be a little out of date.
func (g *game) play(ctx context.Context) error {
	g.frame++
	ahead := g.places[g.rng.IntN(units)].Add(grid.Cell(-2, 12))
	if g.frame%4 == 0 && ahead.Col > 30 && ahead.Col < 130 {
		g.build(ahead, towerSide)
	}
	due := g.frame % len(movers)
	toCastle := search.FlowQuery{Goals: []grid.Point{castle}, AllowBlocked: true}
	if err := g.searchers[due].FlowInto(ctx, &g.fields[due], toCastle); err != nil {
		return err
	}
	for i, at := range g.places {
		kind := i % len(movers)
		switch next, ok := g.fields[kind].Next(at); {
		case ok && g.searchers[kind].Sees(at, next):
			g.places[i] = next
		case !ok && kind == due: // it has arrived, or been shut in, and a new one sets out
			g.places[i] = grid.Cell(g.rng.IntN(side-2), g.rng.IntN(20))
		}
	}
	return nil
}

var (
	groundColors = map[int]color.RGBA{1: {244, 240, 226, 255}, marsh: {200, 216, 176, 255}, water: {166, 204, 232, 255}}
	wallColor    = color.RGBA{60, 60, 68, 255}
	unitColors   = [len(movers)]color.RGBA{{213, 62, 20, 255}, {110, 60, 160, 255}, {0, 105, 180, 255}}
	palette      = color.Palette{groundColors[1], groundColors[marsh], groundColors[water], wallColor, unitColors[0], unitColors[1], unitColors[2]}
)

func (g *game) picture() *image.Paletted {
	const scale = 2
	picture := image.NewPaletted(image.Rect(0, 0, scale*side, scale*side), palette)
	square := func(p grid.Point, pixels int, c color.RGBA) {
		draw.Draw(picture, image.Rect(0, 0, pixels, pixels).Add(p.Image().Mul(scale)), image.NewUniform(c), image.Point{}, draw.Src)
	}
	for p := range g.grid.All() {
		if g.grid.At(p) == grid.Wall {
			square(p, scale, wallColor)
		} else {
			square(p, scale, groundColors[g.grid.Cost(p)])
		}
	}
	for i, p := range g.places {
		kind := i % len(movers)
		square(p, max(scale*movers[kind].Size, 3), unitColors[kind])
	}
	return picture
}

func main() {
	g, err := newGame()
	var animation gif.GIF
	for err == nil && g.frame < 360 {
		err = g.play(context.Background())
		if g.frame%4 == 0 {
			animation.Image, animation.Delay = append(animation.Image, g.picture()), append(animation.Delay, 8)
		}
	}
	if err == nil {
		err = gif.EncodeAll(os.Stdout, &animation)
	}
	if err != nil {
		log.Fatal(err)
	}
}
