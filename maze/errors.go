package maze

import "github.com/clew/clew/internal/format"

// These say what the caller can do about an error or a warning. Test for them with
// [errors.Is]: on an error itself, which is also a [*text.Error], or on the Cause of a warning.
var (
	// ErrWhichWall means that a matrix was read with no wall in its [Legend].
	ErrWhichWall = format.ErrWhichWall
	// ErrUnknownCharacter means that a character needs a place in the [Legend].
	ErrUnknownCharacter = format.ErrUnknownCharacter
	// ErrNoStart means that the maze needs [Maze.SetStart].
	ErrNoStart = format.ErrNoStart
	// ErrNoGoal means that the maze needs [Maze.SetGoals].
	ErrNoGoal = format.ErrNoGoal
	// ErrWhichEnd means that the start or the goal may not be the one that was meant.
	// Name its character in the [Legend], or set it.
	ErrWhichEnd = format.ErrWhichEnd

	// Each of these means that one field of the [Dialect] was guessed, and may be wrong.
	ErrWhichStyle      = format.ErrWhichStyle
	ErrWhichCellWidth  = format.ErrWhichCellWidth
	ErrWhichCellHeight = format.ErrWhichCellHeight
	ErrWhichSkip       = format.ErrWhichSkip
	ErrWhichHeader     = format.ErrWhichHeader
	ErrWhichIndex      = format.ErrWhichIndex

	// Each of these means the same for one field of the [PictureOptions].
	ErrWhichThreshold = format.ErrWhichThreshold
	ErrWhichInvert    = format.ErrWhichInvert
	ErrWhichMargin    = format.ErrWhichMargin
)
