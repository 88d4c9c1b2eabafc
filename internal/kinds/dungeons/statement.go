package dungeons

import "github.com/clew/clew/internal/kind"

func (adapter) Statement() kind.Statement {
	return kind.Statement{
		Title: "Dungeons and Maps",
		Rules: []string{
			"You have several maps of one dungeon. Find the map whose arrows lead to the treasure in the fewest steps.",
			"Input: a line `W H`, the width and then the height, each from 3 to 19. A line with the start's row and column, counted from 0. " +
				"A line with the number of maps, from 1 to 9. Then each map, as H rows of W characters.",
			"`.` is floor, `#` is a wall and `T` is the treasure. From `^`, `v`, `<` or `>` you step to the cell that the arrow points at.",
			"A map is valid if its arrows lead from the start to `T`. It is not valid if they lead to floor, into a wall, off the edge or round in a loop.",
			"Output: the index, from 0, of the valid map with the shortest walk, or `TRAP` if no map is valid.",
		},
		Python: `width, height = map(int, input().split())
start_row, start_col = map(int, input().split())
count = int(input())
maps = [[input() for _ in range(height)] for _ in range(count)]

# Print the index of the best map, or TRAP.
`,
		JavaScript: `const [width, height] = readline().split(" ").map(Number);
const [startRow, startCol] = readline().split(" ").map(Number);
const count = Number(readline());
const maps = Array.from({ length: count }, () => Array.from({ length: height }, () => readline()));

// Print the index of the best map, or TRAP.
`,
	}
}
