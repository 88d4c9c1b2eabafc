package kinds

import (
	"io"
	"strings"

	"github.com/clew/clew/internal/signature"
	"github.com/clew/clew/text"
)

// fit is sure only of a signature or a header. Any other maze yields to a
// puzzle, even a broken one.
func (mazeKind) fit(s *sample) fit {
	if s.isPicture() || s.opensWith(signature.Map, signature.Scenario, signature.Array) {
		return fits
	}
	const enough = 32
	lines := s.lines()
	var look drawingLook
	for i := range enough {
		line, err := lines.ReadNonBlank()
		if err != nil {
			break
		}
		if i == 1 && !look.isDrawing() {
			look = drawingLook{} // a title
		}
		look.add(line.Text)
	}
	if look.isDrawing() {
		return possible
	}
	return no
}

// headSize is how much of an input may hold its signature or header.
const headSize = 4 << 10

func (s *sample) isPicture() bool {
	head := make([]byte, headSize)
	n, _ := io.ReadFull(s.open(), head) // whoever reads on meets the error again
	return signature.Picture(head[:n]) != ""
}

// opensWith reports whether the first line, or the one below a title, passes one of the tests.
func (s *sample) opensWith(tests ...func(string) bool) bool {
	lines := text.NewReader(io.LimitReader(s.open(), headSize)) // a line of JSON may be longer than any sample
	for range 2 {
		line, err := lines.ReadNonBlank()
		if err != nil {
			return false
		}
		for _, test := range tests {
			if test(line.Text) {
				return true
			}
		}
	}
	return false
}

// isScenario looks at the top of the input, and leaves all of it to be read.
func isScenario(in *Input) bool {
	s := &sample{source: in.Reader}
	defer func() { in.Reader = s.whole() }()
	return !s.isPicture() && s.opensWith(signature.Scenario)
}

// A drawingLook tells a maze from prose and data. The user may have a meaning
// for any character, but a drawing has few strange ones, or uses them little.
type drawingLook struct {
	usual, strange int
	alphabet       []rune // the first few of the strange
}

const fewCharacters = 4

func (d *drawingLook) add(row string) {
	for _, c := range strings.TrimSpace(row) {
		if strings.ContainsRune("#%X@█ .<>^vSAPEGBT+-|_01,;\t", c) || '─' <= c && c <= '╿' {
			d.usual++
			continue
		}
		if d.strange++; len(d.alphabet) <= fewCharacters && !strings.ContainsRune(string(d.alphabet), c) {
			d.alphabet = append(d.alphabet, c)
		}
	}
}

func (d *drawingLook) isDrawing() bool {
	few := len(d.alphabet) <= fewCharacters && d.usual+d.strange >= 3*len(d.alphabet)
	return d.usual > 2*d.strange || few && (d.usual > 0 || len(d.alphabet) > 1)
}
