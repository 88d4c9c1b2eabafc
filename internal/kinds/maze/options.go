package maze

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/mazefile"
)

// options say how a maze is to be taken.
type options struct {
	// from and to, where set, replace the maze's own ends.
	from     *grid.Point
	to       []grid.Point
	diagonal bool
	moverOptions
	file       mazefile.Options
	wallValues []string // as they were typed
	mapFile    string
	crowdOptions
	prepare bool
}

func (o *options) declare() []kind.Option {
	ends := []kind.Option{
		{Name: "from", Help: "start at `ROW,COL`, counted from 0", Value: cellValue(func(p grid.Point) { o.from = &p }), Hint: "ROW,COL", Tool: "start"},
		{Name: "to", Help: "end at `ROW,COL`; of several, the nearest wins", Value: cellValue(func(p grid.Point) { o.to = append(o.to, p) }), Hint: "ROW,COL", Tool: "goal"},
	}
	legend := []kind.Option{
		{Name: "wall", Help: "these `CHARS` are wall, in place of " + format.Spelled(format.Walls) + "; for a matrix, 0 or 1", Value: charactersValue(&o.file.Legend.Wall), Hint: format.Walls},
		{Name: "floor", Help: "these `CHARS` are floor, as space and . are", Value: charactersValue(&o.file.Legend.Floor), Hint: "o"},
		{Name: "start", Help: "these `CHARS` mark the start, in place of " + format.Spelled(format.Starts), Value: charactersValue(&o.file.Legend.Start), Hint: format.Starts},
		{Name: "goal", Help: "these `CHARS` mark a goal, in place of " + format.Spelled(format.Goals), Value: charactersValue(&o.file.Legend.Goal), Hint: format.Goals},
		{Name: "cost", Help: "with `CHAR=N`, the character is floor that costs N to enter; repeatable", Value: kind.Text(o.addCost), Hint: "~=4"},
		{Name: "wall-values", Help: "the numbers in this `LIST`, such as 12,-1,30-40, are wall, and any other is floor", Value: kind.Text(o.addWallValues), Hint: "12,-1,30-40"},
		{Name: "weights", Help: "each number is the cost of entering its cell, and 0 or less is wall", Value: kind.Switch(&o.file.Legend.Weights)},
	}
	diagonal := kind.Option{Name: "diagonal", Help: "allow diagonal steps, at a cost of √2 (the default only in a scenario)", Value: kind.Switch(&o.diagonal)}
	scenario := []kind.Option{
		{Name: "map", Help: "this `FILE` is the map of a Moving AI scenario, whichever it names", Value: kind.Text(o.setMapFile), CommandOnly: true},
		{Name: "prepare", Help: "first index each map of a Moving AI scenario, which pays for thousands of queries", Value: kind.Switch(&o.prepare), CommandOnly: true},
	}
	return slices.Concat(
		kind.About("start and goal", ends...),
		kind.About("what characters and numbers mean", legend...),
		kind.About("how the file is laid out", dialectOptions(&o.file.Given)...),
		kind.About("how to move", append([]kind.Option{diagonal}, o.moverOptions.declare()...)...),
		kind.About("pictures", imageOptions(&o.file.Image)...),
		kind.About("Moving AI scenarios", append(scenario, o.crowdOptions.declare()...)...),
	)
}

func (adapter) Options() []kind.Option { return new(options).declare() }

// An input is a maze or a scenario, with its options applied.
type input struct {
	kind.Input
	options
	isScenario bool
}

func open(given kind.Input) (input, error) {
	s := kind.NewSample(given.Reader)
	_, isScenario, _ := mazefile.Detect(head(s))
	in := input{Input: given, isScenario: isScenario}
	in.Reader, in.diagonal = s.Whole(), in.isScenario
	if err := given.Options.Apply(in.declare()...); err != nil {
		return in, err
	}
	return in, cmp.Or(in.checkCrowd(), in.checkMover(given.Options))
}

func cellValue(set func(grid.Point)) kind.Value {
	return kind.Text(func(typed string) error {
		first, second, _ := strings.Cut(typed, ",")
		row, rowErr := strconv.Atoi(strings.TrimSpace(first))
		col, colErr := strconv.Atoi(strings.TrimSpace(second))
		if rowErr != nil || colErr != nil {
			return errors.New("expected ROW,COL, such as 0,3")
		}
		set(grid.Point{Row: row, Col: col})
		return nil
	})
}

// charactersValue adds to its target each time that it is given.
func charactersValue(target *string) kind.Value {
	return kind.Text(func(typed string) error {
		if typed == "" || !utf8.ValidString(typed) {
			return errors.New("expected one or more characters")
		}
		*target += typed
		return nil
	})
}

func (o *options) setMapFile(typed string) error {
	o.mapFile = typed
	if typed == "" {
		return errors.New("expected the name of a file")
	}
	return nil
}

// addWallValues takes a list such as "12,-1,30-40,-9--5,100-".
func (o *options) addWallValues(typed string) error {
	expected := errors.New("expected whole numbers and ranges, the lower end first, such as 12,-1,30-40 or 1-")
	items := strings.FieldsFunc(typed, func(c rune) bool { return c == ',' || c == ' ' })
	for _, item := range items {
		low, high := item, item
		if dash := strings.IndexByte(item[1:], '-') + 1; dash > 0 { // the first character may be a sign
			low, high = item[:dash], cmp.Or(item[dash+1:], strconv.FormatInt(math.MaxInt64, 10))
		}
		least, lowErr := strconv.ParseInt(low, 10, 64)
		most, highErr := strconv.ParseInt(high, 10, 64)
		if lowErr != nil || highErr != nil || least > most {
			return expected
		}
		o.file.Legend.WallValues = append(o.file.Legend.WallValues, format.Range{Min: least, Max: most})
	}
	if len(items) == 0 {
		return expected
	}
	o.wallValues = slices.Concat(o.wallValues, items)
	return nil
}

func (o *options) addCost(typed string) error {
	c, size := utf8.DecodeRuneInString(typed)
	number, found := strings.CutPrefix(typed[size:], "=")
	cost, err := strconv.Atoi(number)
	if c == utf8.RuneError || !found || err != nil || cost < 1 || cost > grid.MaxCost {
		return fmt.Errorf("expected one character, =, and a whole number from 1 to %d, such as '~=4'", grid.MaxCost)
	}
	if o.file.Legend.Costs == nil {
		o.file.Legend.Costs = map[rune]int{}
	}
	o.file.Legend.Costs[c] = cost
	return nil
}
