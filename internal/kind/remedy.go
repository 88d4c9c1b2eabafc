package kind

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/clew/clew/text"
)

// A Remedy tells the user which options would settle an error or a warning.
// The command shows each setting as a flag, and the page as a button.
type Remedy struct {
	// Words has a %s for each of the settings.
	Words    string    `json:"words"`
	Settings []Setting `json:"settings"`
	// Command, if set, goes before the words where there is a command line.
	Command string `json:"-"`
}

// A Setting is an option with a value.
type Setting struct {
	Option string `json:"option"`
	Value  string `json:"value"`
	// Example says that the value only shows what to fill in, as ROW,COL does.
	Example bool `json:"example,omitempty"`
}

// Set returns the setting of an option to a value.
func Set(option, value string) Setting { return Setting{option, value, false} }

// Ask returns the setting of an option to a value that the user must choose.
func Ask(option, example string) Setting { return Setting{option, example, true} }

// Advise returns a remedy whose words have a %s for each of the settings.
func Advise(words string, settings ...Setting) *Remedy {
	return &Remedy{Words: words, Settings: settings}
}

// Error returns the remedy in the command's words.
func (r *Remedy) Error() string {
	var flags []any
	for _, s := range r.Settings {
		flags = append(flags, s.flag())
	}
	return r.Command + fmt.Sprintf(r.Words, flags...)
}

// For returns a copy of a fault that has r as its cause and at the end of its message. A nil remedy adds nothing.
func (r *Remedy) For(fault text.Error) *text.Error {
	if r != nil {
		fault.Message, fault.Cause = fault.Message+"; "+r.Error(), r
	}
	return &fault
}

// flag returns the setting as it is typed in a shell.
func (s Setting) flag() string {
	isPlain := func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) || strings.ContainsRune("=.,-", c) }
	switch flag := "--" + s.Option; {
	case s.Value == "true":
		return flag
	case s.Value == "false":
		return flag + "=false"
	case strings.Contains(s.Value, "'"):
		return flag + ` "` + s.Value + `"`
	case strings.TrimFunc(s.Value, isPlain) != "":
		return flag + " '" + s.Value + "'"
	default:
		return flag + " " + s.Value
	}
}
