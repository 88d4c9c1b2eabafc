package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clew/clew/internal/cli"
)

func TestPublishedCases(t *testing.T) {
	corpus := os.Getenv("CLEW_CORPUS")
	if corpus == "" {
		t.Skip("CLEW_CORPUS does not name a folder of published cases")
	}
	for folder, flags := range map[string][]string{"moving": nil, "dungeons": nil, "uva784": {"--as", "uva784"}} {
		inputs, _ := filepath.Glob(filepath.Join(corpus, folder, "*.in"))
		if len(inputs) == 0 {
			t.Errorf("no cases in %s", folder)
		}
		for _, input := range inputs {
			want, err := os.ReadFile(strings.TrimSuffix(input, ".in") + ".out")
			if err != nil {
				t.Fatal(err)
			}
			var stdout, stderr bytes.Buffer
			status := cli.Run(append([]string{"solve", input}, flags...), nil, &stdout, &stderr)
			if status != 0 || !bytes.Equal(stdout.Bytes(), want) || stderr.Len() > 0 {
				t.Errorf("%s: status %d\n%s%s", input, status, &stdout, &stderr)
			}
		}
	}
}
