package moving_test

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/clew/clew/puzzle/moving"
)

// A seed's board is a promise, and it depends on which second path the solver finds.
func TestSeedsKeepTheirBoards(t *testing.T) {
	const file, mostShown = "testdata/seeds.txt", 400 // tiles; a larger board stands there by its checksum
	var got []byte
	rng := rand.New(rand.NewPCG(1, 2))
	for _, o := range []moving.Options{
		{}, {MinPath: 30}, {Width: 19, Height: 19}, {Width: 130, Height: 3}, {Width: 2, Height: 200}, {Width: 150, Height: 5, MinPath: 400}, {Width: 101, Height: 101},
	} {
		o.AnySize = true
		for i := range 8 {
			p, err := moving.Generate(rng, o)
			if err != nil {
				t.Fatal(err)
			}
			got = fmt.Appendf(got, "Board %d of %d x %d, with a path of at least %d: %08x\n", i, o.Width, o.Height, o.MinPath, crc32.ChecksumIEEE([]byte(p.String())))
			if o.Width*o.Height <= mostShown {
				got = fmt.Append(got, p)
			}
		}
	}
	if os.Getenv("CLEW_UPDATE") != "" {
		if err := os.WriteFile(file, got, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(file); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%v\n%s", err, diff.Diff(file, want, "today", got))
	}
}
