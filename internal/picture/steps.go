package picture

// Steps returns the number of steps in which p unfolds: one for a slide, and
// then one for each move of the thread or advance of the paint.
func (p Panel) Steps() int {
	n := max(len(p.Thread)-1, p.Spread)
	if p.Replay != nil {
		n = p.Replay.Steps
	}
	if p.Slide != nil {
		n++
	}
	return n
}

// After returns p as it is after n of its steps.
func (p Panel) After(n int) Panel {
	if n >= p.Steps() {
		return p
	}
	n = max(n, 0)
	p.Bars, p.Chosen = nil, false
	if p.Slide != nil {
		if n == 0 {
			p = p.unfolded(0)
			p.Thread, p.Ending = nil, Arrived
			return p.withPending(1)
		}
		n--
	}
	return p.unfolded(n)
}

// unfolded returns p after n of the steps that follow any slide.
func (p Panel) unfolded(n int) Panel {
	if p.Replay != nil {
		return p.Replay.After(n)
	}
	p.Spread = min(p.Spread, n)
	if n+1 < len(p.Thread) {
		p.Thread, p.Ending = p.Thread[:n+1], Walking
	}
	return p
}

// withPending returns p with the given share of its slide still to come.
func (p Panel) withPending(pending float64) Panel {
	slide := *p.Slide
	slide.Pending = pending
	p.Slide = &slide
	return p
}

// Steps returns the number of steps of the panel that takes the most, or of all if they are InTurn.
func (s Scene) Steps() int {
	n := 0
	for _, p := range s.Panels {
		if s.InTurn {
			n += p.Steps()
		} else {
			n = max(n, p.Steps())
		}
	}
	return n
}

// After returns s with each panel as it is after n steps. The layout is the
// same for every n.
func (s Scene) After(n int) Scene {
	if s.InTurn {
		return s.At(float64(n))
	}
	panels := make([]Panel, len(s.Panels))
	for i, p := range s.Panels {
		panels[i] = p.After(n)
	}
	s.Panels = panels
	return s
}

// At is After for any moment. Only a slide has moments between two steps.
func (s Scene) At(step float64) Scene {
	if s.InTurn {
		s, step = s.turnAt(step)
	}
	s = s.After(int(step))
	for i, p := range s.Panels {
		if p.Slide != nil && step < 1 {
			s.Panels[i] = p.withPending(1 - step)
		}
	}
	return s
}
