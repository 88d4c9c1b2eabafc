package format

import "strings"

// emojiSelector asks for the character before it in colour, and takes no column.
const emojiSelector = "\ufe0f"

// Uncoloured returns a line without the escapes with which a terminal colours it or
// moves about. It also reports whether a blank loses a colour that made it visible.
func Uncoloured(line string) (plain string, blankHadColour bool) {
	line = strings.ReplaceAll(line, emojiSelector, "")
	if strings.IndexByte(line, '\x1b') < 0 {
		return line, false
	}
	// The second is the reset that tput writes.
	line = strings.ReplaceAll(line, "\x1b(B", "")
	var b strings.Builder
	background := false
	for {
		before, after, found := strings.Cut(line, "\x1b[")
		b.WriteString(before)
		blankHadColour = blankHadColour || background && strings.Contains(before, " ")
		command := strings.TrimLeft(after, "0123456789;:?")
		switch {
		case !found:
			return b.String(), blankHadColour
		case command == "" || !strings.ContainsRune("mKJHhl", rune(command[0])):
			b.WriteString("\x1b[") // it moves the cursor within the text, so the reader must refuse it
			line = after
			continue
		case command[0] == 'm':
			background = hasBackground(background, after[:len(after)-len(command)])
		}
		line = command[1:]
	}
}

// hasBackground reports whether blanks are coloured after an escape with the given codes.
func hasBackground(before bool, codes string) bool {
	for code := range strings.SplitSeq(codes, ";") {
		code, _, _ = strings.Cut(strings.TrimLeft(code, "0"), ":")
		switch {
		case code == "", code == "27", code == "49": // reset all, reversal, background
			before = false
		case code == "38": // the rest is a colour for the letters
			return before || strings.Contains(codes, ";48;")
		case code == "7", len(code) == 2 && code[0] == '4', len(code) == 3 && code[:2] == "10":
			return true
		}
	}
	return before
}
