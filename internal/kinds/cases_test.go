package kinds

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/tester"
	"github.com/clew/clew/text"
)

func generated(t *testing.T, k kind.Kind, seed uint64, values kind.Values) []byte {
	t.Helper()
	var b bytes.Buffer
	if err := k.Generate(t.Context(), &b, kind.Rand(seed, 0), values); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

// TestSeedsArePinned fails where a seed gives other bytes than it does elsewhere. A change to a
// generator, or to the second path that a search finds, moves these too. A teacher's grades
// rest on the suites, so rewrite the files (with CLEW_UPDATE=1) only on purpose.
func TestSeedsArePinned(t *testing.T) {
	for _, k := range Judged() {
		cases := tester.Cases{Kind: k.(kind.Judged)}
		got := fmt.Appendf(nil, "Generated from seed 1:\n%s\nThe first aimed case of seed 1:\n", generated(t, k, 1, nil))
		for c := range cases.Probes(1, 1) {
			got = append(got, c.Input...)
		}
		got = append(got, "\nThe suite, with the checksum of each input and answer:\n"...)
		for _, c := range cases.Suite() {
			got = fmt.Appendf(got, "%08x %s\n", crc32.ChecksumIEEE(slices.Concat(c.Input, c.Want)), c.Name)
		}
		file := filepath.Join("testdata", "seeds", k.Name()+".txt")
		if os.Getenv("CLEW_UPDATE") != "" {
			if err := os.WriteFile(file, got, 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(file); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%v\n%s", err, diff.Diff(file, want, "today", got))
		}
	}
}

func TestWhatIsMadeIsDetectedAndStrictlyLegal(t *testing.T) {
	for _, k := range All() {
		var inputs [][]byte
		for seed := range uint64(10) {
			inputs = append(inputs, generated(t, k, seed, nil))
		}
		encodings := []*text.Encoding{nil}
		if kind.Declares(k.GeneratorOptions(), "encoding") {
			encodings = append(encodings, new(text.CP437), new(text.UTF8))
		}
		for _, encoding := range encodings {
			if encoding != nil {
				inputs = append(inputs, generated(t, k, 1, kind.Values{"encoding": {encoding.String()}}))
			}
			if judged, ok := k.(kind.Judged); ok {
				for c := range (tester.Cases{Kind: judged, Encoding: encoding}).Probes(1, 60) {
					if answer, err := kind.Answer(t.Context(), k, c.Input, nil, nil); err != nil || !bytes.Equal(answer, c.Want) {
						t.Errorf("%s: Solve gives %q, %v; the judge wants %q", k.Name(), answer, err, c.Want)
					}
					inputs = append(inputs, c.Input)
				}
			}
		}
		for _, input := range inputs {
			detected, r, err := detect(bytes.NewReader(input))
			if err != nil || detected.Name() != strings.Replace(k.Name(), "uva784", "rooms", 1) {
				t.Fatalf("%s is detected as %v, %v:\n%s", k.Name(), detected, err, input)
			}
			if v, err := kind.CheckStrictly(t.Context(), k, kind.Input{Reader: r}, false); err != nil || !v.Legal() {
				t.Fatalf("%s: %v, %v in\n%s", k.Name(), v.Broken, err, input)
			}
		}
	}
}

func TestStrictNamesTheFirstDifference(t *testing.T) {
	const dungeon = "3 3\n0 0\n1\n>T.\n...\nv..\n"
	const room = "1\nXXXXX\nX   X\nX * X\nX   X\nXXXXX\n_____\n"
	swap := strings.ReplaceAll
	dos := swap(swap(room, "X", "\xdb"), "\n", "\r\n")
	for _, test := range []struct{ kind, input, want string }{
		{"dungeons", dungeon, ""},
		{"dungeons", "\ufeff" + dungeon, "1:1: a byte-order mark"},
		{"dungeons", "\xff\xfe" + strings.Join(strings.Split(dungeon, ""), "\x00") + "\x00", "1:1: the file is in UTF-16"},
		{"dungeons", swap(dungeon, "\n", "\r\n"), "1:4: a line ends in CR or CRLF; expected LF"},
		{"dungeons", dungeon[:len(dungeon)-1], "6:4: the last line has no line end"},
		{"dungeons", dungeon + "\x1a", "7:1: a DOS end-of-file byte (26)"},
		{"dungeons", dungeon + "\n", "7:1: a blank line"},
		{"dungeons", swap(dungeon, "T.", "T. "), "4:4: blank space at the end of a line"},
		{"dungeons", swap(dungeon, ">", "  >"), "4:1: indentation"},
		{"dungeons", swap(dungeon, "0 0", "0\u00a00"), "2:2: a no-break space"},
		{"dungeons", swap(dungeon, "0 0", "0 00"), `2:4: found "0"; expected the end of the line`},
		{"dungeons", swap(dungeon, "v", "V"), `6:1: found "V.."; expected "v.."`},
		{"dungeons", "My map\n" + dungeon, `1:1: found "My map"; expected "3 3"`},
		{"rooms", dos, ""},
		{"rooms", dos + "\x1a", ""},
		{"rooms", swap(dos, "\r", ""), ""},
		{"rooms", swap(dos, "_\r", "_"), "7:6: a line of a DOS file ends in LF; expected CRLF"},
		{"uva784", dos, "1:2: a line ends in CR or CRLF; expected LF"},
		{"rooms", swap(room, "\n", "\r\n"), "1:2: a line ends in CR or CRLF; expected LF"},
		{"rooms", swap(room, "_\n", "_ \n"), "7:6: blank space at the end of a line"},
		{"maze", "#####\r\n#S E#\r\n#####\r\n", "1:6: a line ends in CR or CRLF; expected LF"},
	} {
		k, _ := All().Named(test.kind)
		v, err := kind.CheckStrictly(t.Context(), k, kind.Input{Reader: strings.NewReader(test.input)}, false)
		if got := swap(fmt.Sprint(v.Broken), "not the exact bytes: ", ""); err != nil || got != "["+test.want+"]" {
			t.Errorf("%s %q: %s, %v; want %s", test.kind, test.input, got, err, test.want)
		}
		if v, err := k.Check(t.Context(), kind.Input{Reader: strings.NewReader(test.input)}, false); err != nil || !v.Legal() {
			t.Errorf("%s %q is not legal even leniently: %v, %v", test.kind, test.input, v.Broken, err)
		}
	}
}
