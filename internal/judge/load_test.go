package judge

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/internal/tester"
)

func writeFiles(t *testing.T, files map[string]string) {
	t.Helper()
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestLoad(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFiles(t, map[string]string{
		"pairs/a.in": "1", "pairs/a.out": "2", "pairs/secret/b.in": "3", "pairs/secret/b.ans": "4", "pairs/README": "",
		"set/testcases.json": `[{"title":"x","testIn":"1","testOut":"2"}]`,
		"puzzle.json":        `{"lastVersion":{"data":{"testCases":[{"title":{"2":"x"},"testIn":"5","testOut":"6"}]}}}`,
		"windows.json":       "\ufeff[\r\n{\"testIn\":\"7\",\"testOut\":\"8\"}\r\n]\r\n",
		"lone/a.in":          "1",
		"kattis/data/a.in":   "1", "kattis/data/a.out": "shown", "kattis/data/a.ans": "2", "kattis/data/._a.in": "", "kattis/.git/b.in": "",
		"kattis/data/invalid_input/c.in": "", "kattis/data/invalid_output/d.in": "",
		"dos/784.INP": "1", "dos/784.OUT": "2",
		"tests.txt":    `[{"testIn":"1","testOut":"2"}]`,
		"none/README":  "",
		"half.json":    `[{"testIn":"1"}]`,
		"numbers.json": `[{"testIn":1,"testOut":2}]`,
		"other.json":   `{"name":"x"}`,
		"notes.json":   "hello",
	})
	for path, want := range map[string]string{
		"pairs":        "pairs/a.in 1 2;pairs/secret/b.in 3 4;",
		"pairs/a.in":   "pairs/a.in 1 2;",
		"set":          "set/testcases.json[0] 1 2;",
		"puzzle.json":  "puzzle.json[0] 5 6;",
		"windows.json": "windows.json[0] 7 8;",
		"lone":         "lone/a.in 1 ;",
		"kattis":       "kattis/data/a.in 1 2;",
		"dos":          "dos/784.INP 1 2;",
		"dos/784.INP":  "dos/784.INP 1 2;",
		"tests.txt":    "tests.txt[0] 1 2;",
		"none":         "none holds no cases",
		"half.json":    "half.json[0]: expected both testIn and testOut",
		"numbers.json": "numbers.json: expected a list of objects",
		"other.json":   "other.json holds no cases",
		"notes.json":   "notes.json:1:1: this is not JSON",
		"missing":      "missing: ",
	} {
		cases, err := Load(path)
		var got string
		for _, c := range cases {
			got += fmt.Sprintf("%s %s %s;", c.Name, c.Input, c.Want)
		}
		if err != nil {
			got = err.Error()
		}
		if got = filepath.ToSlash(got); got != want && (err == nil || !strings.Contains(got, want)) {
			t.Errorf("Load(%s) gave %q; want %q", path, got, want)
		}
	}
}

func TestPublishedCasesAreLikely(t *testing.T) {
	corpus := os.Getenv("CLEW_CORPUS")
	if corpus == "" {
		t.Skip("CLEW_CORPUS is not set")
	}
	for _, name := range []string{"moving", "dungeons", "uva784"} {
		k, _ := kinds.All().Named(name)
		cs := tester.Cases{Kind: k.(kind.Judged)}
		loaded, err := Load(filepath.Join(corpus, name))
		if err != nil {
			t.Fatal(err)
		}
		given := tester.Check(t.Context(), cs.Kind, loaded, false, func(name string, err error) { t.Error(name, err) })
		if len(given.Likely) != len(loaded) {
			t.Errorf("a published case of %s is taken to be unlikely", name)
		}
		if example := cs.Example(); !cs.Same(loaded[0].Input, example.Input) {
			t.Errorf("the example of %s is not %s", name, loaded[0].Name)
		}
	}
}
