package judge

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A Language says how source files become a program that runs.
type Language struct {
	Name    string
	StartUp time.Duration // is added to the time limit of each run

	endings    []string
	toolchains []toolchain       // the first that is installed is used
	support    map[string]string // files that are put beside the sources
	env        []string
	version    string // the argument that asks a tool for its version, if not --version
	// fileName, if not nil, returns the name that a lone source file must have, or "".
	fileName func(source []byte) string
	// entry, if not nil, gives {main} once the build is done. Otherwise it is the main source file.
	entry func(dir, mainFile string) (string, error)
}

// BeginsAtFile reports whether a program is started from one file, which brings in the
// others by itself. If not, all its files are built together, and one has a main function.
func (l Language) BeginsAtFile() bool {
	return l.entry == nil && strings.Contains(l.toolchains[0].build+l.toolchains[0].run, "{main}")
}

// A toolchain is two command lines, whose words are parted by spaces. Both run
// in the scratch folder, and may hold these:
//
//	{dir}      the scratch folder
//	{sources}  every source file
//	{main}     where the program begins
//	{program}  the executable that the build writes
//	{printed}  what the build printed
type toolchain struct{ build, run string }

// Online judges define ONLINE_JUDGE, and their older compilers still declare gets.
const (
	cFlags     = " -O2 -w -DONLINE_JUDGE -include clew-gets.h -o {program} {sources} -lm"
	getsHeader = "#ifdef __cplusplus\nextern \"C\"\n#endif\nchar *gets(char *);\n"
)

// pythonCheck also prints the interpreter, since a version manager's stand-in
// for it can take ten times as long to start.
const pythonCheck = `import sys
sys.tracebacklimit = 0
for name in sys.argv[1:]:
    with open(name, "rb") as source:
        compile(source.read(), name, "exec")
print(sys.executable)
`

// codinGameGlobals reads no input until readline is called, so a program may read it in its own way.
const codinGameGlobals = `let lines;
let next = 0;
globalThis.readline = () => {
  lines ??= require("fs").readFileSync(0, "utf8").replace(/\n$/, "").split("\n");
  return lines[next++] ?? null;
};
globalThis.print = console.log;
globalThis.printErr = console.error;
`

// The project targets whichever framework came with the SDK, and so needs no download.
const (
	dotnetProject = `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType>
<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
<ImplicitUsings>enable</ImplicitUsings>
<AllowUnsafeBlocks>true</AllowUnsafeBlocks>
<InvariantGlobalization>true</InvariantGlobalization>
<UseAppHost>false</UseAppHost>
<UseSharedCompilation>false</UseSharedCompilation>
<WarningLevel>0</WarningLevel>
</PropertyGroup></Project>
`
	noPackageSources = "<configuration><packageSources><clear/></packageSources></configuration>\n"
)

// Languages returns every language that can be built.
func Languages() []Language {
	native := func(compilers ...string) (toolchains []toolchain) {
		for _, compiler := range compilers {
			toolchains = append(toolchains, toolchain{compiler, "{program}"})
		}
		return toolchains
	}
	const c, cpp = " -std=gnu17" + cFlags, " -std=gnu++2a" + cFlags
	python := func(name string) toolchain {
		return toolchain{name + " -I -X utf8 clew-check {sources}", "{printed} -X utf8 {main}"}
	}
	pythons := []toolchain{python("python3"), python("python")}
	if runtime.GOOS == "windows" { // where python3 may be only a link to the Microsoft Store
		pythons = []toolchain{python("py"), python("python")}
	}
	return []Language{
		{
			Name: "C", endings: []string{".c"},
			toolchains: native("gcc"+c, "clang"+c),
			support:    map[string]string{"clew-gets.h": getsHeader},
		},
		{
			Name: "C++", endings: []string{".cpp", ".cc", ".cxx"},
			toolchains: native("g++"+cpp, "clang++"+cpp),
			support:    map[string]string{"clew-gets.h": getsHeader},
		},
		{
			Name: "Go", endings: []string{".go"},
			toolchains: native("go build -o {program} {sources}"),
			env:        []string{"GOWORK=off", "GOFLAGS="},
			version:    "version",
			fileName:   func([]byte) string { return "main.go" }, // go gives a meaning to names such as _a.go and a_test.go
		},
		{
			Name: "Java", endings: []string{".java"}, StartUp: time.Second,
			toolchains: []toolchain{{
				"javac -encoding UTF-8 -nowarn -d classes {sources}",
				"java -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp {dir}/classes {main}",
			}},
			version: "-version", fileName: javaFileName, entry: javaMainClass,
		},
		{
			Name: "Rust", endings: []string{".rs"},
			toolchains: native("rustc -O --edition 2021 -A warnings --crate-name main -o {program} {main}"),
		},
		{
			Name: "Python", endings: []string{".py"}, StartUp: time.Second / 2,
			toolchains: pythons,
			support:    map[string]string{"clew-check": pythonCheck},
		},
		{
			Name: "JavaScript", endings: []string{".js", ".mjs", ".cjs"}, StartUp: time.Second / 2,
			toolchains: []toolchain{{"node --check {main}", "node --require {dir}/clew-globals.cjs {main}"}},
			support:    map[string]string{"clew-globals.cjs": codinGameGlobals},
		},
		{
			Name: "Ruby", endings: []string{".rb"}, StartUp: time.Second / 2,
			toolchains: []toolchain{{"ruby -c {main}", "ruby -E UTF-8 {main}"}},
		},
		{
			Name: "C#", endings: []string{".cs"}, StartUp: time.Second,
			toolchains: []toolchain{
				{"dotnet build clew.csproj --nologo --disable-build-servers -c Release -v quiet -o out", "dotnet {dir}/out/clew.dll"},
				{"mcs -optimize -unsafe -warn:0 -r:System.Numerics -out:program.exe {sources}", "mono {dir}/program.exe"},
			},
			support: map[string]string{"clew.csproj": dotnetProject, "nuget.config": noPackageSources},
			env:     []string{"DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1", "DOTNET_EnableDiagnostics=0"},
		},
	}
}

// LanguageOf tells a file's language by its ending, in either case.
func LanguageOf(file string) (Language, bool) {
	for _, language := range Languages() {
		if slices.Contains(language.endings, strings.ToLower(filepath.Ext(file))) {
			return language, true
		}
	}
	return Language{}, false
}

// Endings returns the usual ending of a source file in each language.
func Endings() []string {
	var endings []string
	for _, language := range Languages() {
		endings = append(endings, language.endings[0])
	}
	return endings
}

// tools returns the programs that must be installed.
func (t toolchain) tools() []string {
	build, _, _ := strings.Cut(t.build, " ")
	run, _, _ := strings.Cut(t.run, " ")
	if run == build || strings.HasPrefix(run, "{") {
		return []string{build}
	}
	return []string{build, run}
}
