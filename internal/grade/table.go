package grade

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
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

// remark says on one line what is wrong with a submission.
func (grade Grade) remark() string {
	if fault, ok := errors.AsType[*judge.BuildError](grade.Err); ok {
		return fault.Summary()
	} else if grade.Err != nil {
		return text.Escape(grade.Err.Error())
	}
	parts := grade.titles()
	if grade.Unexplained > 0 {
		parts = append(parts, words.Count(grade.Unexplained, "more failure"))
	}
	if grade.Untried > 0 {
		parts = append(parts, fmt.Sprintf("stopped after %d time-outs", hopeless))
	}
	return strings.Join(parts, "; ")
}

// WriteTable writes a row for each submission, and then the class's mistakes, the most common first.
func WriteTable(w io.Writer, grades []Grade) error {
	var aligned strings.Builder
	table := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Submission\tVerdict\tPassed\tMistakes")
	makers := map[string]int{}
	for _, g := range grades {
		fmt.Fprintf(table, "%s\t%s\t%*d/%d\t%s\n", text.Escape(g.Name), g.Verdict, len(fmt.Sprint(g.Total)), g.Passed, g.Total, g.remark())
		for _, title := range g.titles() {
			makers[title]++
		}
	}
	if len(makers) > 0 {
		fmt.Fprintln(table, "\nMost common mistakes:")
	}
	byCount := func(a, b string) int { return cmp.Or(makers[b]-makers[a], strings.Compare(a, b)) }
	for _, title := range slices.SortedFunc(maps.Keys(makers), byCount) {
		fmt.Fprintf(table, "%4d of %d  %s\n", makers[title], len(grades), title)
	}
	_ = table.Flush() // a Builder cannot fail
	for line := range strings.Lines(aligned.String()) {
		if _, err := fmt.Fprintln(w, strings.TrimRight(line, " \n")); err != nil {
			return err
		}
	}
	return nil
}

// WriteJSON writes an object a line.
func WriteJSON(w io.Writer, grades []Grade) error {
	type object struct {
		Name     string   `json:"name"`
		Verdict  Verdict  `json:"verdict"`
		Passed   int      `json:"passed"`
		Total    int      `json:"total"`
		Mistakes []string `json:"mistakes"`
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for _, g := range grades {
		if err := encoder.Encode(object{g.Name, g.Verdict, g.Passed, g.Total, g.titles()}); err != nil {
			return err
		}
	}
	return nil
}

// WriteCSV writes a row for each submission. The byte-order mark is what makes Excel read UTF-8.
func WriteCSV(w io.Writer, grades []Grade) error {
	var b strings.Builder
	b.WriteString("\ufeffname,verdict,passed,total,language,mistakes\r\n")
	for _, g := range grades {
		mistakes := strings.Join(g.titles(), "; ")
		fmt.Fprintf(&b, "%s,%s,%d,%d,%s,%s\r\n", textCell(g.Name), g.Verdict, g.Passed, g.Total, g.Language, textCell(mistakes))
	}
	_, err := io.WriteString(w, b.String())
	return err
}

// textCell returns s as a cell that starts no formula. It is quoted even without
// a comma, since some spreadsheets part cells at semicolons.
func textCell(s string) string {
	s = text.Escape(s)
	if strings.IndexAny(strings.TrimLeft(s, " "), "=+-@＝＋－＠") == 0 {
		s = "'" + s
	}
	return `"` + strings.ReplaceAll(s, `"`, `""`) + `"`
}
