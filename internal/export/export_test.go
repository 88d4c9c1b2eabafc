package export

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// zipOf returns an archive of files, which are given as a name and then its content.
func zipOf(t *testing.T, files ...string) string {
	t.Helper()
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for pair := range slices.Chunk(files, 2) {
		f, err := w.Create(pair[0])
		if err == nil {
			_, err = f.Write([]byte(pair[1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func save(t *testing.T, path, content string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// describe returns a line for each submission of an export, once it is unpacked.
func describe(t *testing.T, at string) string {
	t.Helper()
	class, err := Open(at, func(string) bool { return false })
	if err != nil {
		t.Fatal(err)
	}
	defer class.Close()
	var lines []string
	for _, s := range class.Submissions {
		outer := t.TempDir()
		contents, err := s.Unpack(t.Context(), filepath.Join(outer, "a", "b"))
		if err != nil {
			t.Fatal(err)
		}
		if escaped, _ := filepath.Glob(filepath.Join(outer, "a", "*.py")); escaped != nil {
			t.Errorf("%v left its folder", escaped)
		}
		lines = append(lines, fmt.Sprintf("%s|%s|%s|%s", s.Name, s.Student, s.ID, strings.Join(append(contents.Files, contents.Unread...), ", ")))
	}
	return strings.Join(append(lines, class.LeftOut...), "\n")
}

func TestExportsReadTheSameZippedUnpackedAndWrapped(t *testing.T) {
	inner := zipOf(t, "src/Main.java", "", "__MACOSX/src/._Main.java", "")
	for _, test := range []struct {
		name  string
		files []string
		want  string
	}{
		{"CS1-Maze-7", []string{
			"Ann Lee_00123456_assignsubmission_file/main.py", "Ann Lee_00123456_assignsubmission_onlinetext/onlinetext.html",
			"Ann Lee_77_assignsubmission_file_/work.zip", "José Ñ_12E3_assignsubmission_file_my_maze.c",
			"José Ñ_12E3_assignsubmission_file_data.csv", "Default group_assignsubmission_file/a.py",
		}, `Ann Lee_00123456_assignsubmission_file|Ann Lee|00123456|main.py, onlinetext.html
Ann Lee_77_assignsubmission_file_|Ann Lee|77|work.zip/src/Main.java
Default group_assignsubmission_file|Default group||a.py
José Ñ_12E3_assignsubmission_file_|José Ñ|12E3|data.csv, my_maze.c`},
		{"submissions", []string{
			"leeann_4711_901_Main-2.java", "leeann_4711_902_Grid.java", "wubo_LATE_52_903_lab_1_2_try.py",
			"de_la_cruzeva_53_904_a.py", "de_la_cruzeva_53_905_a-1.py", "kimjo_late_54_text.html", "LATE_anon_7Qx2a_906_b.py",
		}, `anon_7Qx2a||anon_7Qx2a|b.py
de_la_cruzeva_53|de_la_cruzeva|53|a-1.py, a.py
kimjo_54|kimjo|54|text.html
leeann_4711|leeann|4711|Grid.java, Main.java
wubo_52|wubo|52|lab_1_2_try.py`},
		{"maze-1-submissions", []string{
			"maze-1-ann-lee/main.py", "maze-1-ann-lee/.git/config", "maze-1-bo/README.md", "maze-1-bo/node_modules/x/x.js", "classroom_roster.csv",
		}, "maze-1-ann-lee|ann-lee||main.py\nmaze-1-bo|bo||README.md\nclassroom_roster.csv"},
	} {
		dir := t.TempDir()
		var flat, wrapped []string
		for _, name := range test.files {
			content := ""
			if strings.HasSuffix(name, ".zip") {
				content = inner
			}
			flat, wrapped = append(flat, name, content), append(wrapped, test.name+"/"+name, content)
			save(t, filepath.Join(dir, "outer", test.name, name), content)
		}
		for _, at := range []string{
			save(t, filepath.Join(dir, test.name+".zip"), zipOf(t, flat...)), save(t, filepath.Join(dir, "x.zip"), zipOf(t, wrapped...)),
			filepath.Join(dir, "outer", test.name), filepath.Join(dir, "outer"),
		} {
			if got := describe(t, at); got != test.want {
				t.Errorf("%s:\n%s\nwant:\n%s", at, got, test.want)
			}
		}
	}
}

func TestPlainFoldersKeepEveryoneApart(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"lab_1_20_ann.py", "lab_1_21_bo.py", "cy.pdf", "di/.gitignore", "README.md", ".DS_Store"} {
		save(t, filepath.Join(dir, name), "")
	}
	want := "cy.pdf|||cy.pdf\ndi|||\nlab_1_20_ann.py|||lab_1_20_ann.py\nlab_1_21_bo.py|||lab_1_21_bo.py\nREADME.md"
	if got := describe(t, dir); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	one := filepath.Dir(filepath.Dir(save(t, filepath.Join(t.TempDir(), "ann", "main.py"), "")))
	if got := describe(t, one); got != "ann|||main.py" {
		t.Errorf("a class of one is %s", got)
	}
}

func TestWhatCannotBeUnpackedIsNamed(t *testing.T) {
	nested := zipOf(t, "main.py", "")
	for range maxDepth {
		nested = zipOf(t, "z.zip", nested)
	}
	var many []string
	for i := range maxFiles {
		many = append(many, fmt.Sprint(i, ".rar"), "")
	}
	got := describe(t, save(t, filepath.Join(t.TempDir(), "class.zip"), zipOf(t,
		"a/../b/main.py", "", "../out.py", "", "b/w.zip", zipOf(t, "../up.py", "", `src\Jos`+"\x82.java", ""),
		"c/z.zip", nested, "d/cut.zip", nested[:40], "e/w.rar", "", "f/n.ipynb", "{", "g/m.py", "", "g/m.py", "",
		"h/main.py", "", "h/video.mp4", strings.Repeat("0", maxBytes+1), "i/many.zip", zipOf(t, many...),
	)))
	for _, want := range []string{
		"a|||../b/main.py was not read: its name leads out of the folder\n",
		"b|||w.zip/src/José.java, w.zip/../up.py was not read: its name leads out of the folder\n",
		"c|||z.zip/z.zip/z.zip/z.zip was not read: it is past the limit of 3 archives within each other\n",
		"d|||cut.zip was not read: zip: not a valid zip file\n",
		"e|||w.rar was not read: only zip archives are unpacked\n",
		"f|||n.ipynb was not read: it is not a whole notebook of format 4\n",
		"g|||m.py, m.py was not read: ",
		"h|||main.py, video.mp4 was not read: the submission is past the limit of 100 MiB\n",
		"many.zip/9999.rar was not read: the submission is past the limit of 10000 files\n../out.py",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%.1000s", want, got)
		}
	}
}

func TestNotebookBecomesItsCodeCells(t *testing.T) {
	code, ending, err := codeOf([]byte(`{"cells": [
		{"cell_type": "markdown", "source": ["# Maze"]},
		{"cell_type": "code", "source": ["%%time\n", "!pip install x\n", "a = (7\n", "% 2)"]},
		{"cell_type": "code", "source": "print(a)"}], "metadata": {}}`))
	if want := "# %%time\n# !pip install x\na = (7\n% 2)\nprint(a)\n"; string(code) != want || ending != ".py" || err != nil {
		t.Errorf("got %q, %q, %v", code, ending, err)
	}
	if got := NotebookOf("a/maze.ipynb" + ending); got != "a/maze.ipynb" {
		t.Errorf("it was made from %s", got)
	}
}
