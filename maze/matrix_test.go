package maze_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/maze"
	"github.com/clew/clew/text"
)

// cells draws a grid with "/" between its rows: # for wall, . for floor, and else the cost.
func cells(g *grid.Grid) string {
	var rows []string
	for row := range g.Height() {
		var b strings.Builder
		for col := range g.Width() {
			switch p := at(row, col); {
			case g.At(p) == grid.Wall:
				b.WriteString("#")
			case g.Cost(p) > 1:
				fmt.Fprintf(&b, "(%d)", g.Cost(p))
			default:
				b.WriteString(".")
			}
		}
		rows = append(rows, b.String())
	}
	return strings.Join(rows, "/")
}

// printedMatrices all hold the rows 0 0 1 and 1 0 0.
func printedMatrices() map[string]string {
	return map[string]string{
		"C":                  "int maze[2][3] = {\n  {0, 0, 1}, // top (row 0)\n  /* b */ {1, 0, 0}\n};\n",
		"C, flat":            "int maze[6] = {\n  0, 0, 1,\n  1, 0, 0,\n};\n",
		"C, long comment":    "{ /* 1 is wall,\n 0 is floor */\n{0,0,1},{1,0,0}}",
		"C++":                "vector<vector<int>> maze{{0,0,1},{1,0,0}};",
		"std::array":         "std::array<std::array<int, 3>, 2> m = {{{0,0,1},{1,0,0}}};",
		"C#":                 "var maze = new int[,] { {0,0,1}, {1,0,0} };",
		"Java":               "int[][] maze = new int[][]{\n  new int[]{0, 0, 1},\n  new int[]{1, 0, 0}};\n",
		"Kotlin":             "val maze = arrayOf(\n  intArrayOf(0, 0, 1),\n  intArrayOf(1, 0, 0))\n",
		"Go":                 "maze := [2][3]int{{0, 0, 1}, {1, 0, 0}}",
		"Go, %v":             "[[0 0 1] [1 0 0]]",
		"Go, %#v":            "[][]int{[]int{0, 0, 1}, []int{1, 0, 0}}",
		"Rust":               "let maze: [[u8; 3]; 2] = [[0, 0, 1], [1, 0, 0]];",
		"Rust vectors":       "let maze = vec![vec![0, 0, 1], vec![1, 0, 0]];",
		"Ruby":               "Matrix[[0, 0, 1], [1, 0, 0]]",
		"LeetCode":           "Input: n = 2, grid = [[0,0,1],[1,0,0]]",
		"Python":             "maze = [  # 1 is wall\n  [0, 0, 1],  # 0\n  # the last\n  [1, 0, 0],\n]\n",
		"tuples":             "((0, 0, 1), (1, 0, 0))",
		"a tuple a line":     "(0, 0, 1)\n(1, 0, 0)\n",
		"NumPy":              "array([[0, 0, 1],\n       [1, 0, 0]])\n",
		"NumPy with a type":  "array([[0., 0., 1.],\n       [1., 0., 0.]],\n      shape=(2, 3), dtype=float32)\n",
		"NumPy in source":    "maze = np.array([\n  [0, 0, 1],\n  [1, 0, 0]\n], np.uint8)\n",
		"NumPy truth values": "array([[False, False,  True],\n       [ True, False, False]])\n",
		"NumPy, wrapped":     "[[0 0\n  1]\n [1 0\n  0]]\n",
		"NumPy rows":         "[0 0\n 1]\n[1 0\n 0]\n",
		"a list of arrays":   "[array([0, 0, 1], dtype=int8), array([1, 0, 0], dtype=int8)]",
		"NumPy scalars":      "[[np.int64(0), np.int64(0), np.int64(1)], [np.int64(1), np.int64(0), np.int64(0)]]",
		"a tensor":           "tensor([[0, 0, 1],\n        [1, 0, 0]], device='cuda:0')\n",
		"MATLAB":             "A = [0 0 1; 1 0 0];",
		"MATLAB in lines":    "A = [0 0 1  % top row\n     1 0 0];\n",
		"MATLAB, continued":  "A = [0, 0, ...\n 1; ...\n 1, 0, 0];\n",
		"strings":            "[\n  \"001\",\n  \"100\"\n]\n",
		"quoted":             "[['0','0','1'],['1','0','0']]",
		"truth values":       "False,False,True\nTrue,False,False\n",
		"a row in quotes":    "\"0,0,1\"\n\"1,0,0\"\n",
		"pandas CSV":         ",0,1,2\n0,0,0,1\n1,1,0,0\n",
		"pandas, named":      ",a,b,c\nfirst,0,0,1\nsecond,1,0,0\n",
		"pandas TSV":         "\t0\t1\t2\n0\t0\t0\t1\n1\t1\t0\t0\n",
		"pandas, printed":    "   0  1  2\n0  0  0  1\n1  1  0  0\n",
		"a named index":      "row,c0,c1,c2\n0,0,0,1\n1,1,0,0\n",
		"R":                  "     [,1] [,2] [,3]\n[1,]    0    0    1\n[2,]    1    0    0\n",
		"R CSV":              "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,0,1\n\"2\",1,0,0\n",
		"LDtk":               "0,0,1,\n1,0,0\n",
	}
}

func TestMatricesAsProgramsPrintThem(t *testing.T) {
	legends := []maze.Legend{{Wall: "1"}, {Floor: "0"}, {WallValues: []maze.Range{{Min: 1, Max: 1}}}}
	for name, input := range printedMatrices() {
		for _, legend := range legends {
			m, err := maze.ParseWith(strings.NewReader(input), legend)
			if err != nil {
				t.Errorf("%s: %v", name, err)
				continue
			}
			if got := cells(m.Grid()); got != "..#/#.." || len(m.Warnings()) > 0 || m.String() != strings.TrimSuffix(input, "\n")+"\n" {
				t.Errorf("%s: read as %s with the warnings %v, and written as\n%s", name, got, m.Warnings(), m)
			}
			line, column, width := m.Place(at(1, 0))
			if value := string([]rune(strings.Split(input, "\n")[line-1])[column-1:][:width]); value != "1" && value != "1." && value != "True" {
				t.Errorf("%s: the place of a wall holds %q", name, value)
			}
		}
	}
}

func TestWhatTheLegendAndTheLinesAroundMean(t *testing.T) {
	wall1, weights := maze.Legend{Wall: "1"}, maze.Legend{Weights: true}
	for _, c := range []struct {
		input   string
		legend  maze.Legend
		want    string
		warning string // in the last
	}{
		{input: `[["#"," ","\u2588"],["S",".","E"]]`, want: "#.#/..."},
		{input: `[[",", "'"], ['"', '\\']]`, legend: maze.Legend{Wall: `,\`, Floor: `'"`}, want: "#./.#"},
		{input: "[[ , #,  ], [S,  , E]]", want: ".#./..."},
		{input: "[[# . #] [S . E]]", want: "#.#/..."},
		{input: "maze = [\n  '#S #',\n  '# E#',\n]", want: "#..#/#..#"},
		{input: `[list("#S"), list("E.")]`, want: "#./.."},
		{input: "\"#\",\".\"\n\"S\",\"E\"\n", want: "#./.."},
		{input: "-2147483214,30\n41,-1\n", legend: maze.Legend{WallValues: []maze.Range{{Min: -1, Max: -1}, {Min: 30, Max: 40}}}, want: ".#/.#"},
		{input: "3,25\n-4,1\n0,1e2\n", legend: weights, want: "(3)(25)/#./#(100)"},
		{input: "19\n90\n", legend: weights, want: ".(9)/(9)#"},
		{input: "1111111111\n9111111111\n", legend: weights, want: "........../(9)........."},
		{input: "2 3\n1 2 3\n4 5 6\n", legend: weights, want: ".(2)(3)/(4)(5)(6)"},
		{input: "0,1,2\n3,4,5\n", legend: weights, want: "#.(2)/(3)(4)(5)"},
		{input: "5,99999\n1,1\n", legend: maze.Legend{Weights: true, WallValues: []maze.Range{{Min: 99999, Max: 99999}}}, want: "(5)#/.."},
		{input: "S3#\n.0E\n", legend: weights, want: ".(3)#/.#."},
		{input: "2,0\n1,3\n", legend: maze.Legend{Wall: "1", Start: "2", Goal: "3"}, want: "../#."},
		{input: "___\n_#_\n", legend: maze.Legend{Floor: "_"}, want: ".../.#."},
		{input: "S o\n# E\n", legend: maze.Legend{Floor: "o"}, want: "../#."},
		{input: "2 2\nS #\n  E\n", want: ".#/.."},
		{input: "  0 1 2\n0 S # .\n1 . . E\n", want: ".#./..."},

		{input: "0,1,2\n0,0,1\n", legend: wall1, want: "..#", warning: `skipped "0,1,2" as the names`},
		{input: "A,B,C\n0,0,1\n", legend: wall1, want: "..#", warning: `skipped "A,B,C" as the names`},
		{input: "1,0,1\n2,0,0\n3,1,0\n", legend: wall1, want: ".#/../#.", warning: "skipped the first column"},
		{input: "0,5,5\n1,5,5\n2,5,1\n", legend: weights, want: "#(5)(5)/.(5)(5)/(2)(5).", warning: "the first column counts the rows"},
		{input: ",0,1\n1,0,0\n0,1,1\n", legend: wall1, want: "../##", warning: "though it does not count them"},
		{input: "2 2\n1 1\n1 3\n", legend: weights, want: "(2)(2)/../.(3)", warning: "could be a size header"},
		{input: "Level 1,,\n,,\nby me,,\n0,0,1\n", legend: wall1, want: "..#", warning: `3:1: skipped the title line "by me,,"`},
		{input: "My maze\n=======\n\nseed 12\n#S.E#\n", want: "#...#", warning: `4:1: skipped the title line "seed 12"`},
		{input: "import numpy as np\nstart = (0, 0)\nm = np.array([[0, 1]])\n", legend: wall1, want: ".#", warning: "2:1: skipped the title"},
		{input: "(2, 2)\n[[0 1]\n [0 0]]\n", legend: wall1, want: ".#/..", warning: `skipped the title line "(2, 2)"`},
		{input: "(2, 3)\n0 1 0\n0 0 0\n", legend: wall1, want: ".#./...", warning: `skipped the title line "(2, 3)"`},
		{input: "(2, 2)\n[[1 2]\n [3 4]]\n", legend: weights, want: ".(2)/(3)(4)", warning: `skipped the title line "(2, 2)"`},
		{input: "(3, 3)\n(1, 2)\n", legend: weights, want: "(3)(3)/.(2)"},
		{input: "1 4\n┌─┐\n│ │\n│ │\n│ │\n└─┘\n", want: "./././."},
		{input: "// 2017-10-07\n[[0,1],[0,0]]\n", legend: wall1, want: ".#/..", warning: "skipped the title"},
		{input: "A =\n\n   0   1\n   0   0\n", legend: wall1, want: ".#/..", warning: "skipped the title"},
		{input: "2×2 Matrix{Int64}:\n 0  1\n 0  0\n", legend: wall1, want: ".#/..", warning: "skipped the title"},
		{input: "[[0,1]], start = [0,0]\n", legend: wall1, want: ".#", warning: "1:10: skipped the text after the matrix"},
		{input: "   0  1\n0  0  1\n1  0  0\n\n[2 rows x 2 columns]\n", legend: wall1, want: ".#/..", warning: "5:1: skipped the line"},
		{input: "0,1\n0,0\n", legend: maze.Legend{WallValues: []maze.Range{{Min: 12, Max: 12}}}, want: "../..", warning: "no cell of the matrix has one of the wall values"},
		{input: "S.E\n", legend: weights, want: "...", warning: "weights and wall values are ignored"},
		{input: "type octile\nheight 1\nwidth 2\nmap\n.@\n", legend: weights, want: ".#", warning: "weights and wall values are ignored"},
		{input: "+-+-+\n|S E|\n+-+-+\n", legend: maze.Legend{Wall: "#"}, want: "..", warning: "no room holds a character that is named as wall"},
		{input: "+-+-+\n|S|E|\n+-+-+\n", legend: maze.Legend{Floor: "|"}, want: "..", warning: "'|' draws the thin walls"},
	} {
		m, err := maze.ParseWith(strings.NewReader(c.input), c.legend)
		if err != nil {
			t.Errorf("%q: %v", c.input, err)
			continue
		}
		last := ""
		for _, w := range m.Warnings() {
			last = w.String()
		}
		if got := cells(m.Grid()); got != c.want || !strings.Contains(last, c.warning) || c.warning == "" && last != "" {
			t.Errorf("%q: read as %s with %v; want %s with %q", c.input, got, m.Warnings(), c.want, c.warning)
		}
	}
}

func TestNumbersThatCannotBeTakenAreRefused(t *testing.T) {
	for _, c := range []struct{ input, want string }{
		{"[[1,2.5],[1,1]]", "1:5: found the fraction 2.5"},
		{"0.5,1\n1,1\n", "1:1: found the fraction 0.5"},
		{"1.5\n2.5\n", "1:1: found the fraction 1.5"},
		{"1,5;2,5\n1,0;1,0\n", "1:2: this comma stands within a number"},
		{"1,5 2,5\n1,0 1,0\n", "1:2: this comma stands within a number"},
		{"\"1,5\",2\n1,1\n", `1:2: found "1,5"`},
		{"missing,12,12\n5,5,5\n", "1:1: "},
		{"5,5,5\n12,12,missing\n", `2:7: found "missing"`},
		{"nan,1,1\n1,1,1\n", `found "nan"`},
		{"1,70000\n1,1\n", "1:3: the cost 70000 is past the limit of 65535"},
		{"[[1 1 ... 1]\n [1 1 ... 1]]", "1:7: found \"...\", where the program that printed this matrix left out a part"},
		{"[[1 1]\n ...\n [1 1]]", "2:2: found \"...\""},
		{"[1 2; 3 4]'", `1:11: found "'" after the matrix`},
		{"np.array([[1, 2], [3, 4]]).T", `found ".T" after the matrix`},
		{"start = [0, 0], maze = [[1, 2]]", "after the first array"},
		{"[[1, 2), [3, 4]]", "1:7: found ')'; expected ']'"},
		{"{\n \"maze\": [[1, 2]]}", "1:1: found a JSON object"},
		{`["1 2", "3 4"]`, `found "1 2"`},
		{"1,12\n1,1\n", "1:3: 12 is one value here, but the legend names each of its characters"},
	} {
		legend := maze.Legend{Weights: true}
		if strings.Contains(c.want, "one value") {
			legend.Wall = "12"
		}
		_, err := maze.ParseWith(strings.NewReader(c.input), legend)
		if _, typed := errors.AsType[*text.Error](err); !typed || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.input, err, c.want)
		}
	}
}
