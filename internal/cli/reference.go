package cli

import (
	"context"
	"fmt"

	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/tester"
)

// An answerFunc is a [tester.Tester]'s Reference.
type answerFunc = func(ctx context.Context, input []byte) ([]byte, error)

// startReference builds the program of --reference, and tries it on the example.
// Without that flag, answer is nil. Unless it fails, remove must be called to clear up.
func (a *app) startReference(ctx context.Context, f *runFlags) (answer answerFunc, remove func(), err error) {
	if f.reference == "" {
		return nil, func() {}, nil
	}
	source, err := judge.FindSource(f.reference)
	if err != nil {
		return nil, nil, a.report(f.reference, err)
	}
	build, err := source.Build(ctx, f.files)
	if err != nil {
		return nil, nil, a.report(f.reference, err)
	}
	reference := &tester.Reference{Cases: f.cases, Program: build.Run, Timeout: f.timeout + source.StartUp}
	example, err := reference.Answer(ctx, f.cases.Example().Input)
	if err == nil && f.cases.Text(example) == "" {
		err = fmt.Errorf("the reference prints nothing for the example of %s", f.cases.Kind.Name())
	}
	if err != nil {
		build.Remove()
		return nil, nil, err
	}
	return reference.Answer, build.Remove, nil
}

// loadGiven reads the cases of --cases. With a reference, the answers that came with them are not used.
func (a *app) loadGiven(ctx context.Context, f *runFlags) (tester.Given, error) {
	var loaded []kind.Case
	for _, path := range f.casePaths {
		cases, err := judge.Load(path)
		if err != nil {
			return tester.Given{}, err
		}
		loaded = append(loaded, cases...)
	}
	if f.reference != "" {
		for i := range loaded {
			loaded[i].Want = nil
		}
	}
	given := tester.Check(ctx, f.cases.Kind, loaded, f.anySize, a.warnOf)
	if f.cases.Likely {
		given.Unlikely = nil
	}
	return given, ctx.Err()
}
