package maze

import (
	"errors"

	"github.com/clew/clew/internal/scan"
)

// pictureRemedy names the flags that settle a doubt about a picture. It returns "" for any other cause.
func pictureRemedy(cause error) string {
	doubt, _ := errors.AsType[scan.Doubt](cause)
	switch doubt {
	case scan.DoubtEnds:
		return "--from and --to give other ends"
	case scan.DoubtThreshold:
		return "clew draw --seen shows the walls, and --threshold N changes them"
	case scan.DoubtDarkWalls:
		return "if the walls are light, say --invert"
	case scan.DoubtLightWalls:
		return "if the walls are dark, say --invert=false"
	case scan.DoubtClosedMargin:
		return "--margin open lets a route go there"
	case scan.DoubtOpenMargin:
		return "--margin wall forbids that"
	}
	return ""
}
