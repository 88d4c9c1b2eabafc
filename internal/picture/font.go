package picture

import (
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// fontUnits is the size at which glyphs are measured and outlined.
const fontUnits = 2048

var (
	regularFont = sync.OnceValue(func() *sfnt.Font { return must(sfnt.Parse(goregular.TTF)) })
	boldFont    = sync.OnceValue(func() *sfnt.Font { return must(sfnt.Parse(gobold.TTF)) })
)

// must is for reading the embedded fonts, which fails only if the build is broken.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A letter is a character of one of the two fonts.
type letter struct {
	char rune
	bold bool
}

func (l letter) glyph() (*sfnt.Font, sfnt.GlyphIndex) {
	f := regularFont()
	if l.bold {
		f = boldFont()
	}
	return f, must(f.GlyphIndex(nil, l.char))
}

// advance returns the width of l in font units.
func (l letter) advance() int {
	f, i := l.glyph()
	return must(f.GlyphAdvance(nil, i, fixed.I(fontUnits), font.HintingNone)).Round()
}

// outline returns the shape of l in font units, from the start of its baseline.
func (l letter) outline() sfnt.Segments {
	f, i := l.glyph()
	return must(f.LoadGlyph(nil, i, fixed.I(fontUnits), nil))
}

func textWidth(s string, size float64, bold bool) float64 {
	units := 0
	for _, r := range s {
		units += letter{r, bold}.advance()
	}
	return float64(units) * size / fontUnits
}

// origin returns the start of the label's baseline.
func (l label) origin() vec {
	return l.at.add(vec{-textWidth(l.text, l.size, l.bold) / 2, l.size * 0.35})
}

// wrap breaks s at spaces into lines that fit. A word that is too long has a
// line to itself.
func wrap(s string, fits func(line string) bool) []string {
	var lines []string
	for word := range strings.FieldsSeq(s) {
		if last := len(lines) - 1; last >= 0 && fits(lines[last]+" "+word) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
