package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clew/clew/internal/export"
	"github.com/clew/clew/internal/grade"
	"github.com/clew/clew/text"
)

// teachersFiles returns a test for the cases and the older results, which may lie among the students' files.
func (f *gradeFlags) teachersFiles() func(path string) bool {
	return func(path string) bool {
		isPage := filepath.Ext(path) == ".html" && isSamePath(filepath.Dir(path), f.feedback)
		isCase := slices.ContainsFunc(f.casePaths, func(cases string) bool { return isWithin(path, cases) && !isWithin(f.export, cases) })
		return isPage || isCase || isSamePath(path, f.feedback) || isSamePath(path, f.csv) && holdsGrades(path)
	}
}

func holdsGrades(path string) bool {
	content, _ := os.ReadFile(path) // if it cannot be read, it is not known to be ours
	return bytes.HasPrefix(content, []byte(grade.CSVStart)) || strings.EqualFold(filepath.Ext(path), ".csv")
}

func isSamePath(a, b string) bool { return isWithin(a, b) && isWithin(b, a) }

// isWithin reports whether path is the file or folder outer, or lies below it.
func isWithin(path, outer string) bool {
	absPath, _ := filepath.Abs(path)   // if it fails, so does Rel
	absOuter, _ := filepath.Abs(outer) // likewise
	below, err := filepath.Rel(absOuter, absPath)
	return path != "" && outer != "" && err == nil && filepath.IsLocal(below)
}

func (f *gradeFlags) pagePath(name string) string { return filepath.Join(f.feedback, name+".html") }

// checkOutputs refuses, before the long wait, each file that could not be written after it.
func (a *app) checkOutputs(ctx context.Context, f *gradeFlags, submissions []*export.Submission) error {
	inputs := append([]string{f.export, f.reference}, f.casePaths...)
	var outputs []string
	for _, s := range submissions {
		inputs = append(inputs, s.Paths()...)
		if f.feedback != "" {
			outputs = append(outputs, f.pagePath(s.Name))
		}
	}
	if f.csv != "" {
		if err := a.refuseInputs(f.csv, inputs...); err != nil {
			return err
		}
		outputs = append(outputs, f.csv)
	}
	if f.feedback != "" {
		if err := os.MkdirAll(f.feedback, 0o777); err != nil {
			return fmt.Errorf("cannot write into %s: %w", f.feedback, errors.Unwrap(err))
		}
	}
	writable := errors.New("the file could be written") // stops writeFile before it replaces anything
	for _, path := range outputs {
		err := writeFile(ctx, path, func(io.Writer) error { return writable })
		if !errors.Is(err, writable) {
			return err
		}
	}
	return nil
}

// writeGradeFiles goes on after a failure, so that one student's page cannot cost the others theirs.
func (a *app) writeGradeFiles(ctx context.Context, f *gradeFlags, grades []grade.Grade) (err error) {
	anyRan := slices.ContainsFunc(grades, func(g grade.Grade) bool { return g.Err == nil })
	anyNotRun := slices.ContainsFunc(grades, func(g grade.Grade) bool { return g.Verdict == grade.NotRun })
	// If nobody could be run, the fault is most likely this machine's, and older results are worth more.
	keeps := func(path string) bool {
		_, err := os.Stat(path)
		return err == nil && anyNotRun && !anyRan
	}
	if keeps(f.csv) {
		a.say("clew: nobody could be run, so %s is left as it was", text.Escape(f.csv))
	} else if f.csv != "" {
		err = writeFile(ctx, f.csv, func(w io.Writer) error { return grade.WriteCSV(w, grades) })
	}
	for _, g := range grades {
		if f.feedback != "" && !keeps(f.pagePath(g.Name)) {
			page := func(w io.Writer) error { return grade.WritePage(ctx, w, f.cases.Kind, g, f.hints) }
			err = errors.Join(err, writeFile(ctx, f.pagePath(g.Name), page))
		}
	}
	return err
}
