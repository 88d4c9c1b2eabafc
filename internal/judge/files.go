package judge

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/clew/clew/internal/tester"
)

// Files name what a program reads and writes in place of standard input and output. Either may be "".
type Files struct{ Input, Output string }

func (f Files) has(name string) bool { return name == f.Input || name == f.Output }

// Check returns an error unless each name is empty or can be a file in a run's folder.
func (f Files) Check() error {
	isPlain := func(name string) bool {
		return name == "" || filepath.IsLocal(name) && filepath.Base(name) == name && name != "."
	}
	switch {
	case !isPlain(f.Input):
		return fmt.Errorf("the input file %q must be a plain name, such as F.DAT", f.Input)
	case !isPlain(f.Output):
		return fmt.Errorf("the output file %q must be a plain name, such as F.OUT", f.Output)
	case f.Input != "" && strings.EqualFold(f.Input, f.Output):
		return errors.New("the input file and the output file must have different names")
	}
	return nil
}

// NamedFiles returns the first names in the source that look like an input file and an output file.
func (s *Source) NamedFiles() (f Files) {
	name := regexp.MustCompile(`(?i)["']([\w-]+\.(?:dat|in|inp|txt|out|ans|sol|res))["']`)
	output := regexp.MustCompile(`(?i)out|ans|result|\.(sol|res)$`)
	for _, match := range name.FindAllSubmatch(s.text(), -1) {
		field := &f.Input
		if output.Match(match[1]) {
			field = &f.Output
		}
		if *field == "" {
			*field = string(match[1])
		}
	}
	return f
}

// takeOutput replaces the standard output of a run with the file that it wrote, which is empty if there is none.
func takeOutput(run *tester.Run, file string, limit int) error {
	run.Stdout = nil
	if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() {
		return nil //nolint:nilerr // a missing file is the program's fault, and its verdict says so
	}
	f, err := os.Open(file)
	if err != nil {
		return err
	}
	defer f.Close() //nolint:errcheck // it is only read
	run.Stdout, err = io.ReadAll(io.LimitReader(f, int64(limit)+1))
	if len(run.Stdout) > limit {
		run.Verdict = tester.Flood
	}
	return err
}
