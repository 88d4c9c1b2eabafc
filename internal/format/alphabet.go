package format

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/words"
)

// The usual characters of a text maze.
const (
	Walls  = "#%X@█"
	Floors = " ."
	Starts = "SAP"
	Goals  = "EGBT"
	Arrows = "^v<>" // in the order of grid.Dirs

	Blanks     = " \t"
	Digits     = "0123456789"
	Separators = Blanks + ",;"
	Quotes     = `"'`
)

// A Role is what a character does in a maze.
type Role uint8

// The roles.
const (
	None Role = iota // the character is unknown
	Wall
	Floor   // with nothing on it
	Terrain // floor with an arrow or a cost
	Start
	Goal
)

// A Symbol is what a character stands for.
type Symbol struct {
	Role   Role
	Tile   grid.Tile
	cost   uint16 // 0 is the usual cost
	Letter rune   // of a mark
}

// IsMark reports whether s is a start or a goal.
func (s Symbol) IsMark() bool { return s.Role == Start || s.Role == Goal }

// An Alphabet gives each character of one format its meaning.
type Alphabet struct {
	Starts, Goals string // the characters that mark the ends

	ascii  [utf8.RuneSelf]Symbol
	other  map[rune]Symbol
	arrows bool
}

// Alphabet returns the given walls and floors, the usual marks and arrows if
// they are wanted, and over all these the legend.
func (l Legend) Alphabet(walls, floors string, marks bool) *Alphabet {
	a := &Alphabet{other: map[rune]Symbol{}, arrows: marks, Starts: l.Start, Goals: l.Goal}
	a.define(floors, Symbol{Role: Floor, Tile: grid.Floor})
	if marks {
		a.Starts, a.Goals = cmp.Or(l.Start, BothCases(Starts)), cmp.Or(l.Goal, BothCases(Goals))
		a.define(a.Starts, Symbol{Role: Start, Tile: grid.Floor})
		a.define(a.Goals, Symbol{Role: Goal, Tile: grid.Floor})
		for _, d := range grid.Dirs() {
			a.define(Arrows[d:d+1], OneWay(d))
		}
	}
	if l.HasNumbers() {
		for n := range int64(len(Digits)) {
			a.define(Digits[n:n+1], l.Number(n))
		}
	}
	a.define(walls+l.Wall, Symbol{Role: Wall, Tile: grid.Wall})
	a.define(l.Floor, Symbol{Role: Floor, Tile: grid.Floor})
	a.define(l.Start, Symbol{Role: Start, Tile: grid.Floor})
	a.define(l.Goal, Symbol{Role: Goal, Tile: grid.Floor})
	for c, cost := range l.Costs {
		a.define(string(c), Symbol{Role: Terrain, Tile: grid.Floor, cost: uint16(cost)})
	}
	a.Starts, a.Goals = a.Having(Start, a.Starts), a.Having(Goal, a.Goals)
	return a
}

// BlockAlphabet returns the alphabet of block text.
func (l Legend) BlockAlphabet() *Alphabet { return l.Alphabet(cmp.Or(l.Wall, Walls), Floors, true) }

// OneWay returns the symbol of an arrow.
func OneWay(d grid.Dir) Symbol { return Symbol{Role: Terrain, Tile: grid.OneWay(d)} }

func (a *Alphabet) define(chars string, s Symbol) {
	for _, c := range chars {
		if s.IsMark() {
			s.Letter = c
		}
		if c < utf8.RuneSelf {
			a.ascii[c] = s
		} else {
			a.other[c] = s
		}
	}
}

// Of returns what c stands for.
func (a *Alphabet) Of(c rune) Symbol {
	if uint32(c) < utf8.RuneSelf {
		return a.ascii[c]
	}
	return a.ofOther(c)
}

func (a *Alphabet) ofOther(c rune) Symbol {
	s, known := a.other[c]
	if !known && a.arrows {
		if d, ok := ArrowDirection(c); ok {
			return OneWay(d)
		}
	}
	return s
}

// ArrowDirection returns the way in which c points, if it is a straight arrow.
func ArrowDirection(c rune) (grid.Dir, bool) {
	if IsBoxDrawing(c) {
		return 0, false
	}
	for d, arrows := range [...]string{
		grid.Up:    "^↑↟↥⇈⇑⇡⇧⇮⇯▲△▴▵☝⤊⬆⭡⭫⮉⮝⯅￪🠅🠉🠑🠕🠙🠝🠡🠥🠩🠭🠱🠵🠹🠽🡁🡅🡑🡡🡩🡱🡹🢁",
		grid.Down:  "vV↓↡↧⇊⇓⇣⇩▼▽▾▿☟⤋⬇⭣⭭⮋⮟⯆￬🠇🠋🠓🠗🠛🠟🠣🠧🠫🠯🠳🠷🠻🠿🡃🡇🡓🡣🡫🡳🡻🢃",
		grid.Left:  "<«‹←↜↞↢↤⇇⇐⇚⇜⇠⇦⇽◀◁◂◃◄◅☚☜⟵⟸⤌⤎⬅⭠⭪⮈⮘⮜⯇￩🠄🠈🠐🠔🠘🠜🠠🠤🠨🠬🠰🠴🠸🠼🡀🡄🡐🡠🡨🡰🡸🢀",
		grid.Right: ">»›→↝↠↣↦⇉⇒⇛⇝⇢⇨⇰⇾▶▷▸▹►▻☛☞➔➙➛➜➝➞➟➠➡➢➣➤➧➨➩➪➫➬➭➮➯➱➲➳➵➸➺➻➼➽➾⟶⟹⤍⤏⭢⭬⮊⮕⮚⮞⯈￫🠆🠊🠒🠖🠚🠞🠢🠦🠪🠮🠲🠶🠺🠾🡂🡆🡒🡢🡪🡲🡺🢂",
	} {
		if strings.ContainsRune(arrows, c) {
			return grid.Dir(d), true
		}
	}
	return 0, false
}

// Having returns those of the characters that have the given role.
func (a *Alphabet) Having(r Role, chars string) string {
	return strings.Map(func(c rune) rune {
		if a.Of(c).Role != r {
			return -1
		}
		return c
	}, chars)
}

// ContentWords lists what may stand on the floor, for a message.
func (a *Alphabet) ContentWords(l Legend) string {
	floors := strings.Split(a.Having(Floor, Floors+l.Floor), "")
	if len(floors) > 0 && floors[0] == " " {
		floors[0] = "space"
	}
	return fmt.Sprintf("floor (%s), an arrow (< > ^ v), %s", words.List(floors, "or"), a.MarkWords(l))
}

// MarkWords lists the marks, for a message.
func (a *Alphabet) MarkWords(l Legend) string {
	return fmt.Sprintf("a start (%s) or a goal (%s)", Spelled(a.Having(Start, cmp.Or(l.Start, Starts))), Spelled(a.Having(Goal, cmp.Or(l.Goal, Goals))))
}

// Spelled returns the characters of s with a space between each two.
func Spelled(s string) string { return strings.Join(strings.Split(s, ""), " ") }

// BothCases returns the capitals, and then their small letters.
func BothCases(capitals string) string { return capitals + strings.ToLower(capitals) }

// IsBoxDrawing reports whether c is in Unicode's block of box drawing.
func IsBoxDrawing(c rune) bool { return '─' <= c && c <= '╿' }

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c rune) bool { return '0' <= c && c <= '9' }
