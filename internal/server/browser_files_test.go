package server

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"strings"

	"github.com/chromedp/chromedp"
)

// shrinkAPicture opens 821 rows, of which every tenth is wall, and counts the walls on the screen.
func shrinkAPicture(b tab) {
	const side = 821
	lined := image.NewGray(image.Rect(0, 0, side, side))
	for i := range lined.Pix {
		if x, y := i%side, i/side; y%10 != 0 && x > 0 && x < side-1 || x == 5 {
			lined.Pix[i] = 0xff
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, lined); err != nil {
		b.Fatal(err)
	}
	b.drop("lines.png", file.Bytes())
	x, top := b.spot("#board image", 0.6, 0)
	_, bottom := b.spot("#board image", 0.6, 1)
	shot, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err != nil {
		b.Fatal(err)
	}
	screen, err := png.Decode(bytes.NewReader(shot))
	if err != nil {
		b.Fatal(err)
	}
	walls, wasDark := 0, false
	for y := int(top) - 1; y <= int(bottom)+1; y++ {
		red, _, _, _ := screen.At(int(x), y).RGBA()
		dark := red < 0xe000
		if dark && !wasDark {
			walls++
		}
		wasDark = dark
	}
	if want := side/10 + 1; walls != want || bottom-top > side {
		b.Errorf("%d walls show in %.0f pixels, want %d", walls, bottom-top, want)
	}
}

func keepTheEncoding(b tab) {
	b.drop("F.DAT", []byte(dosFile))
	b.do(chromedp.MouseClickXY(b.cell(1, 2)))
	b.expect("#text", "█ *█")
	other := b.receive("#share")
	if input, answer := other.download("input"), other.download("answer"); !strings.Contains(input, "\xdb *\xdb\r\n") || !strings.Contains(answer, "\xdb\xb0\xb0\xdb") {
		b.Errorf("got %q and %q, want code page 437, and the input with CRLF", input, answer)
	}
	other.choose("[name=encoding]", "utf-8")
	if got := other.download("answer"); !strings.Contains(got, "█░░█") {
		b.Errorf("got %q, want UTF-8", got)
	}
}

func pasteOverAKind(b tab) {
	b.choose("#as", "uva784")
	b.paste("1\nXXXX\nX* X\nXXXX\n_\n")
	b.expect("#answer", "X##X")
	b.choose("#as", "dungeons")
	b.click("#undo")
	b.paste("1\nXXXXX\nX*  X\nXXXXX\n_\n")
	b.expect("#answer", "X###X") // the kind that was undone stays undone

	b.drop("room.png", closedRoom(b))
	b.click("[name=from]")
	b.press("1,1")
	b.click("#text")
	b.press("S.E")
	b.expect("#answer", "S*E")
	b.demand(`$("[name=from]").value === ""`)
}

func pasteAPicture(b tab) {
	b.run(`const clipboardData = new DataTransfer();
		clipboardData.items.add(new File([Uint8Array.from(atob(%s), (c) => c.charCodeAt(0))], "image.png"));
		$("#text").select();
		// A browser goes on to replace the selection unless it is told not to.
		if ($("#text").dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}))) document.execCommand("delete")`,
		jsonOf(closedRoom(b)))
	b.demand(`$("#board image")`)

	b.click("[name=from]")
	b.press("1,1")
	b.click("[name=to]")
	b.press("1,3")
	b.expect("#answer", "2 steps")
	b.drag([2]int{1, 3}, [2]int{3, 3}, [2]int{6, 6})
	b.expect("#answer", "10 steps")
	b.demand(`$("main").dataset.mode === "answer"`)

	other := b.receive("#share")
	other.run(`HTMLAnchorElement.prototype.click = function () { window.saved = this.download }`)
	other.click("#downloads summary", "[data-format=input]")
	other.demand(`saved === "maze.png"`)
}

func closedRoom(b tab) []byte {
	room, err := os.ReadFile("../workbench/testdata/closed-room.png")
	if err != nil {
		b.Fatal(err)
	}
	return room
}

func reloadALargeFile(b tab) {
	b.paste(openFloor)
	b.reload()
	b.drop("photo.png", append(closedRoom(b), make([]byte, 4<<20)...))
	b.demand(`$("#board image")`)
	b.allow("'beforeunload' confirmation") // the page asks first, but a browser lets it only after a click
	b.reload()
	b.expect("#headline", "photo.png was too large to keep through a reload")
	b.click("#undo")
	b.expect("#text", openFloor)
}

func scrollToAnError(b tab) {
	for line, lines := range map[int]int{152: 302, 96: 101, 28: 40} {
		scrollToAnErrorAt(b, line, lines)
	}
}

func scrollToAnErrorAt(b tab, line, lines int) {
	b.paste(openFloor)
	b.expect("#answer", "S")
	row := strings.Repeat(".", 300) + "\n"
	b.run(`$("#text").select(); $("#text").focus(); $("#text").dispatchEvent(new InputEvent("beforeinput"));
		$("#text").value = %q; $("#text").dispatchEvent(new InputEvent("input", {inputType: "insertFromPaste"}))`,
		"SE"+row[2:]+strings.Repeat(row, line-2)+row[:250]+"?"+row[251:]+strings.Repeat(row, lines-line))
	b.expect("#error", fmt.Sprintf("Line %d, column 251", line))
	b.waitUntil(`((mark, box) => mark.left > box.left && mark.right < box.right && mark.top > box.top && mark.bottom < box.bottom)(
		$("#marker-at").getBoundingClientRect(), $("#text").getBoundingClientRect())`)
}
