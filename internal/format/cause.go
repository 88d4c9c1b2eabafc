package format

import (
	"errors"

	"github.com/clew/clew/text"
)

// Each of these says which setting would settle an error or a warning. Package maze documents them.
var (
	ErrWhichWall        = errors.New("the wall of a matrix is not named")
	ErrUnknownCharacter = errors.New("unknown character")
	ErrNoStart          = errors.New("no start")
	ErrNoGoal           = errors.New("no goal")
	ErrWhichEnd         = errors.New("the start or the goal is in doubt")
	ErrWhichStyle       = errors.New("the style is in doubt")
	ErrWhichCellWidth   = errors.New("the width of a cell is in doubt")
	ErrWhichCellHeight  = errors.New("the height of a cell is in doubt")
	ErrWhichSkip        = errors.New("the number of lines above the maze is in doubt")
	ErrWhichHeader      = errors.New("the first row may name the columns")
	ErrWhichIndex       = errors.New("the first column may name the rows")
	ErrWhichThreshold   = errors.New("the walls of a picture are in doubt")
	ErrWhichInvert      = errors.New("the walls of a picture may be its light parts or its dark ones")
	ErrWhichMargin      = errors.New("the margin of a picture may be floor or wall")
)

// A Guess is the cause of a fault that a field of [Given] would settle.
type Guess struct {
	Which error // one of ErrWhichStyle to ErrWhichIndex
	// Taken is the value that was guessed, if it gave a maze. Other is another that may be meant, if there is one.
	Taken, Other string
}

func (g Guess) Error() string { return g.Which.Error() }
func (g Guess) Unwrap() error { return g.Which }

// An Unknown is a character that the legend must name.
type Unknown struct {
	Char rune
	// Walls are the usual walls in the text. Naming another wall would take their meaning away.
	Walls string
}

func (Unknown) Error() string { return ErrUnknownCharacter.Error() }
func (Unknown) Unwrap() error { return ErrUnknownCharacter }

// An UnknownNumber is a value in a matrix that only a list of wall values, or weights, can give a meaning.
type UnknownNumber int64

func (UnknownNumber) Error() string { return ErrWhichWall.Error() }
func (UnknownNumber) Unwrap() error { return ErrWhichWall }

// A MaybeMark is a character that is read as wall, but may be meant as a start or a goal.
type MaybeMark rune

func (MaybeMark) Error() string { return ErrWhichEnd.Error() }
func (MaybeMark) Unwrap() error { return ErrWhichEnd }

// MaybeWalls are the characters of a drawing that is no maze with thin walls, but is block text with these as walls.
type MaybeWalls string

func (MaybeWalls) Error() string { return ErrWhichStyle.Error() }
func (MaybeWalls) Unwrap() error { return ErrWhichStyle }

// Because gives err its cause, and returns it.
func Because(cause error, err *text.Error) *text.Error {
	err.Cause = cause
	return err
}
