package picture

import (
	"image"
	"strconv"

	"github.com/clew/clew/grid"
)

// A Visit says what a search has done with a cell. Only a Searched panel has them.
type Visit uint8

// The visits. A cell that is or was visited is drawn as painted.
const (
	Unseen   Visit = iota
	Frontier       // found, and not yet visited
	Visiting
	Visited
)

// A Replay gives the earlier states of a panel that does not only unfold.
type Replay struct {
	Steps int
	// After returns the panel after fewer than Steps steps, with the same board and margins.
	After func(steps int) Panel
}

// minNumbered is the smallest cell, in pixels, in which a distance can be read.
const minNumbered = 18

// drawVisit outlines a cell of the frontier or the one being visited, and writes its distance.
func (b *board) drawVisit(f frame, c Cell) {
	outline := f.figure(vec{-0.44, -0.44}, vec{0.44, -0.44}, vec{0.44, 0.44}, vec{-0.44, 0.44}, vec{-0.44, -0.44})
	switch c.Visit {
	case Unseen:
		return
	case Frontier:
		b.stroke(inkFrontierRim, b.cell/24, outline)
	case Visiting:
		b.stroke(inkVisiting, b.cell/8, outline)
	}
	distance := label{text: strconv.Itoa(int(c.Distance)), at: f.centre, size: b.cell * 0.46, ink: inkText}
	room := b.cell * 0.8
	switch {
	case b.cell < minNumbered:
		return
	case c.Mark != NoMark:
		return
	case b.Style == Corridors && c.Arrow != 0: // on the tile's body, beside its passages
		distance.at, distance.size, distance.ink, room = f.at(vec{-0.33, -0.33}), b.cell*0.28, inkSign, b.cell*0.28
	case b.Style == Corridors:
		distance.size, room = b.cell*0.38, b.cell*0.4
	case c.Arrow != 0:
		distance.at, distance.size, room = f.at(vec{-0.26, -0.3}), b.cell*0.28, b.cell*0.4
	}
	distance.size *= min(1, room/textWidth(distance.text, distance.size, false))
	b.labels = append(b.labels, distance)
}

// drawVisits leaves out the cells of the thread, which would cut their numbers in two.
func (b *textBoard) drawVisits() {
	onThread := map[grid.Point]bool{}
	for _, p := range b.Thread {
		onThread[p] = true
	}
	for row := range b.Height {
		for col := range b.Width {
			if p := (grid.Point{Row: row, Col: col}); !onThread[p] {
				b.drawVisit(b.centre(p), b.cellAt(p))
			}
		}
	}
}

// drawVisit writes the distance of a cell, with ? after it in the frontier, as far as there is room.
func (b *textBoard) drawVisit(at image.Point, c Cell) {
	if c.Visit == Unseen || c.Mark != NoMark || c.Arrow != 0 {
		return
	}
	sign, t := "", tonePaint
	if c.Visit == Frontier {
		sign, t = "?", toneRough
	}
	const room = 3
	words := strconv.Itoa(int(c.Distance)) + sign
	if b.pitch.X < room || len(words) > room {
		words = sign
	}
	b.print(at.X-len(words)/2, at.Y, words, t)
}
