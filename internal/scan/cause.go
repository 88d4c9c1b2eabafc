package scan

import "github.com/clew/clew/text"

// A Doubt names a guess about a picture that may be wrong. It is the Cause of a warning
// or an error, so that a program can offer the remedy in its own words.
type Doubt int

// There is one Doubt for each remedy.
const (
	// DoubtEnds means that the start or the goal may be wrong. The remedy is to give them.
	DoubtEnds Doubt = iota + 1
	// DoubtThreshold means that a wall may have been taken for floor, or floor for a wall.
	// The remedy is to give a threshold.
	DoubtThreshold
	// DoubtDarkWalls means that the walls were taken to be darker than the floor.
	// The remedy is to invert the picture.
	DoubtDarkWalls
	// DoubtLightWalls means that the walls were taken to be lighter than the floor.
	// The remedy is to say that the picture is not inverted.
	DoubtLightWalls
	// DoubtClosedMargin means that a route may not go outside the maze. The remedy is to open the margin.
	DoubtClosedMargin
	// DoubtOpenMargin means that a route may go outside the maze. The remedy is to close the margin.
	DoubtOpenMargin
)

func (d Doubt) Error() string {
	return map[Doubt]string{
		DoubtEnds:         "the ends are in doubt",
		DoubtThreshold:    "the threshold between wall and floor is in doubt",
		DoubtDarkWalls:    "the walls were taken to be dark",
		DoubtLightWalls:   "the walls were taken to be light",
		DoubtClosedMargin: "the margin is closed",
		DoubtOpenMargin:   "the margin is open",
	}[d]
}

// warningf returns a warning whose cause is d.
func (d Doubt) warningf(format string, args ...any) text.Warning {
	w := text.Warningf(0, 0, format, args...)
	w.Cause = d
	return w
}
