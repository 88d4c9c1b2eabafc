height, width = map(int, input().split())
rows = [list(input()) for _ in range(height)]
stack = [(r, c, 0) for r in range(height) for c in range(width) if rows[r][c] == "S"]
answer = -1
while stack and answer < 0:
    r, c, steps = stack.pop()
    if not (0 <= r < height and 0 <= c < width) or rows[r][c] == "#":
        continue
    if rows[r][c] == "E":
        answer = steps
    rows[r][c] = "#"
    stack += [(r - 1, c, steps + 1), (r + 1, c, steps + 1), (r, c - 1, steps + 1), (r, c + 1, steps + 1)]
print(answer)
