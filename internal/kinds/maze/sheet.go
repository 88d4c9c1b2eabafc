package maze

import "strings"

// sheetRules states the task for someone with a pencil.
func (sol solution) sheetRules() string {
	task := "Draw the shortest path from S to E, without crossing a wall."
	if len(sol.goals) == 0 {
		task = "Find a way through the maze, without crossing a wall."
	}
	sentences := []string{task}
	if sol.Diagonal {
		sentences = append(sentences, "You may step diagonally.")
	}
	return strings.Join(append(sentences, sol.ruleWords()...), " ")
}
