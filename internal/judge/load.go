package judge

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/internal/kind"
)

// A CodinGameCase is one test in the JSON that CodinGame keeps of a puzzle.
type CodinGameCase struct {
	Title       string `json:"title"`
	TestIn      string `json:"testIn"`
	TestOut     string `json:"testOut"`
	IsTest      bool   `json:"isTest"`
	IsValidator bool   `json:"isValidator"`
}

// CodinGameFile is the name of the JSON file that stands for a folder of cases.
const CodinGameFile = "testcases.json"

// Load reads the cases at path: one input, CodinGame's JSON, or a folder that
// holds such files at any depth. A case with no answer beside it has a nil Want.
func Load(path string) ([]kind.Case, error) {
	info, err := os.Stat(path)
	var cases []kind.Case
	switch {
	case err != nil:
	case info.IsDir():
		cases, err = loadFolder(path)
	case strings.EqualFold(filepath.Ext(path), ".json"):
		cases, err = loadCodinGame(path)
	default:
		cases, err = loadFile(path)
	}
	if err == nil && len(cases) == 0 {
		err = fmt.Errorf("%s holds no cases; expected files that end in .in or .inp, or CodinGame's JSON", path)
	}
	return cases, err
}

// loadFolder passes over hidden files, and the folders in which a Kattis package keeps what must be rejected.
func loadFolder(dir string) (cases []kind.Case, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		var found []kind.Case
		switch name, path := entry.Name(), filepath.Join(dir, entry.Name()); {
		case IsHidden(name) || strings.HasPrefix(name, "invalid_"):
		case entry.IsDir():
			found, err = loadFolder(path)
		case name == CodinGameFile:
			found, err = loadCodinGame(path)
		case slices.Contains([]string{".in", ".inp"}, strings.ToLower(filepath.Ext(name))):
			found, err = loadFile(path)
		}
		if err != nil {
			return nil, err
		}
		cases = append(cases, found...)
	}
	return cases, nil
}

// loadFile reads an input with its answer. Kattis's .ans comes first, since a .out beside it is only for show.
func loadFile(file string) ([]kind.Case, error) {
	input, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if bytes.Contains(input, []byte(`"testIn"`)) {
		return parseCodinGame(file, input)
	}
	for _, ending := range []string{".ans", ".ANS", ".out", ".OUT"} {
		answer := strings.TrimSuffix(file, filepath.Ext(file)) + ending
		if want, err := os.ReadFile(answer); !errors.Is(err, fs.ErrNotExist) {
			return []kind.Case{{Name: file, Input: input, Want: want}}, err
		}
	}
	return []kind.Case{{Name: file, Input: input}}, nil
}

func loadCodinGame(file string) ([]kind.Case, error) {
	saved, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return parseCodinGame(file, saved)
}

func parseCodinGame(file string, saved []byte) ([]kind.Case, error) {
	data, err := kind.Plain(saved)
	if err != nil {
		return nil, fmt.Errorf("%s:%w", file, err)
	}
	// A title is a string in some files and a table of languages in others, so it is not read.
	var puzzle struct {
		LastVersion struct {
			Data struct {
				TestCases []struct{ TestIn, TestOut *string }
			}
		}
	}
	tests := &puzzle.LastVersion.Data.TestCases
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("[")) {
		err = json.Unmarshal(data, tests)
	} else {
		err = json.Unmarshal(data, &puzzle)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		read := data[:max(syntax.Offset-1, 0)]
		line, column := bytes.Count(read, []byte("\n"))+1, utf8.RuneCount(read[bytes.LastIndexByte(read, '\n')+1:])+1
		return nil, fmt.Errorf("%s:%d:%d: this is not JSON: %w", file, line, column, syntax)
	} else if err != nil {
		return nil, fmt.Errorf("%s: expected a list of objects with the strings testIn and testOut", file)
	}
	var cases []kind.Case
	for i, test := range *tests {
		name := fmt.Sprintf("%s[%d]", file, i)
		if test.TestIn == nil || test.TestOut == nil {
			return nil, fmt.Errorf("%s: expected both testIn and testOut", name)
		}
		cases = append(cases, kind.Case{Name: name, Input: []byte(*test.TestIn), Want: []byte(*test.TestOut)})
	}
	return cases, nil
}
