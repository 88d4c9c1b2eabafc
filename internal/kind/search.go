package kind

import (
	"fmt"

	"github.com/clew/clew/internal/textbook"
)

// A Searched kind is one whose search can be watched.
type Searched interface {
	// SearchTask returns what is searched in the input, or in the part of it that the view picks.
	SearchTask(in Input, view View) (textbook.Task, error)
}

// Search runs the textbook search that view.Search names.
func Search(k Kind, in Input, view View) (textbook.Trace, error) {
	searched, ok := k.(Searched)
	if !ok {
		return textbook.Trace{}, fmt.Errorf("there is no search to watch in %s: its walks only follow the arrows", k.Name())
	}
	task, err := searched.SearchTask(in, view)
	if err != nil {
		return textbook.Trace{}, err
	}
	return task.Search(view.Search)
}
