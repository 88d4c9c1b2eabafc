package web

import (
	"cmp"
	"errors"

	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/search"
)

// An input is a puzzle as the page holds it.
type input struct {
	Text string `json:"text"`
	// File, if set, is read in place of Text: a picture, or text in any encoding.
	File    []byte         `json:"file,omitempty"`
	As      string         `json:"as,omitempty"`
	Options kinds.Settings `json:"options,omitempty"`
	AnySize bool           `json:"anySize,omitempty"`
}

// A subject is an input that is within the limits, and whose kind is known.
type subject struct {
	job
	kind    kinds.Kind
	content string
	options kinds.Options
}

// identify finds the kind. The options are still to be set.
func (j job) identify(in input) (s subject, err error) {
	content := in.File
	if len(content) == 0 {
		content = []byte(in.Text)
	}
	if err := cmp.Or(checkOptions(in.Options), j.checkCells(content)); err != nil {
		return subject{}, err
	}
	s = subject{job: j, content: string(content)}
	if in.As != "" {
		s.kind, err = kinds.Named(in.As)
	} else {
		s.kind, _, err = kinds.Detect(j.reader(s.content))
	}
	return s, err
}

func (j job) open(in input) (subject, error) {
	s, err := j.identify(in)
	if err == nil {
		s.options, err = in.Options.Options()
	}
	return s, err
}

// input returns the subject from its start. It can open no files.
func (s subject) input() kinds.Input {
	return kinds.Input{Name: "-", Reader: s.reader(s.content), Options: s.options}
}

// palette is empty for a kind that cannot be edited, or an input that cannot be read.
func (s subject) palette() kinds.Palette {
	if editor, ok := s.kind.(kinds.Editor); ok {
		if p, err := editor.Palette(s.input()); err == nil {
			return p
		}
	}
	return kinds.Palette{}
}

// unlessNoPath drops the error that is an answer.
func unlessNoPath(err error) error {
	if errors.Is(err, search.ErrNoPath) {
		return nil
	}
	return err
}
