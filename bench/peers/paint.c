/* Maze Exploration as it is usually solved in C: fgets, a recursive fill, fputs. */
#include <stdio.h>
#include <string.h>

static char maze[32][84];

static void fill(int row, int col)
{
	if (maze[row][col] != ' ' && maze[row][col] != '*')
		return;
	maze[row][col] = '#';
	fill(row - 1, col);
	fill(row + 1, col);
	fill(row, col - 1);
	fill(row, col + 1);
}

int main(int argc, char **argv)
{
	int count = 0;
	if (argc > 1 && !freopen(argv[1], "r", stdin))
		return 1;
	if (!fgets(maze[0], sizeof maze[0], stdin) || sscanf(maze[0], "%d", &count) != 1)
		return 1;
	while (count-- > 0) {
		int rows = 0;
		while (rows < 32 && fgets(maze[rows], sizeof maze[0], stdin) && maze[rows++][0] != '_')
			;
		for (int row = 0; row < rows; row++) {
			char *star = strchr(maze[row], '*');
			if (star)
				fill(row, (int)(star - maze[row]));
		}
		for (int row = 0; row < rows; row++)
			fputs(maze[row], stdout);
	}
	return 0;
}
