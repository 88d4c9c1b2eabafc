package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/search"
)

type drawFlags struct {
	input inputFlags
	view  kind.View
	only  int
	out   string
	scale int
}

func (a *app) drawCommand() *cobra.Command {
	var f drawFlags
	cmd := &cobra.Command{
		Use:   "draw [FILE]... [-o OUT]",
		Short: "Draw the answer in the terminal, as .svg, .png or .gif, or as a sheet to print",
		Long: `Draw the answer in the terminal, or into a file whose ending says how:
  .svg, .png   a picture for a slide or a worksheet
  .gif         an animation of the push, the walk, the paint or the search
  .html        a sheet to print, with a puzzle for each FILE and an answer key

A huge maze shrinks to fit unless --scale is given. Where there is no path, the
picture shows how far one gets.

Exit status: 0 drawn; 1 drawn, and there is no path; 2 nothing was drawn.`,
		Example: `  clew draw examples/moving.txt
  clew draw examples/dungeons.txt -o dungeons.png
  clew draw examples/rooms.txt -o rooms.gif
  clew draw examples/maze.txt --search bfs -o search.gif
  clew draw examples/maze.txt examples/moving.txt -o sheet.html`,
		RunE: func(cmd *cobra.Command, files []string) error {
			if cmd.Flags().Changed("scale") && f.scale < 1 {
				return errors.New("--scale is the size of a cell in pixels, and must be at least 1")
			}
			if f.view.Search != "" && (f.view.Unsolved || f.view.Seen) {
				return errors.New("--search shows a search at work, so it cannot go with --unsolved or --seen")
			}
			if cmd.Flags().Changed("only") {
				f.view.Only = &f.only
			}
			if strings.EqualFold(filepath.Ext(f.out), ".html") {
				return a.drawSheet(cmd.Context(), files, &f, cmd.Flags())
			}
			if err := oneFile(cmd, files); err != nil {
				return fmt.Errorf("%w; only a sheet (-o sheet.html) takes several", err)
			}
			if !cmd.Flags().Changed("out") {
				return a.draw(cmd.Context(), files, &f, func(s picture.Scene) error { return a.drawText(s, f.scale) })
			}
			return a.drawFile(cmd.Context(), files, &f)
		},
	}
	f.input.register(cmd, true)
	flags := cmd.Flags()
	flags.StringVarP(&f.out, "out", "o", "", "write the picture to this `FILE`, which ends in .svg, .png, .gif or .html")
	flags.BoolVar(&f.view.Unsolved, "unsolved", false, "draw the puzzle alone, to hand out")
	flags.BoolVar(&f.view.Seen, "seen", false, "for a picture of a maze, show what was taken for wall, margin and ends")
	flags.IntVar(&f.scale, "scale", 0, "make a cell this many `PIXELS` wide; in the terminal, any value turns shrinking off")
	flags.IntVar(&f.only, "only", 0, "draw only the map or maze with this `INDEX`, from 0")
	addSearchFlag(cmd, &f.view)
	cobra.CheckErr(cmd.MarkFlagFilename("out", "svg", "png", "gif", "html"))
	return cmd
}

// draw shows the scene of the input, also where it has no path.
func (a *app) draw(ctx context.Context, files []string, f *drawFlags, show func(picture.Scene) error) error {
	return a.eachInput(files, &f.input, false, func(k kind.Kind, in kind.Input) error {
		open := in.Open
		in.Open = func(name string) (io.ReadCloser, error) { // the map of a scenario may be a picture
			if err := a.refuseInputs(f.out, name); err != nil {
				return nil, err
			}
			return open(name)
		}
		scene, err := kind.Draw(ctx, k, in, f.view)
		if err != nil && !errors.Is(err, search.ErrNoPath) {
			return err
		}
		if f.view.Seen && !slices.ContainsFunc(scene.Panels, func(p picture.Panel) bool { return p.Image != nil }) {
			a.say("clew: warning: --seen is for a picture, and this input is text")
		}
		err = cmp.Or(show(scene), err)
		if errors.Is(err, picture.ErrTooLarge) {
			return fmt.Errorf("%w; use a smaller --scale, or none to shrink it to fit", err)
		}
		return err
	})
}

func (a *app) drawText(s picture.Scene, scale int) error {
	const pipeWidth, boardHeight = 160, 160
	t := a.terminal(pipeWidth, boardHeight)
	if scale > 0 {
		t.Height = 0
	}
	return t.Draw(a.stdout, s)
}

func (a *app) drawFile(ctx context.Context, files []string, f *drawFlags) error {
	encode := picture.Encoders()[strings.ToLower(strings.TrimPrefix(filepath.Ext(f.out), "."))]
	if encode == nil {
		return fmt.Errorf("cannot tell the format of %q: the known endings are .svg, .png, .gif and .html", f.out)
	}
	if err := a.checkDrawing(files, f); err != nil {
		return err
	}
	return a.draw(ctx, files, f, func(s picture.Scene) error {
		ctx, stop := interruptible(ctx)
		defer stop()
		return writeFile(ctx, f.out, func(w io.Writer) error { return encode(ctx, w, s, picture.Options{Scale: f.scale}) })
	})
}

// checkDrawing refuses to draw over an input, and warns of options that no picture shows.
func (a *app) checkDrawing(files []string, f *drawFlags) error {
	if len(files) == 0 {
		files = []string{stdinName}
	}
	if err := a.refuseInputs(f.out, files...); err != nil {
		return err
	}
	for _, o := range kinds.All().Declared(kind.Kind.Options) {
		if o.AnswerOnly && len(f.input.options[o.Name]) > 0 {
			a.say("clew: warning: --%s changes an answer in text, and not a picture", o.Name)
		}
	}
	return nil
}
