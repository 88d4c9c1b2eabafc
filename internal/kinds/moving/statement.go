package moving

import "github.com/clew/clew/internal/kind"

func (adapter) Statement() kind.Statement {
	return kind.Statement{
		Title: "Moving Maze",
		Rules: []string{
			"Find the path from the player `P` to the treasure `T`. Before walking, you may push one extra tile into the board.",
			"Input: seven rows of seven tiles, and then a line with the extra tile.",
			"`+`, `P` and `T` are open on all four sides. `|` is open at the top and bottom, `-` at the left and right, and `#` is a wall. " +
				"You can leave `<`, `>`, `^` or `v` only in the direction it points, and can enter it from the other three sides. Both tiles must allow a step.",
			"You may push once, or not at all: into row 2, 4 or 6 from the left or right, or into column 2, 4 or 6 from the top or bottom, counted from 1. " +
				"The line slides by one, and the tile at its far end falls off. `P` and `T` slide with their line, and must not fall off.",
			"Output: the board after the push, with every tile that is not on the path replaced by `#`. There is exactly one path. If it needs no push, do not push.",
		},
		Python: `board = [input() for _ in range(7)]
extra = input()

# Print the board after the push, with # for every tile off the path.
`,
		JavaScript: `const board = Array.from({ length: 7 }, () => readline());
const extra = readline();

// Print the board after the push, with # for every tile off the path.
`,
	}
}
