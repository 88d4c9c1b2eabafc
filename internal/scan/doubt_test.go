package scan_test

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/clew/clew/internal/scan"
)

const winding = `
	#.#########
	#.....#...#
	#####.#.#.#
	#.....#.#.#
	#.#####.#.#
	#.......#.#
	#########.#`

// onGround returns img with a border of one colour.
func onGround(img *image.RGBA, border int, c color.Color) *image.RGBA {
	page := image.NewRGBA(image.Rectangle{Max: img.Rect.Inset(-border).Size()})
	paint(page, page.Rect, c)
	draw.Draw(page, page.Rect.Inset(border), img, image.Point{}, draw.Src)
	return page
}

// grainy adds the noise of a camera to img.
func grainy(img *image.RGBA) *image.RGBA {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := 0; i < len(img.Pix); i += 4 {
		noise := uint8(rng.IntN(16))
		for c := i; c < i+3; c++ {
			img.Pix[c] = img.Pix[c]/8*7 + noise
		}
	}
	return img
}

func TestGapsOnADarkGroundAreRecesses(t *testing.T) {
	const scale = 10
	_, path, doubts := solve(t, onGround(blocks(winding, scale), 2*scale, color.Gray{40}))
	if path == nil {
		t.Fatal(doubts)
	}
	if start, goal := path[0], path[len(path)-1]; at(start.Row/scale, start.Col/scale) != at(2, 3) || at(goal.Row/scale, goal.Col/scale) != at(8, 11) {
		t.Errorf("from %v to %v", start, goal)
	}
	oneRecess := strings.Replace(winding, "#.#########", "###########", 1)
	if _, path, _ := solve(t, onGround(blocks(oneRecess, scale), 2*scale, color.Gray{40})); path != nil {
		t.Errorf("one recess gives a route from %v", path[0])
	}
}

func TestABreakIsNotTakenForTheExit(t *testing.T) {
	const scale = 30
	img := blocks(winding, scale)
	paint(img, image.Rect(0, 130, scale, 142), color.White)
	paint(img, image.Rect(9*scale, 40, 10*scale, 70), color.Black) // a blot cuts the true exit off
	if _, path, doubts := solve(t, img); path != nil && doubts == "" {
		t.Errorf("beside a blot: %d steps, with no warning", len(path))
	}
	paint(img, image.Rect(9*scale, 6*scale, 10*scale, 7*scale), color.Black)
	if _, _, doubts := solve(t, img); !strings.Contains(doubts, "only a break") {
		t.Errorf("with no exit: %q", doubts)
	}
}

func TestAWhiteMarkIsFoundInAJPEG(t *testing.T) {
	img := negative(lined(closedComb))
	for i := 0; i < len(img.Pix); i += 4 {
		img.Pix[i+1], img.Pix[i+2] = 0, 0 // red walls on black
	}
	with(with(img, green, 55, 55, 67, 67), color.White, 155, 135, 167, 147)
	_, goals := read(t, encode(t, img, 95), scan.Options{}).Ends(nil, nil)
	if len(goals) != 1 || !goals[0].Image().In(image.Rect(155, 135, 167, 147)) {
		t.Errorf("the goals are %v", goals)
	}
}

func TestMarksSideBySideAreDoubted(t *testing.T) {
	if _, _, doubts := solve(t, blocks(strings.Replace(winding, "#.....#...#", "#g.r..#...#", 1), 10)); !strings.Contains(doubts, "close together") {
		t.Errorf("got %q", doubts)
	}
}

func TestGapsSideBySideInAPhotographAreDoubted(t *testing.T) {
	_, path, doubts := solve(t, grainy(blocks("#.#.####### #.#.......# #.#######.# #.#.....#.# #.#.###.#.# #...#.....# ###########", 12)))
	if path == nil || !strings.Contains(doubts, "halves of one doorway") {
		t.Errorf("%d steps, with %q", len(path), doubts)
	}
}

func TestATinyMazeInABusyImageIsDoubted(t *testing.T) {
	img := onGround(blocks(winding, 4), 200, color.White)
	for y := 4; y < 120; y += 8 {
		for x := 4; x < 430; x += 8 {
			paint(img, image.Rect(x, y, x+4, y+4), color.Black)
		}
	}
	if _, path, doubts := solve(t, img); path == nil || !strings.Contains(doubts, "only a small part") {
		t.Errorf("%d steps, with %q", len(path), doubts)
	}
}

func TestAnIslandIsNotTakenForTheWholeMaze(t *testing.T) {
	_, path, doubts := solve(t, grainy(blocks(`
		#.###################
		#.#.................#
		#.#.#.#.#.#.#######.#
		#.#.#.#.#.#.#.....#.#
		#.#.#######.#.###.#.#
		#.#...........#...#.#
		#.#############.###.#
		#...............#...#
		#################.###`, 12)))
	if path == nil || doubts != "" {
		t.Errorf("%d steps, with %q", len(path), doubts)
	}
}
