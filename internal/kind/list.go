package kind

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/clew/clew/internal/words"
)

// A List is some kinds, in the order in which detection asks them.
type List []Kind

// Sorted returns the kinds in the order of their names.
func (l List) Sorted() List {
	return slices.SortedFunc(slices.Values(l), func(a, b Kind) int { return strings.Compare(a.Name(), b.Name()) })
}

// Names returns the name of every kind, sorted.
func (l List) Names() []string {
	var names []string
	for _, k := range l.Sorted() {
		names = append(names, k.Name())
	}
	return names
}

// Named returns the kind with the given name.
func (l List) Named(name string) (Kind, error) {
	for _, k := range l {
		if k.Name() == name {
			return k, nil
		}
	}
	return nil, fmt.Errorf("unknown kind %q; expected one of %s", name, strings.Join(l.Names(), ", "))
}

// Where returns the kinds that pass a test.
func (l List) Where(test func(Kind) bool) List {
	return slices.DeleteFunc(slices.Clone(l), func(k Kind) bool { return !test(k) })
}

// Declared returns what any of the kinds declares, each name once.
// The argument is Kind.Options or Kind.GeneratorOptions.
func (l List) Declared(of func(Kind) []Option) []Option {
	var all []Option
	for _, k := range l {
		for _, o := range of(k) {
			if !Declares(all, o.Name) {
				all = append(all, o)
			}
		}
	}
	return all
}

// Declaring returns the kinds that declare the named option, for solving or for generating.
func (l List) Declaring(of func(Kind) []Option, name string) List {
	return l.Where(func(k Kind) bool { return Declares(of(k), name) })
}

// Unused returns a warning for each option that was given, and that none of the
// kinds as which the inputs were read declares.
func (l List) Unused(given Values, read List) []string {
	var warnings []string
	for _, name := range slices.Sorted(maps.Keys(given)) {
		takers := l.Declaring(Kind.Options, name)
		if len(takers) > 0 && len(read) > 0 && len(read.Declaring(Kind.Options, name)) == 0 {
			warnings = append(warnings, fmt.Sprintf("--%s was not used: it is for %s, and the input was read as %s",
				name, words.List(takers.Names(), "and"), words.List(read.Names(), "and")))
		}
	}
	return warnings
}
