package kind

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Value says what an option takes, and where that goes.
type Value struct {
	Type    Type
	Choices []string // of a ChoiceType, or of a switch that may be left open
	// Set takes the option as it was typed, once for each time that it was given.
	Set func(typed string) error
}

// A Type is a way of asking for a value. Its text is the name that the page knows it by.
type Type string

// The types.
const (
	TextType   Type = "text"
	NumberType Type = "number"
	ShareType  Type = "share"
	SwitchType Type = "switch"
	ChoiceType Type = "choice"
)

// Text is a value that set makes sense of.
func Text(set func(typed string) error) Value { return Value{Type: TextType, Set: set} }

// Character is one printable character.
func Character(target *rune) Value {
	return Text(func(typed string) error {
		runes := []rune(typed)
		if len(runes) != 1 || !unicode.IsPrint(runes[0]) || runes[0] == unicode.ReplacementChar {
			return errors.New("expected one printable character")
		}
		*target = runes[0]
		return nil
	})
}

// Number is a whole number from 1 up.
func Number(target *int) Value {
	return Value{Type: NumberType, Set: func(typed string) error {
		n, err := strconv.ParseInt(typed, 10, 32)
		if err != nil || n < 1 {
			return errors.New("expected a whole number from 1 to 2147483647")
		}
		*target = int(n)
		return nil
	}}
}

// Share is a fraction. Whoever uses it holds it between 0 and 1.
func Share(target *float64) Value {
	return Value{Type: ShareType, Set: func(typed string) (err error) {
		if *target, err = strconv.ParseFloat(typed, 64); err != nil {
			return errors.New("expected a number from 0 to 1")
		}
		return nil
	}}
}

// Switch is on or off. Its flag alone turns it on.
func Switch(target *bool) Value {
	return Value{Type: SwitchType, Set: func(typed string) (err error) {
		if *target, err = strconv.ParseBool(typed); err != nil {
			return errors.New("expected true or false")
		}
		return nil
	}}
}

// OptionalSwitch is on, off, or left to a guess if it is not given.
func OptionalSwitch(target **bool) Value {
	return Value{Type: SwitchType, Choices: []string{"true", "false"}, Set: func(typed string) error {
		*target = new(bool)
		return Switch(*target).Set(typed)
	}}
}

// A Meaning is one word of a [Choice], and what it stands for.
type Meaning[T any] struct {
	word  string
	value T
}

// Word returns the meaning of a word, which is in lower case.
func Word[T any](word string, value T) Meaning[T] { return Meaning[T]{word, value} }

// Choice is one of a few words, in either case.
func Choice[T any](target *T, meanings ...Meaning[T]) Value {
	var words []string
	for _, m := range meanings {
		words = append(words, m.word)
	}
	return Value{Type: ChoiceType, Choices: words, Set: func(typed string) error {
		i := slices.Index(words, strings.ToLower(typed))
		if i < 0 {
			return fmt.Errorf("expected one of %s", strings.Join(words, ", "))
		}
		*target = meanings[i].value
		return nil
	}}
}

// OneOf is a [Choice] of words that stand for themselves.
func OneOf(target *string, words ...string) Value {
	var meanings []Meaning[string]
	for _, word := range words {
		meanings = append(meanings, Word(word, word))
	}
	return Choice(target, meanings...)
}
