from collections import deque

height, width = map(int, input().split())
cells = {(row, col): tile for row in range(height) for col, tile in enumerate(input())}
start, goal = (next(at for at in cells if cells[at] == end) for end in "SE")

steps = {start: 0}
queue = deque([start])
while queue:
    row, col = queue.popleft()
    for near in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if cells.get(near, "#") != "#" and near not in steps:
            steps[near] = steps[row, col] + 1
            queue.append(near)
print(steps.get(goal, -1))
