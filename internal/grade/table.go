package grade

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/text"
)

// titles returns the title of each mistake.
func (grade Grade) titles() []string {
	titles := []string{}
	for _, m := range grade.Mistakes {
		titles = append(titles, m.Label())
	}
	return titles
}

// notes says what there is to say about a submission, beyond its mistakes.
func (grade Grade) notes() (notes []string) {
	if fault, ok := errors.AsType[*judge.BuildError](grade.Err); ok {
		return []string{fault.Summary()}
	} else if grade.Err != nil {
		return []string{text.Escape(grade.Err.Error())}
	}
	if grade.FailedFresh {
		notes = append(notes, "passes the fixed cases but fails fresh ones")
	}
	if grade.Unexplained > 0 {
		notes = append(notes, words.Count(grade.Unexplained, "more failure"))
	}
	if grade.Untried > 0 {
		notes = append(notes, fmt.Sprintf("stopped after %d time-outs", hopeless))
	}
	return notes
}

// remark says on one line what is wrong with a submission.
func (grade Grade) remark() string {
	return strings.Join(append(grade.titles(), grade.notes()...), "; ")
}

// label names a submission for people, in text that is safe to show.
func (grade Grade) label() string {
	if grade.Student != "" && grade.ID != "" {
		return text.Escape(fmt.Sprintf("%s (%s)", grade.Student, grade.ID))
	}
	return text.Escape(cmp.Or(grade.Student, grade.Name))
}

// WriteTable writes a row for each submission, then the class's mistakes, and then the copies.
func WriteTable(w io.Writer, grades []Grade) error {
	var aligned strings.Builder
	table := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	anyChoice := slices.ContainsFunc(grades, func(g Grade) bool { return g.Program != "" })
	writeRow := func(name, verdict, passed, program, remark string) {
		if anyChoice {
			passed += "\t" + program
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", name, verdict, passed, remark)
	}
	writeRow("Submission", "Verdict", "Passed", "Program", "Mistakes")
	for _, g := range grades {
		passed := fmt.Sprintf("%*d/%d", len(strconv.Itoa(g.Total)), g.Passed, g.Total)
		if g.Verdict == NotRun {
			passed = "-"
		}
		writeRow(g.label(), string(g.Verdict), passed, text.Escape(g.Program), g.remark())
	}
	_ = table.Flush() // a Builder cannot fail
	var b strings.Builder
	for line := range strings.Lines(aligned.String()) {
		fmt.Fprintln(&b, strings.TrimRight(line, " \n"))
	}
	writeCommonMistakes(&b, grades)
	writeCopies(&b, grades)
	_, err := io.WriteString(w, b.String())
	return err
}

func writeCommonMistakes(b *strings.Builder, grades []Grade) {
	makers := map[string]int{}
	for _, g := range grades {
		for _, title := range g.titles() {
			makers[title]++
		}
	}
	if len(makers) > 0 {
		b.WriteString("\nMost common mistakes:\n")
	}
	byCount := func(a, b string) int { return cmp.Or(makers[b]-makers[a], strings.Compare(a, b)) }
	for _, title := range slices.SortedFunc(maps.Keys(makers), byCount) {
		fmt.Fprintf(b, "%4d of %d  %s\n", makers[title], len(grades), title)
	}
}

func writeCopies(b *strings.Builder, grades []Grade) {
	groups := map[string][]string{}
	for _, g := range grades {
		if g.SameAs != "" {
			groups[g.SameAs] = append(groups[g.SameAs], g.label())
		}
	}
	if len(groups) > 0 {
		b.WriteString("\nIdentical source:\n")
	}
	for _, first := range slices.Sorted(maps.Keys(groups)) {
		fmt.Fprintf(b, "    %s\n", words.List(groups[first], "and"))
	}
}

// WriteJSON writes an object a line.
func WriteJSON(w io.Writer, grades []Grade) error {
	type object struct {
		Name     string   `json:"name"`
		Verdict  Verdict  `json:"verdict"`
		Passed   int      `json:"passed"`
		Total    int      `json:"total"`
		Mistakes []string `json:"mistakes"`
		Student  string   `json:"student,omitempty"`
		ID       string   `json:"id,omitempty"`
		Program  string   `json:"program,omitempty"`
		Note     string   `json:"note,omitempty"`
		SameAs   string   `json:"sameAs,omitempty"`
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for _, g := range grades {
		note := strings.Join(g.notes(), "; ")
		if err := encoder.Encode(object{g.Name, g.Verdict, g.Passed, g.Total, g.titles(), g.Student, g.ID, g.Program, note, g.SameAs}); err != nil {
			return err
		}
	}
	return nil
}

// CSVStart is how every file of grades has begun. The byte-order mark is what makes Excel read UTF-8.
const CSVStart = "\ufeffname,verdict,passed,total,language,mistakes"

// WriteCSV writes a row for each submission. One that was not run has no score, so that it cannot be taken for a zero.
func WriteCSV(w io.Writer, grades []Grade) error {
	var b strings.Builder
	b.WriteString(CSVStart + ",student,id,program,note,sameAs\r\n")
	for _, g := range grades {
		passed := strconv.Itoa(g.Passed)
		if g.Verdict == NotRun {
			passed = ""
		}
		cells := []string{textCell(g.Name), string(g.Verdict), passed, strconv.Itoa(g.Total), g.Language}
		for _, s := range []string{strings.Join(g.titles(), "; "), g.Student, g.ID, g.Program, strings.Join(g.notes(), "; "), g.SameAs} {
			cells = append(cells, textCell(s))
		}
		b.WriteString(strings.Join(cells, ",") + "\r\n")
	}
	_, err := io.WriteString(w, b.String())
	return err
}

// textCell returns s as a cell that a spreadsheet leaves as it is. It is quoted
// even without a comma, since some spreadsheets part cells at semicolons.
func textCell(s string) string {
	s = text.Escape(s)
	if strings.IndexAny(strings.TrimLeft(s, " "), "=+-@＝＋－＠") == 0 || isSpoiltAsNumber(s) {
		s = "'" + s
	}
	return `"` + strings.ReplaceAll(s, `"`, `""`) + `"`
}

// isSpoiltAsNumber reports whether a spreadsheet would take s for a number or a date, and
// show something else. A plain whole number is safe, and can be looked up in other sheets.
func isSpoiltAsNumber(s string) bool {
	const longestWhole = 11 // digits; past that, Excel shows 1.2E+11, and saves that in a CSV
	n, err := strconv.Atoi(s)
	if err == nil && strconv.Itoa(n) == s && len(s) <= longestWhole {
		return false
	}
	return strings.ContainsAny(s, "0123456789") && strings.Trim(s, "0123456789eE.,:/%$()+- ") == ""
}
