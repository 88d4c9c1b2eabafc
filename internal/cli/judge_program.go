package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/tester"
	"github.com/clew/clew/text"
)

// prepareProgram sets up h's tester, and its kind if none was named.
// Unless it fails, remove must be called to clear up.
func (a *app) prepareProgram(ctx context.Context, h *judgeRun) (remove func(), err error) {
	h.tester = tester.Tester{Cases: h.cases, Timeout: h.timeout, Jobs: h.jobs}
	if h.command != nil {
		command, err := judge.NewCommand(h.command, h.files)
		if err != nil {
			return nil, err
		}
		h.tester.Program, h.tester.SharesFiles = command.Run, command.SharesFolder()
		return func() {}, nil
	}

	build, err := a.build(ctx, h)
	if err != nil {
		return nil, a.report(h.file, err)
	}
	h.build = build
	h.tester.Program, h.tester.Timeout = build.Run, h.timeout+h.source.StartUp
	if h.cases.Kind == nil {
		if err := h.identify(ctx); err != nil {
			build.Remove()
			return nil, a.report(h.file, err)
		}
		a.say("clew: %s answers the example of %s", text.Escape(h.file), h.cases.Kind.Name())
	}
	return build.Remove, nil
}

func (a *app) build(ctx context.Context, h *judgeRun) (*judge.Build, error) {
	source, err := judge.FindSource(h.file)
	switch {
	case errors.Is(err, judge.ErrNoSource):
		return nil, fmt.Errorf("%w,\n%s", err, commandForm)
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("no such file; expected a source file, " + commandForm)
	case err != nil:
		return nil, err
	}
	h.source = source
	bar := a.newProgress("building", 1)
	defer bar.clear()
	return source.Build(ctx, h.files)
}

// identify finds the kind whose example the program answers.
func (h *judgeRun) identify(ctx context.Context) error {
	candidates := judgedKinds().Where(h.suits)
	var judged []kind.Judged
	for _, k := range candidates {
		judged = append(judged, k.(kind.Judged))
	}
	i, results, err := h.tester.Identify(ctx, judged)
	if err != nil {
		return err
	}
	if i >= 0 {
		h.cases.Kind, h.tester.Kind = judged[i], judged[i]
		return nil
	}

	if err := h.build.CheckTools(ctx); err != nil {
		return err
	}
	message := fmt.Sprintf("it answers no kind's example. To see what it gets wrong, name the kind (%s):\n    clew judge KIND %s",
		strings.Join(candidates.Names(), ", "), quote(h.file))
	message = strings.Join(append([]string{message}, h.fileAdvice()...), "\n")
	// Any program may crash on another puzzle's input, but not in the same way on all.
	stderr := bytes.TrimSpace(results[0].Stderr)
	if len(stderr) > 0 && !slices.ContainsFunc(results, func(r tester.Result) bool { return !bytes.Equal(r.Stderr, results[0].Stderr) }) {
		message += "\nIts standard error was the same each time:\n" + tester.Excerpt(string(stderr))
	}
	return errors.New(message)
}
