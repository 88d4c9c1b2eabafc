package server

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/clew/clew/internal/kinds/dungeons"
	"github.com/clew/clew/internal/tester"
)

// test drops a program for Dungeons and Maps, and starts its test with the seed of docs/learning.md.
func (b tab) test(name, source string) {
	b.Helper()
	b.run(`location.hash = "test=dungeons"; $("#test-seed").value = "8"`)
	b.waitUntil(`$("#test-view").checkVisibility()`)
	b.drop(name, []byte(source))
	b.click("#test-run")
}

// freshJavaScript is right, unless it finds what an earlier run left behind.
const freshJavaScript = `if (globalThis.best || [].last || Math.abs(-1) !== 1) throw new Error("stale");
Array.prototype.last = Math.abs = () => 0;
const readline = require("readline"), lines = [];
readline.createInterface({input: process.stdin}).on("line", (line) => lines.push(line)).on("close", async () => {
  const [[, height], start, [count]] = lines.splice(0, 3).map((line) => line.split(" ").map(Number));
  best = "TRAP";
  for (let i = 0, least = 999; i < count; i++) {
    const map = await lines.splice(0, height);
    let [row, col] = start, steps = 0;
    for (let tile; /[<>^v]/.test(tile = map[row]?.[col] ?? "") && steps < least; steps++) {
      row += (tile == "v") - (tile == "^"), col += (tile == ">") - (tile == "<");
    }
    if (map[row]?.[col] == "T" && steps < least) [best, least] = [i, steps];
  }
  console.log("%s", best);
  process.exit(0);
});`

func testAWrongProgram(b tab) {
	judge := tester.Tester{Cases: tester.Cases{Kind: dungeons.New()}, Timeout: tester.DefaultTimeout, Jobs: 2}
	judge.Program = func(context.Context, []byte, tester.Limits) (tester.Run, error) {
		return tester.Run{Stdout: []byte("1\n")}, nil
	}
	want, err := judge.Test(b.Context(), tester.Plan{Seed: 8, Runs: tester.DefaultRuns})
	if err != nil {
		b.Fatal(err)
	}
	b.test("one.js", "print(1)")
	for _, sentence := range want.Sentences() {
		b.expect("#test-result", sentence)
	}
	b.expect("#test-command", "clew judge dungeons --seed 8 program.js")
	b.click("#test-open-case")
	b.demand(`$("#text").value === %q && $("#board").checkVisibility()`, want.Failure.Input)

	b.test("right.js", freshJavaScript)
	b.expect("#test-verdict", "Passed 300 of 300 cases")
	b.reload()
	b.demand(`$("#program").value === %q && location.hash === "#test=dungeons" && !$("iframe")`, freshJavaScript)

	// What a file or the starter code replaces can be brought back, even after a reload.
	b.click("#test-previous")
	b.demand(`$("#program").value === "print(1)"`)
	b.click("#test-starter")
	b.reload()
	b.click("#test-previous")
	b.demand(`$("#program").value === "print(1)"`)
}

func testABrokenProgram(b tab) {
	for source, want := range map[string]string{
		"let a;\nlet b = = 1;\n":                                      "Line 2:SyntaxError",
		"\n\n(async () => null.length)()":                             "Line 3:TypeError",
		"function f() { f() }\nf()":                                   "the browser’s stack",
		"if (readline() == '4 4') for (;;) print('x'.repeat(100000))": "more than 1 MiB",
		"\nfor await (const line of []);":                             "Line 2:This page cannot run",
		"\nrequire('os')":                                             "Line 2:This page has no module",
	} {
		b.test("a.js", source)
		b.expect("#test-result", want)
	}
	b.test("loop.js", "for (;;);")
	b.waitUntil(`$("#test-stage").textContent.startsWith("Judging")`)
	b.run(`$("#test-run").click()`)
	b.expect("#test-verdict", "cancelled")
	b.demand(`!$("iframe")`)
}

func keepAProgramApart(b tab) {
	var requests atomic.Int32
	own := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	defer own.Close()
	b.allow("Content Security Policy")
	b.test("a.js", fmt.Sprintf(`const url = %q;
		const refused = (attempt) => { try { attempt(); return false } catch { return true } };
		fetch(url, {mode: "no-cors"}).catch(() => {});
		refused(() => importScripts(url));
		refused(() => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send() });
		require(["storage", refused(() => indexedDB.open("a")), "page", typeof document].join(" "))`, own.URL))
	b.expect("#test-details", "storage true page undefined")
	if n := requests.Load(); n > 0 {
		b.Errorf("the program made %d requests", n)
	}
}

func pasteAnOutput(b tab) {
	b.enter("test")
	b.choose("#test-language", "other")
	for output, want := range map[string]string{"0": "You chose map 0", "1\r\n": "That is the right output"} {
		b.settle()
		b.run(`$("#case-output").value = %q`, output)
		b.click("#case-check")
		b.expect("#test-verdict", want)
	}
	b.click("#case-on")
	b.expect("#case-title", "Case 2 of")
	b.expect("#test-command", "clew judge dungeons")
}

func TestTheFullPageInChromium(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat("../workbench/node_modules/pyodide"); err != nil && os.Getenv("CLEW_REQUIRE_BROWSER") != "1" {
		t.Skip("the full page needs npm's packages; run .ci/run install")
	}
	b := newTab(startChromium(t), t, buildSite(t, "--full"))
	right, err := os.ReadFile("../../examples/class/student-1.py")
	if err != nil {
		t.Fatal(err)
	}
	manual, err := os.ReadFile("../../docs/learning.md")
	if err != nil {
		t.Fatal(err)
	}
	_, wrong, _ := strings.Cut(string(manual), "```python\n")
	wrong, _, _ = strings.Cut(wrong, "```")
	const leavesTraces = `import logging, math, os, sys
assert not logging.root.handlers
logging.basicConfig()
assert not hasattr(math, "mine") and not os.listdir() and sys.getrecursionlimit() == 1000
math.mine = open("work.txt", "w")
sys.setrecursionlimit(5000)
sys.stdin = open(0)
`
	for _, try := range []struct{ name, source, want string }{
		{"a.py", leavesTraces + string(right), "Passed 300 of 300 cases"},
		{"a.py", "\nimport asyncio\n", "Line 2:This page cannot run"},
		{"a.py", "a = 1\nif a\n", "Line 2:SyntaxError"},
		{"a.py", wrong, "Line 10:IndexError"},
		{"a.py", "\nimport numpy\n", "Line 2:This page has no module"},
		{"a.py", "while input() == '4 4':\n    while True: print('x' * 100000)\n", "more than 1 MiB"},
		{"a.ts", "\nnamespace A { export const a = 1 }\n", "Line 2:This page cannot run"},
		{"a.ts", "class A { n = this.s.length; constructor(private s: string) {} }\nprint(`size ${new A('ab').n}`)\n", "size 2"},
		{"a.ts", "import * as fs from 'fs';\ninterface A { a: number }\nconst a: A = JSON.parse(fs.readFileSync(0, 'utf8'));\n", "Line 3:SyntaxError"},
	} {
		b.test(try.name, try.source)
		b.expect("#test-result", try.want)
	}

	b.follow("game")
	if sent := b.downloadBy("#game-share"); len(sent) > 5_000_000 || !strings.Contains(sent, `id="engine.wasm"`) || strings.Contains(sent, "interface A") {
		t.Errorf("the page that is sent has %d bytes; want the engine, and no Python or program", len(sent))
	}
}
