package cli

import (
	"context"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"strings"

	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/tester"
	"github.com/clew/clew/text"
)

func (a *app) showReport(ctx context.Context, h *judgeRun, report tester.Report) error {
	show := a.printReport
	if h.json {
		show = a.printReportJSON
	}
	f := report.Failure
	if err := show(h, report); err != nil || f == nil {
		return err
	}
	if h.saveDir == "" {
		return statusNo
	}
	// A name from the content never takes that of another case.
	stem := filepath.Join(h.saveDir, fmt.Sprintf("%s-%08x", h.cases.Kind.Name(), crc32.ChecksumIEEE(f.Case.Input)))
	if err := writePair(ctx, f.Case, stem+".in", stem+".out"); err != nil {
		return err
	}
	if !h.json {
		fmt.Fprintf(a.stdout, "\nSaved %s.in and %[1]s.out.\n", text.Escape(stem))
	}
	return statusNo
}

func (a *app) printReport(h *judgeRun, report tester.Report) error {
	for _, line := range report.Sentences() {
		fmt.Fprintln(a.stdout, line)
	}
	if report.Failure == nil {
		return nil
	}
	for _, line := range h.advice(report.Failure) {
		fmt.Fprintln(a.stdout, line)
	}
	fmt.Fprintln(a.stdout)
	const pipeWidth, boardHeight = 80, 45
	if err := report.Failure.WriteCase(a.stdout, a.terminal(pipeWidth, boardHeight)); err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "\nTo repeat this run:\n    %s\n", h.commandLine())
	return nil
}

// printReportJSON gives every field each time, with null for what does not apply.
func (a *app) printReportJSON(h *judgeRun, report tester.Report) error {
	object := struct {
		Verdict  string  `json:"verdict"`
		Input    *string `json:"input"`
		Expected *string `json:"expected"`
		Actual   *string `json:"actual"`
		Mistake  *string `json:"mistake"`
		Reason   string  `json:"reason"`
	}{Verdict: tester.Right.String(), Reason: strings.Join(report.Sentences(), "\n")}
	if f := report.Failure; f != nil {
		object.Verdict, object.Input, object.Expected, object.Actual = f.Verdict.String(), &f.Input, &f.Expected, &f.Actual
		object.Reason = strings.TrimSpace(f.What + " " + f.Rule)
		if f.ID != "" {
			object.Mistake = &f.ID
		}
		a.say("clew: to repeat this run: %s", h.commandLine())
	}
	return kind.Output{Writer: a.stdout, Terminal: isTerminal(a.rawStdout)}.JSONEncoder().Encode(object)
}

// advice returns the sentences of a report that name a flag.
func (h *judgeRun) advice(f *tester.Failure) (lines []string) {
	add := func(applies bool, format string, args ...any) {
		if applies {
			lines = append(lines, fmt.Sprintf(format, args...))
		}
	}
	if f.PassedNone {
		lines = h.fileAdvice()
	}
	add(f.NoAnswer && h.source == nil && h.files == judge.Files{}, "If it uses files, add --input-file NAME or --output-file NAME.")
	add(f.Case.IsUnlikely() && !f.Case.NotLegal, "--likely leaves such cases out.")
	if f.Verdict == tester.Timeout {
		if h.source != nil {
			add(h.source.StartUp > 0, "The limit is %v, and %v for %s to start.", h.timeout, h.source.StartUp, h.source.Name)
		}
		add(true, "If the program is only slow, raise the limit: --timeout %v.", 5*h.timeout)
	}
	return lines
}

// fileAdvice suggests a flag for each file that the source names, unless the flag was given.
func (h *judgeRun) fileAdvice() (lines []string) {
	if h.source == nil {
		return nil
	}
	named := h.source.NamedFiles()
	if named.Input != "" && h.files.Input == "" {
		lines = append(lines, fmt.Sprintf("The source names %s. If it reads its case from there, add --input-file %[1]s.", named.Input))
	}
	if named.Output != "" && h.files.Output == "" {
		lines = append(lines, fmt.Sprintf("The source names %s. If it writes its answer there, add --output-file %[1]s.", named.Output))
	}
	return lines
}

// commandLine returns a command that tries the same cases in the same way.
func (h *judgeRun) commandLine() string {
	line := []string{"clew", "judge", h.cases.Kind.Name(), "--seed", fmt.Sprint(h.seed)}
	add := func(applies bool, words ...string) {
		if applies {
			line = append(line, words...)
		}
	}
	add(h.runs != tester.DefaultRuns, "--runs", fmt.Sprint(h.runs))
	add(h.cases.Likely, "--likely")
	add(h.timeout != tester.DefaultTimeout, "--timeout", h.timeout.String())
	if h.cases.Encoding != nil {
		add(true, "--encoding", h.cases.Encoding.String())
	}
	add(h.files.Input != "", "--input-file", h.files.Input)
	add(h.files.Output != "", "--output-file", h.files.Output)
	for _, path := range h.casePaths {
		add(true, "--cases", path)
	}
	add(h.anySize, "--any-size")
	add(h.reference != "", "--reference", h.reference)
	add(h.command == nil, h.file)
	add(h.command != nil, append([]string{"--"}, h.command...)...)
	for i, word := range line {
		line[i] = quote(word)
	}
	return strings.Join(line, " ")
}
