package maze

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/words"
)

// dialectOptions overrule the guesses about the layout of a file.
func dialectOptions(given *format.Given) []kind.Option {
	var styles []kind.Meaning[*format.Style]
	for style := range format.Picture + 1 {
		styles = append(styles, kind.Word(style.String(), &style))
	}
	return []kind.Option{
		{Name: "format", Help: "read the file as `NAME`: block, thin, matrix, movingai or picture", Value: kind.Choice(&given.Style, styles...), Hint: "guess"},
		{Name: "cell-width", Help: "cells are `N` characters apart: 2 for ##, 4 for +---+", Value: kind.Number(&given.CellWidth), Hint: "guess"},
		{Name: "cell-height", Help: "thin walls are `N` lines apart", Value: kind.Number(&given.CellHeight), Hint: "guess"},
		{Name: "skip", Help: "the maze begins below the first `N` lines", Hint: "guess", Value: kind.Text(func(typed string) error {
			n, err := strconv.Atoi(typed)
			if err != nil || n < 0 {
				return errors.New("expected a number of lines, from 0")
			}
			given.Skip = &n
			return nil
		})},
		{Name: "header", Help: "the first line of a matrix names its columns; with =false, it is a row", Value: kind.OptionalSwitch(&given.Header), Hint: "guess"},
		{Name: "index", Help: "the first column of a matrix names its rows; with =false, it holds cells", Value: kind.OptionalSwitch(&given.Index), Hint: "guess"},
	}
}

// dialectJSON has the value of each of those options with which a file was read.
type dialectJSON struct {
	Format     string `json:"format"`
	CellWidth  int    `json:"cellWidth,omitempty"`
	CellHeight int    `json:"cellHeight,omitempty"`
	Skip       int    `json:"skip"`
	Header     bool   `json:"header"`
	Index      bool   `json:"index"`
}

func (sol solution) dialectJSON() *dialectJSON {
	d := sol.Dialect
	return &dialectJSON{d.Style.String(), d.CellWidth, d.CellHeight, d.Skip, d.Header, d.Index}
}

// styleWords returns the name of the maze's style, to begin a sentence, and what one cell is called in it.
func (sol solution) styleWords() (name, cell string) {
	names := [...][2]string{
		format.Block: {"Block text", "cell"}, format.Thin: {"A maze with thin walls", "room"}, format.Matrix: {"A matrix", "cell"},
		format.MovingAI: {"A Moving AI map", "cell"}, format.Picture: {"A picture", "pixel"},
	}[sol.Dialect.Style]
	return names[0], names[1]
}

// cellName returns what one cell is called.
func (sol solution) cellName() string {
	_, cell := sol.styleWords()
	return cell
}

// description says how the maze was read.
func (sol solution) description() []string {
	name, cell := sol.styleWords()
	sentences := []string{fmt.Sprintf("%s, %s wide and %s high.", name, words.Count(sol.Grid.Width(), cell), words.Number(sol.Grid.Height()))}
	add := func(applies bool, sentence string) {
		if applies {
			sentences = append(sentences, sentence)
		}
	}
	d := sol.Dialect
	add(d.Skip > 0, "It begins after "+words.Count(d.Skip, "line")+" of the file.")
	add(d.Header, "Its first line names the columns.")
	add(d.Index, "Its first column names the rows.")
	add(d.Style == format.Block && d.CellWidth > 1, fmt.Sprintf("Each cell takes %d characters.", d.CellWidth))
	add(d.Style == format.Thin, "The walls are "+words.Count(d.CellWidth, "character")+" and "+words.Count(d.CellHeight, "line")+" apart.")
	add(d.Padded, "A short row is read as ending in spaces.")
	if sol.Scan != nil {
		sentences = append(sentences, sol.Scan.Account()...)
	}
	return sentences
}
