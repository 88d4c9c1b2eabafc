package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Commands and flags are promises, so each stands in a record that only grows.
func TestFlagsMatchTheirRecord(t *testing.T) {
	flag := regexp.MustCompile(`^ +((?:-\w, )?--[\w-]+(?: \S+)?)`)
	var got []string
	for name, text := range help(t) {
		_, flags, _ := strings.Cut(text, "\nFlags:\n")
		flags, _, _ = strings.Cut(flags, "\nGlobal Flags:\n")
		for line := range strings.Lines(flags) {
			if match := flag.FindStringSubmatch(line); match != nil {
				got = append(got, strings.Join(strings.Fields("clew "+name+" "+match[1]), " "))
			}
		}
	}
	slices.Sort(got)
	record, err := os.ReadFile(root + "/api/commands.txt")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Split(strings.TrimSpace(string(record)), "\n"), got); diff != "" {
		t.Errorf("add new lines (+) to api/commands.txt; a lost line (-) breaks users' scripts:\n%s", diff)
	}
}
