package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/internal/tester"
)

// A judgeRun is one run of judge.
type judgeRun struct {
	runFlags
	saveDir string
	json    bool

	file    string   // the program's source, or else
	command []string // how it is run

	tester tester.Tester
	source *judge.Source // nil for a command
	build  *judge.Build
}

func (a *app) judgeCommand() *cobra.Command {
	h := &judgeRun{}
	cmd := &cobra.Command{
		Use:   "judge [flags] [KIND] FILE\n  clew judge [flags] KIND -- COMMAND...",
		Short: "Find a small legal input on which a program is wrong",
		Long: `Run a program on legal cases of a kind (` + strings.Join(judgedKinds().Names(), ", ") + `), each
aimed at a rule or a limit. If it gives a wrong answer, crashes, runs out of time
or floods its output, shrink that case and say which rule the answer breaks.

FILE is source code, or a folder of it, and is built first. It may be in
` + languageNames() + `.
Without KIND, the example that the program answers tells the kind.
A COMMAND is run as it is, with no shell.

The program runs once a case, with the case on standard input. CRLF and blank
space at the very end of its output are overlooked. Cases that a real judge is
unlikely to have come last. This is no sandbox: the program can do whatever you can.

Exit status: 0 all passed; 1 the program failed; 2 it could not be built or tried.`,
		Example: `  clew judge examples/wrong/main.go
  clew judge moving --runs 50 -- clew solve`,
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return judgedKinds().Names(), cobra.ShellCompDirectiveDefault
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := h.takeArgs(args, cmd.ArgsLenAtDash()); err != nil {
				return err
			}
			if err := h.validate(cmd); err != nil {
				return err
			}
			ctx, stop := interruptible(cmd.Context())
			defer stop()
			report, err := a.examine(ctx, h)
			if err != nil {
				return err
			}
			return a.showReport(ctx, h, report)
		},
	}
	h.register(cmd, tester.DefaultRuns, "try `N` generated cases")
	flags := cmd.Flags()
	flags.StringVar(&h.saveDir, "save", "", "write the failing case and its answer into this `DIR`")
	flags.BoolVar(&h.json, "json", false, "print one JSON object in place of the report")
	return cmd
}

// takeArgs takes the arguments, of which the given number stand before "--", or -1.
func (h *judgeRun) takeArgs(args []string, beforeDash int) error {
	switch {
	case beforeDash == 1 && len(args) > 1:
		h.command = args[1:]
	case beforeDash < 0 && len(args) == 2:
		h.file = args[1]
	case beforeDash < 0 && len(args) == 1 && !slices.Contains(judgedKinds().Names(), args[0]):
		h.file = args[0]
		return nil
	default:
		return errors.New("expected a source file, as in clew judge solve.py; " + commandForm)
	}
	return h.setKind(args[0])
}

const commandForm = "or a kind, then --, then the program: clew judge dungeons -- python3 solve.py"

func (h *judgeRun) validate(cmd *cobra.Command) error {
	switch {
	case h.runs < 0 || h.runs == 0 && len(h.casePaths) == 0:
		return errors.New("--runs must be at least 1, or 0 to try only --cases")
	case h.reference != "" && h.cases.Kind == nil:
		return errors.New("--reference needs the kind: clew judge KIND FILE --reference FILE")
	}
	return h.runFlags.validate(cmd)
}

// examine prints no result, so that a closed pipe cannot leave the scratch folder behind.
func (a *app) examine(ctx context.Context, h *judgeRun) (tester.Report, error) {
	remove, err := a.prepareProgram(ctx, h)
	if err != nil {
		return tester.Report{}, err
	}
	defer remove()
	answer, removeReference, err := a.startReference(ctx, &h.runFlags)
	if err != nil {
		return tester.Report{}, err
	}
	defer removeReference()
	h.tester.Reference = answer
	plan := tester.Plan{Seed: h.seed, Runs: h.runs}
	plan.Given, err = a.loadGiven(ctx, &h.runFlags)
	if err != nil {
		return tester.Report{}, err
	}
	if plan.Total() == 0 {
		return tester.Report{}, errors.New("all the cases were left out, so there is nothing to try")
	}

	bar := a.newProgress("judging", plan.Total())
	defer func() { bar.clear() }()
	h.tester.Progress = func(p tester.Progress) {
		if p.Stage != bar.label {
			bar.clear()
			bar = a.newProgress(p.Stage, p.Total)
		}
		bar.advanceTo(p.Done)
	}
	report, err := h.tester.Test(ctx, plan)
	if err == nil && h.build != nil && report.Failure != nil && report.Failure.NoAnswer {
		if err := h.build.CheckTools(ctx); err != nil {
			return report, a.report(h.file, err)
		}
	}
	return report, err
}

func (a *app) warnOf(file string, err error) {
	a.say("%s", describe(file, fmt.Errorf("warning: %w", err)))
}
