package judge

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clew/clew/internal/tester"
)

// echoes print the first line of their input and then the contest's paint,
// each in a way that its language's usual judges accept.
var echoes = map[string]struct{ file, source string }{
	"C":   {"-A 1.C", "#include <stdio.h>\nint main() { char s[9]; gets(s);\n#ifdef ONLINE_JUDGE\nprintf(\"%s░\", s);\n#endif\n}"},
	"C++": {"@a.cc", "#include <cstdio>\nint main() { char s[9]; gets(s); std::printf(\"%s░\", s); }"},
	"Go":  {"_a_test.go", "package main\nimport \"fmt\"\nfunc main() { var s string; fmt.Scan(&s); fmt.Print(s, \"░\") }"},
	"Java": {"784.java", "\ufeffpackage a.b;\nclass Helper {\n  public class Inner {}\n}\npublic class Paint {\n" +
		`public static void main(String[] x) { System.out.print(new java.util.Scanner(System.in).next() + "░"); } }`},
	"Rust":       {"my maze.v2.rs", `fn main() { print!("{}░", std::io::stdin().lines().next().unwrap().unwrap()); }`},
	"Python":     {"a.py", "\ufeffprint(input() + '░')\r\n"},
	"JavaScript": {"a.js", "const s = readline(); printErr(s); if (readline() === null) print(s + '░');"},
	"TypeScript": {"a.ts", "const s: string = readline(); console.log(s + '░');"},
	"PHP":        {"a.php", "<?php echo $unset, trim(fgets(STDIN)), '░';"},
	"Kotlin":     {"a b.kt", `fun main() { print(readln() + "░") }`},
	"Pascal":     {"F.PAS", "var s: string;\nfunction f: string; begin result := s end;\nbegin readln(s); write(f, '░') end."},
	"Ruby":       {"a.rb", "puts gets.chomp + '░'"},
	"C#":         {"a.cs", `class A { static void Main() { System.Console.Write(System.Console.ReadLine() + "░"); } }`},
}

// need skips a test whose language is not installed, unless CLEW_REQUIRE_LANGUAGES lists it.
func need(t *testing.T, name string) {
	t.Helper()
	all := Languages()
	language := all[slices.IndexFunc(all, func(l Language) bool { return l.Name == name })]
	err := language.Installed()
	if err == nil && name == "TypeScript" { // node may be there, but too old
		_, err = buildAndRun(t, map[string]string{"a.ts": ""}, "a.ts", "")
	}
	if err != nil && slices.Contains(strings.Fields(os.Getenv("CLEW_REQUIRE_LANGUAGES")), name) {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
}

// buildAndRun returns what the program at path, among the files, prints for the input "é".
func buildAndRun(t *testing.T, files map[string]string, path, inputFile string) (string, error) {
	t.Helper()
	dir, inDir := t.TempDir(), map[string]string{}
	for name, content := range files {
		inDir[filepath.Join(dir, name)] = content
	}
	writeFiles(t, inDir)
	source, err := FindSource(filepath.Join(dir, path))
	if err != nil {
		return "", err
	}
	b, err := source.Build(t.Context(), Files{Input: inputFile})
	if err != nil {
		return "", err
	}
	run, err := b.Run(t.Context(), []byte("é\n"), tester.Limits{Time: time.Minute, Output: 100})
	if run.Verdict != tester.Right {
		t.Errorf("verdict %v, standard error %s", run.Verdict, run.Stderr)
	}
	b.Remove()
	if _, err := os.Stat(b.dir); err == nil {
		t.Errorf("%s was left", b.dir)
	}
	if after, _ := filesBelow(dir); len(after) > len(files) {
		t.Errorf("the source's folder now holds %q", after)
	}
	return strings.TrimSpace(string(run.Stdout)), err
}

func TestEveryLanguage(t *testing.T) {
	for _, language := range Languages() {
		t.Run(language.Name, func(t *testing.T) {
			need(t, language.Name)
			t.Parallel()
			echo := echoes[language.Name]
			if got, err := buildAndRun(t, map[string]string{echo.file: echo.source}, echo.file, "F.DAT"); got != "é░" || err != nil {
				t.Errorf("printed %q, %v", got, err)
			}
			broken := "main" + language.endings[0]
			_, err := buildAndRun(t, map[string]string{broken: "<?php }{ ("}, broken, "")
			if fault, ok := errors.AsType[*BuildError](err); !ok || !strings.Contains(fault.Output, broken) || strings.Contains(fault.Output, "clew-build-") {
				t.Errorf("a broken source gave %v", err)
			}
		})
	}
}

func TestFolders(t *testing.T) {
	for _, test := range []struct {
		name, language string
		files          map[string]string
		want           string
	}{
		{"headers", "C", map[string]string{
			"src/a.c": "#include \"b.h\"\nint main() { say(); }", "src/b.h": "void say(void);", "notes.txt": "",
			"src/b.c": "#include <stdio.h>\nvoid say(void) { puts(\"ok\"); }", "__MACOSX/a.c": "(", "src/._a.c": "(",
		}, "ok"},
		{"an include folder", "C", map[string]string{
			"src/a.c": "#include <maze/b.h>\n#include \"c.h\"\nint main() { puts(OK); }", "include/maze/b.h": "#include <stdio.h>", "include/c.h": `#define OK "ok"`,
		}, "ok"},
		{"ANSI C", "C", map[string]string{"a.c": "#include <stdio.h>\nint getline;\nsay() { puts(\"ok\"); return; }\nmain() { say(); return 0; }"}, "ok"},
		{"undeclared functions and no return", "C", map[string]string{"a.c": "main() { for (int i = 0; i < 1; i++) puts(\"ok\"); }"}, "ok"},
		{"C++11", "C++", map[string]string{"a.cpp": "#include <iostream>\nusing namespace std;\nint size;\nint main() { size = 1; cout << \"ok\"; }"}, "ok"},
		{"a subpackage", "Go", map[string]string{
			"app/go.mod": "module maze\ngo 1.21\n", "app/walk/walk.go": "package walk\nconst OK = \"ok\"",
			"app/cmd/run.go": "package main\nimport (\"fmt\"; \"maze/walk\")\nfunc main() { fmt.Print(walk.OK) }",
		}, "ok"},
		{"Windows-1252 and a class within main", "Java", map[string]string{
			"A.java": "class A { // Jos\xe9\npublic static void main(String[] a) { new Object() {}; System.out.print(\"\xe9\"); } }",
		}, "é"},
		{"Visual Studio", "C#", map[string]string{
			"A/Properties/AssemblyInfo.cs": `[assembly: System.Reflection.AssemblyVersion("1.0.*")]`, "A/obj/a.cs": "(", "A/A.csproj": "",
			"A/Program.cs": `class A { static void Main() { System.Console.Write(1.5.ToString(new System.Globalization.CultureInfo("en-US"))); } }`,
		}, "1.5"},
		{"a file in the current folder", "Ruby", map[string]string{"main.rb": "require './a'", "a.rb": "puts 'ok'"}, "ok"},
		{"modules", "Python", map[string]string{"Main.py": "import a", "a.py": "print('ok')", "venv/b.js": ""}, "ok"},
		{"no main file", "Python", map[string]string{"a.py": "", "b.py": ""}, "could begin in a.py or b.py"},
		{"UTF-16", "Python", map[string]string{"a.py": "\xff\xfe" + strings.Join(strings.Split("print('ok')\n", ""), "\x00") + "\x00"}, "ok"},
		{"a readline of its own", "JavaScript", map[string]string{
			"a.js": "const readline = require('readline'); readline.createInterface({input: process.stdin}).on('line', console.log);",
		}, "é"},
		{"no main class", "Java", map[string]string{"A.java": "class A {}"}, "No class has the method main"},
		{"no main package", "Go", map[string]string{"a.go": "package a"}, "does not build"},
		{"two languages", "Go", map[string]string{"a.go": "", "b.rb": ""}, "a.go is in Go, but b.rb is in Ruby"},
		{"no source", "Go", map[string]string{"a.hs": ""}, "no source code; expected a file that ends in .c, .cpp,"},
	} {
		t.Run(test.name, func(t *testing.T) {
			need(t, test.language)
			t.Parallel()
			got, err := buildAndRun(t, test.files, ".", "")
			if got != test.want && (err == nil || !strings.Contains(err.Error(), test.want)) {
				t.Errorf("got %q, %v; want %q", got, err, test.want)
			}
		})
	}
}

func TestMissingToolsAreNamed(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for file, want := range map[string]string{
		"a.rs": "Rust needs rustc on the PATH", "a.java": "Java needs javac with java on the PATH", "a.cs": "C# needs dotnet or mcs with mono on the PATH",
	} {
		if _, err := buildAndRun(t, map[string]string{file: ""}, file, ""); err == nil || err.Error() != want {
			t.Errorf("%s: got %v; want %s", file, err, want)
		}
	}
}

func TestABrokenToolIsNotTheSourcesFault(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in is a shell script")
	}
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	if err := os.WriteFile(filepath.Join(dir, "dotnet"), []byte("#!/bin/sh\necho No SDK was found. >&2; exit 1"), 0o777); err != nil {
		t.Fatal(err)
	}
	_, err := buildAndRun(t, map[string]string{"a.cs": ""}, "a.cs", "")
	if want := "C# needs dotnet, which is on the PATH but does not work: No SDK was found."; err == nil || err.Error() != want {
		t.Errorf("got %v; want %s", err, want)
	}
}

func TestTheMachinesFaultsAreNoBuildErrors(t *testing.T) {
	need(t, "C")
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in is a shell script")
	}
	gcc, err := exec.LookPath("gcc")
	if err != nil {
		t.Skip(err)
	}
	for want, script := range map[string]string{
		"File size limit exceeded": "ulimit -f 4",
		"No space left on device":  `case "$*" in *a.c*) echo "a.c:1: fatal error: closing a.s: No space left on device" >&2; exit 1; esac`,
		"conio.h":                  `case "$*" in *a.c*) set -- -include conio.h "$@"; esac`,
		"does not work":            `set -- --no-such-switch "$@"`,
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "gcc"), fmt.Appendf(nil, "#!/bin/sh\n%s\nexec %s \"$@\"", script, gcc), 0o777); err != nil {
			t.Fatal(err)
		}
		t.Setenv("PATH", dir+":"+filepath.Dir(gcc))
		_, err := buildAndRun(t, map[string]string{"a.c": "int main() {}"}, "a.c", "")
		// Where clang is installed too, it takes the place of a gcc that does not work.
		if _, unbuilt := errors.AsType[*BuildError](err); unbuilt || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q, and no BuildError", err, want)
		}
	}
}

func TestAProgramThatDeletesItselfCrashes(t *testing.T) {
	need(t, "C")
	t.Chdir(t.TempDir())
	writeFiles(t, map[string]string{"a.c": "#include <stdio.h>\nint main(int n, char **args) { return remove(args[0]); }"})
	source, err := FindSource("a.c")
	if err != nil {
		t.Fatal(err)
	}
	b, err := source.Build(t.Context(), Files{})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Remove()
	var run tester.Run
	for range 2 {
		run, err = b.Run(t.Context(), nil, tester.Limits{Time: time.Minute})
	}
	if run.Verdict != tester.Crash || err != nil {
		t.Errorf("the second run gave %v, %v", run.Verdict, err)
	}
}

func TestSummaryNamesTheError(t *testing.T) {
	for want, output := range map[string]string{
		"a.cs(1,2): error CS1525: oops": "Compilation failed: 1 error(s), 0 warnings\na.cs(1,2): error CS1525: oops",
		"a.c:2:1: error: oops":          "a.c: In function 'error':\na.c:1:1: warning: odd\na.c:2:1: error: oops",
		"SyntaxError: oops":             "  File \"a.py\"\n    error = (\nSyntaxError: oops",
		"a.go:1:1: oops":                "# command-line-arguments\na.go:1:1: oops",
		"F.pas(1,1) Fatal: oops":        "F.pas(1,1) Fatal: oops\nError: ppcx64 returned an error exitcode",
	} {
		if got := (&BuildError{output}).Summary(); got != want {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}
