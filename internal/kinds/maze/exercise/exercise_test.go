package exercise

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/tester"
	"github.com/clew/clew/search"
)

// learner answers as a learner's program with one mistake would. It may panic.
// Each digit of order is a direction, and they are tried in that order.
func learner(mistake, order, input string) string {
	var height, width int
	lines := strings.Split(input, "\n")
	_, _ = fmt.Sscan(lines[0], &height, &width)
	if mistake == "swapped" {
		height, width = width, height
	}
	type visit struct{ row, col, steps int }
	var todo []visit
	for i := range height * width {
		if lines[1+i/width][i%width] == 'S' {
			todo = append(todo, visit{i / width, i % width, 0})
		}
	}
	seen := make([]bool, height*width)
	for len(todo) > 0 {
		v := todo[0]
		if last := len(todo) - 1; mistake == "depth-first" {
			v, todo = todo[last], todo[:last]
		} else {
			todo = todo[1:]
		}
		if mistake == "negative-index" && v.row >= -1 && v.col >= -1 && v.row < height && v.col < width {
			v.row, v.col = (v.row+height)%height, (v.col+width)%width
		}
		if v.row < 0 || v.col < 0 || v.row >= height || v.col >= width || seen[v.row*width+v.col] {
			continue
		}
		seen[v.row*width+v.col] = true
		switch tile := lines[1+v.row][v.col]; {
		case tile == 'E' && mistake == "cells":
			return fmt.Sprint(v.steps + 1)
		case tile == 'E':
			return fmt.Sprint(v.steps)
		case tile == '#' && mistake != "no-walls":
			continue
		}
		for _, d := range order {
			by := [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}[d-'0']
			todo = append(todo, visit{v.row + by[0], v.col + by[1], v.steps + 1})
		}
	}
	if printed, is := strings.CutPrefix(mistake, "prints:"); is {
		return printed
	}
	return "-1"
}

func newTester(mistake, order string) *tester.Tester {
	program := func(_ context.Context, input []byte, _ tester.Limits) (run tester.Run, _ error) {
		defer func() {
			if recover() != nil {
				run.Verdict = tester.Crash
			}
		}()
		return tester.Run{Stdout: []byte(learner(mistake, order, string(input)))}, nil
	}
	return &tester.Tester{Cases: tester.Cases{Kind: adapter{}}, Program: program, Timeout: time.Minute}
}

func TestEachMistakeIsCaughtAndNamedOnEverySeed(t *testing.T) {
	for _, test := range []struct{ mistake, order, id, title string }{
		{"depth-first", "0123", "too-long", "finds a path that is not the shortest"},
		{"cells", "0123", "too-long", "counts cells in place of steps"},
		{"swapped", "0123", "", "fails on cases with a maze that is not square"},
		{"prints:", "0123", "format", "fails on cases with no way from S to E"},
		{"prints:None", "0123", "format", "prints something that is not an answer"},
		{"prints:0", "0123", "false-path", "prints 0 in place of -1"},
		{"no-walls", "0123", "too-short false-path", "walks through walls"},
		{"negative-index", "0123", "too-short false-path", "steps off the top or left edge"},
		{"", "01234567", "too-short false-path", "steps diagonally"},
		{"", "13", "missed-path", "fails on cases with a path that must go up or left"},
	} {
		judge := newTester(test.mistake, test.order)
		for seed := range uint64(20) {
			round := judge.Round(seed)
			tester.Sort(round)
			failure, _, err := judge.Find(t.Context(), slices.Values(round))
			if failure == nil {
				t.Fatalf("%+v passes on seed %d, with %v", test, seed, err)
			}
			f, err := judge.Diagnose(t.Context(), *failure, 300)
			if err != nil || f.Title != test.title || !slices.Contains(strings.Split(test.id, " "), f.ID) || len(f.Input) > 40 {
				t.Fatalf("%+v on seed %d: %v, %s, %s:\n%s", test, seed, err, f.ID, f.Title, f.Input)
			}
		}
	}
}

func TestDepthFirstSearchFailsInEveryOrder(t *testing.T) {
	suite := tester.Cases{Kind: adapter{}}.Suite()
	for i := range 4 * 4 * 4 * 4 {
		order := fmt.Sprintf("%d%d%d%d", i%4, i/4%4, i/16%4, i/64)
		if strings.Count(order, order[:1])+strings.Count(order, order[1:2])+strings.Count(order, order[2:3]) > 3 {
			continue
		}
		if failure, _, err := newTester("depth-first", order).Find(t.Context(), slices.Values(suite)); failure == nil {
			t.Errorf("the order %s passes, with %v", order, err)
		}
	}
}

func TestCasesAreLegalAndAgreeWithPackageSearch(t *testing.T) {
	cases := tester.Cases{Kind: adapter{}}
	all := slices.AppendSeq(cases.Suite(), cases.Probes(1, 100))
	all = slices.AppendSeq(all, all[0].Smaller)
	for _, c := range all {
		v, err := adapter{}.Check(t.Context(), kind.Input{Reader: strings.NewReader(string(c.Input))}, false)
		if err != nil || !v.Legal() {
			t.Fatalf("%v, %v in\n%s", err, v.Broken, c.Input)
		}
		p, _ := parse(strings.NewReader(string(c.Input)))
		g, _ := grid.New(p.width, p.height)
		for i, cell := range p.cells {
			if cell == wall {
				g.Set(p.place(i), grid.Wall)
			}
		}
		want := noWay
		route, err := search.New(g).Find(t.Context(), search.Query{Start: p.find(start), Goals: []grid.Point{p.find(goal)}})
		if err == nil {
			want = route.Steps()
		}
		if string(c.Want) != fmt.Sprintln(want) || len(p.shortestPath())-1 != want || learner("", "0123", string(c.Input)) != fmt.Sprint(want) {
			t.Fatalf("got %s; want %d for\n%s", c.Want, want, c.Input)
		}
	}
}

func TestParse(t *testing.T) {
	for input, want := range map[string]string{
		"\ufeff1 3 \r\n\r\n S.E \r\n": "1 3\nS.E\n",
		"":                            "1:1: expected a line with the height",
		"S.E\n":                       "1:1: expected a line with the height",
		"3 1\nS.E\n":                  "2:1: expected a row of 1 characters",
		"2000000000 3\nS.E\n":         "1:1: the height is given as 2000000000, but the rows number 1",
		"1 3\nS E\n":                  "2:1: expected a row of 3 characters, each one of # . S E",
		"1 3\nSSE\n":                  "1:1: expected one S and one E",
	} {
		p, err := parse(strings.NewReader(input))
		got := fmt.Sprint(err)
		if err == nil {
			got = p.String()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %q; want %q", input, got, want)
		}
	}
}
