package kind

import (
	"fmt"
	"slices"
)

// A Trait is something in a case that a program can get wrong. It explains a crash
// or an empty answer, if the cases that have it fail and the others pass.
type Trait struct {
	// Name follows "a case with": "a walk off the edge".
	Name string
	// Rule says what the statement asks there, without giving the answer.
	Rule string
	// Amount is set for a trait that is a matter of size. Measure is then the
	// format that spells it: "a path of %d cells or more".
	Amount  int
	Measure string
	// Unlikely traits are legal only because the statement does not forbid them.
	Unlikely bool
}

// String returns the name, or the measure with its amount.
func (t Trait) String() string {
	if t.Measure == "" {
		return t.Name
	}
	return fmt.Sprintf(t.Measure, t.Amount)
}

// Traits are those of one case. Of two that explain a failure equally well, the first is named.
type Traits []Trait

// Add appends t if the case has it, unless it is there already.
func (ts *Traits) Add(has bool, t Trait) {
	if has && !ts.Has(t) {
		*ts = append(*ts, t)
	}
}

// Has reports whether t is among the traits, with at least its amount.
func (ts Traits) Has(t Trait) bool {
	return slices.ContainsFunc(ts, func(own Trait) bool { return own.Name == t.Name && own.Amount >= t.Amount })
}

// Unlikely returns the first trait that is so.
func (ts Traits) Unlikely() (Trait, bool) {
	if i := slices.IndexFunc(ts, func(t Trait) bool { return t.Unlikely }); i >= 0 {
		return ts[i], true
	}
	return Trait{}, false
}

// IsUnlikely reports whether any of the traits is.
func (ts Traits) IsUnlikely() bool {
	_, is := ts.Unlikely()
	return is
}
