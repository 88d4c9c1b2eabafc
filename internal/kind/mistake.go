package kind

import (
	"fmt"

	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/text"
)

// A Mistake says which rule an output breaks, and where.
type Mistake struct {
	// ID is the mistake's name in JSON, such as "refused-step".
	ID string
	// Title says what the program does, in the same words on every input: "pushes an
	// odd-numbered line". Shrinking keeps it, and a class is grouped by it.
	Title string
	// What is a sentence on what this output did, and where. It may give the answer away.
	What string
	// Rule is what the statement asks there. It never gives the answer away.
	Rule string
	// Scene shows the output beside the right answer. It may have no panels.
	Scene picture.Scene
	// Vague says that many faults could lead to this output, as to an empty one.
	// The cause is then looked for in the traits of the cases.
	Vague bool
	// Malformed says that the output holds something that no answer does, such as a prompt.
	Malformed bool
	// Patterns are those that this output fits, the most specific first.
	Patterns []Pattern
}

// A Pattern is a way in which a wrong output follows from its case, such as being one too large.
// One output may fit it by chance, so it is named only if all of a program's wrong outputs do.
type Pattern struct {
	// Title and Rule take the place of the mistake's.
	Title, Rule string
	// Each ends the sentence "Each of your 12 wrong answers": "is the right index plus 1".
	Each string
}

// AddPattern appends p if the output fits it.
func (m *Mistake) AddPattern(fits bool, p Pattern) {
	if fits {
		m.Patterns = append(m.Patterns, p)
	}
}

// WrongAnswer is the mistake of an output about which no more is known.
func WrongAnswer() Mistake {
	return Mistake{Title: "gives a wrong answer", What: "Your output is not the expected one."}
}

// FormatMistake is the mistake of an output that does not have the shape of an answer.
func FormatMistake(what, rule string) Mistake {
	return Mistake{ID: "format", Title: "prints something that is not an answer", What: what, Rule: rule, Vague: true, Malformed: true}
}

// NoOutput is the [FormatMistake] of an empty output.
func NoOutput(rule string) Mistake {
	m := FormatMistake("Your program printed nothing.", rule)
	m.Title, m.Malformed = "prints nothing", false
	return m
}

// Quote returns the start of a line that a program printed, in quotes and safe to show.
func Quote(line string) string {
	const longest = 40
	if characters := []rune(line); len(characters) > longest {
		line = string(characters[:longest]) + "…"
	}
	return fmt.Sprintf(`"%s"`, text.Escape(line))
}
