package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clew/clew/internal/export"
	"github.com/clew/clew/internal/grade"
	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/text"
)

type gradeFlags struct {
	runFlags
	export        string
	command       []string
	language      *judge.Language
	csv, feedback string
	json, hints   bool
}

func (a *app) gradeCommand() *cobra.Command {
	f := &gradeFlags{}
	cmd := &cobra.Command{
		Use:   "grade KIND EXPORT [-- COMMAND...]",
		Short: "Run a whole class's programs, and say what each gets wrong",
		Long: `Run each student's program on the suite of clew gen --aimed, and those that pass
on fresh cases too. Print what each gets wrong, and the most common mistakes.

EXPORT is a zip archive or a folder, from Moodle, Canvas or GitHub Classroom, or
with a file or a folder for each student. The programs may be in
` + languageNames() + `.
If clew cannot tell what to run, the verdict is not-run, with the reason. Then
give --language, or a COMMAND to try in each student's folder, in which
` + grade.FilePlaceholder + ` stands for each of the student's files in turn.

This is no sandbox: each submission can do whatever you can, to your files too.
See "Run it safely" in docs/grading.md.

Exit status: 0 all passed; 1 some failed; 2 some could not be tried.`,
		Example: `  clew grade dungeons examples/class --csv grades.csv --feedback feedback`,
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return judgedKinds().Names(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.validate(cmd, args); err != nil {
				return err
			}
			ctx, stop := interruptible(cmd.Context())
			defer stop()
			grades, err := a.grade(ctx, f)
			if err != nil {
				return err
			}
			return a.reportGrades(ctx, f, grades)
		},
	}
	f.register(cmd, 0, "add `N` generated cases to the suite")
	flags := cmd.Flags()
	var languages []kind.Meaning[*judge.Language]
	for _, language := range judge.Languages() {
		languages = append(languages, kind.Word(strings.ToLower(language.Name), &language))
	}
	addFlag(cmd, flags, kind.Option{
		Name: "language", Help: "prefer this `LANGUAGE`, and try it on files whose names do not tell", Value: kind.Choice(&f.language, languages...),
	}, "")
	flags.StringVar(&f.csv, "csv", "", "write the grades into this `FILE`, for a spreadsheet")
	flags.BoolVar(&f.json, "json", false, "print a JSON object for each submission in place of the table")
	flags.StringVar(&f.feedback, "feedback", "", "write a page for each student into this `DIR`")
	flags.BoolVar(&f.hints, "hints", false, "let those pages name the rule and withhold the answer")
	return cmd
}

func (f *gradeFlags) validate(cmd *cobra.Command, args []string) error {
	if cmd.ArgsLenAtDash() == 2 && len(args) > 2 {
		args, f.command = args[:2], args[2:]
	}
	switch {
	case len(args) != 2:
		return errors.New("expected a kind, and a folder or a zip archive: clew grade maze submissions.zip")
	case f.runs < 0:
		return errors.New("--runs must be 0 or more")
	case f.hints && f.feedback == "":
		return errors.New("--hints applies only to --feedback DIR")
	}
	f.export = args[1]
	if err := f.setKind(args[0]); err != nil {
		return err
	}
	return f.runFlags.validate(cmd)
}

// grade prints no result, so that a closed pipe cannot leave a scratch folder behind.
func (a *app) grade(ctx context.Context, f *gradeFlags) ([]grade.Grade, error) {
	class, err := export.Open(f.export, f.teachersFiles())
	if err != nil {
		return nil, err
	}
	defer class.Close()
	for _, name := range class.LeftOut {
		a.warnOf(f.export, fmt.Errorf("%s is left out, since it is no student's work", text.Escape(name)))
	}
	g := &grade.Grader{
		Cases: f.cases, Runs: f.runs, Seed: f.seed, Timeout: f.timeout, Jobs: f.jobs, Files: f.files,
		Language: f.language, Command: f.command,
	}
	if g.Given, err = a.loadGiven(ctx, &f.runFlags); err != nil {
		return nil, err
	}
	if err := a.checkOutputs(ctx, f, class.Submissions); err != nil {
		return nil, err
	}
	answer, remove, err := a.startReference(ctx, &f.runFlags)
	if err != nil {
		return nil, err
	}
	defer remove()
	bar := a.newProgress("grading", len(class.Submissions))
	defer bar.clear()
	g.Reference, g.Progress = answer, bar.advance
	return g.Grade(ctx, class.Submissions)
}

func (a *app) reportGrades(ctx context.Context, f *gradeFlags, grades []grade.Grade) error {
	// The files come first, since a closed pipe ends the command. If they fail, the results are still printed.
	filesErr := a.writeGradeFiles(ctx, f, grades)
	if err := errors.Join(filesErr, a.printGrades(f, grades)); err != nil {
		return err
	}
	worst, unclear := statusDone, false
	for _, g := range grades {
		if _, is := errors.AsType[grade.UnclearError](g.Err); is {
			unclear = true
		}
		if g.Verdict == grade.NotRun {
			a.say("%s: not run: %s", text.Escape(g.Name), text.Escape(g.Err.Error()))
			worst = statusUnusable
		} else if g.Verdict != grade.Passed {
			worst = max(worst, statusNo)
		}
	}
	if unclear && f.language == nil && f.command == nil {
		a.say("clew: --language or a command of your own may settle what was not run; see clew grade --help")
	}
	return worst
}

func (a *app) printGrades(f *gradeFlags, grades []grade.Grade) error {
	count, seedMatters := map[grade.Verdict]int{}, f.runs > 0
	for _, g := range grades {
		count[g.Verdict]++
		seedMatters = seedMatters || g.FailedFresh
	}
	if f.json {
		if seedMatters {
			a.say("clew: seed %d", f.seed)
		}
		return grade.WriteJSON(a.stdout, grades)
	}
	fmt.Fprintf(a.stdout, "%d of %s passed", count[grade.Passed], words.Count(len(grades), "submission"))
	if count[grade.NotRun] > 0 {
		fmt.Fprintf(a.stdout, ", and %d could not be run", count[grade.NotRun])
	}
	if seedMatters {
		fmt.Fprintf(a.stdout, " (seed %d)", f.seed)
	}
	fmt.Fprint(a.stdout, ".\n\n")
	return grade.WriteTable(a.stdout, grades)
}
