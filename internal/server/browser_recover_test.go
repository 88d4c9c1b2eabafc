package server

import (
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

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

func stopTheServer(b tab) {
	b.paste(openFloor)
	b.click("button[data-mode=edit]")
	x, y := b.cell(0, 1)
	textX, textY := b.spot("#text", 0.5, 0.5)
	b.allow("net::ERR_EMPTY_RESPONSE")
	b.down.Store(true)
	b.do(chromedp.MouseClickXY(x, y))
	b.waitUntil(`$("#blocked").open && $("#blocked").textContent.includes("server does not answer")`)
	if got := value[string](b, `$("#verdict").textContent`); strings.Contains(got, "cannot be used") {
		b.Errorf("the page blames the input: %s", got)
	}
	// None of this may overtake the edit that waits.
	b.press(kb.Escape + kb.Escape + kb.Escape)
	b.waitUntil(`$("#blocked").open`)
	b.do(chromedp.MouseClickXY(textX, textY))
	b.press("..")
	b.press("z", kb.ModifierCtrl)
	b.drop("other.txt", []byte("S.E\n"))
	b.down.Store(false)
	b.expect("#text", "S#"+openFloor[2:])
	b.demand(`!$("#blocked").open`)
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
	b.waitUntil(`$("#blocked").open`)
	b.run(`$("#blocked-action").click()`)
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

	b.do(chromedp.EmulateViewport(740, 360))
	b.click("button[data-mode=edit]")
	b.run(`$(".board-card").scrollIntoView()`)
	b.demand(inView+" && "+inView, "#headline", "#viewport")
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

func cancelAReload(b tab) {
	b.keepStill()
	b.follow("game=four-a")
	b.click(push("top", 1), push("top", 1))
	b.expect("#game-count", "2 pushes")
	b.before(`const post = Worker.prototype.postMessage;
		window.routes = [];
		Worker.prototype.postMessage = function (request) {
			const isFirst = !routes.includes(request.route);
			routes.push(request.route);
			if (request.route !== "position" || !isFirst) post.call(this, request);
		}`)
	b.do(chromedp.Reload())
	b.waitUntil(`window.routes?.includes("position") && $("#delay").checkVisibility()`)
	b.run(`$("#delay-action").click()`)
	b.expect("#notice", "cancelled")
	b.click(`[aria-label^="Level 34"]`)
	b.expect("#game-count", "2 pushes")
	b.demand(`!routes.includes("solve")`) // the hidden workbench does no work
}
