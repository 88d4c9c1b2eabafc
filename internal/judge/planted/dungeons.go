package planted

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

func dungeonsMistakes() []Mistake {
	return []Mistake{
		"no-loop-check", "loops-only-through-start", "loops-only-of-two", "seen-kept-between-maps",
		"no-bounds-check", "wraps", "wraps-at-top", "wraps-at-bottom", "wraps-at-left", "wraps-at-right", "runs-into-next-row", "runs-into-next-map",
		"bounds-swapped", "border-is-outside", "size-swapped", "start-swapped", "start-of-one-digit", "start-not-reset",
		"start-is-an-arrow", "start-on-treasure-invalid", "start-on-wall-crashes", "slides-over-floor", "slides-through-walls",
		"dead-end-is-valid", "edge-is-valid", "wall-is-valid", "beside-treasure-is-valid", "treasure-of-first-map",
		"dead-end-as-long", "counts-all-arrows", "lengths-as-text", "length-in-a-byte", "best-starts-at-100", "best-starts-at-area",
		"gives-up-at-perimeter", "gives-up-at-300", "first-valid", "last-valid", "longest", "better-by-two",
		"index-from-one", "prints-length", "zero-is-trap", "no-trap", "eight-maps", "side-of-18",
	}
}

type dungeon struct {
	m     Mistake
	w, h  int
	rows  []string // of all maps
	start cell
	seen  map[cell]bool
}

func solveDungeons(m Mistake, input string) string {
	d := dungeon{m: m, seen: map[cell]bool{}}
	var n int
	_, _ = fmt.Sscan(input, &d.w, &d.h, &d.start.r, &d.start.c, &n)
	d.rows = strings.Fields(input)[5:]
	switch m {
	case "size-swapped":
		d.w, d.h = d.h, d.w
	case "start-swapped":
		d.start = cell{d.start.c, d.start.r}
	case "start-of-one-digit":
		d.start = cell{d.start.r % 10, d.start.c % 10}
	case "eight-maps":
		n = min(n, 8)
	case "side-of-18":
		_ = make([]int, 18)[max(d.w, d.h)-1]
	}

	best, least := -1, 1<<30
	switch m {
	case "best-starts-at-100":
		least = 100
	case "best-starts-at-area":
		least = d.w * d.h
	}
	lengths := make([]int, n)
	for i := range n {
		var valid bool
		lengths[i], valid = d.walk(i)
		if valid && d.better(lengths[i], least, best < 0) {
			best, least = i, lengths[i]
		}
	}
	switch {
	case best < 0 && m != "no-trap", best == 0 && m == "zero-is-trap":
		return "TRAP\n"
	case m == "dead-end-as-long":
		best = slices.Index(lengths, least)
	case m == "index-from-one":
		best++
	case m == "prints-length":
		best = least
	}
	return fmt.Sprintln(best)
}

func (d *dungeon) better(length, least int, first bool) bool {
	switch d.m {
	case "first-valid":
		return first
	case "last-valid":
		return true
	case "longest":
		return first || length > least
	case "better-by-two":
		return length < least-1
	case "lengths-as-text":
		return first || strconv.Itoa(length) < strconv.Itoa(least)
	case "length-in-a-byte":
		return first || byte(length) < byte(least)
	}
	return length < least
}

func (d *dungeon) walk(index int) (length int, valid bool) {
	if d.m != "seen-kept-between-maps" {
		clear(d.seen)
	}
	at, heading := d.start, -1
	if d.m == "start-not-reset" {
		defer func() { d.start = at }()
	}
	for length = 1; ; length++ {
		if length > 1000 {
			panic(ErrHangs)
		}
		if !d.inside(&at, index) {
			return length, d.m == "edge-is-valid"
		}
		if d.givesUp(at, length, heading, index) {
			return length, false
		}
		d.seen[at] = true
		tile := d.rows[index*d.h+at.r][at.c]
		if d.m == "treasure-of-first-map" && d.rows[at.r][at.c] == 'T' {
			tile = 'T'
		}
		switch arrow := strings.IndexByte(arrows, tile); {
		case arrow >= 0:
			heading = arrow
		case length == 1 && (tile == '.' && d.m == "start-is-an-arrow" || tile == '#' && d.m == "start-on-wall-crashes"):
			panic("no arrow at the start")
		case heading >= 0 && (tile == '.' && d.m == "slides-over-floor" || tile == '#' && d.m == "slides-through-walls"):
		default:
			return d.end(tile, at, length, index)
		}
		at = at.plus(way(heading))
	}
}

// inside reports whether a cell is taken to be on the map, perhaps after moving it there.
func (d *dungeon) inside(at *cell, index int) bool {
	wraps := func(edge Mistake) bool { return d.m == "wraps" || d.m == "wraps-at-"+edge }
	switch {
	case d.m == "no-bounds-check":
		_ = d.rows[index*d.h:][:d.h][at.r]
		return true
	case d.m == "bounds-swapped":
		return at.r >= 0 && at.r < d.w && at.c >= 0 && at.c < d.h
	case d.m == "border-is-outside":
		return at.r > 0 && at.r < d.h && at.c > 0 && at.c < d.w
	case d.m == "runs-into-next-map":
		return index*d.h+at.r < len(d.rows) && at.r >= 0 && at.c >= 0 && at.c < d.w
	case d.m == "runs-into-next-row" && at.r*d.w+at.c >= 0:
		*at = cell{(at.r*d.w + at.c) / d.w, (at.r*d.w + at.c) % d.w}
	case at.r < 0 && wraps("top"), at.r == d.h && wraps("bottom"), at.c < 0 && wraps("left"), at.c == d.w && wraps("right"):
		*at = cell{(at.r + d.h) % d.h, (at.c + d.w) % d.w}
	}
	return at.r >= 0 && at.r < d.h && at.c >= 0 && at.c < d.w
}

func (d *dungeon) givesUp(at cell, length, heading, index int) bool {
	switch d.m {
	case "no-loop-check":
		return false
	case "loops-only-through-start":
		return length > 1 && at == d.start
	case "loops-only-of-two":
		return heading >= 0 && d.rows[index*d.h+at.r][at.c] == arrows[heading^1]
	case "gives-up-at-perimeter":
		return length > 2*(d.w+d.h)
	case "gives-up-at-300":
		return length > 300
	}
	return d.seen[at]
}

func (d *dungeon) end(tile byte, at cell, length, index int) (int, bool) {
	all := strings.Join(d.rows[index*d.h:][:d.h], "")
	switch d.m {
	case "counts-all-arrows":
		length = len(all) - strings.Count(all, ".") - strings.Count(all, "#")
	case "start-on-treasure-invalid":
		return length, tile == 'T' && length > 1
	case "dead-end-is-valid":
		return length, tile != '#'
	case "wall-is-valid":
		return length, tile != '.'
	case "beside-treasure-is-valid":
		t := strings.IndexByte(all, 'T')
		rows, cols := t/d.w-at.r, t%d.w-at.c
		return length, rows*rows+cols*cols <= 1
	}
	return length, tile == 'T'
}
