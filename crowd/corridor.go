package crowd

// PIBT alone cannot make two units pass each other in a corridor: they push each other to
// and fro. So one backs away to a junction, and the other follows it (Okumura, 2023).
// Here A wants the far end, and B wants to come out:
//
//	  .            .            A            A
//	. . A B      . A B .      . B . .      B . . .
//	  .            .            .            .

// follower returns the unit that u must lead out of a corridor, or nobody. Best is the cell that u would rather take.
func (s *stepper) follower(u unit, best cell) unit {
	here := s.from[u]
	if best == here {
		return nobody
	}
	found := nobody
	for side := s.twoWay(here); side != 0 && found == nobody; side = side.rest() {
		c := s.beyond(here, side)
		switch other := s.standing[c]; {
		case other == nobody:
		case c == best && s.to[other] == nowhere && s.mustPass(u, other, here, best):
			found = other
		case c != best && s.mustPass(other, u, here, best): // it would come after u, and shut u in
			found = other
		}
	}
	// With a queue behind it, backing away can turn into going to and fro. To skip it now and then ends that.
	const skipOdds = 8
	if found != nobody && (!s.reachesJunction(best, here) || s.random.Uint64()%skipOdds == 0) {
		return nobody
	}
	return found
}

func (s *stepper) twoWay(c cell) sides { return s.exits[c] & s.entries[c] }

// mustPass reports whether a pusher on the cell back, which drives another unit on from
// the cell front, would end with that unit shut in and wanting to come out.
func (s *stepper) mustPass(pusher, pushed unit, back, front cell) bool {
	for s.distance(pusher, front) < s.distance(pusher, back) {
		next, ways := s.waysOn(back, front)
		if ways > 1 {
			return false
		} else if ways == 0 {
			break
		}
		back, front = front, next
	}
	goesOn := s.distance(pusher, front) < s.distance(pusher, back)
	if s.fields[pushed] == nil {
		return goesOn
	}
	isHome := s.fields[pusher] != nil && s.distance(pusher, back) == 0
	return (goesOn || isHome) && s.distance(pushed, back) < s.distance(pushed, front)
}

// reachesJunction reports whether the corridor that runs from back through front leads to one.
func (s *stepper) reachesJunction(back, front cell) bool {
	for first := back; front != first; {
		next, ways := s.waysOn(back, front)
		if ways != 1 {
			return ways > 1
		}
		back, front = front, next
	}
	return false
}

// waysOn counts the two-way steps from front that do not lead back, and returns one of their cells.
// A dead end in which a unit has reached its goal does not count.
func (s *stepper) waysOn(back, front cell) (next cell, ways int) {
	for side := s.twoWay(front); side != 0; side = side.rest() {
		c := s.beyond(front, side)
		if other := s.standing[c]; c != back && (other == nobody || s.exits[c].count() > 1 || s.distance(other, c) > 0) {
			next, ways = c, ways+1
		}
	}
	return next, ways
}
