package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWriteFileIsWholeOrNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	broken := errors.New("broken")
	for _, c := range []struct {
		name    string
		then    func() error
		wantErr error
		want    string
	}{
		{"a failure", func() error { return broken }, broken, "old"},
		{"success", func() error { return nil }, nil, "new"},
		{"an interrupt", func() error { cancel(); <-t.Context().Done(); return nil }, context.Canceled, "old"},
	} {
		path := filepath.Join(t.TempDir(), "out")
		if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		err := writeFile(ctx, path, func(w io.Writer) error {
			_, err := io.WriteString(w, "new")
			return errors.Join(err, c.then())
		})
		got, _ := os.ReadFile(path)
		left, _ := os.ReadDir(filepath.Dir(path))
		if !errors.Is(err, c.wantErr) || string(got) != c.want || len(left) != 1 {
			t.Errorf("%s: got %v and %q among %v", c.name, err, got, left)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestAFailedWriteIsOneError(t *testing.T) {
	for _, args := range [][]string{{"solve"}, {"solve", "-", "-"}, {"--help"}} {
		var stderr strings.Builder
		got := Run(args, strings.NewReader("P-T\n###\n###\n+"), fullDisk{}, &stderr)
		if want := "clew: cannot write the output: no space left\n"; got != 2 || stderr.String() != want {
			t.Errorf("%v: got status %d and %q", args, got, stderr.String())
		}
	}
}

func TestAClosedPipeIsQuiet(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	var stderr strings.Builder
	err = r.Close()
	got := Run([]string{"solve"}, strings.NewReader("P-T\n###\n###\n+"), w, &stderr)
	if err := errors.Join(err, w.Close()); err != nil || got != int(statusClosedPipe) || stderr.Len() > 0 {
		t.Errorf("got status %d, %q, %v", got, stderr.String(), err)
	}
}
