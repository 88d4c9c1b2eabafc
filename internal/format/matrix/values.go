package matrix

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/text"
)

// A valueReader says what the values of a matrix stand for, and notes what it has met.
type valueReader struct {
	*format.Rows
	legend   format.Legend
	alphabet *format.Alphabet

	unnamedBit bool // a 0 or 1 that the legend says nothing of
	wallValue  bool // one of the legend's wall values
	number     bool // any
}

func newValueReader(s *format.Rows, floors string, legend format.Legend) *valueReader {
	// Where one digit is named as floor, the other is the wall.
	if !legend.HasNumbers() && !strings.ContainsAny(legend.Wall, format.Digits) {
		for _, bits := range [...]string{"01", "10"} {
			if strings.Contains(legend.Floor, bits[:1]) && !legend.Names(rune(bits[1])) {
				legend.Wall += bits[1:]
			}
		}
	}
	return &valueReader{Rows: s, legend: legend, alphabet: legend.Alphabet(cmp.Or(legend.Wall, format.Walls), floors+"01", true)}
}

// symbolOf returns what a value stands for. Its role is None if it is a fault.
func (v *valueReader) symbolOf(value string) format.Symbol {
	if c, size := utf8.DecodeRuneInString(value); size == len(value) {
		return v.alphabet.Of(c)
	}
	switch n, ok := v.wholeValue(value); {
	case !ok && v.legend.Weights && isInfinity(value):
		return v.legend.Number(0)
	case !ok, v.isNamedWhole(value):
		return format.Symbol{}
	case 0 <= n && n <= 9:
		return v.alphabet.Of('0' + rune(n))
	default:
		return v.legend.Number(n)
	}
}

// isNamedWhole reports whether the legend lists the characters of a value, and so likely means the value.
func (v *valueReader) isNamedWhole(value string) bool {
	return value == v.legend.Wall || value == v.legend.Floor || value == v.legend.Start || value == v.legend.Goal
}

// check returns the fault in a value, if any.
func (v *valueReader) check(_ grid.Point, at format.Span, value string) error {
	s := v.symbolOf(value)
	if s.Role == format.None {
		return v.fault(at, value)
	}
	if n, ok := v.wholeValue(value); ok {
		v.number, v.wallValue = true, v.wallValue || v.legend.IsWallValue(n)
		v.unnamedBit = v.unnamedBit || s.Role == format.Floor && (n == 0 || n == 1) && !strings.ContainsRune(v.legend.Floor, '0'+rune(n))
	}
	return nil
}

func (v *valueReader) fault(at format.Span, value string) error {
	fail := func(format string, args ...any) *text.Error {
		return text.Errorf(v.Line+at.Row, at.Col+1, format, args...)
	}
	expected := "0, 1, " + v.alphabet.MarkWords(v.legend)
	if v.legend.HasNumbers() {
		expected = "a whole number, " + v.alphabet.MarkWords(v.legend)
	}
	c, size := utf8.DecodeRuneInString(value)
	n, whole := v.wholeValue(value)
	number, isNumber := numberValue(value)
	switch {
	case value == "..." || value == ".." || value == "…" || value == "⋮":
		return fail("found %q, where the program that printed this matrix left out a part of it; print or save all of it", value)
	case whole && size < len(value) && v.isNamedWhole(value):
		return format.Because(format.UnknownNumber(n), fail("%s is one value here, but the legend names each of its characters", value))
	case whole && !v.legend.HasNumbers() && (n < 0 || n > 9):
		return format.Because(format.UnknownNumber(n), fail("found %q; expected 0 or 1", format.Excerpt(value)))
	case whole && n > 9:
		return format.Because(format.UnknownNumber(n), fail("the cost %d is past the limit of %d", n, grid.MaxCost))
	case whole:
		c = '0' + rune(n)
	case isNumber && number != math.Trunc(number):
		return fail("found the fraction %s; expected a whole number, so scale and round the values first", format.Excerpt(value))
	case size < len(value):
		return fail("found %q; expected %s", format.Excerpt(value), expected)
	}
	err := v.Unknown(at.Row, at.Col-v.Indent, c, v.alphabet, expected)
	if whole && !strings.ContainsAny(v.legend.Wall, format.Digits) {
		err.Cause = errors.Join(err.Cause, format.ErrWhichWall)
	}
	return err
}

// wholeValue returns the whole number that a value stands for. Programs also write
// one as a truth value or in floating point, and Tiled adds bits to a flipped tile.
func (v *valueReader) wholeValue(value string) (int64, bool) {
	if len(value) == 1 {
		return int64(value[0] - '0'), format.IsDigit(rune(value[0]))
	}
	f, ok := numberValue(value)
	const exact = 1 << 53
	return v.unflipped(int64(f)), ok && f == math.Trunc(f) && math.Abs(f) <= exact
}

// unflipped returns the id of a tile that Tiled has flipped or turned, which it notes in the
// top four of 32 bits. Its ids begin at 1, so 1<<30 is no tile. Any other number,
// a weight, and one that the legend spells out, is returned as it is.
func (v *valueReader) unflipped(n int64) int64 {
	const (
		idBits   = 28
		maxTiles = 1 << 20 // more than any tileset has, and it rules out -1, 1e9 and the largest int
	)
	id := n & (1<<idBits - 1)
	if v.legend.Weights || id == 0 || id == n || id >= maxTiles || n < math.MinInt32 || n > math.MaxUint32 {
		return n
	}
	if slices.ContainsFunc(v.legend.WallValues, func(r format.Range) bool { return r.Min == n || r.Max == n }) {
		return n
	}
	return id
}

func numberValue(value string) (float64, bool) {
	switch {
	case strings.EqualFold(value, "false"):
		return 0, true
	case strings.EqualFold(value, "true"):
		return 1, true
	case value == "" || !format.IsDigit(rune(value[0])) && !strings.ContainsRune("-+.−", format.FirstRune(value)):
		return 0, false
	}
	f, err := strconv.ParseFloat(strings.Replace(value, "−", "-", 1), 64)
	return f, err == nil && !math.IsInf(f, 0) && !math.IsNaN(f)
}

func isInfinity(value string) bool {
	return slices.Contains([]string{"inf", "+inf", "-inf", "infinity", "np.inf", "math.inf"}, strings.ToLower(value))
}

// IsValue reports whether a program may have written the field for a number.
func IsValue(field string) bool {
	const longestWord = len("infinity")
	_, ok := numberValue(field)
	return ok || len(field) <= longestWord && (isInfinity(field) || slices.Contains([]string{"nan", "na", "none", "null"}, strings.ToLower(field)))
}
