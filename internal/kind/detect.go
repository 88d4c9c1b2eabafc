package kind

import (
	"errors"
	"io"
	"strings"

	"github.com/clew/clew/text"
)

// A Fit says how a kind's reader fares with an input. A kind that reads it beats one
// that refuses it. Among those that refuse it, the characters decide whose error is shown.
type Fit int

const (
	// No means that it is not this kind.
	No Fit = iota
	// Doubtful means that the reader forgives so much that only the user may say that it is this kind.
	Doubtful
	// Drawing means that the reader refuses it, and it is some drawing.
	Drawing
	// Broken means that the reader refuses it, but it has this kind's own characters.
	Broken
	// Forgiven means that it is read, with several warnings.
	Forgiven
	// Reads means that it is read, with one warning at most.
	Reads
	// Sure means that it has what no other kind has. Neither later kinds nor their options count.
	Sure
)

// A Diagnoser is a kind whose reader forgives so much that a [Broken] file would get no error from it.
type Diagnoser interface {
	Diagnose(s *Sample) error
}

// Detect tells the kind of an input by trying each kind's reader on it, and leaves all of it to be read.
// An option that belongs to one kind settles the matter, unless another is sure.
func (l List) Detect(in *Input) (Kind, error) {
	s := NewSample(in.Reader)
	s.Options = in.Options
	defer func() { in.Reader = s.Whole() }()
	fits, best := map[string]Fit{}, No
	for _, k := range l {
		fit := k.Fit(s)
		if fit == Sure {
			return k, nil
		}
		fits[k.Name()], best = fit, max(best, fit)
	}

	meant := l.Where(func(k Kind) bool { return in.Options.anyOf(k.Options()) && (fits[k.Name()] > No || best == No) })
	if len(meant) == 1 {
		return meant[0], nil
	}
	if best < Drawing {
		return nil, l.whyUnknown(s)
	}
	left := l.Where(func(k Kind) bool { return fits[k.Name()] == best || best == Drawing && fits[k.Name()] == Doubtful })
	if len(left) > 1 {
		first, second := left[0].Name(), left[1].Name()
		return nil, Advise("say which with %s or %s", Set("as", first), Set("as", second)).For(*text.Errorf(1, 1, "this could be %s or %s", first, second))
	}
	if d, ok := left[0].(Diagnoser); ok && best == Broken {
		return nil, d.Diagnose(s)
	}
	return left[0], nil
}

// whyUnknown returns the error for an input that no kind claims.
func (l List) whyUnknown(s *Sample) error {
	top, _, err := s.Top()
	if err != nil { // it may have hidden the kind
		return err
	}
	first, err := text.NewReader(strings.NewReader(top)).ReadNonBlank()
	if errors.Is(err, io.EOF) {
		return text.Errorf(1, 1, "the input is empty; expected a puzzle or a maze")
	}
	unknown := text.Errorf(first.Number, 1, "this is no known kind of input; expected one of %s", strings.Join(l.Names(), ", "))
	return Advise("%s says which, and shows what is wrong", Ask("as", "KIND")).For(*unknown)
}
