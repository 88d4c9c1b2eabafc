package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience is how long a condition may take on a loaded machine. No test waits it out and passes.
const patience = 90 * time.Second

// startChromium returns a browser that lasts as long as the test.
func startChromium(t *testing.T) context.Context {
	t.Helper()
	// The headless shell opens a tab in a fraction of the time.
	names := []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"}
	if chosen := os.Getenv("CLEW_CHROMIUM"); chosen != "" {
		names = []string{chosen}
	}
	var path string
	for _, name := range names {
		if path, _ = exec.LookPath(name); path != "" {
			break
		}
	}
	if missing := "found no " + strings.Join(names, " or ") + "; install Chromium, or name it in CLEW_CHROMIUM"; path == "" {
		if os.Getenv("CLEW_REQUIRE_BROWSER") == "1" {
			t.Fatal(missing)
		}
		t.Skip(missing)
	}

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(patience))
	allocator, stopAllocator := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stopAllocator)
	chromium, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	if err := chromedp.Do(chromium); err != nil {
		t.Fatalf("starting %s: %v", path, err)
	}
	return chromium
}

// A tab shows the workbench of a server of its own. Anything in its console fails the test.
type tab struct {
	*testing.T
	ctx  context.Context
	site string // the file that it shows in place of the server's page, if any
	// down makes the server drop every connection.
	down *atomic.Bool
	// allowed has parts of the messages that may stand in its console.
	allowed *[]string
}

func (b tab) allow(message string) { *b.allowed = append(*b.allowed, message) }

func newTab(chromium context.Context, t *testing.T, site string) tab {
	handler, down := newHandler("", testLimits()), new(atomic.Bool)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if down.Load() {
			panic(http.ErrAbortHandler)
		}
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	ctx, stop := chromedp.NewContext(chromium)
	t.Cleanup(stop)
	b := tab{t, ctx, site, down, new([]string)}
	messages := chromedp.Console(ctx)
	t.Cleanup(func() {
		const last = "the test is over"
		b.run(`console.log(%q)`, last)
		for m, err := range messages {
			if err != nil || m.Text == last {
				break
			}
			if !slices.ContainsFunc(*b.allowed, func(part string) bool { return strings.Contains(m.Text, part) }) {
				t.Errorf("console: %s", m.Text)
			}
		}
	})
	b.do(chromedp.EmulateViewport(1280, 800))
	if site == "" {
		b.visit(server.URL + "#workbench")
		return b
	}
	// Every file has the same storage, so a tab clears what the one before it left.
	b.visit("file://" + filepath.ToSlash(site) + "#workbench")
	if value[int](b, "localStorage.length") > 0 {
		b.run("localStorage.clear()")
		b.reload()
	}
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

// value evaluates a script, in which $ finds an element.
func value[T any](b tab, script string, args ...any) T {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, 2*patience)
	defer cancel()
	script = "{ const $ = (s) => document.querySelector(s); " + fmt.Sprintf(script, args...) + " }"
	v, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.Fatalf("%.300s: %v", script, err)
	}
	return v
}

func (b tab) run(script string, args ...any) {
	b.Helper()
	value[chromedp.Void](b, script, args...)
}

func (b tab) waitUntil(condition string) {
	b.Helper()
	b.run(`new Promise((resolve, reject) => {
		const end = Date.now() + %d;
		const look = () => (%s) ? resolve() : Date.now() > end ? reject(new Error("never came true")) : setTimeout(look, 10);
		look();
	})`, patience.Milliseconds(), condition)
}

// settle waits until all that was asked for is shown.
func (b tab) settle() {
	b.Helper()
	b.waitUntil(`$("main")?.ariaBusy === "false"`)
}

// before runs a script at the start of each page that the tab opens from now on.
func (b tab) before(script string) {
	b.Helper()
	if _, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}); err != nil {
		b.Fatal(err)
	}
}

// enter goes to a view by way of the start page.
func (b tab) enter(view string) {
	b.Helper()
	for _, to := range []string{"home", view} {
		b.click("#to-" + to)
		b.waitUntil(`document.body.dataset.view === "` + to + `"`)
	}
}

// goBy moves through the tab's history, as its Back and Forward buttons do.
func (b tab) goBy(entries int) {
	b.Helper()
	b.settle()
	b.run(`new Promise((resolve) => { addEventListener("hashchange", () => resolve(), {once: true}); history.go(%d) })`, entries)
}

// copiedBy returns what a click puts on the clipboard.
func (b tab) copiedBy(selector string) string {
	b.Helper()
	b.run(`window.copied = undefined; navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	b.click(selector)
	b.waitUntil("window.copied")
	return value[string](b, "window.copied")
}

// receive returns another tab, which has opened what a button shares: a link, or from disk a page.
func (b tab) receive(selector string) tab {
	b.Helper()
	if b.site == "" {
		_, link, _ := strings.Cut(b.copiedBy(selector), "#")
		other := newTab(b.ctx, b.T, "")
		other.follow(link)
		return other
	}
	sent := filepath.Join(b.TempDir(), "sent.html")
	if err := os.WriteFile(sent, []byte(b.downloadBy(selector)), 0o666); err != nil {
		b.Fatal(err)
	}
	other := newTab(b.ctx, b.T, b.site)
	other.visit("file://" + filepath.ToSlash(sent))
	return other
}

func (b tab) visit(url string) {
	b.Helper()
	b.do(chromedp.Navigate(url))
	b.settle()
}

func (b tab) reload() {
	b.Helper()
	b.do(chromedp.Reload())
	b.settle()
}

// expect demands that the text or value of an element contains want.
func (b tab) expect(selector, want string) {
	b.Helper()
	b.settle()
	if got := value[string](b, `const e = $(%q); e.matches("textarea, input") ? e.value : e.textContent`, selector); !strings.Contains(got, want) {
		b.Fatalf("%s holds %.500q, want %q", selector, got, want)
	}
}

func (b tab) demand(condition string, args ...any) {
	b.Helper()
	b.settle()
	if !value[bool](b, "Boolean("+condition+")", args...) {
		b.Fatalf("not so: "+condition, args...)
	}
}

// spot returns the place on the screen of a share of an element's width and height.
func (b tab) spot(selector string, across, down float64) (x, y float64) {
	b.Helper()
	b.settle()
	at := value[[2]float64](b, `const e = $(%q); e.scrollIntoView({block: "nearest"}); const r = e.getBoundingClientRect();
		[r.x + r.width * %v, r.y + r.height * %v]`, selector, across, down)
	return at[0], at[1]
}

func (b tab) click(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.do(chromedp.MouseClickXY(b.spot(selector, 0.5, 0.5)))
	}
}

// cell returns the middle of a cell of the first board.
func (b tab) cell(row, col int) (x, y float64) {
	b.Helper()
	b.settle()
	shown := value[string](b, `document.dispatchEvent(new Event("visibilitychange")); // at which the page saves its work
		const {input, mode, only} = JSON.parse(sessionStorage.clew).work;
		sessionStorage.clear();
		JSON.stringify({input, mode, only})`)
	var f struct {
		Width, Height int
		Boards        []struct {
			X, Y, Width float64
			Columns     int
		}
	}
	if err := json.Unmarshal(request("POST", "/api/v1/draw", shown).Body.Bytes(), &f); err != nil || len(f.Boards) == 0 {
		b.Fatalf("%s has no board: %v", shown, err)
	}
	first := f.Boards[0]
	size := first.Width / float64(first.Columns)
	return b.spot("#board", (first.X+size*(float64(col)+0.5))/float64(f.Width), (first.Y+size*(float64(row)+0.5))/float64(f.Height))
}

func (b tab) press(keys string, modifiers ...chromedp.Modifier) {
	b.Helper()
	b.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// paste replaces all of the text, and does not wait for what follows.
func (b tab) paste(text string) {
	b.Helper()
	b.run(`$("#text").select(); $("#text").focus(); $("#text").dispatchEvent(new InputEvent("beforeinput")); document.execCommand("insertText", false, %s)`, jsonOf(text))
}

func (b tab) example(name string) {
	b.Helper()
	b.click("#examples summary", fmt.Sprintf("button[value=%q]", name))
}

func (b tab) drop(name string, content []byte) {
	b.Helper()
	b.run(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([Uint8Array.from(atob(%s), (c) => c.charCodeAt(0))], %q));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}))`, jsonOf(content), name)
}

// drag holds the left button down along some cells, which may lie off the board.
func (b tab) drag(cells ...[2]int) {
	b.Helper()
	var steps []chromedp.Action[chromedp.Void]
	var x, y float64
	for i, at := range cells {
		x, y = b.cell(at[0], at[1])
		event := chromedp.MouseMoved
		if i == 0 {
			event = chromedp.MousePressed
		}
		steps = append(steps, chromedp.MouseEvent(event, x, y, chromedp.ButtonLeft))
	}
	b.do(append(steps, chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft))...)
}

// choose picks a value in a select.
func (b tab) choose(selector, value string) {
	b.Helper()
	b.settle()
	b.run(`const e = $(%q); e.value = %q; for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, {bubbles: true}))`, selector, value)
}
