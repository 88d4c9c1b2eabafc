package judge

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/clew/clew/internal/words"
)

// A Source is a program as it was handed in: one file, or a folder of them.
type Source struct {
	Language
	dir            string
	files, headers []string // within dir, with slashes
	main           string   // the file at which it begins, or "" to go by the files' names
}

// ErrNoSource means that a file is in none of the languages, or that a folder holds none that is.
var ErrNoSource = errors.New("no source code")

// FindSource returns the program at a path. A folder in several languages gives a [*BuildError].
func FindSource(at string) (*Source, error) {
	info, err := os.Stat(at)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return NewSource(filepath.Dir(at), []string{filepath.Base(at)}, "")
	}
	names, err := filesBelow(at)
	if err != nil {
		return nil, err
	}
	return NewSource(at, names, "")
}

// NewSource returns the program that some files of a folder make. If main is
// one of them, the program begins there, and only what it needs has to build.
func NewSource(dir string, names []string, main string) (*Source, error) {
	s := &Source{dir: dir, main: main}
	mainText, _ := os.ReadFile(filepath.Join(dir, main)) // if it cannot be read, the build will say so
	for _, name := range names {
		language, isSource := LanguageOf(name)
		isIncluded := bytes.Contains(mainText, []byte(`#include "`+path.Base(name)+`"`)) // as beginners do with a .cpp file
		switch info, err := os.Stat(filepath.Join(s.dir, name)); {
		case err != nil || !info.Mode().IsRegular():
		case isHeader(name):
			s.headers = append(s.headers, name)
		case !isSource || strings.HasSuffix(name, "_test.go") && len(names) > 1:
		case s.files != nil && language.Name != s.Name:
			return nil, &BuildError{fmt.Sprintf("%s is in %s, but %s is in %s; expected one language.", s.files[0], s.Name, name, language.Name)}
		case main != "" && name != main && (language.BeginsAtFile() || isIncluded):
			s.headers = append(s.headers, name)
		default:
			s.Language, s.files = language, append(s.files, name)
		}
	}
	if s.files == nil {
		return nil, fmt.Errorf("%w; expected a file that ends in %s", ErrNoSource, words.List(Endings(), "or"))
	}
	return s, nil
}

// isHeader reports whether a file is one that a build needs, but that is not itself built.
func isHeader(name string) bool {
	endings := []string{".h", ".hh", ".hpp", ".hxx", ".inc", ".tpp"}
	return slices.Contains(endings, strings.ToLower(path.Ext(name))) || path.Base(name) == "go.mod" || strings.HasSuffix(name, ".d.ts")
}

// IsHidden reports whether a file or folder is one that tools leave among people's own.
func IsHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// filesBelow lists the files in a folder, without those that tools have put there.
func filesBelow(dir string) (names []string, err error) {
	generated := []string{"node_modules", "__pycache__", "venv", "target", "obj", "CMakeFiles"}
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
		case entry.IsDir() && (IsHidden(entry.Name()) || slices.Contains(generated, entry.Name())):
			return fs.SkipDir
		case !entry.IsDir() && !IsHidden(entry.Name()):
			names = append(names, name)
		}
		return err
	})
	return names, err
}

// copyTo puts s into a folder, in UTF-8 and under names that its tools accept,
// and returns the names of the source files.
func (s *Source) copyTo(dir string) (sources []string, err error) {
	for i, name := range slices.Concat(s.files, s.headers) {
		saved, err := os.ReadFile(filepath.Join(s.dir, name))
		if err != nil {
			return nil, err
		}
		source, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), saved)
		if err != nil {
			return nil, err
		}
		if s.onlyUTF8 && !utf8.Valid(source) {
			source, _ = charmap.Windows1252.NewDecoder().Bytes(source) // it replaces what it cannot decode
		}
		if i < len(s.files) {
			name = strings.TrimSuffix(name, path.Ext(name)) + strings.ToLower(path.Ext(name))
		}
		if len(s.files) == 1 && i == 0 && s.fileName != nil {
			name = s.fileName(path.Base(name), source)
		}
		if i < len(s.files) {
			sources = append(sources, name)
		}
		target := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(target), 0o777), os.WriteFile(target, source, 0o666)); err != nil {
			return nil, err
		}
	}
	return sources, nil
}

// text returns all the source files as one, without those that cannot be read.
func (s *Source) text() (all []byte) {
	for _, name := range s.files {
		source, _ := os.ReadFile(filepath.Join(s.dir, name))
		all = append(append(all, source...), '\n')
	}
	return all
}

// mainFile returns the path of the copied source at which the program begins.
func (s *Source) mainFile(dir string, sources []string) (string, error) {
	begins := regexp.MustCompile(s.mainPattern)
	candidates := slices.DeleteFunc(slices.Clone(sources), func(name string) bool {
		source, _ := os.ReadFile(filepath.Join(dir, name)) // it was just written
		return !begins.Match(source)
	})
	if len(candidates) == 0 {
		candidates = sources
	}
	main, err := pickMain(candidates)
	return filepath.Join(dir, main), err
}

// pickMain returns the file at which a program begins.
func pickMain(files []string) (string, error) {
	if len(files) == 1 {
		return files[0], nil
	}
	for _, usual := range []string{"main", "__main__", "solution", "solve", "index"} {
		for _, file := range files {
			if strings.EqualFold(path.Base(file), usual+path.Ext(file)) {
				return file, nil
			}
		}
	}
	return "", &BuildError{fmt.Sprintf("The program could begin in %s; expected one of them to be called main.", words.List(files, "or"))}
}
