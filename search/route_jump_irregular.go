package search

// At an irregular cell x, the jump search tries every move but those to a cell n that
// the cell before, p, reaches at least as cheaply by the other way round:
//
//	. n      . o n      p o n      The other way has fewer steps, or sweeps first, or
//	p x      p x .      . x .      is cheaper, so one of any equal routes is still followed.

import (
	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A wayRound is one or two moves that end where two others do.
type wayRound struct {
	moves [2]move
	count uint8
}

// findWaysRound fills in the table for the searcher's moves.
func (j *jumpSearch) findWaysRound() {
	sweeps := sweepsOf(j.diagonals)
	for in := range move(8) {
		j.hasWayRound[in] = 0
		for out := range move(8) {
			end, round := out.from(in.offset()), wayRound{}
			direct, isDirect := moveBy(end)
			half, _ := moveBy(grid.Point{Row: end.Row / 2, Col: end.Col / 2})
			switch {
			case isDirect && j.allowed>>direct&1 != 0:
				round = wayRound{[2]move{direct}, 1}
			case in.isDiagonal() && out.isDiagonal() && !half.isDiagonal() && out != in.opposite():
				round = wayRound{[2]move{half, half}, 2}
			case sweeps>>out&1 != 0 && sweepRays[out]>>in&1 != 0:
				round = wayRound{[2]move{out, in}, 2}
			}
			j.waysRound[in][out] = round
			j.hasWayRound[in] |= cells.Moves(oneIf(round.count > 0)) << out
		}
	}
}

// addIrregular queues an irregular cell that was entered by a move.
func (j *jumpSearch) addIrregular(parent int32, row, col int, l length, in move) {
	x := row*j.width + col
	if id := *j.latest.at(row, col); id != 0 && l > j.points[id].length {
		return
	}
	cost := func(m move, i int) length { return j.lengths[m&7] * length(j.store.CostAt(i)) }
	p, moves := x-j.offsets[in&7], j.moves[x]&j.allowed&^(1<<in.opposite())
	toX := cost(in, x)
	for set := moves & j.hasWayRound[in&7]; set != 0; set &= set - 1 {
		out := first(set) & 7
		round, n := &j.waysRound[in&7][out], x+j.offsets[out]
		o := p + j.offsets[round.moves[0]&7]
		if j.moves[p]>>round.moves[0]&1 == 0 || round.count == 2 && j.moves[o]>>round.moves[1]&1 == 0 {
			continue
		}
		other := cost(round.moves[0], o) + length(round.count-1)*cost(round.moves[1], n)
		moves &^= cells.Moves(oneIf(other <= toX+cost(out, n))) << out
	}
	j.add(parent, row, col, l, moves)
}
