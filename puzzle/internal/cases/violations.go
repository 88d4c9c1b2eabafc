package cases

import "github.com/clew/clew/text"

// maxPlaces is the number of places that are named for one rule.
const maxPlaces = 100

// Violations holds broken rules in the order in which they were found. An input
// may be endless, so it names every broken rule but only its first places.
type Violations struct {
	Errors []*text.Error
	times  map[string]int
}

// Add notes that the rule which format stands for is broken at a place.
func (v *Violations) Add(line, column int, format string, args ...any) {
	if v.times == nil {
		v.times = map[string]int{}
	}
	if v.times[format] == maxPlaces {
		return
	}
	v.times[format]++
	if v.times[format] == maxPlaces {
		format += " (further places are not listed)"
	}
	v.Errors = append(v.Errors, text.Errorf(line, column, format, args...))
}
