package judge

import (
	"bytes"
	"runtime"
	"time"
)

// cFlags define ONLINE_JUDGE, as online judges do. The warnings are those that may explain a crash.
const cFlags = " {dialect} -O2 -Wuninitialized -Wreturn-type -Wno-unused-result -DONLINE_JUDGE -include clew-gets.h {includes} -o {program} {sources} -lm"

// lenientC lets through what was only a warning before gcc 14 and clang 16, such as a missing #include.
const lenientC = " -fcommon -fpermissive -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion"

const (
	javaFlags = " -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8"
	runNode   = "node --require {dir}/clew-globals.cjs"
)

// Languages returns every language that can be built.
func Languages() []Language {
	// UVa builds ANSI C, C++11 and C++98, in which fewer names are taken and less is an error.
	c := []string{"-std=gnu17", "-std=gnu2x", "-std=gnu17" + lenientC, "-ansi" + lenientC}
	cpp := []string{"-std=gnu++2a", "-std=gnu++2b", "-std=gnu++11", "-std=gnu++98"}
	utf8Locale := []string{"LC_ALL=C.UTF-8"} // without one, the JVM cannot open José.java
	python := func(name string) toolchain {
		return toolchain{build: name + " -I -X utf8 clew-check {sources}", run: "{printed} -X utf8 {main}"}
	}
	pythons := []toolchain{python("python3"), python("python")}
	if runtime.GOOS == "windows" { // where python3 may be only a link to the Microsoft Store
		pythons = []toolchain{python("py"), python("python")}
	}
	return []Language{
		{
			Name: "C", endings: []string{".c"}, sample: "#include <stdio.h>\nint main(void) { return 0; }\n",
			toolchains: []toolchain{{"gcc" + cFlags, "{program}", c}, {"clang" + cFlags, "{program}", c}},
			support:    map[string]string{"clew-gets.h": getsHeader},
		},
		{
			Name: "C++", endings: []string{".cpp", ".cc", ".cxx"}, sample: "#include <cstdio>\nint main() {}\n",
			toolchains: []toolchain{{"g++" + cFlags, "{program}", cpp}, {"clang++" + cFlags, "{program}", cpp}},
			support:    map[string]string{"clew-gets.h": getsHeader},
		},
		{
			Name: "Go", endings: []string{".go"}, sample: "package main\nfunc main() {}\n",
			toolchains:  []toolchain{{build: "go build -C {maindir} -o {program} {package}", run: "{program}"}},
			env:         []string{"GOWORK=off", "GOFLAGS=", "GOPROXY=off", "GOTOOLCHAIN=local"},
			mainPattern: `(?m)^func main\(`,
			fileName:    func(string, []byte) string { return "main.go" }, // go gives a meaning to names such as _a.go and a_test.go
		},
		{
			Name: "Java", endings: []string{".java"}, StartUp: time.Second, sample: "class Main { public static void main(String[] a) {} }\n",
			toolchains: []toolchain{{build: "javac -encoding UTF-8 -nowarn -d classes {sources}", run: "java" + javaFlags + " -cp {dir}/classes {main}"}},
			newer:      &feature{"void main() and the class IO need Java 25", usesJava25, "void main() { IO.print(\"\"); }\n"},
			env:        utf8Locale,
			onlyUTF8:   true, fileName: javaFileName, entry: javaMainClass,
		},
		{
			Name: "Rust", endings: []string{".rs"}, sample: "fn main() {}\n",
			toolchains: []toolchain{{build: "rustc -O --edition 2021 -A warnings --crate-name main -o {program} {main}", run: "{program}"}},
		},
		{
			Name: "Python", endings: []string{".py"}, StartUp: time.Second / 2,
			toolchains: pythons,
			support:    map[string]string{"clew-check": pythonCheck},
		},
		{
			Name: "JavaScript", endings: []string{".js", ".mjs", ".cjs"}, StartUp: time.Second / 2,
			toolchains: []toolchain{{build: "node --check {main}", run: runNode + " {main}"}},
			support:    map[string]string{"clew-globals.cjs": codinGameGlobals},
		},
		{
			Name: "TypeScript", endings: []string{".ts"}, StartUp: time.Second, sample: "const n: number = 0;\n",
			toolchains: []toolchain{
				{build: "tsc --noCheck --target es2022 --module commonjs {main}", run: runNode + " {stem}.js"},
				{build: "node --no-warnings clew-check.cjs {main}", run: runNode + " --no-warnings {main}"},
			},
			support: map[string]string{"clew-globals.cjs": codinGameGlobals, "clew-check.cjs": typeScriptCheck},
		},
		{
			Name: "Ruby", endings: []string{".rb"}, StartUp: time.Second / 2,
			toolchains: []toolchain{{build: "ruby -c {main}", run: "ruby -E UTF-8 {main}"}},
		},
		{
			Name: "PHP", endings: []string{".php"}, StartUp: time.Second / 2, sample: "<?php\n",
			toolchains: []toolchain{{build: "php" + phpFlags + " -l {main}", run: "php" + phpFlags + " {main}"}},
		},
		{
			Name: "C#", endings: []string{".cs"}, StartUp: time.Second, sample: "class A { static void Main() { System.Console.Write(\"\"); } }\n",
			toolchains: []toolchain{
				{build: "dotnet build clew.csproj --nologo -nodeReuse:false -c Release -v quiet -o out", run: "dotnet {dir}/out/clew.dll"},
				{build: "mcs -optimize -unsafe -warn:0 -r:System.Numerics -out:program.exe {sources}", run: "mono {dir}/program.exe"},
			},
			newer:   &feature{"statements outside a class need dotnet", usesTopLevelStatements, "System.Console.Write(\"\");\n"},
			support: map[string]string{"clew.csproj": dotnetProject, "nuget.config": noPackageSources},
			env:     []string{"DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1", "DOTNET_EnableDiagnostics=0", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"},
		},
		{
			Name: "Kotlin", endings: []string{".kt"}, StartUp: time.Second, sample: "fun main() {}\n",
			toolchains: []toolchain{{build: "kotlinc -nowarn -include-runtime -d program.jar {sources}", run: "java" + javaFlags + " -jar {dir}/program.jar"}},
			env:        utf8Locale,
		},
		{
			Name: "Pascal", endings: []string{".pas", ".pp", ".dpr", ".lpr"}, sample: "begin end.\n",
			toolchains:  []toolchain{{"fpc {dialect} -O2 -l- -v0ew -dONLINE_JUDGE -o{program} {main}", "{program}", []string{"-Mfpc", "-Mobjfpc", "-Mdelphi", "-Mtp"}}},
			mainPattern: `(?im)^\s*program\s`,
		},
	}
}

// phpFlags keep PHP's own warnings out of the answer.
const phpFlags = " -d display_errors=stderr -d log_errors=0 -d short_open_tag=1 -d memory_limit=-1"

func usesTopLevelStatements(source []byte) bool {
	return bytes.Contains(source, []byte("Console.")) && !bytes.Contains(source, []byte("Main"))
}
