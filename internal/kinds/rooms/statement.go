package rooms

import (
	"fmt"

	"github.com/clew/clew/internal/kind"
)

func (k adapter) Statement() kind.Statement {
	return kind.Statement{
		Title: fmt.Sprintf("Maze Exploration, painted with %c", k.paint),
		Rules: []string{
			"Paint all the floor that can be reached from the star. This is a flood fill.",
			"Input: a line with the number of mazes, and then the mazes. Each has at most 30 lines of at most 80 characters, and is ended by a line of underscores. Lines may differ in length.",
			"A space is floor, and `*` is the start. Any other character is a wall. Paint spreads up, down, left and right, through rooms and doors.",
			fmt.Sprintf("Output: each maze as you read it, with its line of underscores, and with `%c` for the star and for all floor that it reaches. Do not print the number of mazes.", k.paint),
		},
		Python: fmt.Sprintf(`for _ in range(int(input())):
    maze = []
    line = input()
    while not line.startswith("_"):
        maze.append(list(line))
        line = input()

    # Paint the maze with %c. Print it, and then the line of underscores.
`, k.paint),
		JavaScript: fmt.Sprintf(`const count = Number(readline());
for (let i = 0; i < count; i++) {
  const maze = [];
  let line = readline();
  while (!line.startsWith("_")) {
    maze.push([...line]);
    line = readline();
  }

  // Paint the maze with %c. Print it, and then the line of underscores.
}
`, k.paint),
	}
}
