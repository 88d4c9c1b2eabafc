package planted

import (
	"bytes"
	"slices"
	"strings"
)

const side = 7

func movingMistakes() []Mistake {
	mistakes := []Mistake{
		"arrow-entered-only-from-behind", "arrow-left-any-way", "corridor-entered-sideways",
		"corridor-left-sideways", "treasure-entered-from-any-tile", "start-enters-any-tile", "down-arrow-is-capital",
		"no-bounds-check", "wraps-at-top", "wraps-at-bottom", "wraps-at-left", "wraps-at-right", "runs-into-next-row", "last-row-is-outside",
		"steps-diagonally", "no-loop-check", "seen-kept-between-pushes", "gives-up-at-20", "gives-up-at-40", "needs-a-step-between",
		"never-pushes", "always-pushes", "pushes-any-line", "pushes-odd-lines", "line-rotates", "extra-replaces-the-end", "pushes-add-up",
		"extra-changes-hands", "wall-is-not-pushed", "start-stays-put", "treasure-stays-put", "skips-line-of-start", "skips-line-of-treasure",
		"fallen-start-crashes", "fallen-treasure-crashes", "prints-board-before-push", "prints-all-it-saw", "prints-extra-too",
	}
	for push := range 12 {
		mistakes = append(mistakes, skips(push/4*2+1, push%4))
	}
	return mistakes
}

func skips(line, from int) Mistake {
	return Mistake("skips-" + [...]string{"top", "bottom", "left", "right"}[from] + "-" + string(rune('1'+line)))
}

type board [side][side]byte

func (b *board) find(tile byte) (cell, bool) {
	for r := range b {
		if c := bytes.IndexByte(b[r][:], tile); c >= 0 {
			return cell{r, c}, true
		}
	}
	return cell{}, false
}

// push returns the tile that falls off.
func (b *board) push(m Mistake, line, from int, tile byte) byte {
	cells := make([]*byte, side)
	for i := range cells {
		cells[i] = &b[i][line]
		if from >= 2 {
			cells[i] = &b[line][i]
		}
	}
	if from%2 == 1 {
		slices.Reverse(cells)
	}
	switch m {
	case "line-rotates":
		tile = *cells[side-1]
	case "extra-replaces-the-end":
		cells = cells[:1]
	}
	for _, c := range cells {
		*c, tile = tile, *c
	}
	return tile
}

type player struct {
	m             Mistake
	before, board board
	extra         byte
	seen          map[cell]bool
	treasure      cell
}

func solveMoving(m Mistake, input string) string {
	p := player{m: m, seen: map[cell]bool{}}
	lines := strings.Fields(input)
	for r := range p.before {
		copy(p.before[r][:], lines[r])
	}
	p.board, p.extra = p.before, lines[side][0]
	if m != "always-pushes" {
		if answer, ok := p.try(); ok {
			return answer
		}
	}
	for line := range side {
		for from := range 4 {
			if !p.pushes(line, from) {
				continue
			}
			if m != "pushes-add-up" {
				p.board = p.before
			}
			if fallen := p.board.push(m, line, from, p.extra); m == "extra-changes-hands" {
				p.extra = fallen
			}
			if answer, ok := p.try(); ok {
				return answer
			}
		}
	}
	return ""
}

func (p *player) pushes(line, from int) bool {
	holds := func(tile byte) bool {
		at, _ := p.before.find(tile)
		return from < 2 && at.c == line || from >= 2 && at.r == line
	}
	switch p.m {
	case "never-pushes", skips(line, from):
		return false
	case "pushes-any-line":
		return true
	case "pushes-odd-lines":
		return line%2 == 0
	}
	skipped := p.m == "skips-line-of-start" && holds('P') || p.m == "skips-line-of-treasure" && holds('T') ||
		p.m == "wall-is-not-pushed" && p.extra == '#'
	return line%2 == 1 && !skipped
}

// try searches the board as it lies.
func (p *player) try() (string, bool) {
	start, hasStart := p.board.find('P')
	treasure, hasTreasure := p.board.find('T')
	switch {
	case p.m == "start-stays-put":
		start, hasStart = p.before.find('P')
	case p.m == "treasure-stays-put":
		treasure, hasTreasure = p.before.find('T')
	case p.m == "fallen-start-crashes" && !hasStart, p.m == "fallen-treasure-crashes" && !hasTreasure:
		panic("it has fallen off")
	}
	if p.m != "seen-kept-between-pushes" {
		clear(p.seen)
	}
	p.treasure = treasure
	var path []cell
	if hasStart && hasTreasure {
		path = p.search(start, 1)
	}
	if path == nil || p.m == "needs-a-step-between" && len(path) == 2 {
		return "", false
	}
	shown := p.board
	if p.m == "prints-board-before-push" {
		shown = p.before
	}
	var out []byte
	for r := range shown {
		for c, tile := range shown[r] {
			if !slices.Contains(path, cell{r, c}) && (p.m != "prints-all-it-saw" || !p.seen[cell{r, c}]) {
				tile = '#'
			}
			out = append(out, tile)
		}
		out = append(out, '\n')
	}
	if p.m == "prints-extra-too" {
		out = append(out, p.extra)
	}
	return string(out), true
}

func (p *player) search(at cell, depth int) []cell {
	switch {
	case depth > 1000:
		panic("stack overflow")
	case p.m == "gives-up-at-20" && depth > 20, p.m == "gives-up-at-40" && depth > 40:
		return nil
	case at == p.treasure:
		return []cell{at}
	}
	p.seen[at] = p.m != "no-loop-check" || depth == 1
	if rows, cols := at.r-p.treasure.r, at.c-p.treasure.c; p.m == "steps-diagonally" && rows*rows == 1 && cols*cols == 1 {
		return []cell{p.treasure, at}
	}
	for d := range 4 {
		if next := at.plus(way(d)); p.inside(&next) && !p.seen[next] && p.steps(p.board[at.r][at.c], p.board[next.r][next.c], d) {
			if path := p.search(next, depth+1); path != nil {
				return append(path, at)
			}
		}
	}
	return nil
}

func (p *player) inside(at *cell) bool {
	switch {
	case p.m == "no-bounds-check":
		return true
	case p.m == "last-row-is-outside" && at.r == side-1:
		return false
	case p.m == "runs-into-next-row" && at.r*side+at.c >= 0:
		*at = cell{(at.r*side + at.c) / side, (at.r*side + at.c) % side}
	case at.r < 0 && p.m == "wraps-at-top", at.r == side && p.m == "wraps-at-bottom",
		at.c < 0 && p.m == "wraps-at-left", at.c == side && p.m == "wraps-at-right":
		*at = cell{(at.r + side) % side, (at.c + side) % side}
	}
	return at.r >= 0 && at.r < side && at.c >= 0 && at.c < side
}

// steps reports whether a step in direction d is allowed from one tile to another.
func (p *player) steps(from, to byte, d int) bool {
	along, isArrow := "||--"[d], func(tile byte) bool { return strings.IndexByte(arrows, tile) >= 0 }
	leaves := from == along || from == arrows[d] || from == '+' || from == 'P' || from == 'T'
	enters := to != '#' && to != "--||"[d] && to != arrows[d^1]
	switch p.m {
	case "arrow-entered-only-from-behind":
		enters = enters && (!isArrow(to) || to == arrows[d])
	case "arrow-left-any-way":
		leaves = leaves || isArrow(from)
	case "corridor-entered-sideways":
		enters = enters || to == '|' || to == '-'
	case "corridor-left-sideways":
		leaves = leaves || from == '|' || from == '-'
	case "treasure-entered-from-any-tile":
		leaves = leaves || to == 'T'
	case "start-enters-any-tile":
		enters = enters || from == 'P' && to != '#'
	case "down-arrow-is-capital":
		enters = enters && to != 'v'
	}
	return leaves && enters
}
