package search_test

import (
	"os"
	"strings"
	"testing"
)

// The examples are compiled and run, so the manual's code is right if it is theirs.
func TestTheManualQuotesTheExamples(t *testing.T) {
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	read := func(name string) string {
		content, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return string(content)
	}
	examples := words(read("example_test.go") + read("example_game_test.go") + read("example_recipes_test.go") + read("../fov/example_test.go"))
	blocks := strings.Split(read("../docs/library.md"), "```go")[1:]
	if len(blocks) == 0 {
		t.Fatal("the manual shows no code")
	}
	for _, block := range blocks {
		if code, _, _ := strings.Cut(block, "```"); !strings.Contains(examples, words(code)) {
			t.Errorf("this is not in an example:%s", code)
		}
	}
}
