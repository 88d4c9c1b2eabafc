package server

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/chromedp/chromedp"
)

const showsFailure = `$("#not-started")?.checkVisibility({visibilityProperty: true})`

func chooseFromTheStart(b tab) {
	b.follow("")
	b.demand(`document.title === "clew" && [...document.querySelectorAll("a, button")].filter((e) => e.checkVisibility() && /play/i.test(e.textContent)).length === 1`)
	for link, title := range map[string]string{"#to-game": "1. Walking", "#to-test": "Test my program", "#to-bench": "moving.txt"} {
		b.click(link)
		b.waitUntil(`document.title === "` + title + ` · clew"`)
		b.demand(`!$("#home-view").checkVisibility()`)
		b.goBy(-1)
		b.demand(`$("#home-view").checkVisibility()`)
	}
}

func openAChangedFile(b tab) {
	content, err := os.ReadFile(b.site)
	if err != nil {
		b.Fatal(err)
	}
	whole := string(content)
	// These pages are meant to fail, so their tab is one whose console nobody minds.
	ctx, stop := chromedp.NewContext(b.ctx)
	defer stop()
	if err := chromedp.Do(ctx); err != nil {
		b.Fatal(err)
	}
	b.ctx = ctx
	open := func(changed string) {
		file := filepath.Join(b.TempDir(), "changed.html")
		if err := os.WriteFile(file, []byte(changed), 0o666); err != nil {
			b.Fatal(err)
		}
		b.do(chromedp.Navigate("file://" + filepath.ToSlash(file) + "#workbench"))
	}

	open(regexp.MustCompile(`[ \t]*\n`).ReplaceAllString(whole, "\r\n"))
	b.expect("#verdict", "Legal")
	b.demand(`!$("#not-started")`)

	const inEngine = 1 << 20 // bytes before the end
	for _, damaged := range []string{whole[:len(whole)-inEngine], whole[:len(whole)-inEngine] + "clew" + whole[len(whole)-inEngine+4:]} {
		open(damaged)
		b.expect("#not-started", "This file is damaged")
		b.demand(showsFailure)
	}
	open(strings.Replace(whole, "text/javascript;base64,", "text/javascript;base64,ICAg", 1))
	b.waitUntil(showsFailure)
}

func useAnOldBrowser(b tab) {
	b.before("delete Element.prototype.getHTML")
	b.reload()
	b.expect("#not-started", "This browser is too old")
	b.demand(showsFailure)
}
