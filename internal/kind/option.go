package kind

import (
	"fmt"
	"slices"
)

// An Option is one setting for reading an input, or for a generator.
// Its flag, help, completion, form field and validation all follow
// from this declaration. Kinds that share a name give it the same type and help.
type Option struct {
	Name string // of its flag
	// Help is the flag's line of help. A word in backquotes stands for the value.
	Help string
	Value
	// Topic, if set, joins it with others of its kind under one heading of the help.
	Topic string

	// Label and Hint stand beside and in its field on the page. The usual label is the flag.
	Label, Hint string
	// Tool names the tool of an [Editor] that does the same on the board, if any.
	Tool string
	// Most, unless 0, is the largest number that the workbench takes.
	Most int
	// Parts, if any, stand for it on the page.
	Parts []Option
	// CommandOnly keeps it off the page.
	CommandOnly bool
	// AnswerOnly says that it changes only how the answer looks as text.
	AnswerOnly bool
	// AlsoOption means that this generator option is passed to the solver too.
	AlsoOption bool
}

// About gives the options a topic, and returns them.
func About(topic string, options ...Option) []Option {
	for i := range options {
		options[i].Topic = topic
	}
	return options
}

// Declares reports whether one of the options has the given name.
func Declares(options []Option, name string) bool {
	return slices.ContainsFunc(options, func(o Option) bool { return o.Name == name })
}

// Only returns those of the options that have one of the names.
func Only(options []Option, names ...string) []Option {
	return slices.DeleteFunc(slices.Clone(options), func(o Option) bool { return !slices.Contains(names, o.Name) })
}

// Values are options as they were typed, by name and in the order given.
type Values map[string][]string

// anyOf reports whether v has a value for one of the options.
func (v Values) anyOf(options []Option) bool {
	return slices.ContainsFunc(options, func(o Option) bool { return len(v[o.Name]) > 0 })
}

// Apply sets each of the options that v has values for, and passes over the rest of v.
func (v Values) Apply(options ...Option) error {
	for _, o := range options {
		for _, value := range v[o.Name] {
			if err := o.Set(value); err != nil {
				return fmt.Errorf("--%s %q: %w", o.Name, value, err)
			}
		}
		if err := v.Apply(o.Parts...); err != nil {
			return err
		}
	}
	return nil
}
