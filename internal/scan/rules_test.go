package scan_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/scan"
	"github.com/clew/clew/search"
)

// comb has thin walls, with one gap in the top and one in the bottom.
const comb = `
	#.###########
	#.....#.....#
	#.###.#.###.#
	#.#...#...#.#
	#.#.#####.#.#
	#.#.......#.#
	#.#########.#
	#.#...#.....#
	#.#.#.#.#####
	#...#.#.....#
	###########.#`

var (
	red, green, blue = color.RGBA{R: 255, A: 255}, color.RGBA{G: 200, A: 255}, color.RGBA{B: 255, A: 255}
	closedComb       = edit(comb, map[grid.Point]byte{at(0, 1): '#', at(10, 11): '#'})
)

// edit returns rows with some cells changed.
func edit(rows string, cells map[grid.Point]byte) string {
	lines := strings.Fields(rows)
	for p, c := range cells {
		lines[p.Row] = lines[p.Row][:p.Col] + string(c) + lines[p.Row][p.Col+1:]
	}
	return strings.Join(lines, " ")
}

// lined draws the even rows and columns 2 pixels wide and the odd ones 18, within a border of 50.
func lined(rows string) *image.RGBA {
	cells := blocks(rows, 1)
	img := image.NewRGBA(image.Rect(0, 0, cells.Rect.Dx()/2*20+2, cells.Rect.Dy()/2*20+2))
	cell := func(v int) int { return v/20*2 + min(v%20/2, 1) }
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			img.Set(x, y, cells.At(cell(x), cell(y)))
		}
	}
	return onGround(img, 50, color.White)
}

// The middles of the two gaps of lined(comb).
var top, bottom = at(50, 61), at(151, 160)

// with paints rectangles, each given as left, top, right and bottom.
func with(img *image.RGBA, c color.Color, corners ...int) *image.RGBA {
	for i := 0; i < len(corners); i += 4 {
		paint(img, image.Rect(corners[i], corners[i+1], corners[i+2], corners[i+3]), c)
	}
	return img
}

// withArrow draws an arrow of 20 pixels whose tip is at x, y. It points down for 1, and up for -1.
func withArrow(img *image.RGBA, c color.Color, x, y, down int, solid bool) *image.RGBA {
	for back := range 20 {
		row := y - down*back
		with(img, c, x-1, row, x+1, row+1)
		if back < 8 {
			with(img, c, x-back-1, row, x-back+1, row+1, x+back-1, row, x+back+1, row+1)
		}
		if back < 8 && solid {
			with(img, c, x-back, row, x+back, row+1)
		}
	}
	return img
}

// smooth gives img more tones than a flat image has, in a corner.
func smooth(img *image.RGBA) *image.RGBA {
	for x := range 12 {
		img.Set(x, 0, color.Gray{uint8(255 - x)})
	}
	return img
}

// tiled draws each cell as a tile of 18 pixels, with lines of 2 between them.
func tiled(rows string, lines color.Color) *image.RGBA {
	img := onGround(blocks(rows, 20), 1, lines)
	for v := 0; v < max(img.Rect.Dx(), img.Rect.Dy()); v += 20 {
		with(img, lines, v, 0, v+2, img.Rect.Dy(), 0, v, img.Rect.Dx(), v+2)
	}
	return img
}

// negative swaps black and white, and leaves colours as they are.
func negative(img *image.RGBA) *image.RGBA {
	for i := 0; i < len(img.Pix); i += 4 {
		if p := img.Pix[i:]; p[0] == p[1] && p[1] == p[2] {
			p[0], p[1], p[2] = 255-p[0], 255-p[1], 255-p[2]
		}
	}
	return img
}

// underneath draws the black of img over a ground.
func underneath(ground, img *image.RGBA) *image.RGBA {
	for i := 0; i < len(img.Pix); i += 4 {
		if img.Pix[i] == 0 {
			copy(ground.Pix[i:i+4], img.Pix[i:])
		}
	}
	return ground
}

func graphPaper(bounds image.Rectangle) *image.RGBA {
	img := image.NewRGBA(bounds)
	draw.Draw(img, bounds, tiled(strings.Repeat(strings.Repeat(".", 20)+" ", 20), color.Gray{200}), image.Pt(10, 10), draw.Src)
	return img
}

// A rule is an image that is read wrongly without it.
type rule struct {
	image       *image.RGBA
	start, goal grid.Point // to within a few pixels; both zero if it must be refused
	steps       int        // at least
	floor, wall grid.Point // pixels that must be so, unless they are zero
	says        string     // in the warnings or the refusal; "" for no warning
}

func rules() map[string]rule {
	const field = "...#... .g.#.r. ...#... ....#.. ....... ......."
	threeGaps := edit(comb, map[grid.Point]byte{at(0, 9): '.'})
	parted := edit(comb, map[grid.Point]byte{at(5, 6): '#', at(9, 2): '#'})
	notched := `#.#######.... #.......#.... #.#####.#.... #.#...#.#.... #.#.#.#.###.# #...#.#.....# ###.#.#####.# #...#.#.....# #.###.#.##### #.#.........# #.###########`
	oneGap := edit(comb, map[grid.Point]byte{at(10, 11): '#'})
	hall := `#.############# #.....#.......# #.###.#.#####.# #.#.........#.# #.#.###.###.#.# #.#.#.....#.#.# #.#.#.....#.#.#
		#.#.#.....#.#.# #.#.#.....#.#.# #.#.#.....#.#.# #.#.#######.#.# #.#.........#.# #.###########.# #.............# ###############`
	sidePassage := `#.###########.# #.............# ############### #.............# #.#.#.#.#.#.#.# #.#.#.#.#.#.#.# #.#.#.#.#.#.#.# #.#.#.#.#.#.#.#
		#.#.#.#.#.#.#.# #.#.#.#.#.#.#.# #.#.#.#.#.#.#.# #.#.#.#.#.#.#.# #.#.#.#.#.#.#.# #.#.#.#.#.#.#.# ###############`
	framed := func(rows string) *image.RGBA {
		return with(lined(rows), color.Black, 28, 28, 194, 30, 28, 172, 194, 174, 28, 28, 30, 174, 192, 28, 194, 174)
	}
	dashed := lined(comb)
	for x := 84; x < 170; x += 10 {
		with(dashed, color.White, x, 50, x+2, 52)
	}
	farApart := with(with(blocks(".", 200), color.Black, 20, 20, 180, 24, 20, 20, 24, 60, 176, 20, 180, 60, 60, 20, 64, 60, 120, 20, 124, 60), color.Black, 20, 170, 180, 174)
	borderless := blocks(".", 220)
	for x := 50; x <= 170; x += 20 {
		with(borderless, color.Black, x, 50, x+2, 152, 50, 100, 172, 102)
	}
	blackPaths := `...g......... .#.#########. .#.#.#.....#. .###.#####.#. .#...#...#... .#####.#####. ...#.#.#...#. .###.#######. .#...#...#... .#########.#. .#...#...#.#. .###.#######. .........r...`
	fine := onGround(blocks(".", 99), 1, color.Black)
	for y := 2; y < 100; y += 2 {
		with(fine, color.Black, y%4, y, 99+y%4, y+1)
	}
	with(with(fine, green, 1, 1, 8, 8), red, 93, 93, 100, 100)
	return map[string]rule{
		"two gaps": {image: lined(comb), start: top, goal: bottom, steps: 300},

		"arrows give the direction": {image: withArrow(withArrow(lined(comb), color.Black, 61, 24, -1, true), color.Black, 161, 156, -1, true), start: bottom, goal: top},
		"so does one open arrow":    {image: withArrow(lined(comb), color.Black, 161, 156, -1, false), start: bottom, goal: top},
		"and arrows of one colour":  {image: withArrow(withArrow(lined(comb), blue, 61, 24, -1, true), blue, 161, 156, -1, true), start: bottom, goal: top},
		"green starts, whatever its shape": {
			image: withArrow(withArrow(lined(comb), green, 61, 24, -1, true), red, 161, 156, -1, true), start: top, goal: bottom,
		},
		"a block is no arrow":         {image: with(lined(comb), color.Black, 155, 160, 167, 176), start: top, goal: bottom},
		"nor is one beside the gap's": {image: withArrow(lined(comb), color.Black, 125, 156, -1, true), start: top, goal: bottom},
		"arrows choose among gaps":    {image: withArrow(withArrow(lined(threeGaps), color.Black, 141, 45, 1, true), color.Black, 161, 177, 1, true), start: at(50, 141), goal: bottom},
		"three gaps are no ends":      {image: lined(threeGaps), says: "3 gaps"},
		"an arrow in a gap is no wall": {
			image: with(withArrow(lined(comb), color.Black, 61, 60, 1, true), color.Black, 53, 47, 69, 54), start: top, goal: bottom,
		},

		"tiny marks":              {image: with(with(lined(closedComb), green, 61, 61, 62, 62), red, 161, 141, 162, 142), start: at(61, 61), goal: at(141, 161)},
		"a tiny and a large mark": {image: with(with(lined(closedComb), green, 55, 55, 67, 67), red, 161, 141, 163, 143), start: at(61, 61), goal: at(141, 161)},
		"a stray dot is no mark":  {image: with(with(with(lined(closedComb), green, 55, 55, 67, 67), red, 155, 135, 167, 147), blue, 100, 100, 101, 101), start: at(61, 61), goal: at(141, 161)},
		"a dark green mark":       {image: with(with(lined(closedComb), color.RGBA{17, 63, 37, 255}, 55, 55, 67, 67), red, 155, 135, 167, 147), start: at(61, 61), goal: at(141, 161)},
		"a word is one mark":      {image: with(with(lined(closedComb), green, 54, 56, 58, 66, 61, 56, 65, 66), red, 155, 135, 167, 147), start: at(61, 60), goal: at(141, 161)},
		"bars across the doors":   {image: with(lined(comb), blue, 52, 50, 70, 52, 152, 150, 170, 152), start: top, goal: bottom},
		"a bar and a gap":         {image: with(lined(comb), red, 52, 50, 70, 52), start: bottom, goal: top},
		"a short coloured wall":   {image: with(lined(comb), blue, 110, 52, 112, 90), start: top, goal: bottom, steps: 300},
		"a dot like such a wall":  {image: with(lined(comb), blue, 110, 52, 112, 90, 130, 130, 134, 134), start: top, goal: bottom},
		"two strokes as marks":    {image: with(with(lined(closedComb), green, 60, 72, 62, 92), red, 135, 140, 155, 142), start: at(82, 61), goal: at(141, 145)},
		"marks that are not ends": {image: with(lined(comb), blue, 96, 56, 106, 66, 136, 136, 146, 146), start: at(61, 101), goal: at(141, 141), says: "and not the gaps"},
		"a mark that hides a wall": {
			image: with(with(lined(closedComb), green, 55, 55, 67, 67), red, 115, 115, 147, 147), start: at(61, 61), goal: at(131, 131), says: "may hide a wall",
		},

		"pale lines between tiles":  {image: tiled(field, color.Gray{200}), start: at(31, 31), goal: at(31, 111), steps: 170, says: "taken for a grid"},
		"black lines between tiles": {image: tiled(field, color.Black), start: at(31, 31), goal: at(31, 111), steps: 170, says: "taken for a grid"},
		"white lines between tiles": {image: tiled(edit(closedComb, map[grid.Point]byte{at(1, 1): 'g', at(9, 11): 'r'}), color.White), start: at(31, 31), goal: at(191, 231), steps: 550},
		"no way round a grid":       {image: onGround(tiled(field, color.Black), 30, color.White), start: at(61, 61), goal: at(61, 141), steps: 170, says: "taken for a grid"},
		"thin walls on graph paper": {image: underneath(graphPaper(lined(comb).Rect), lined(comb)), start: top, goal: bottom, steps: 300, says: "taken for a grid"},

		"a room at the centre":      {image: lined(hall), start: top, goal: at(121, 121), says: "its centre"},
		"no room at the centre":     {image: lined(oneGap), says: "only one gap"},
		"recesses on a dark ground": {image: onGround(blocks(comb, 10), 20, color.Black), start: at(22, 35), goal: at(127, 135), says: "recesses"},
		"a line across a door":      {image: with(blocks(comb, 10), color.Black, 110, 109, 120, 110), start: at(2, 15), goal: at(106, 115), says: "recesses"},
		"a closed maze":             {image: lined(closedComb), says: "no gaps"},
		"a closed maze of blocks":   {image: blocks("####### #.....# #.###.# #.#...# #.#.### #.....# #######", 8), says: "no gaps"},

		"a closed frame":       {image: framed(comb), start: top, goal: bottom, steps: 300},
		"a frame and one gap":  {image: framed(oneGap), says: "only one gap"},
		"an open frame":        {image: with(framed(comb), color.White, 28, 90, 30, 110), start: top, goal: bottom, steps: 300},
		"a route in a frame":   {image: with(framed(closedComb), color.White, 60, 28, 80, 30, 140, 172, 160, 174), start: at(28, 70), goal: at(173, 150), says: "runs beside the maze"},
		"a loose outer wall":   {image: with(lined(comb), color.White, 170, 100, 172, 102, 170, 146, 172, 148), start: top, goal: bottom},
		"a dashed outer wall":  {image: grainy(dashed), start: top, goal: bottom},
		"a narrow third gap":   {image: with(lined(comb), color.White, 50, 100, 52, 106), start: top, goal: bottom, says: "taken for a crack"},
		"a post in a doorway":  {image: grainy(with(lined(edit(comb, map[grid.Point]byte{at(0, 3): '.'})), color.Black, 70, 50, 72, 58)), start: at(50, 71), goal: bottom},
		"a gap to a dead room": {image: lined(edit(comb, map[grid.Point]byte{at(7, 2): '#', at(9, 2): '#', at(10, 3): '.'})), start: top, goal: bottom},

		"light walls":                  {image: negative(lined(comb)), start: top, goal: bottom, steps: 300},
		"light walls of blocks":        {image: negative(onGround(blocks(comb, 8), 16, color.White)), start: at(16, 28), goal: at(103, 107), says: "taken to be light"},
		"two gaps close together":      {image: blocks(edit(hall, map[grid.Point]byte{at(2, 0): '.'}), 10), start: at(0, 15), goal: at(24, 0), says: "hardly enters"},
		"a closed hall on the floor":   {image: grainy(lined(edit(hall, map[grid.Point]byte{at(14, 13): '.', at(4, 7): '#'}))), start: top, goal: at(191, 181), says: "not clearly a maze"},
		"gaps into a side passage":     {image: lined(sidePassage), start: top, goal: at(50, 181), says: "only a small part"},
		"a photograph of three gaps":   {image: grainy(lined(threeGaps)), says: "no two ends"},
		"and in a photograph of it":    {image: grainy(lined(sidePassage)), says: "no two ends"},
		"a bay too deep to see into":   {image: with(onGround(lined(edit(hall, map[grid.Point]byte{at(7, 14): '.'})), 150, color.White), color.Black, 340, 200, 540, 202, 340, 340, 540, 342), start: at(200, 211), goal: at(271, 539), says: "far wider"},
		"a centre that is shut in":     {image: lined(edit(hall, map[grid.Point]byte{at(4, 7): '#'})), says: "only one gap"},
		"a small room has no recesses": {image: onGround(blocks("#.### #...# ###.#", 10), 20, color.Black), says: "no"},
		"a mark that is left out":      {image: with(with(lined(edit(comb, map[grid.Point]byte{at(0, 1): '#'})), green, 55, 55, 67, 67), red, 20, 60, 30, 70), start: at(61, 61), goal: bottom, says: "a coloured mark that lies beside"},
		"gaps with no way between":     {image: lined(parted), says: "no way between them"},
		"a wall beside a tiny mark":    {image: blocks("....#g# ....#.# ..#.#.# ..#.... r.#....", 1), start: at(0, 5), goal: at(4, 0), steps: 13, wall: at(1, 4)},
		"an obstacle beside a mark":    {image: with(blocks(field, 20), color.Black, 42, 28, 44, 30), start: at(30, 30), goal: at(30, 110), wall: at(28, 42)},
		"marks far out on open ground": {image: blocks("g........... ............ ............ ............ ......#.#... ......#.#... #.........#. .#.#.......r", 5), start: at(2, 2), goal: at(37, 57)},
		"a mark at no gap of many":     {image: with(with(lined(threeGaps), green, 10, 120, 22, 132), red, 155, 135, 167, 147), start: at(126, 16), goal: at(141, 161), says: "obstacles on open ground"},
		"marks at two gaps of many":    {image: with(with(lined(notched), green, 155, 76, 167, 88), red, 55, 156, 67, 168), start: at(91, 161), goal: at(151, 61), steps: 150},
		"a mark some way from its gap": {image: with(with(lined(comb), green, 55, 4, 67, 16), red, 155, 135, 167, 147), start: top, goal: at(141, 161), says: "some way from"},
		"a way only round the maze":    {image: with(with(lined(parted), green, 55, 55, 67, 67), red, 155, 135, 167, 147), says: "only outside the maze"},
		"black paths between marks":    {image: blocks(blackPaths, 1), start: at(0, 3), goal: at(12, 9), says: "taken to be light"},
		"a mark at a sealed door":      {image: with(with(lined(closedComb), green, 42, 52, 50, 76), red, 155, 135, 167, 147), start: at(64, 52), goal: at(141, 161), says: "across the outer wall"},
		"a mark that is far from one":  {image: with(with(lined(closedComb), green, 20, 55, 32, 67), red, 155, 135, 167, 147), says: "no two ends"},
		"a photograph of three marks":  {image: grainy(with(lined(closedComb), blue, 55, 55, 67, 67, 155, 55, 167, 67, 155, 135, 167, 147)), says: "no two ends"},
		"large marks on a fine maze":   {image: fine, start: at(4, 4), goal: at(96, 96)},
		"a heavy frame is no obstacle": {image: onGround(lined(closedComb), 4, color.Black), says: "no gaps in its outer wall"},
		"a dark grey gap":              {image: with(blocks(comb, 1), color.Gray{24}, 11, 10, 12, 11), start: at(0, 1), goal: at(10, 11), says: "may be wall"},
		"many gaps into no maze":       {image: lined(edit(sidePassage, map[grid.Point]byte{at(0, 7): '.'})), says: "no two ends"},
		"two arrows in choose no ends": {image: withArrow(withArrow(lined(threeGaps), color.Black, 141, 45, 1, true), color.Black, 61, 45, 1, true), says: "3 gaps"},
		"a wide recess is no door":     {image: with(onGround(blocks(comb, 10), 20, color.Black), color.White, 110, 120, 140, 130), says: "no gaps"},
		"a photograph with no way":     {image: grainy(lined(parted)), says: "may have been taken for wall"},
		"coloured grain is no mark":    {image: grainy(with(lined(comb), red, 100, 60, 102, 62)), start: top, goal: bottom},
		"a maze on a grey ground":      {image: smooth(onGround(blocks(comb, 10), 60, color.Gray{70})), start: at(60, 75), goal: at(169, 174)},
		"a thin white path":            {image: onGround(blocks("g.......r", 2), 20, color.Black), start: at(21, 21), goal: at(21, 37), floor: at(21, 29)},
		"a closed room of thick walls": {image: onGround(blocks("....... .#####. .#...#. .#.#.#. ...#...", 2), 20, color.Black), floor: at(20, 20), says: "no"},
		"two rooms with wide doors":    {image: blocks("#......###### #...........# #...........# #.....####### #...........# #...........# ######......#", 3), start: at(0, 12), goal: at(20, 27)},
		"a room among obstacles":       {image: with(lined(closedComb), color.Black, 0, 170, 60, 202, 180, 0, 222, 40), floor: at(10, 10), says: "no outer wall"},
		"a maze with no outer wall":    {image: borderless, wall: at(10, 10), says: "no outer wall"},
		"walls that stand far apart":   {image: farApart, floor: at(100, 100), says: "no outer wall"},
		"a mark in the upper gap":      {image: with(lined(comb), blue, 55, 40, 67, 52), start: top, goal: bottom},
		"and those in a photograph":    {image: grainy(lined(edit(closedComb, map[grid.Point]byte{at(0, 1): '.', at(2, 5): '#', at(2, 1): '#', at(0, 5): '.'}))), says: "no two ends"},
		"two pinholes":                 {image: with(lined(closedComb), color.White, 60, 50, 62, 52, 160, 150, 162, 152), start: top, goal: bottom, says: "only a break"},
		"a speck is not crossed":       {image: grainy(with(lined(comb), color.Black, 60, 100, 62, 102)), start: top, goal: bottom, wall: at(100, 60)},
		"a hole is mended":             {image: smooth(with(lined(comb), color.White, 140, 130, 143, 132)), start: top, goal: bottom, steps: 300},
		"and in a photograph":          {image: grainy(with(lined(comb), color.White, 140, 130, 143, 132)), start: top, goal: bottom, steps: 300},
		"unless it is the door":        {image: grainy(with(lined(comb), color.Black, 110, 90, 112, 107)), start: top, goal: bottom, says: "squeezes"},
		"a pale wall is a wall":        {image: smooth(with(lined(comb), color.Gray{200}, 132, 130, 172, 132)), start: top, goal: bottom, steps: 300},
		"a way round in a photo":       {image: grainy(blocks(field, 20)), start: at(30, 30), goal: at(30, 110), says: "no outer wall was found"},
		"obstacles have no gaps":       {image: blocks("........... .####...... .####...... .####.##... ......##... ...#####... ...#####... ...........", 6), says: "no outer wall"},
		"nor have scattered bars":      {image: with(blocks(".", 100), color.Black, 40, 30, 100, 32, 30, 90, 90, 92, 45, 25, 47, 40, 80, 84, 82, 96), says: "no outer wall"},
	}
}

func TestEachRuleHasItsImage(t *testing.T) {
	isNear := func(p, q grid.Point) bool { return math.Hypot(float64(p.Row-q.Row), float64(p.Col-q.Col)) <= 4 }
	for name, r := range rules() {
		p, path, said := solve(t, r.image)
		switch unset := (grid.Point{}); {
		case r.floor != unset && p.Grid.At(r.floor) == grid.Wall, r.wall != unset && p.Grid.At(r.wall) != grid.Wall:
			t.Errorf("%s: wall and floor are mistaken", name)
		case !strings.Contains(said, r.says) || r.says == "" && said != "":
			t.Errorf("%s: it says %q, and not %q", name, said, r.says)
		case (path == nil) != (r.start == r.goal):
			t.Errorf("%s: a route of %d pixels, with %q", name, len(path), said)
		case path != nil && (!isNear(path[0], r.start) || !isNear(path[len(path)-1], r.goal) || len(path) <= r.steps):
			t.Errorf("%s: %d steps from %v to %v", name, len(path)-1, path[0], path[len(path)-1])
		}
	}
}

func TestTheEdgeOfAMarkInAJPEGIsNoWall(t *testing.T) {
	img := with(with(blocks(closedComb, 21), blue, 21, 21, 42, 42), red, 231, 189, 252, 210)
	p := read(t, encode(t, img, 90), scan.Options{})
	starts, goals := p.Ends(nil, nil)
	if starts == nil {
		t.Fatal("no ends were found")
	}
	route, _ := search.New(p.Grid).Route(starts[0], goals...)
	if doubts := p.Doubts(nil, nil, route.Path); route.Path == nil || doubts != nil {
		t.Errorf("a route of %d pixels, with %v", len(route.Path), doubts)
	}
}
