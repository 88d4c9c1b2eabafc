package matrix

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/clew/clew/internal/format"
)

const openers, closers = "[{(", "]})"

// longestName bounds what may stand before a bracket.
const longestName = 200

// namedBracket matches an opening bracket with the type or the call that may stand
// before it: "np.array(", "new int[][] {", "[3][3]int{", "vector<int>{", "vec![".
var namedBracket = sync.OnceValue(func() *regexp.Regexp {
	const name = `[A-Za-z_][\w.:!]*(?:<[\w<>:, ]*>)?`
	return regexp.MustCompile(`^&?(?:(?:\[\w*\])*` + name + `(?: +` + name + `)*(?:\[[\w,]*\])*)? *[\[{(]`)
})

// openingLength returns the length of the opening bracket with which s begins, name and all, or 0.
func openingLength(s string) int {
	opening := namedBracket().FindString(s[:min(len(s), longestName)])
	if strings.HasPrefix(opening, "new ") && strings.HasSuffix(opening, "[") {
		return 0 // the bracket of a type, as in "new int[,]"
	}
	return len(opening)
}

// OpensArray reports whether line is the first of an array. A bracket that the legend names opens none.
func OpensArray(line string, legend format.Legend) bool {
	return arrayStart(line) >= 0 && !legend.Names(rune(line[strings.IndexAny(line, openers)]))
}

// arrayStart returns where an array begins in a line, after any "name =", or -1.
func arrayStart(line string) int {
	line = line[:min(len(line), 5*longestName)]
	if !strings.ContainsAny(line, openers) {
		return -1
	}
	depth := 0
	for i, c := range line {
		switch {
		case strings.ContainsRune(openers, c):
			depth++
		case strings.ContainsRune(closers, c):
			depth--
		case depth == 0 && (c == '=' || strings.HasSuffix(line[:i+1], "<-")) && isArray(line[i+1:], true):
			return i + 1
		case depth == 0 && (c == ',' || c == ';') && isArray(line, false): // what is assigned later is no part of it
			return 0
		}
	}
	if isArray(line, false) {
		return 0
	}
	return -1
}

// isArray reports whether s begins with the brackets of an array. A title
// with brackets does not, and nor does the wall of a room.
func isArray(s string, assigned bool) bool {
	s = format.TrimBlanks(s)
	named, brackets := !strings.ContainsRune(openers, format.FirstRune(s)), ""
	for n := openingLength(s); n > 0; n = openingLength(s) {
		brackets, s = brackets+s[n-1:n], strings.TrimLeft(s[n:], format.Blanks)
	}
	switch {
	case brackets == "" || len(brackets) > 4:
		return false
	case s == "" || len(brackets) > 1 || IsComment(s):
		return true
	}
	return brackets != "(" && (assigned || !named) && !IsLabel(s)
}

// IsComment reports whether line is a comment of C or Python.
func IsComment(line string) bool {
	return strings.HasPrefix(line, "//") || strings.HasPrefix(line, "/*") || strings.HasPrefix(line, "# ")
}

// IsLabel reports whether what follows a bracket is for people:
// "maze]", "Test 1, easy]" or "2] The long way round".
func IsLabel(rest string) bool {
	inside, after := format.TrimBlanks(rest), ""
	if end := strings.IndexAny(inside, closers); end >= 0 {
		inside, after = inside[:end], inside[end:]
	}
	if strings.Contains(inside, `":`) { // a JSON object
		return true
	}
	if !unicode.IsLetter(format.FirstRune(inside)) {
		return !strings.Contains(inside, ",") && len(strings.Fields(inside)) < 3 && strings.ContainsFunc(after, unicode.IsLetter)
	}
	end := strings.IndexAny(inside, format.Separators)
	return end < 0 || utf8.RuneCountInString(inside[:end]) > 1 && !IsValue(inside[:end])
}
