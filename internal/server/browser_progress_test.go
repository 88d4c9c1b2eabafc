package server

import (
	"fmt"
	"strings"

	"github.com/clew/clew/internal/game"
)

// storedProgress is version 1, as every later release must read it.
const storedProgress = `{"version":1,"results":{"walk":"par","push":"won","2027-01-31":"par"},"inHand":{"link":"game=between","moves":["push top 1","walk 3 2"],"shown":true}}`

const treasure = `.tile[data-tile="T"]`

func (b tab) store(progress string) { b.run(`localStorage.setItem("clew-game", %q)`, progress) }

// winByHints lets the hints make every move.
func (b tab) winByHints() {
	b.Helper()
	for range 3 * (game.MaxPar + 1) {
		if b.settle(); value[bool](b, `$("#game-board").matches(".won")`) {
			return
		}
		b.press("h")
	}
	b.Fatal("the hints never win")
}

func migrateProgress(b tab) {
	b.keepStill()
	b.store(storedProgress)
	b.follow("game")
	b.expect("#game-where", "row 4, column 3")
	b.click(push("left", 3))
	b.demand(`localStorage.getItem("clew-game") === %q`, `{"version":2,"results":{"walk":"par","push":"won","2027-01-31":"par"},"onTheDay":["2027-01-31"],`+
		`"games":{"game=between":{"moves":["push top 1","walk 3 2","push left 3"],"helped":true}}}`)
	b.click(treasure, "#game-choose")
	b.expect("#game-levels", "First steps lessons · ★ 1 of 101★2✓3456789✓")

	const later = `{"version":3,"results":{}}`
	b.store(later)
	b.follow("game=between")
	b.click(push("top", 1))
	b.demand(`localStorage.getItem("clew-game") === %q`, later)

	b.before(`for (const name of ["localStorage", "sessionStorage"])
		Object.defineProperty(window, name, {get() { throw new DOMException("blocked", "SecurityError") }})`)
	b.follow("game")
	b.click(treasure, "#game-choose")
	b.expect("#game-levels", "1★2")
}

func keepEachGame(b tab) {
	b.keepStill()
	b.enter("game")
	b.click("#game-choose", `[aria-label^="Level 34"]`, push("top", 1), push("top", 1))
	for _, leaveAndReturn := range []func(){
		func() { b.goBy(-1); b.goBy(1) },
		func() { b.follow("game=four-a") },
		func() { b.click("#game-choose", `[aria-label="Level 34, par 4, begun"]`) },
		func() { b.follow("game=push"); b.click(push("left", 1)); b.follow("game=four-a") },
	} {
		leaveAndReturn()
		b.expect("#game-count", "2 pushes · par 4")
	}
}

func goOnOnlyAfterAWin(b tab) {
	b.keepStill()
	b.follow("game=walk")
	b.click(treasure)
	b.settle()
	// The second tap and the tap on the old board come before the next level is there, and the third after it.
	b.run(`$("#game-next").click(); $("#game-next").click(); $(%q).click()`, push("top", 1))
	b.click("#game-next")
	b.expect("#game-title", "2. ")
	b.expect("#game-count", "0 pushes")

	b.click("#game-choose", `[aria-label="A new board of 2 pushes"]`, `.push[data-allowed="true"]`)
	b.settle()
	endless := value[string](b, "location.hash")
	b.press("n")
	b.demand("location.hash === %q", endless)
	b.click("#game-choose", `[aria-label^="1. Walking"]`, "#game-choose", `[aria-label^="Unfinished board 1"]`)
	b.expect("#game-count", "1 push · par 2")
	b.demand("location.hash === %q", endless)
}

func playTheDays(b tab) {
	b.keepStill()
	b.before(`window.now = new Date(2027, 1, 1, 23, 59);
		Date = class extends Date { constructor(...given) { super(...(given.length ? given : [now])) } }`)
	b.store(storedProgress)
	b.follow("game=2027-02-01")
	b.expect("#game-title", "1 Feb 2027")
	b.winByHints()
	b.expect("#game-words", "Streak: 2 days")
	b.reload()
	if got, want := b.copiedBy("#game-result"), "Moving Maze · Daily puzzle, 1 Feb 2027\n✓ 2 pushes, par 2, with a hint\nStreak: 2 days"; got != want {
		b.Errorf("the result is %q, want %q", got, want)
	}

	// A day that is won late does not mend the streak.
	b.run(`now.setDate(3)`)
	b.click("#game-choose", `[aria-label="Daily puzzle, 2 Feb 2027"]`)
	b.winByHints()
	b.click("#game-choose")
	b.demand(`$("#game-streak").textContent === "today is 3 Feb 2027" && $("#game-days").textContent.endsWith("✓Wed 3")`)
	b.run(`$("#game-date").value = "2026-12-25"`)
	b.click("#game-day-go")
	b.expect("#game-title", "25 Dec 2026")
	b.click("#game-choose")
	b.run(`$("#game-date").value = "2026-11-05"; $("#game-date").focus()`)
	b.press("\r")
	b.expect("#game-title", "5 Nov 2026")
}

func reachTheEnding(b tab) {
	b.keepStill()
	levels := game.Levels()
	var results []string
	for _, level := range levels[:len(levels)-1] {
		results = append(results, fmt.Sprintf(`%q:"par"`, level.ID))
	}
	b.store(`{"version":1,"results":{` + strings.Join(results, ",") + `}}`)
	b.follow("game")
	b.winByHints()
	b.expect("#game-words", "“The labyrinth” is complete, with 5 of 6 stars")
	b.click("#game-next")
	b.expect("#game-ending", fmt.Sprintf("all %d levels, with %d stars", len(levels), len(levels)-1))
	b.demand(`$("#game-ending").checkVisibility() && document.querySelectorAll("#game-levels button").length === %d`, len(levels))
}
