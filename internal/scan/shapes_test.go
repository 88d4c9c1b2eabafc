package scan

import (
	"image"
	"testing"

	"github.com/clew/clew/internal/bitmap"
)

func TestACaptionUnderAThickWallIsNoWall(t *testing.T) {
	const wall, corridor = 40, 12
	ink := bitmap.New(440, 480).SetBox(image.Rect(10, 10, 414, 414))
	for x := 10 + wall; x < 414-wall; x += wall + corridor {
		ink = ink.Minus(ink.Blank().SetBox(image.Rect(x, 50, x+corridor, 374)))
	}
	caption := image.Rect(150, 424, 220, 440)
	for _, sh := range shapesOf(ink.SetBox(caption)).large {
		if sh.Box == caption {
			t.Error("it is among the walls")
		}
	}
}
