package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/clew/clew/internal/grade"
	"github.com/clew/clew/internal/words"
)

type gradeFlags struct {
	runFlags
	csv, feedback string
	json, hints   bool
}

func (a *app) gradeCommand() *cobra.Command {
	f := &gradeFlags{}
	cmd := &cobra.Command{
		Use:   "grade KIND FOLDER",
		Short: "Run a whole class's programs, and say what each gets wrong",
		Long: `Build every submission in a folder, which holds a source file or a folder for each
student, and run it on the suite of clew gen --aimed. Print what each gets wrong,
and the mistakes that are most common. A submission has passed when it passes
every case that a real judge is likely to have. It may be in
` + languageNames() + `.

This is no sandbox: each submission can do whatever you can, to your files too.
Unless you trust them all, grade in a container or a throwaway virtual machine.
On Linux, this lets them see only the system and the class, with no network:

  bwrap --unshare-all --die-with-parent --new-session --dev /dev --proc /proc \
    --ro-bind /usr /usr --ro-bind /etc /etc --symlink usr/bin /bin \
    --symlink usr/lib /lib --symlink usr/lib64 /lib64 --tmpfs /tmp \
    --clearenv --setenv PATH /usr/bin:/usr/local/go/bin --setenv HOME /tmp \
    --ro-bind "$(command -v clew)" /clew --ro-bind FOLDER /class \
    /clew grade KIND /class

Exit status: 0 all passed; 1 some failed; 2 some could not be tried.`,
		Example: `  clew grade dungeons examples/class --csv grades.csv --feedback feedback`,
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveFilterDirs
			}
			return judgedKinds().Names(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.validate(cmd, args); err != nil {
				return err
			}
			ctx, stop := interruptible(cmd.Context())
			defer stop()
			return a.grade(ctx, f, args[1])
		},
	}
	f.register(cmd, 0, "add `N` generated cases to the suite")
	flags := cmd.Flags()
	flags.StringVar(&f.csv, "csv", "", "write the grades into this `FILE`, for a spreadsheet")
	flags.BoolVar(&f.json, "json", false, "print a JSON object for each submission in place of the table")
	flags.StringVar(&f.feedback, "feedback", "", "write a page for each student into this `DIR`")
	flags.BoolVar(&f.hints, "hints", false, "let those pages name the rule and withhold the answer")
	return cmd
}

func (f *gradeFlags) validate(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) != 2:
		return errors.New("expected a kind and a folder: clew grade dungeons class")
	case f.runs < 0:
		return errors.New("--runs must be 0 or more")
	case f.runs == 0 && cmd.Flags().Changed("seed"):
		return errors.New("--seed applies only to --runs, since the suite is fixed")
	case f.hints && f.feedback == "":
		return errors.New("--hints applies only to --feedback DIR")
	}
	if err := f.setKind(args[0]); err != nil {
		return err
	}
	return f.runFlags.validate(cmd)
}

func (a *app) grade(ctx context.Context, f *gradeFlags, folder string) error {
	submissions, err := grade.Submissions(folder, []string{f.csv, f.feedback}, a.warnOf)
	if err != nil {
		return err
	}
	if err := a.prepareOutputs(f, submissions); err != nil {
		return err
	}
	g := &grade.Grader{Cases: f.cases, Runs: f.runs, Seed: f.seed, Timeout: f.timeout, Jobs: f.jobs, Files: f.files}
	bar := a.newProgress("grading", len(submissions)*len(g.AllCases()))
	g.Progress = bar.advance
	grades, err := g.Grade(ctx, submissions)
	bar.clear()
	if err != nil {
		return err
	}

	// The files come first, since a closed pipe ends the command. If they fail, the results are still printed.
	filesErr := f.writeFiles(ctx, grades)
	if err := errors.Join(filesErr, a.printGrades(f, grades)); err != nil {
		return err
	}
	worst := statusDone
	for _, g := range grades {
		if g.Verdict == grade.NotRun {
			a.say("%s", describe(filepath.Join(folder, g.Name), fmt.Errorf("not run: %w", g.Err)))
			worst = statusUnusable
		} else if g.Verdict != grade.Passed {
			worst = max(worst, statusNo)
		}
	}
	return worst
}

// prepareOutputs refuses, before the long wait, what plainly cannot be written.
func (a *app) prepareOutputs(f *gradeFlags, submissions []grade.Submission) error {
	if f.feedback != "" {
		if err := os.MkdirAll(f.feedback, 0o777); err != nil {
			return err
		}
	}
	if f.csv == "" {
		return nil
	}
	for _, s := range submissions {
		if err := a.refuseInputs(f.csv, s.Paths()...); err != nil {
			return err
		}
	}
	if _, err := os.Stat(filepath.Dir(f.csv)); err != nil {
		return fmt.Errorf("cannot write %s: %w", f.csv, errors.Unwrap(err))
	}
	return nil
}

// writeFiles goes on after a failure, so that one student's page cannot cost the others theirs.
func (f *gradeFlags) writeFiles(ctx context.Context, grades []grade.Grade) (err error) {
	if f.csv != "" {
		err = writeFile(ctx, f.csv, func(w io.Writer) error { return grade.WriteCSV(w, grades) })
	}
	if f.feedback == "" {
		return err
	}
	for _, g := range grades {
		page := func(w io.Writer) error { return grade.WritePage(ctx, w, f.cases.Kind, g, f.hints) }
		err = errors.Join(err, writeFile(ctx, filepath.Join(f.feedback, g.Name+".html"), page))
	}
	return err
}

func (a *app) printGrades(f *gradeFlags, grades []grade.Grade) error {
	if f.json {
		if f.runs > 0 {
			a.say("clew: seed %d", f.seed)
		}
		return grade.WriteJSON(a.stdout, grades)
	}
	passed := 0
	for _, g := range grades {
		if g.Verdict == grade.Passed {
			passed++
		}
	}
	fmt.Fprintf(a.stdout, "%d of %s passed", passed, words.Count(len(grades), "submission"))
	if f.runs > 0 {
		fmt.Fprintf(a.stdout, " (seed %d)", f.seed)
	}
	fmt.Fprint(a.stdout, ".\n\n")
	return grade.WriteTable(a.stdout, grades)
}
