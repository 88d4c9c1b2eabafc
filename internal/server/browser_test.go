package server

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// pushBoard is solved only by a push into row 2 from the left, and then down, right, right, down.
const pushBoard = "P##\n-+#\n##T\n+\n"

const dosFile = "1\r\n\xdb\xdb\xdb\xdb\r\n\xdb* \xdb\r\n\xdb\xdb\xdb\xdb\r\n_____\r\n\x1a"

type use struct {
	name string
	try  func(tab)
}

// usesOfBoth are tried on the served page and on the one that needs no server.
// They send every route through both, and cover all in which the two differ.
var usesOfBoth = []use{
	{"the opening choice", chooseFromTheStart},
	{"edit and undo", editAndUndo},
	{"link and reload", linkAndReload},
	{"files in and out", dropAndDownload},
	{"generate", generateACase},
	{"every example", solveEveryExample},
	{"a wrong program", testAWrongProgram},
	{"a program is kept apart", keepAProgramApart},
	{"a pasted output", pasteAnOutput},
	{"the game by touch", playByTouch},
	{"the game is sent", sendABoard},
}

var usesOfServed = []use{
	{"paste and solve", pasteAndSolve},
	{"an error is marked", markAnError},
	{"keyboard alone", useTheKeyboard},
	{"step and paint", stepAndPaint},
	{"watch a search", watchASearch},
	{"several pushes", watchSeveralPushes},
	{"hostile markup", showMarkup},
	{"phone and themes", shrinkAndDarken},
	{"thin walls of a large picture", shrinkAPicture},
	{"the encoding is kept", keepTheEncoding},
	{"what outlasts a paste", pasteOverAKind},
	{"a drag paints only its way", dragOffTheBoard},
	{"a drag draws a thin wall", dragAThinWall},
	{"two fingers", panWithTwoFingers},
	{"the board stays put", holdTheButtonDown},
	{"nothing is lost", reloadAtOnce},
	{"too large for a reload", reloadALargeFile},
	{"a pasted picture", pasteAPicture},
	{"new", beginABlank},
	{"errors lead to controls", followAnError},
	{"a guess is overruled", overruleAGuess},
	{"small screens", fitSmallScreens},
	{"many maps", pageThroughMaps},
	{"a far error", scrollToAnError},
	{"seeds and loops", generateALoop},
	{"a broken program", testABrokenProgram},
	{"late replies", holdRepliesBack},
	{"the server comes back", stopTheServer},
	{"a request fails or hangs", loseARequest},
	{"the game by keys", playByKeys},
	{"the game's hints", takeHints},
	{"the game's stored version 1", migrateProgress},
	{"each board keeps its game", keepEachGame},
	{"no board is skipped", goOnOnlyAfterAWin},
	{"the daily puzzle", playTheDays},
	{"the ending", reachTheEnding},
	{"a large board", playALargeBoard},
	{"the game on small screens", fitTheGame},
	{"between game and workbench", editAGameBoard},
}

var usesOfSite = []use{
	{"a long solve is cancelled", cancelALongSolve},
	{"a reload is cancelled", cancelAReload},
	{"a changed file", openAChangedFile},
	{"an old browser", useAnOldBrowser},
}

func TestInChromium(t *testing.T) {
	t.Parallel()
	chromium := startChromium(t)
	for _, u := range slices.Concat(usesOfServed, usesOfBoth) {
		t.Run(u.name, func(t *testing.T) { u.try(newTab(chromium, t, "")) })
	}
}

func TestTheSiteInChromium(t *testing.T) {
	t.Parallel()
	chromium, site := startChromium(t), buildSite(t)
	for _, u := range slices.Concat(usesOfSite, usesOfBoth) {
		t.Run(u.name, func(t *testing.T) { u.try(newTab(chromium, t, site)) })
	}
}

func buildSite(t *testing.T, flags ...string) (file string) {
	t.Helper()
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("scripts/site needs bash")
	}
	file = filepath.Join(t.TempDir(), "clew.html")
	if out, err := exec.CommandContext(t.Context(), "bash", slices.Concat([]string{"../../scripts/site"}, flags, []string{file})...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return file
}

// solveEveryExample holds what the page downloads to what the command prints.
func solveEveryExample(b tab) {
	names := value[[]string](b, `[...$("#example-items").children].map((item) => item.value)`)
	if len(names) < 6 {
		b.Fatalf("only %q", names)
	}
	clew := filepath.Join(b.TempDir(), "clew.exe")
	if out, err := exec.CommandContext(b.Context(), "go", "build", "-o", clew, "../../cmd/clew").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	for _, name := range names {
		b.example(name)
		b.settle()
		flags := strings.Fields(strings.ReplaceAll(value[string](b, `$("#flag-words").textContent`), "'", ""))
		want, err := exec.CommandContext(b.Context(), clew, append([]string{"solve", "../../examples/" + name}, flags...)...).Output()
		if got := b.download("answer"); got != string(want) || err != nil {
			b.Errorf("%s: got\n%s\nbut the command prints\n%s%v", name, got, want, err)
		}
	}
}

func pasteAndSolve(b tab) {
	b.paste(pushBoard)
	b.expect("#answer", "P##\n+-+\n##T\n")
	b.expect("#headline", "row 2 from the left")
	b.expect("#explanation", "First push + into row 2")
	b.expect("#as", "moving (detected)")
	b.demand(`$("#board .thread")`)
	b.paste("3 1\n0 0\n1\n><T\n")
	b.expect("#answer", "TRAP")
}

func markAnError(b tab) {
	const broken = "  P##\n  -?#\n  ##T\n  +"
	b.paste(broken)
	b.expect("#error", "Line 2, column 4:unknown tile '?'")
	b.demand(`$("#text").value === %q && $("#marker-at").textContent === "?" && $("#stage.stale")`, broken)
	b.demand(`Math.round($("#marker").getBoundingClientRect().y - $("#text").getBoundingClientRect().y) === 30`)
	b.click("#error button")
	b.press("+") // over the selected character
	b.expect("#answer", "+-+")
	b.demand(`$("#marker").hidden && !$("#error").textContent`)
}

func editAndUndo(b tab) {
	b.paste("P-T\n###\n###\n#\n")
	b.click("#any-size", "button[data-mode=edit]")
	b.expect("#verdict", "Legal · exactly one path")

	b.click(`[aria-label="Crossing"]`)
	fromX, fromY := b.cell(1, 0)
	toX, toY := b.cell(1, 2)
	b.do(chromedp.MouseEvent(chromedp.MousePressed, fromX, fromY, chromedp.ButtonLeft),
		chromedp.MouseEvent(chromedp.MouseMoved, toX, toY, chromedp.ButtonLeft),
		chromedp.MouseEvent(chromedp.MouseReleased, toX, toY, chromedp.ButtonLeft))
	b.expect("#text", "P-T\n+++\n###")
	b.expect("#verdict", "more than one path")
	b.click("#undo")
	b.expect("#text", "P-T\n###\n###")

	b.click(`[aria-label="Wall"]`)
	b.do(chromedp.MouseClickXY(b.cell(0, 1)))
	b.expect("#verdict", "no path")
	b.expect("#explanation", "There is no path")
	b.do(chromedp.MouseClickXY(b.cell(0, 0)))
	b.expect("#notice", "The player is in the way")
	b.click(`[aria-label="Horizontal corridor"]`, "#spare")
	b.expect("#text", "###\n-\n")
	b.expect("#verdict", "Legal")
	b.press("z", kb.ModifierCtrl)
	b.expect("#verdict", "no path")
	b.click("#redo")
	b.expect("#verdict", "Legal")
}

func useTheKeyboard(b tab) {
	tabTo := func(selector string) {
		for range 40 {
			if b.settle(); value[bool](b, `document.activeElement.matches(%q)`, selector) {
				return
			}
			b.press(kb.Tab)
		}
		b.Fatalf("Tab never reaches %s", selector)
	}
	b.paste(pushBoard)
	tabTo("button[data-mode=edit]")
	b.press(kb.Enter)
	tabTo("#board")
	b.press("2" + kb.ArrowRight + kb.Enter)
	b.expect("#text", "P|#\n-+#")
	b.expect("#whereabouts", "row 1, column 2")
	b.press(kb.ArrowDown+kb.ArrowDown, kb.ModifierShift)
	b.expect("#text", "P|#\n-|#\n#|T")
	b.demand(`[...document.querySelectorAll("a, button, input, select, textarea, summary")]
		.every((e) => e.ariaLabel || e.labels?.length || e.textContent.trim())`)
}

func stepAndPaint(b tab) {
	b.paste("4 1\n0 0\n1\n>>>T\n")
	b.click("#step-first", "#step-on")
	b.expect("#step-count", "1 / 3")
	b.demand(`$("#board .walker")`)
	b.click("#watch")
	b.expect("#step-count", "3 / 3")
	b.demand(`!$("#board .walker")`)

	b.paste("1\nXXXXXXX\nX*X   X\nXXXXXXX\n___\n")
	b.settle()
	b.run(`window.seen = new Set();
		new MutationObserver(() => seen.add($("#board .paint")?.getAttribute("d"))).observe($("#board"), {childList: true})`)
	b.do(chromedp.MouseClickXY(b.cell(1, 5)))
	b.expect("#text", "X X  *X")
	b.expect("#answer", "X X░░░X")
	b.demand(`seen.size > 1`) // the paint was drawn on its way, and not only at the end
}

func watchASearch(b tab) {
	b.paste("#####\n#...#\n#S..#\n#E..#\n#####\n")
	b.choose("#search", "dfs")
	b.expect("#headline", "a path of 5 steps")
	b.expect("#frontier", "Breadth-first search visits 3 cells and finds a path of 1 step.")
	b.click("#step-first", "#step-on")
	b.expect("#headline", "Visit 1: (2,1) at distance 0.")
	b.expect("#frontier", "Stack, next first: (2,2) (3,1) (1,1).")
	b.demand(`$("#board .frontier") && $("#board .visiting") && !$("#board .thread")`)
	b.reload()
	b.expect("#headline", "a path of 5 steps")
	b.example("dungeons.txt")
	b.demand(`!$("#search").checkVisibility() && $("#board .thread") && !$("#stage.stale")`)
}

func linkAndReload(b tab) {
	const marsh = "S~~E\n....\n"
	b.paste(marsh)
	b.click("#more-options", "[name=cost]")
	b.press("~=9")
	b.click("button[data-mode=edit]")
	other := b.receive("#share")
	other.expect("#text", marsh)
	other.expect("#explanation", "5 steps")
	other.demand(`$("main").dataset.mode === "edit"`)

	large := "S" + strings.Repeat(".", 17_000) + "E\n"
	other.paste(large)
	other.click("#share")
	other.expect("#notice", "too large for a link")
	other.reload()
	other.demand(`$("#text").value === %q && $("#text").checkVisibility() && location.hash === "#workbench"`, large)
	other.click("#undo")
	other.expect("#text", marsh)
}

func showMarkup(b tab) {
	const markup = `</text></svg><img src=x onerror="window.hacked=1"><script>window.hacked=1</script>&amp;`
	b.drop("<img src=x>.txt", []byte("<b>"+markup+"\n1\n"+markup+"\n< * >\n_____\n"))
	b.expect("#answer", markup)
	b.expect("#warnings", "<b></text></svg><img src=x")
	b.run(`location.hash = new URLSearchParams({text: "PT", "--<img src=x>": %q})`, markup)
	b.waitUntil(`$("#text").value === "PT"`)
	b.expect("#error", "--<img src=x>")
	b.demand(`!window.hacked && !$("main img, main script, main b")`)
}

// holdRepliesBack lets the replies about one text arrive after those about the next.
func holdRepliesBack(b tab) {
	b.run(`const fetchNow = fetch;
		window.held = [];
		window.fetch = async (url, init) => {
			const late = new TextDecoder().decode(init.body).includes("><T");
			const response = await fetchNow(url, {...init, signal: undefined});
			if (late) await new Promise((release) => held.push(release));
			return response;
		}`)
	b.paste("3 1\n0 0\n1\n><T\n")
	b.waitUntil(`held.length >= 2`)
	b.paste(pushBoard)
	b.waitUntil(`$("#answer").textContent.includes("+-+") && $("#headline").textContent.includes("row 2")`)
	b.run(`held.forEach((release) => release())`)
	b.expect("#answer", "+-+")
	b.expect("#headline", "row 2")
}

func dropAndDownload(b tab) {
	b.drop("F.DAT", []byte(dosFile))
	b.expect("#text", "█* █")
	b.expect("#answer", "█░░█")
	for format, want := range map[string]string{"input": dosFile, "answer": "\xdb\xb0\xb0\xdb", "svg": "<svg", "png": "\x89PNG", "gif": "GIF89a", "html": "Answer key"} {
		if got := b.download(format); !strings.Contains(got, want) {
			b.Errorf("%s: got %.40q, want %q in it", format, got, want)
		}
	}

	b.drop("room.png", closedRoom(b))
	b.expect("#error", "No start and no goal")
	b.click("button[data-mode=edit]")
	b.do(chromedp.MouseClickXY(b.cell(1, 1)))
	b.click(`[aria-label="Goal"]`)
	b.do(chromedp.MouseClickXY(b.cell(1, 6)))
	b.expect("#answer", "5 steps")
	b.demand(`$("#board image")`)
}

func (b tab) download(format string) string {
	b.Helper()
	return b.downloadBy("#downloads summary", fmt.Sprintf("[data-format=%s]", format))
}

// downloadBy returns the file that some clicks lead to.
func (b tab) downloadBy(clicks ...string) string {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	dir := b.TempDir()
	progress := chromedp.BrowserEvents(ctx, browser.DownloadProgress)
	if _, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllowAndName, DownloadPath: dir, EventsEnabled: new(true)}); err != nil {
		b.Fatal(err)
	}
	b.click(clicks...)
	for event, err := range progress {
		if err != nil {
			b.Fatal(err)
		}
		if event.State == browser.DownloadProgressStateCompleted {
			content, _ := os.ReadFile(filepath.Join(dir, event.GUID))
			return string(content)
		}
	}
	return ""
}

func generateACase(b tab) {
	b.example("dungeons.txt")
	b.click("#generate", "[name=width]")
	b.press("30" + kb.Enter)
	b.expect("#generator-error", "Width: a map of 30x")
	b.expect("#generator-error", "“Allow any size” waives them")
	b.click("[name=anySize]", "#seed")
	b.press("5" + kb.Enter)
	b.expect("#source", "dungeons-5.txt · from seed 5")
	b.expect("#verdict", "Legal")
	b.demand(`$("#text").value.startsWith("30 ") && !$("dialog").open`)
}

func shrinkAndDarken(b tab) {
	const paperIsTheCard = `getComputedStyle($("#board .paper")).fill === getComputedStyle($(".board-card")).backgroundColor`
	b.do(chromedp.EmulateViewport(340, 700))
	for _, mode := range []string{"edit", "answer"} {
		b.click("button[data-mode=" + mode + "]")
		b.demand(`[...document.querySelectorAll("button, select, summary, textarea, #board")]
			.every((e) => !e.checkVisibility() || e.getBoundingClientRect().right <= innerWidth)`)
	}
	dark := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, dark); err != nil {
		b.Fatal(err)
	}
	b.waitUntil(`$("html").dataset.theme === "dark"`)
	b.demand(paperIsTheCard)
	b.click("#theme")
	b.reload()
	b.demand(`$("html").dataset.theme === "light" && ` + paperIsTheCard)
}
