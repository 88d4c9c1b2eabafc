package search

import (
	"math"

	"github.com/clew/clew/grid"
)

// A length is a cost as a whole number, so that equal routes tie exactly
// whatever the order of their steps.
type length uint64

// diagonal/straight is the best fraction for √2 with which the dearest route on
// the largest grid still fits a length. It puts two routes in their true order
// unless what they pay for diagonal steps differs by 470,832√2 or more, and even
// then errs by only one part in 10^12.
const (
	straight length = 470832
	diagonal length = 665857
)

// endless is longer than any route.
const endless length = math.MaxUint64

// cost returns the cost of a length that is made of whole steps.
func (l length) cost() float64 { return l.costIn(straight) }

// costIn splits l into diagonal steps and a rest, to count the steps as √2 itself.
// The rest must be a multiple of the unit, and the unit divide straight: the split
// follows from diagonal² = 1 (mod straight), and holds for nothing finer.
func (l length) costIn(unit length) float64 {
	diagonals := l % unit * diagonal % unit
	rest := float64((l-diagonals*diagonal)/unit) / float64(straight/unit)
	return rest + float64(float64(diagonals)*math.Sqrt2)
}

// An ExactCost is a cost held as a whole number, in a unit of its own. Two routes that
// cost the same have the same ExactCost, whatever the order of their steps. So these
// can be added and compared with == and <, unlike floats that hold sums of √2.
type ExactCost int64

// Float returns c as a cost, right to about twelve digits.
func (c ExactCost) Float() float64 { return float64(c) / float64(straight) }

// wanted says which routes will do.
type wanted struct {
	maxCost float64
	// Lengths below sure are within maxCost, and none from bound on is.
	// The two differ only by what the fraction for √2 leaves in doubt.
	sure, bound length
	stable      bool // ties are broken as by [DistanceMap.RouteTo]
}

func anyRoute() wanted { return wanted{maxCost: math.Inf(1), sure: endless, bound: endless} }

// within wants the routes that cost at most so much.
func within(maxCost float64) wanted {
	const doubt = 2e-12
	switch l := maxCost * float64(straight); {
	case l > math.MaxInt64:
		return anyRoute()
	case l >= 0:
		return wanted{maxCost: maxCost, sure: length(l * (1 - doubt)), bound: length(l*(1+doubt)) + 1}
	}
	return wanted{maxCost: -1}
}

// allows reports whether a length, whose unit is as for [length.costIn], is within the greatest cost.
func (w *wanted) allows(l, unit length) bool { return l < w.sure || w.barelyAllows(l, unit) }

func (w *wanted) barelyAllows(l, unit length) bool { return l < w.bound && l.costIn(unit) <= w.maxCost }

// steps returns the most steps that a route may have.
func (w *wanted) steps() int { return int(min(w.maxCost, grid.MaxCells)) }

// boundAfter returns the length below which routes still matter once one of length l is known.
func (w *wanted) boundAfter(l length) length { return l + length(oneIf(w.stable)) }
