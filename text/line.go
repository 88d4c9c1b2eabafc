package text

import "strings"

// A Line is one line of the input, in UTF-8 and without its line end.
type Line struct {
	Number int // from 1, as an editor shows it
	Text   string
}

// Blank reports whether l holds nothing but spaces and tabs.
func (l Line) Blank() bool {
	for i := range len(l.Text) {
		if l.Text[i] != ' ' && l.Text[i] != '\t' {
			return false
		}
	}
	return true
}

// Excerpt returns the text of l for quoting in a message: trimmed of spaces, and cut short if it is long.
func (l Line) Excerpt() string {
	const most = 60
	trimmed, count := strings.TrimSpace(l.Text), 0
	for i := range trimmed {
		count++
		if count > most {
			return trimmed[:i] + "…"
		}
	}
	return trimmed
}

// TitleWarning returns the warning that l was skipped as a title.
func (l Line) TitleWarning() Warning {
	return Warningf(l.Number, 1, "skipped the title line %q", l.Excerpt())
}
