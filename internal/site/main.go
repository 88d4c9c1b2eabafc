// Site writes the workbench as one HTML page that needs no server. scripts/site
// runs it from the root of the module, after filling a folder with what it needs.
//
// All but the markup goes in as base64, which survives an editor that trims
// spaces or changes line endings. Large parts are also compressed, and
// page/parts.js unpacks each when it is first needed.
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"flag"
	"fmt"
	"html"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const pageDir = "internal/workbench/page/"

// The most bytes that each form of the page may have.
const (
	maxPlainBytes = 5_000_000
	maxFullBytes  = 15_000_000
)

func main() {
	log.SetFlags(0)
	full := flag.Bool("full", false, "add Python and TypeScript, from the folder's node_modules")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: site [-full] FOLDER >PAGE, where scripts/site has filled FOLDER")
	}
	stage := flag.Arg(0)
	content, maxBytes := "", maxPlainBytes
	if *full {
		content, maxBytes = fullContent(stage), maxFullBytes
	}
	// The engine comes last, so that a file that is cut short cannot seem whole.
	content += "<pre hidden>" + html.EscapeString(read(stage, "notices")) + "</pre>\n" +
		part("sandbox.html", read(pageDir, "sandbox.html")) +
		part("run-javascript.js", read(pageDir, "run-javascript.js")) +
		part("worker.js", read(stage, "wasm_exec.js")+read(pageDir, "worker.js")) +
		part("engine.wasm", read(stage, "engine.wasm"))
	page := wholePage(content)
	if len(page) > maxBytes {
		log.Fatalf("the page has %d bytes, past its limit of %d", len(page), maxBytes)
	}
	if _, err := os.Stdout.WriteString(page); err != nil {
		log.Fatal(err)
	}
}

// fullContent returns what runs Python and TypeScript, in one element that a page sent as a game leaves out.
func fullContent(stage string) string {
	pyodide := filepath.Join(stage, "node_modules", "pyodide")
	return "<div data-full hidden><pre>" + html.EscapeString(read(stage, "full-notices")) + "</pre>\n" +
		part("strip-types.js", bundle(filepath.Join(stage, "full", "strip-types.js"))) +
		part("run-python.js", bundle(filepath.Join(stage, "full", "run-python.js"))) +
		part("run.py", read(stage, "full/run.py")) +
		part("pyodide-lock.json", read(pyodide, "pyodide-lock.json")) +
		part("pyodide.asm.wasm", read(pyodide, "pyodide.asm.wasm")) +
		part("python_stdlib.zip", read(pyodide, "python_stdlib.zip")) + "</div>\n"
}

// wholePage returns index.html with all that it refers to inside it, and more content at its end.
func wholePage(content string) string {
	page := regexp.MustCompile(`(href|src)="[\w-]+\.(css|js|svg)"`).ReplaceAllStringFunc(read(pageDir, "index.html"), inline)
	return strings.NewReplacer(
		"<title>", `<meta http-equiv="Content-Security-Policy" content="`+policy()+"\">\n  <title>",
		"<body>", "<body data-standalone>",
		"</body>", content+"</body>",
	).Replace(page)
}

// policy allows nothing that is outside the page. The sandbox inherits it, and
// needs its own script and eval.
func policy() string {
	_, script, _ := strings.Cut(read(pageDir, "sandbox.html"), "<script>")
	script, _, _ = strings.Cut(script, "</script>")
	return "default-src 'none'; script-src data: 'unsafe-eval' '" + checksum(script) + "'; worker-src blob:; style-src data:; " +
		"img-src data:; base-uri 'none'; form-action 'none'"
}

// inline turns an attribute that names a file into one that holds it. A script
// also gets its checksum, so that a damaged one does not run at all.
func inline(attribute string) string {
	key, name, _ := strings.Cut(strings.TrimSuffix(attribute, `"`), `="`)
	switch filepath.Ext(name) {
	case ".css":
		return dataAttribute(key, "text/css", bundle(pageDir+name))
	case ".js":
		script := bundle(pageDir + name)
		return dataAttribute(key, "text/javascript", script) + ` integrity="` + checksum(script) + `"`
	}
	return dataAttribute(key, "image/svg+xml", read(pageDir, name))
}

func dataAttribute(key, mediaType, content string) string {
	return fmt.Sprintf(`%s="data:%s;base64,%s"`, key, mediaType, base64.StdEncoding.EncodeToString([]byte(content)))
}

func checksum(content string) string {
	sum := sha256.Sum256([]byte(content))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// part returns the element that holds a file, in lines that an editor can cope with.
func part(name, content string) string {
	const bytesPerLine = 600 // a multiple of 3, so that base64 pads only the last line
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid, and a Buffer cannot fail
	_, _ = w.Write([]byte(content))
	_ = w.Close()

	var element strings.Builder
	fmt.Fprintf(&element, "<script type=\"text/plain\" id=%q>\n", name)
	for line := range slices.Chunk(packed.Bytes(), bytesPerLine) {
		fmt.Fprintln(&element, base64.StdEncoding.EncodeToString(line))
	}
	return element.String() + "</script>\n"
}

func read(folder, name string) string {
	content, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		log.Fatal(err)
	}
	return string(content)
}
