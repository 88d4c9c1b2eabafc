package server

import (
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const pushFromLeft = `[aria-label="Push into row 2 from the left"]`

func reloadAtOnce(b tab) {
	b.paste(openFloor)
	b.waitUntil(`location.hash.includes("S....")`)
	// The address catches up with the work while the page is already on its way out.
	b.run(`let now = performance.now();
		performance.now = () => now += 2000; // a rest after each change, so that each is undone alone
		for (let i = 1; i <= 250; i++) {
			$("#text").value = "S" + ".".repeat(i) + "E";
			$("#text").dispatchEvent(new InputEvent("input", {inputType: "insertText"}));
		}
		addEventListener("pagehide", () => {
			const saved = JSON.parse(sessionStorage.clew);
			sessionStorage.clew = JSON.stringify({...saved, address: "#text=newer"});
		})`)
	b.reload()
	b.demand(`$("#text").value.length === 252`)
	b.run(`for (let i = 0; i < 250; i++) $("#undo").click()`)
	b.expect("#text", openFloor)
}

func undoAMove(b tab) {
	b.paste(pushBoard)
	b.click("button[data-mode=play]", pushFromLeft)
	b.press(kb.ArrowDown + kb.ArrowRight)
	b.press("z", kb.ModifierCtrl)
	b.expect("#headline", "row 2, column 1")
	b.click("#undo", "#undo")
	b.expect("#headline", "Push the extra tile in")
	b.demand(`$("#text").value === %q && $("#undo").ariaDisabled === "true"`, pushBoard)
	b.click("#redo", "#redo", "#redo")
	b.expect("#headline", "row 2, column 2")
}

func stopTheServer(b tab) {
	b.paste(pushBoard)
	b.click("button[data-mode=play]", pushFromLeft)
	b.settle()
	b.down.Store(true)
	b.press(kb.ArrowDown + kb.ArrowRight)
	b.waitUntil(`$("#delay").checkVisibility() && $("#delay").textContent.includes("server does not answer")`)
	if got := value[string](b, `$("#verdict").textContent`); strings.Contains(got, "cannot be used") {
		b.Errorf("the page blames the input: %s", got)
	}
	b.down.Store(false)
	b.expect("#headline", "You are at row 2, column 2")
	b.demand(`$("#delay").hidden`)
}

func loseARequest(b tab) {
	spoilNext := func(response string) {
		b.settle()
		b.run(`const fetchNow = fetch; window.fetch = () => { window.fetch = fetchNow; return %s }`, response)
	}
	b.paste(openFloor)
	b.click("button[data-mode=edit]")
	spoilNext(`new Promise(() => {})`)
	b.do(chromedp.MouseClickXY(b.cell(0, 1)))
	b.waitUntil(`$("#delay").checkVisibility()`)
	b.run(`$("#delay-action").click()`)
	b.expect("#text", "S#...")

	b.click("button[data-mode=answer]")
	spoilNext(`Promise.resolve(new Response("Bad gateway", {status: 502}))`)
	b.click("#watch")
	b.expect("#step-count", "8 / 8")

	spoilNext(`Promise.resolve(Response.json({error: {message: "this took too long"}}, {status: 503}))`)
	b.click("#step-first")
	b.expect("#headline", "took too long")
	b.click("#headline .link")
	b.expect("#step-count", "0 / 8")
}

func fitSmallScreens(b tab) {
	const inView = `((r) => r.top >= 0 && r.bottom <= innerHeight + 1)($(%q).getBoundingClientRect())`
	b.do(chromedp.EmulateViewport(320, 640))
	for _, example := range []string{"dungeons.txt", "maze.txt", "moving.txt"} {
		b.example(example)
		b.demand(`document.documentElement.scrollWidth <= innerWidth && $("#step").clientWidth > 150 &&
			[...document.querySelectorAll("button, select, summary")].every((e) => !e.checkVisibility() || e.getBoundingClientRect().right <= innerWidth)`)
		width := value[int](b, `$("#step").clientWidth`)
		b.click("#step-first")
		b.demand(`$("#step").clientWidth === %d`, width)
	}
	b.click("button[data-mode=play]")
	b.demand(`parseFloat(getComputedStyle($(".spot"), "::before").width) >= 44`)

	b.do(chromedp.EmulateViewport(740, 360))
	b.paste("P" + strings.Repeat("-", 19) + "T\n" + strings.Repeat("#", 21) + "\n+\n")
	b.click("button[data-mode=play]", "[data-move=up]")
	b.expect("#headline", "You cannot go up")
	b.demand(inView+" && "+inView, "#headline", "#viewport")

	b.click("#zoom-in", "#zoom-in")
	b.run(`$("#board").focus()`)
	b.press(strings.Repeat(kb.ArrowRight, 18))
	b.demand(`((walker, view) => walker.left > view.left && walker.right < view.right)($("#board .walker").getBoundingClientRect(), $("#viewport").getBoundingClientRect())`)
}

func cancelALongSolve(b tab) {
	b.run(`const post = Worker.prototype.postMessage;
		// One request never comes back, as a long solve would not.
		Worker.prototype.postMessage = function () {
			Worker.prototype.postMessage = post;
			const end = this.terminate.bind(this);
			this.terminate = () => { window.ended = true; end() };
		}`)
	b.paste(pushBoard)
	b.waitUntil(`$("#delay").checkVisibility() && $("#delay-action").textContent === "Cancel"`)
	b.run(`$("#delay-action").click()`)
	b.expect("#headline", "This was cancelled")
	b.demand(`window.ended`)
	b.click("#headline .link")
	b.expect("#answer", "+-+")
}
