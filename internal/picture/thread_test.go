package picture

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/clew/clew/grid"
)

// wander returns a photo whose thread is a random staircase, and whose only floor is what the thread runs over.
func wander(side int) Panel {
	rng, floor := rand.New(rand.NewPCG(1, 1)), map[grid.Point]bool{}
	p := photoPanel(image.NewGray(image.Rect(0, 0, side, 60)))
	for at := (grid.Point{Row: 30}); at.Col < side; {
		p.Thread, floor[at] = append(p.Thread, at), true
		next := at.Step([]grid.Dir{grid.Up, grid.Down}[rng.IntN(2)])
		if floor[next] || !p.contains(next) {
			next = at.Step(grid.Right)
		}
		at = next
	}
	p.Cell = func(at grid.Point) Cell {
		if !floor[at] {
			return Cell{Ground: Wall}
		}
		return Cell{}
	}
	return p
}

func TestAThreadCrossesNoWallAtAnySize(t *testing.T) {
	for _, side := range []int{60, 400, 1300, 2001, 5000} {
		for _, corridor := range []int{0, 3, 12} {
			p := wander(side)
			p.Corridor = corridor
			l, err := layOut(alone(p), Options{}, stillLimits())
			if err != nil {
				t.Fatal(err)
			}
			d, _ := compose(t.Context(), alone(p), l, Options{})
			thread := slices.Concat(d.layers[inkThread], d.layers[inkThreadOnTop])[0]
			if room := float64(max(corridor, 1)) * l.Cell; thread.pen > room {
				t.Errorf("%d cells: a pen of %v pixels in a corridor of %v", side, thread.pen, room)
			}
			line, corner := thread.figures[0], vec{float64(l.Boards[0].X), float64(l.Boards[0].Y)}
			for i := 1; i < len(line); i++ {
				for share := 0.0; share < 1; share += 1.0 / 32 {
					v := line[i-1].add(line[i].sub(line[i-1]).times(share)).sub(corner).times(1 / l.Cell)
					if at := (grid.Point{Row: int(v.y), Col: int(v.x)}); p.Cell(at).Ground == Wall {
						t.Fatalf("%d cells, corridors of %d: the thread enters the wall at %v", side, corridor, at)
					}
				}
			}
		}
	}
}

func TestAnEnlargedPawnDoesNotHideTheThread(t *testing.T) {
	p := photoPanel(image.NewGray(image.Rect(0, 0, 100, 100)))
	p.Thread = walk(50, 50, "rrrrrrrrrrrr")
	p.Cell = func(at grid.Point) Cell {
		if at == p.Thread[0] {
			return Cell{Mark: Start}
		}
		return Cell{}
	}
	r := render(t, alone(p), Options{Scale: 3})
	for _, at := range p.Thread {
		if r.colorAt(float64(at.Col)+0.5, float64(at.Row)+0.5) != inkThread.color(false) {
			t.Errorf("it is hidden at %v", at)
		}
	}
}
