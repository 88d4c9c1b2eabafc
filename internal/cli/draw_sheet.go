package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/sheet"
)

// drawSheet writes the inputs as one page to print, or nothing if any of them cannot be used.
func (a *app) drawSheet(ctx context.Context, files []string, f *drawFlags, flags *pflag.FlagSet) error {
	for _, name := range []string{"scale", "seen", "search"} {
		if flags.Changed(name) {
			return fmt.Errorf("--%s does not apply to a sheet", name)
		}
	}
	if err := a.checkDrawing(files, f); err != nil {
		return err
	}
	var s sheet.Sheet
	worst := a.eachInput(files, &f.input, false, func(k kind.Kind, in kind.Input) error { return s.Add(ctx, k, in, f.view) })
	if worst != nil && !errors.Is(worst, statusNo) {
		return worst
	}
	ctx, stop := interruptible(ctx)
	defer stop()
	if err := writeFile(ctx, f.out, s.Write); err != nil {
		return err
	}
	return worst
}
