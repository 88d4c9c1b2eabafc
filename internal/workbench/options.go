package workbench

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/text"
)

// A field is one control of a form that the page builds. Its value is a string.
type field struct {
	Name    string    `json:"name"`
	Label   string    `json:"label"`
	Type    kind.Type `json:"type"`
	Hint    string    `json:"hint,omitempty"`
	Choices []string  `json:"choices,omitempty"`
	Help    string    `json:"help,omitempty"`
	Tool    string    `json:"tool,omitempty"` // that does the same on the board
}

// fieldOf labels an option that has no label with its flag, by which errors speak of it.
func fieldOf(o kind.Option) field {
	return field{o.Name, cmp.Or(o.Label, "--"+o.Name), o.Type, o.Hint, o.Choices, strings.ReplaceAll(o.Help, "`", ""), o.Tool}
}

// onPage returns the options as the page has them.
func onPage(options []kind.Option) []kind.Option {
	var shown []kind.Option
	for _, o := range options {
		if len(o.Parts) > 0 {
			shown = append(shown, o.Parts...)
		} else if !o.CommandOnly {
			shown = append(shown, o)
		}
	}
	return shown
}

// encodingOption is the one option that belongs to no kind. It is the --encoding
// of clew solve, and holds for the input too when that is downloaded.
func encodingOption(encoding **text.Encoding) kind.Option {
	return kind.Option{Name: "encoding", Help: "download the input and the answer in this ENCODING", Value: kind.Encoding(encoding), Hint: "usual"}
}

// optionFields offers an encoding where the kind has a use for one, or the input has one.
func (p document) optionFields() []field {
	options, fields := onPage(p.kind.Options()), []field{}
	if encoding := encodingOption(nil); kind.Declares(p.kind.GeneratorOptions(), encoding.Name) || p.options[encoding.Name] != nil {
		options = append(options, encoding)
	}
	for _, o := range options {
		fields = append(fields, fieldOf(o))
	}
	return fields
}

// typedOptions are what stands in the fields of options, by name. Where a flag
// may be repeated, spaces part the values.
type typedOptions map[string]string

func (t typedOptions) values() kind.Values {
	values := kind.Values{}
	for name, typed := range t {
		if parts := strings.Fields(strings.ReplaceAll(typed, ", ", ",")); len(parts) > 0 {
			values[name] = parts
		}
	}
	return values
}

// with returns t changed to the given values. Those that are the same stay as they were typed.
func (t typedOptions) with(values kind.Values) typedOptions {
	changed, old := typedOptions{}, t.values()
	for name, parts := range values {
		changed[name] = t[name]
		if !slices.Equal(parts, old[name]) {
			changed[name] = strings.Join(parts, " ")
		}
	}
	return changed
}

// validate returns an error unless some kind takes each of the values from the page.
func validate(values kind.Values) error {
	options := append(onPage(kinds.All().Declared(kind.Kind.Options)), encodingOption(new(*text.Encoding)))
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !kind.Declares(options, name) {
			return fmt.Errorf("--%s %q: there is no such option", name, values[name][0])
		}
	}
	for _, o := range options {
		for _, value := range values[o.Name] {
			if n, _ := strconv.Atoi(value); o.Most > 0 && n > o.Most {
				return fmt.Errorf("--%s %q: the workbench's limit is %d; the clew command takes more", o.Name, value, o.Most)
			}
		}
	}
	return values.Apply(options...)
}
