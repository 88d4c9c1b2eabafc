package cli

import (
	"cmp"
	"os"
	"strconv"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/textbook"
)

func (a *app) explainCommand() *cobra.Command {
	var input inputFlags
	var view kind.View
	cmd := &cobra.Command{
		Use:   "explain [FILE]",
		Short: "Say why that is the answer, or why there is none",
		Long: `Say why that is the answer, or why there is none, in a few sentences beside the
board. A large input is summarised.

Rows and columns count from 1 in Moving Maze, as its statement has them, and
from 0 in every other kind.

Exit status: 0 answered; 1 no path; 2 the input could not be used.`,
		Example: `  clew explain examples/moving.txt
  clew explain examples/maze.txt --search bfs
  clew explain --color never examples/dungeons.txt`,
		Args: oneFile,
		RunE: func(cmd *cobra.Command, files []string) error {
			return a.eachInput(files, &input, false, func(k kind.Kind, in kind.Input) error {
				explanation, err := kind.Explain(cmd.Context(), k, in, view)
				const pipeWidth, boardHeight = 160, 45
				return cmp.Or(explanation.Write(a.stdout, a.terminal(pipeWidth, boardHeight)), err)
			})
		},
	}
	input.register(cmd, true)
	addSearchFlag(cmd, &view)
	return cmd
}

func addSearchFlag(cmd *cobra.Command, view *kind.View) {
	var names []string
	for _, a := range textbook.Algorithms() {
		names = append(names, a.Name)
	}
	addFlag(cmd, cmd.Flags(), kind.Option{
		Name: "search", Help: "show this textbook `ALGORITHM` at work, in place of the answer", Value: kind.OneOf(&view.Search, names...),
	}, "")
}

// terminal describes standard output. Its width is that of the terminal, or
// else of COLUMNS. With neither, boards fit the given width and sentences do not wrap.
func (a *app) terminal(pipeWidth, boardHeight int) picture.Terminal {
	const maxWidth = 1 << 12
	width, _ := strconv.Atoi(os.Getenv("COLUMNS"))
	if f, ok := a.rawStdout.(*os.File); ok {
		if columns, _, err := term.GetSize(int(f.Fd())); err == nil && columns > 0 {
			width = columns
		}
	}
	t := picture.Terminal{Width: min(width, maxWidth), Height: boardHeight, Color: a.colored(a.rawStdout)}
	if width <= 0 {
		t.Width, t.Unwrapped = pipeWidth, true
	}
	return t
}
