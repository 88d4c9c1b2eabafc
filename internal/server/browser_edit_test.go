package server

import (
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const openFloor = "S....\n.....\n.....\n.....\n....E\n"

func dragOffTheBoard(b tab) {
	b.paste(openFloor)
	b.click("button[data-mode=edit]")
	b.drag([2]int{1, 1}, [2]int{1, -1}, [2]int{5, -1}, [2]int{5, 3}, [2]int{3, 3})
	b.expect("#text", "S....\n##...\n.....\n...#.\n...#E\n")
}

func dragAThinWall(b tab) {
	b.paste("+--+--+--+--+\n|S          |\n+  +--+  +  +\n|          E|\n+--+--+--+--+\n")
	b.click("button[data-mode=edit]", `[aria-label="Build or open the bottom wall"]`)
	b.drag([2]int{0, 0}, [2]int{0, 1}, [2]int{0, 2})
	b.expect("#text", "\n+--+--+--+  +\n")
	b.drag([2]int{0, 1}, [2]int{0, 3})
	b.expect("#text", "\n+--+  +  +  +\n")
}

func panWithTwoFingers(b tab) {
	b.paste(openFloor)
	b.click("button[data-mode=edit]")
	finger := func(id, row, col int) *input.TouchPoint {
		x, y := b.cell(row, col)
		return &input.TouchPoint{X: x, Y: y, ID: new(float64(id))}
	}
	touch := func(phase input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
		if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: phase, TouchPoints: fingers}); err != nil {
			b.Fatal(err)
		}
	}
	const start, move, end = input.DispatchTouchEventTypeTouchStart, input.DispatchTouchEventTypeTouchMove, input.DispatchTouchEventTypeTouchEnd
	touch(start, finger(0, 1, 1))
	touch(move, finger(0, 2, 1)) // the first finger is well ahead
	touch(start, finger(0, 2, 1), finger(1, 2, 3))
	touch(move, finger(0, 3, 1), finger(1, 3, 3))
	touch(end)
	b.expect("#text", openFloor)
	touch(start, finger(0, 0, 2))
	touch(end)
	b.expect("#text", "S.#..\n.....")
}

func holdTheButtonDown(b tab) {
	b.do(chromedp.EmulateViewport(420, 800))
	b.paste(strings.Repeat(strings.Repeat(".", 15)+"\n", 15))
	b.click("button[data-mode=edit]", `[aria-label="Start"]`)
	x, y := b.cell(3, 3)
	top := value[float64](b, `$("#board").getBoundingClientRect().y`)
	b.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft))
	b.expect("#headline", "no goal")
	b.demand(`$("#board").getBoundingClientRect().y === %v`, top)
	b.do(chromedp.MouseEvent(chromedp.MouseMoved, x+1, y, chromedp.ButtonLeft), chromedp.MouseEvent(chromedp.MouseReleased, x+1, y, chromedp.ButtonLeft))
	b.demand(`$("#text").value.indexOf("S") === 3 * 16 + 3`)
}

func beginABlank(b tab) {
	b.paste(openFloor)
	b.click("button[data-mode=edit]", `[aria-label="Goal"]`)
	b.click("#new")
	b.choose("#generator-kind", "maze")
	b.click("[name=width]")
	b.press("4" + kb.Tab + "2" + kb.Enter)
	b.expect("#text", "S...\n...E\n")
	b.expect("#source", "new-maze.txt")
	b.demand(`$("#grid div").checkVisibility() && $("#palette :checked").value === "wall"`)
	b.click(`[aria-label="Wall"]`)
	b.press(kb.ArrowRight + kb.Enter) // the keys are the board's, though the tile was picked by mouse
	b.expect("#text", "S#..\n")
	b.run(`document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "я", code: "KeyZ", ctrlKey: true, bubbles: true}))`)
	b.expect("#text", "S...\n")
}

func overruleAGuess(b tab) {
	b.paste("########\n##S   ##\n##   E##\n########\n")
	b.expect("#explanation", "Each cell takes 2 characters")
	b.click("#warnings .link:last-child")
	b.expect("#explanation", "4 steps")
	b.expect("#flags", "--cell-width 1")
	b.demand(`!$("#warnings").textContent`)
	b.click("#more-options")
	b.choose(`#options [name="header"]`, "false")
	b.expect("#flags", "--header=false")
}

func followAnError(b tab) {
	b.paste("0 0\n1 0\n")
	b.expect("#error", "wall: 1")
	b.click("#error .link:not(.place)")
	b.expect("#error", "the Start tool")
	b.demand(`!$("#error").textContent.includes("--")`)
	b.click("#error .link:not(.place)")
	b.do(chromedp.MouseClickXY(b.cell(0, 0)))
	b.click("#headline .link:not(.place)")
	b.do(chromedp.MouseClickXY(b.cell(1, 1)))
	b.expect("#explanation", "2 steps")
	const flags = "--from 0,0 --to 1,1 --wall 1"
	b.expect("#flags", flags)
	b.download("input")
	b.expect("#notice", flags)

	b.paste("S~!E\n####\n")
	for range 2 { // each button adds its character to those before
		b.settle()
		b.run(`[...document.querySelectorAll("#error .link")].find((link) => link.textContent.startsWith("floor")).click()`)
	}
	b.expect("#explanation", "3 steps")
}

func pageThroughMaps(b tab) {
	b.paste("3 1\n0 0\n14\n" + strings.Repeat("..T\n", 9) + ">>T\n" + strings.Repeat("..T\n", 4))
	b.expect("#headline", "Treasure, length 3")
	b.click("button[data-mode=edit]", `[aria-label="Floor"]`)
	b.do(chromedp.MouseClickXY(b.cell(0, 1)))
	b.demand(`$("#only").value === "9"`) // though it has just stopped being the best
	b.press(kb.PageDown + kb.PageDown + kb.PageUp)
	b.demand(`$("#only").value === "10"`)
}

func generateALoop(b tab) {
	b.click("#generate")
	b.choose("#generator-kind", "maze")
	b.click("[name=braid]")
	b.press("1")
	b.click("#seed")
	b.press("18446744073709551616" + kb.Enter)
	b.expect("#generator-error", "at most 18446744073709551615")
	b.press(kb.Backspace + "5" + kb.Enter)
	b.expect("#source", "from seed 18446744073709551615")
	b.expect("#verdict", "Solvable · more than one path")
	b.demand(`$("#verdict").dataset.tone === "plain"`)
}
