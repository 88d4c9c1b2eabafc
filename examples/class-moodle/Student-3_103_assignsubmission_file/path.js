const [height] = readline().split(" ").map(Number);
const rows = Array.from({ length: height }, () => [...readline()]);
const top = rows.findIndex((row) => row.includes("S"));
const queue = [[top, rows[top].indexOf("S"), 1]];
let answer = -1;
for (const [r, c, length] of queue) {
  const tile = rows[r]?.[c] ?? "#";
  if (tile === "#") continue;
  if (tile === "E") answer = length;
  rows[r][c] = "#";
  queue.push([r - 1, c, length + 1], [r + 1, c, length + 1], [r, c - 1, length + 1], [r, c + 1, length + 1]);
}
print(answer);
