package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"

	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/tester"
)

func (a *app) generate(ctx context.Context, g *generation) error {
	asJSON := g.layout == "codingame"
	switch {
	case g.dir == "" && asJSON:
		return g.writeCodinGame(ctx, a.stdout)
	case g.dir == "":
		return g.write(ctx, a.stdout, 0)
	}

	ctx, stop := interruptible(ctx)
	defer stop()
	if asJSON {
		path := filepath.Join(g.dir, judge.CodinGameFile)
		if err := g.refuseExisting(path); err != nil {
			return err
		}
		if err := os.MkdirAll(g.dir, 0o777); err != nil {
			return err
		}
		return writeFile(ctx, path, func(w io.Writer) error { return g.writeCodinGame(ctx, w) })
	}
	for i := range g.count {
		if err := cmp.Or(ctx.Err(), g.refuseExisting(g.paths(i))); err != nil {
			return err
		}
	}
	bar := a.newProgress("generating", g.count)
	defer bar.clear()
	for i := range g.count {
		var c tester.Case
		err := unlessInterrupted(ctx, func() (err error) {
			c, err = g.pair(ctx, i)
			return err
		})
		if err != nil {
			return err
		}
		inputPath, answerPath := g.paths(i)
		if err := writePair(ctx, c, inputPath, answerPath); err != nil {
			return err
		}
		bar.advance()
	}
	return nil
}

func (g *generation) refuseExisting(paths ...string) error {
	for _, path := range paths {
		if _, err := os.Lstat(path); err == nil && !g.force {
			return fmt.Errorf("%s exists; nothing was written (--force writes over it)", path)
		}
	}
	return nil
}

// paths returns the files of case i. Their names sort in order.
func (g *generation) paths(i int) (input, answer string) {
	stem := filepath.Join(g.dir, fmt.Sprintf("%s-%0*d", g.kind.Name(), max(len(strconv.Itoa(g.count)), 3), i+1))
	if g.aimed {
		stem = filepath.Join(g.dir, fmt.Sprintf("%02d-%s", i+1, fileName(title(g.suite[i]))))
	}
	if g.layout == "kattis" {
		return stem + ".in", stem + ".ans"
	}
	return stem + ".in", stem + ".out"
}

// pair returns case i with its answer.
func (g *generation) pair(ctx context.Context, i int) (tester.Case, error) {
	if g.aimed {
		return g.suite[i], nil
	}
	var input bytes.Buffer
	if err := g.write(ctx, &input, i); err != nil {
		return tester.Case{}, err
	}
	answer, err := kind.Answer(ctx, g.kind, input.Bytes(), kind.OptionsFor(g.kind, g.values), g.encoding)
	return tester.Case{Input: input.Bytes(), Want: answer}, err
}

// writePair writes a case and its answer, and never leaves the one without the other.
func writePair(ctx context.Context, c tester.Case, inputPath, answerPath string) error {
	if err := os.MkdirAll(filepath.Dir(inputPath), 0o777); err != nil {
		return err
	}
	return writeFiles(ctx, newFile{inputPath, content(c.Input)}, newFile{answerPath, content(c.Want)})
}

func content(b []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(b)
		return err
	}
}

// writeCodinGame writes a JSON list, a case a line. CodinGame wants a validator for each test.
func (g *generation) writeCodinGame(ctx context.Context, w io.Writer) error {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	before := "["
	for i := range g.count {
		c, err := g.pair(ctx, i)
		if err != nil {
			return err
		}
		test := judge.CodinGameCase{Title: fmt.Sprint("Test ", i/2+1), TestIn: string(c.Input), TestOut: string(c.Want), IsTest: true}
		if i%2 == 1 {
			test.Title, test.IsTest, test.IsValidator = fmt.Sprint("Validator ", i/2+1), false, true
		}
		if g.aimed {
			test.Title += " (" + title(c) + ")"
		}
		line.Reset()
		if err := encoder.Encode(test); err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "%s\n  %s", before, bytes.TrimSpace(line.Bytes())); err != nil {
			return err
		}
		before = ","
	}
	_, err := io.WriteString(w, "\n]\n")
	return err
}
