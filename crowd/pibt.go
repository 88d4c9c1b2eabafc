package crowd

import "math/rand/v2"

// A stepper chooses one tick's moves by priority inheritance with backtracking (PIBT; Okumura,
// Machida, Défago and Tamura, 2019). Units choose in order of priority. One that wants a cell
// on which another stands lends it its priority, so that this one chooses next and must leave.
// If it cannot, the first unit tries its next best cell.
type stepper struct {
	*graph
	random   *rand.PCG
	fields   []*field // by unit; nil for one with no goal
	from, to []cell   // by unit; to is nowhere until it is chosen
	// By cell, the unit that stands on it, and the one that has claimed it for the next tick.
	standing, claimed []unit
}

// A unit is an index into the stepper's lists.
type unit int32

const nobody unit = -1

func newStepper(m *graph, seed uint64) *stepper {
	s := &stepper{graph: m, random: rand.NewPCG(seed, 0), standing: make([]unit, len(m.exits)), claimed: make([]unit, len(m.exits))}
	for c := range s.standing {
		s.standing[c], s.claimed[c] = nobody, nobody
	}
	return s
}

// add puts a new unit on a free cell.
func (s *stepper) add(at cell, f *field) {
	s.standing[at] = unit(len(s.from))
	s.from, s.to, s.fields = append(s.from, at), append(s.to, nowhere), append(s.fields, f)
}

// remove takes u away, and gives its number to the last unit.
func (s *stepper) remove(u unit) {
	last := len(s.from) - 1
	s.standing[s.from[last]] = u
	s.standing[s.from[u]] = nobody
	s.from[u], s.fields[u], s.fields[last] = s.from[last], s.fields[last], nil
	s.from, s.to, s.fields = s.from[:last], s.to[:last], s.fields[:last]
}

// place puts every unit on the given cell, and forgets the moves that were chosen.
func (s *stepper) place(cells []cell) {
	for u, at := range s.from {
		s.standing[at] = nobody
		if s.to[u] != nowhere {
			s.claimed[s.to[u]] = nobody
		}
	}
	for u, at := range cells {
		s.standing[at], s.from[u], s.to[u] = unit(u), at, nowhere
	}
}

// distance returns how far c is from the goal of u. With no goal, every cell is as good.
func (s *stepper) distance(u unit, c cell) int32 {
	if f := s.fields[u]; f != nil {
		return f.distance(c)
	}
	return 0
}

// claim moves u to c, unless another unit has claimed c or would swap places with u.
func (s *stepper) claim(u unit, c cell) bool {
	if other := s.standing[c]; s.claimed[c] != nobody || other != nobody && s.to[other] == s.from[u] {
		return false
	}
	s.claimed[c], s.to[u] = u, c
	return true
}

// choose moves u, and reports whether it found a cell. If not, u stays, and takes its
// cell back from whichever unit had claimed it.
func (s *stepper) choose(u unit) bool {
	here := s.from[u]
	if s.claimed[here] == nobody && s.distance(u, here) == 0 {
		return s.claim(u, here)
	}
	var buffer [5]option
	options := s.options(u, buffer[:0])
	follower := s.follower(u, options[0].cell())
	for i := range options {
		c := options[i].cell()
		if follower != nobody {
			c = options[len(options)-1-i].cell()
		}
		if !s.claim(u, c) {
			continue
		}
		if other := s.standing[c]; other != nobody && s.to[other] == nowhere {
			madeRoom := s.choose(other)
			if !madeRoom {
				continue
			}
		}
		if i == 0 && follower != nobody && s.to[follower] == nowhere && s.distance(follower, here) < unreachable {
			s.claim(follower, here)
		}
		return true
	}
	s.claimed[here], s.to[u] = u, here
	return false
}

// An option is a cell that a unit could take, below a rank by which the better sorts first.
type option uint64

const cellBits = 28 // enough for grid.MaxCells

func (o option) cell() cell { return cell(o % (1 << cellBits)) }

// options appends the cells that u could take and still reach its goal, the best first: by
// distance, then by how little it would hinder its neighbours, and then by chance.
func (s *stepper) options(u unit, options []option) []option {
	const chanceBits, hindranceBits = 4, 3
	here, chances := s.from[u], s.random.Uint64()
	var buffer [4]unit
	neighbours := buffer[:0]
	for side := s.entries[here]; side != 0; side = side.rest() {
		if other := s.standing[s.beyond(here, side)]; other != nobody {
			neighbours = append(neighbours, other)
		}
	}
	for c, left := here, s.exits[here]; ; c, left = s.beyond(here, left), left.rest() {
		if distance := s.distance(u, c); distance < unreachable {
			rank := (uint64(distance)<<hindranceBits|s.hindrance(neighbours, here, c))<<chanceBits | chances%(1<<chanceBits)
			chances >>= chanceBits
			options = append(options, option(rank<<cellBits|uint64(c)))
			for i := len(options) - 1; i > 0 && options[i] < options[i-1]; i-- {
				options[i], options[i-1] = options[i-1], options[i]
			}
		}
		if left == 0 {
			return options
		}
	}
}

// hindrance is 2 for each neighbour that a step from here to c would stay in the way
// of (Okumura and Nagai, 2025), and 1 more if another unit must leave c.
func (s *stepper) hindrance(neighbours []unit, here, c cell) uint64 {
	var hindered, taken uint64
	for _, other := range neighbours {
		if s.from[other] != c && s.distance(other, c) < s.distance(other, here) {
			hindered++
		}
	}
	if c != here && s.standing[c] != nobody {
		taken = 1
	}
	return 2*min(hindered, 3) + taken
}
