package maze

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/scan"
	"github.com/clew/clew/text"
)

// withRemedy adds to an error of the reader the options that would mend it.
func (o options) withRemedy(err error) error {
	if fault, ok := errors.AsType[*text.Error](err); ok {
		return o.remedy(fault.Cause).For(*fault)
	}
	return err
}

// warnWithRemedies passes on warnings of the reader, with the options that would settle them.
func (in input) warnWithRemedies(warnings []text.Warning) {
	for _, w := range warnings {
		if w.Cause == format.ErrWhichEnd && len(in.to) > 0 { //nolint:errorlint // what wraps it is not about the goal alone
			continue
		}
		in.Warn(text.Warning(*in.remedy(w.Cause).For(text.Error(w))))
	}
}

// remedy returns the options that settle a cause, or nil.
func (o options) remedy(cause error) *kind.Remedy {
	legend, dialect := o.legendRemedy(cause), dialectRemedy(cause)
	if legend != nil && dialect != nil {
		return kind.Advise(dialect.Words+"; or "+legend.Words, append(dialect.Settings, legend.Settings...)...)
	}
	return cmp.Or(imageRemedy(cause), legend, dialect, endsRemedy(cause))
}

func dialectRemedy(cause error) *kind.Remedy {
	if walls, ok := errors.AsType[format.MaybeWalls](cause); ok {
		return kind.Advise("if each character is a cell, name the walls with %s", kind.Set("wall", string(walls)))
	}
	guess, ok := errors.AsType[format.Guess](cause)
	option := map[error]string{
		format.ErrWhichStyle: "format", format.ErrWhichCellWidth: "cell-width", format.ErrWhichCellHeight: "cell-height",
		format.ErrWhichSkip: "skip", format.ErrWhichHeader: "header", format.ErrWhichIndex: "index",
	}[guess.Which]
	taken, other := kind.Set(option, guess.Taken), kind.Set(option, guess.Other)
	switch {
	case !ok:
		return nil
	case guess.Other == "":
		return kind.Advise("%s confirms that", taken)
	case guess.Taken == "":
		return kind.Advise("it can be read with %s", other)
	}
	return kind.Advise("%s confirms that, and %s reads it the other way", taken, other)
}

// legendRemedy keeps what the legend names already, so that one remedy does not undo another.
func (o options) legendRemedy(cause error) *kind.Remedy {
	l := o.file.Legend
	if unknown, ok := errors.AsType[format.Unknown](cause); ok {
		c := string(unknown.Char)
		r := kind.Advise("name it with %s, %s, %s, %s or %s", kind.Set("wall", cmp.Or(l.Wall, unknown.Walls)+c),
			kind.Set("floor", l.Floor+c), kind.Set("start", l.Start+c), kind.Set("goal", l.Goal+c), kind.Ask("cost", c+"=N"))
		if c == "," || c == ";" {
			r.Words = "if it separates the cells, put a dot in each empty one; if it is a cell, " + r.Words
		}
		if format.IsDigit(unknown.Char) {
			r.Words, r.Settings = r.Words+", or all numbers with %s or %s", append(r.Settings, kind.Set("weights", "true"), kind.Ask("wall-values", "LIST"))
		}
		return r
	}
	if c, ok := errors.AsType[format.MaybeMark](cause); ok {
		return kind.Advise("if it is one, say %s or %s", kind.Set("start", string(rune(c))), kind.Set("goal", string(rune(c))))
	}
	n, isNumber := errors.AsType[format.UnknownNumber](cause)
	listed := kind.Set("wall-values", strings.Join(append(o.wallValues, strconv.FormatInt(int64(n), 10)), ","))
	switch {
	case isNumber && l.Wall != "" && strings.Trim(l.Wall, format.Digits) == "":
		return kind.Advise("%s lists the wall as a number, and makes any other floor", kind.Set("wall-values", strings.Join(strings.Split(l.Wall, ""), ",")))
	case isNumber && l.Weights:
		return kind.Advise("if it is a wall, list it with %s", listed)
	case isNumber:
		return kind.Advise("list the walls, as in %s, or take the numbers as costs with %s", listed, kind.Set("weights", "true"))
	case errors.Is(cause, format.ErrWhichWall):
		return kind.Advise("say which with %s or %s", kind.Set("wall", "1"), kind.Set("wall", "0"))
	}
	return nil
}

func endsRemedy(cause error) *kind.Remedy {
	from, to := kind.Ask("from", "ROW,COL"), kind.Ask("to", "ROW,COL")
	isMark := errors.Is(cause, format.ErrWhichEnd)
	switch noStart, noGoal := errors.Is(cause, format.ErrNoStart), errors.Is(cause, format.ErrNoGoal); {
	case noStart && noGoal:
		return kind.Advise("give the ends with %s and %s", from, to)
	case noStart && isMark:
		return kind.Advise("name its character with %s, or give the start with %s", kind.Ask("start", "CHARS"), from)
	case noGoal && isMark:
		return kind.Advise("name its character with %s, or give the goal with %s", kind.Ask("goal", "CHARS"), to)
	case noStart:
		return kind.Advise("give the start with %s", from)
	case noGoal:
		return kind.Advise("give the goal with %s", to)
	case isMark:
		return kind.Advise("name the goal's character with %s, and any other with %s or %s", kind.Ask("goal", "CHARS"), kind.Ask("floor", "CHARS"), kind.Ask("wall", "CHARS"))
	}
	return nil
}

func imageRemedy(cause error) *kind.Remedy {
	switch doubt, _ := errors.AsType[scan.Doubt](cause); doubt {
	case scan.DoubtEnds:
		return kind.Advise("%s and %s give other ends", kind.Ask("from", "ROW,COL"), kind.Ask("to", "ROW,COL"))
	case scan.DoubtThreshold:
		r := kind.Advise("%s changes what is wall", kind.Ask("threshold", "N"))
		r.Command = "clew draw --seen shows the walls, and "
		return r
	case scan.DoubtDarkWalls:
		return kind.Advise("if the walls are light, say %s", kind.Set("invert", "true"))
	case scan.DoubtLightWalls:
		return kind.Advise("if the walls are dark, say %s", kind.Set("invert", "false"))
	case scan.DoubtClosedMargin:
		return kind.Advise("%s lets a route go there", kind.Set("margin", "open"))
	case scan.DoubtOpenMargin:
		return kind.Advise("%s forbids that", kind.Set("margin", "wall"))
	}
	return nil
}
