import sys


def fewest_steps(rows: list[str]) -> int:
    free = {(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile != "#"}
    ring = {(r, c) for r, c in free if rows[r][c] == "S"}
    steps = 0
    while ring:
        if any(rows[r][c] == "E" for r, c in ring):
            return steps
        free -= ring
        ring = free & {near for r, c in ring for near in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]}
        steps += 1
    return -1


if __name__ == "__main__":
    print(fewest_steps(sys.stdin.read().split()[2:]))
