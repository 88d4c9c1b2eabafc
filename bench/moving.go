package main

import (
	"bytes"
	"errors"
	"fmt"
	"time"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/puzzle/moving"
	"github.com/clew/clew/search"
)

const movingSide = 1001

// movingMazes sets Solve against making each push and searching afresh, and
// against Solve on a board of the same make that needs no push.
func movingMazes(s *suite) error {
	s.heading("Moving Maze of 1,001 x 1,001", "Board", "clew", "Each push afresh", "Ratio", "With no push needed", "Cost over that")
	for _, row := range []struct {
		name  string
		board func() (*moving.Puzzle, error)
		easy  func() (*moving.Puzzle, error)
	}{
		{"two open halves, one push", halves('-'), halves('+')},
		{"two open halves, no path", halves('#'), halves('+')},
		{"generated, one push", generated(moving.PushRequired), generated(moving.PushNever)},
		{"generated, no path", blocked, generated(moving.PushNever)},
	} {
		board, err := row.board()
		if err != nil {
			return err
		}
		easy, err := row.easy()
		if err != nil {
			return err
		}
		ours := movingSolver(board)
		results, err := s.measure(1, ours)
		if err != nil {
			return err
		}
		base, err := s.measure(1, movingSolver(easy))
		if err != nil {
			return err
		}
		start := time.Now() // once is enough, as it may take half a minute
		want := tryEachPush(board)
		afresh := time.Since(start)
		if got := ours.answer(); got != float64(want) {
			return fmt.Errorf("%s: clew's path has %v cells, but the plain one has %d", row.name, got, want)
		}
		ratio, over := float64(afresh)/float64(results[0].time), float64(results[0].time)/float64(base[0].time)
		s.row(row.name, formatTime(results[0].time), formatTime(afresh), formatRatio(ratio),
			formatTime(base[0].time), formatRatio(over))
	}
	return nil
}

// halves returns a board of '+' that a wall two tiles thick cuts in two. Near
// the bottom, the gate decides: '+' leaves a way open, '#' leaves none, and '-'
// leaves one for a single push.
func halves(gate byte) func() (*moving.Puzzle, error) {
	return func() (*moving.Puzzle, error) {
		const wall, gateRow = movingSide / 2, movingSide - 5
		rows := make([]string, movingSide)
		for i := range rows {
			row := bytes.Repeat([]byte("+"), movingSide)
			copy(row[wall:], "##")
			switch {
			case i == 0:
				row[0], row[movingSide-1] = 'P', 'T'
			case i == gateRow && gate != '#':
				row[wall] = gate
				if gate == '+' {
					row[wall+1] = gate
				}
			case i == gateRow-1 && gate == '-':
				row[wall+1] = gate
			}
			rows[i] = string(row)
		}
		return moving.New(rows, '#')
	}
}

func generated(push moving.Pushing) func() (*moving.Puzzle, error) {
	return func() (*moving.Puzzle, error) {
		return moving.Generate(newRand(), moving.Options{Width: movingSide, Height: movingSide, AnySize: true, Push: push})
	}
}

// blocked returns a generated board with a wall put on its path, halfway along.
func blocked() (*moving.Puzzle, error) {
	p, err := generated(moving.PushNever)()
	if err != nil {
		return nil, err
	}
	answer, err := p.Solve()
	if err != nil {
		return nil, err
	}
	cell, rows := answer.Path[len(answer.Path)/2], p.Rows()
	rows[cell.Row] = rows[cell.Row][:cell.Col] + "#" + rows[cell.Row][cell.Col+1:]
	p, err = moving.New(rows, p.Extra())
	if err != nil {
		return nil, err
	}
	if _, err := p.Solve(); err == nil {
		return nil, errors.New("the blocked board still has a path")
	}
	return p, nil
}

func movingSolver(p *moving.Puzzle) solver {
	var cells int
	run := func(int) error {
		answer, err := p.Solve()
		cells = 0
		if errors.Is(err, search.ErrNoPath) {
			return nil
		} else if err == nil {
			cells = len(answer.Path)
		}
		return err
	}
	return solver{"clew", run, func() float64 { return float64(cells) }}
}

// tryEachPush makes each push on a copy of the board and searches that breadth
// first. It returns the number of cells on the best path, or 0.
func tryEachPush(p *moving.Puzzle) (fewest int) {
	var flood flood
	fewest = flood.cellsOnPath(p)
	if fewest > 0 {
		return fewest
	}
	for _, push := range p.Pushes() {
		after, _ := p.After(push) // Pushes offers none that it refuses
		if cells := flood.cellsOnPath(after); cells > 0 && (fewest == 0 || cells < fewest) {
			fewest = cells
		}
	}
	return fewest
}

// A flood is a plain breadth-first search that keeps its memory.
type flood struct {
	cells []int32 // on the path to each cell, or 0
	queue []grid.Point
}

func (f *flood) cellsOnPath(p *moving.Puzzle) int {
	index := func(cell grid.Point) int { return cell.Row*p.Width() + cell.Col }
	f.cells = append(f.cells[:0], make([]int32, p.Width()*p.Height())...)
	f.queue = append(f.queue[:0], p.Start())
	f.cells[index(p.Start())] = 1
	for next := 0; next < len(f.queue) && f.cells[index(p.Treasure())] == 0; next++ {
		from := f.queue[next]
		tile := moving.Tile(p.At(from))
		for _, d := range grid.Dirs() {
			if to := from.Step(d); tile.CanLeave(d) && moving.Tile(p.At(to)).CanEnter(d.Opposite()) && f.cells[index(to)] == 0 {
				f.cells[index(to)] = f.cells[index(from)] + 1
				f.queue = append(f.queue, to)
			}
		}
	}
	return int(f.cells[index(p.Treasure())])
}
