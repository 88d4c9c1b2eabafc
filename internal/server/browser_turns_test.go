package server

func watchSeveralPushes(b tab) {
	b.paste("P#+##\n##|##\n##|##\n##+##\n###>T\n-\n")
	b.demand(`$("[name=pushes]").placeholder === "1"`)
	b.click("[name=pushes]")
	b.press("2")
	b.expect("#answer", "push row 4 from the left")
	b.click("#step-first")
	b.expect("#board", "Turn 1 of 2")
	b.click("#watch")
	b.expect("#step-count", "9 / 9")
	b.expect("#board", "Turn 2 of 2")
}
