package server

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// twoPushes is won by a push into column 2 from the top, a walk to the crossing
// in row 4, a push into that row from the left, and a walk.
const twoPushes = "P#+##\n##|##\n##|##\n##+##\n###>T\n-\n"

func tile(row, col int) string { return fmt.Sprintf(`#game-tiles [data-cell="%d %d"]`, row, col) }

func push(side string, index int) string { return fmt.Sprintf(`[data-push="push %s %d"]`, side, index) }

// follow goes to a link as someone who was sent it does.
func (b tab) follow(link string) {
	b.Helper()
	address := value[string](b, `location.href.split("#")[0]`)
	b.do(chromedp.Navigate("about:blank"))
	b.visit(address + "#" + link)
}

// keepStill asks for reduced motion, so that every tile is where it belongs at once.
func (b tab) keepStill() {
	still := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, still); err != nil {
		b.Fatal(err)
	}
}

func playByTouch(b tab) {
	b.do(chromedp.EmulateViewport(360, 640))
	b.keepStill()
	b.enter("game")
	b.waitUntil(`$("#game-title").textContent.startsWith("1. ")`)
	b.demand(`!$("#answer").checkVisibility() && !$("#board").checkVisibility()`)
	b.click(`.tile:has([href="#t-treasure"])`)
	b.expect("#game-words", "You reached the treasure")
	b.click("#game-next")
	b.expect("#game-title", "2. ")

	b.follow("board=" + url.QueryEscape(twoPushes))
	b.expect("#game-count", "0 pushes · par 2")
	b.demand(`document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth`)
	b.click(tile(0, 2))
	b.expect("#game-refusal", "Push first")
	b.expect("#game-words", "Par is the fewest pushes")
	b.click(push("top", 1))
	b.demand(`document.querySelectorAll(".reached").length === 6 && document.getAnimations().length === 0`)
	b.click(tile(3, 2), push("right", 3), "#game-undo", push("left", 3))
	b.expect("#game-count", "2 pushes")
	b.reload()
	b.expect("#game-where", "row 4, column 4")
	b.click(tile(4, 4))
	b.expect("#game-words", "★ You reached the treasure in 2 pushes")
	b.demand(`$("polyline").getAttribute("points") === "3,3 3,4 4,4" && $("polyline").checkVisibility({visibilityProperty: true})`)
}

func playByKeys(b tab) {
	b.follow("board=" + url.QueryEscape(twoPushes))
	b.run(`window.slid = new Set(); const animate = Element.prototype.animate;
		Element.prototype.animate = function (...args) { slid.add(this.dataset.cell); return animate.apply(this, args) }`)
	b.press("2" + kb.ArrowDown)
	b.demand(`["0 1", "4 1", "5 1"].every((cell) => slid.has(cell)) && !slid.has("0 0")`)
	b.press(kb.ArrowRight + kb.ArrowRight + strings.Repeat(kb.ArrowDown, 3) + "4" + kb.ArrowLeft + "u4" + kb.ArrowRight + kb.ArrowDown + kb.ArrowRight)
	b.expect("#game-words", "in 2 pushes")
	b.press(kb.Enter) // Next has the focus
	b.expect("#game-count", "0 pushes · par 2")
	b.demand(`$("#game-tiles").children.length === 49 && location.hash.startsWith("#board=")`)
	b.enter("bench")
	b.expect("#source", "moving.txt") // no key of the game reached the workbench
}

func takeHints(b tab) {
	b.keepStill()
	b.follow("board=" + url.QueryEscape(twoPushes))
	b.click(push("top", 1), "#game-hint")
	b.expect("#game-words", "Walk, and then push row 4.")
	b.demand(`Math.abs($("#game-line").getBoundingClientRect().top - $(%q).getBoundingClientRect().top) < 1 && !$(".hinted")`, tile(3, 0))
	b.click("#game-hint", tile(4, 0), tile(0, 2)) // neither a wrong tap nor a walk ends the hint
	b.expect("#game-words", "row 4 from the left")
	b.click("#game-hint")
	b.expect("#game-count", "2 pushes")
	b.click("#game-hint", "#game-hint")
	b.expect("#game-words", "with no hint for the star")

	// A push that was named costs the star, whoever makes it, and a restart does not undo that.
	win := []string{push("top", 1), tile(3, 2), push("left", 3), tile(4, 4)}
	b.click("#game-restart", "#game-hint", "#game-hint", win[0], "#game-restart")
	b.click(win...)
	b.expect("#game-words", "with no hint for the star")
	b.click("#game-restart", "#game-hint")
	b.click(win...)
	b.expect("#game-words", "★")

	b.click("#game-restart", push("left", 1), "#game-hint")
	b.expect("#game-words", "can no longer be won within par")
}

func sendABoard(b tab) {
	b.keepStill()
	b.paste(pushBoard)
	b.click("#play")
	b.waitUntil(`$("#game-count").textContent === "0 pushes · par 1"`)
	b.click(push("left", 1))
	b.expect("#game-words", "The way is open")
	other := b.receive("#game-share")
	other.expect("#game-count", "0 pushes · par 1")
	other.expect("#game-rows", "Row 2: level corridor, crossing, wall")
	other.demand(`$(".game-rules ul").checkVisibility({visibilityProperty: true})`)

	other.follow("game=no-such-level")
	other.expect("#notice", "There is no level")
	other.follow("board=" + url.QueryEscape("P?T\n+\n"))
	other.waitUntil(`$("#error").textContent.includes("column 2")`)
}

func editAGameBoard(b tab) {
	b.paste(twoPushes)
	b.click("button[data-mode=edit]")
	b.expect("#headline", "A board for the game · par 2")
	b.click("#play")
	b.waitUntil(`$("#game-count").textContent === "0 pushes · par 2"`)

	b.follow("game=three-a")
	b.click("#game-edit")
	b.waitUntil(`document.body.dataset.view === "bench"`)
	b.expect("#source", "Level 25")
	b.expect("#flags", "--pushes 3")
	b.demand(`$("main").dataset.mode === "edit" && $("#verdict").dataset.tone !== "bad" && $("#answer").textContent.includes("push")`)
}

// playALargeBoard follows a link with mode=play, which version 1 of the workbench's links has.
func playALargeBoard(b tab) {
	b.do(chromedp.EmulateViewport(360, 640))
	b.keepStill()
	const eachTapIsItsOwn = `[...document.querySelectorAll(".tile:is([data-cell^='0 '], [data-cell$=' 0']), .push")].every((e) => {
		e.scrollIntoView({block: "center", inline: "center"});
		const {left, top, right, bottom} = e.getBoundingClientRect();
		return [[left + 4, top + 4], [right - 4, bottom - 4]].every((at) => e.contains(document.elementFromPoint(...at)));
	})`
	for _, width := range []int{25, 15} {
		rows := "P" + strings.Repeat("+", width-1) + "\n" + strings.Repeat(strings.Repeat("+", width)+"\n", 9) + "#" + strings.Repeat("#", width-2) + "T\n"
		b.follow("mode=play&text=" + url.QueryEscape(rows+"-\n"))
		b.expect("#game-count", "0 pushes · par 0")
		b.demand(eachTapIsItsOwn)
	}
	b.press("12" + kb.ArrowRight)
	b.expect("#game-refusal", "There is no push button for row 12.")
	b.press("14" + kb.ArrowDown)
	b.expect("#game-rows", "Row 1: "+strings.Repeat("crossing, ", 13)+"level corridor")
}

func fitTheGame(b tab) {
	const faults = `(() => {
		const parts = [...document.querySelectorAll(".top :is(a, button), .game-head, #game-words, #game-tiles, .push, .game-rules, .game-foot button, #notice")].filter((e) => e.checkVisibility());
		scrollTo(0, document.documentElement.scrollHeight);
		const boxes = parts.map((e) => e.getBoundingClientRect());
		const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
		const isCut = (e) => e.getBoundingClientRect().right > innerWidth || e.matches("p") && e.scrollHeight > e.clientHeight;
		return parts.filter((e, i) => isCut(e) || boxes.some((other, j) => i !== j && meet(boxes[i], other))).map((e) => e.id || e.className);
	})()`
	b.keepStill()
	b.follow("game=two-e")
	b.click(push("left", 1), "#game-hint", "#game-hint")
	for _, size := range [][2]int64{{800, 360}, {320, 568}} {
		for _, text := range []string{"100%", "150%"} {
			b.do(chromedp.EmulateViewport(size[0], size[1]))
			b.run(`$("html").style.fontSize = %q`, text)
			b.copiedBy("#game-share")
			b.expect("#notice", "Copied")
			if found := value[[]string](b, faults); len(found) > 0 {
				b.Errorf("at %v with text at %s, these are covered or cut off: %q", size, text, found)
			}
		}
	}
}
