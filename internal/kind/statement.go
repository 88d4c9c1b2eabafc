package kind

// A Stated kind is a judged one that can be set as an exercise.
type Stated interface {
	Judged
	Statement() Statement
}

// A Statement is what a learner needs to begin on a puzzle.
type Statement struct {
	Title string
	// Rules has a paragraph in each string. Backticks mark code.
	Rules []string
	// Python and JavaScript are starter code, which only reads the input.
	Python, JavaScript string
}
