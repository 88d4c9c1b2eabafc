package workbench

import (
	"bytes"
	"testing"

	"github.com/clew/clew/internal/kinds"
)

func TestEveryBlankCanBeEditedAsItsKind(t *testing.T) {
	for _, k := range kinds.All() {
		for _, values := range []map[string]string{nil, {"width": "9", "height": "5"}, {"width": "9", "height": "5", "style": "thin", "maps": "3"}} {
			in := post[generateReply](t, "generate", generateRequest{Kind: k.Name(), GeneratorOptions: values, Blank: true}).Input
			f, r := post[frame](t, "draw", drawRequest{Input: in, Mode: "edit"}), post[report](t, "solve", solveRequest{in})
			if b := f.Boards[0]; r.Kind != k.Name() || r.Error != nil || len(f.Tools) == 0 || values != nil && (b.Columns != 9 || b.Rows != 5) {
				t.Errorf("%s with %v: %s, %v and %+v from\n%s", k.Name(), values, r.Kind, r.Error, b, in.Text)
			}
		}
	}
}

func TestARefusalNamesTheOptionAtFault(t *testing.T) {
	for request, want := range map[string]string{
		`"moving","wishes":{"minPath":"50","push":"never"}`:           `"fields":["minPath"]`,
		`"dungeons","wishes":{"maps":"12","minPath":"3"}`:             `“Allow any size” waives them","fields":["maps"]`,
		`"dungeons","wishes":{"width":"30","height":"30","maps":"2"}`: `"fields":["width","height"]`,
	} {
		if got := Routes()["generate"](t.Context(), []byte(`{"seed":"1","kind":`+request+`}`)).Body; !bytes.Contains(got, []byte(want)) {
			t.Errorf("%s: got %s, want %s", request, got, want)
		}
	}
}
