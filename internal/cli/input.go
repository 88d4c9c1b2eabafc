package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/text"
)

const (
	stdinName = "-"
	// maxWarnings is how many warnings are shown for one file.
	maxWarnings = 20
)

// inputFlags are the flags of every command that reads puzzles.
type inputFlags struct {
	as      string
	options kind.Values
}

// register adds --as and the kinds' options: all of them if the command shows an answer.
func (f *inputFlags) register(cmd *cobra.Command, showsAnswer bool) {
	all := kinds.All()
	addFlag(cmd, cmd.Flags(), kind.Option{
		Name: "as", Help: "read the input as this `KIND` rather than detecting it", Value: kind.OneOf(&f.as, all.Names()...),
	}, "")
	f.options = kind.Values{}
	options := slices.DeleteFunc(all.Declared(kind.Kind.Options), func(o kind.Option) bool { return o.AnswerOnly && !showsAnswer })
	addKindFlags(cmd, f.options, kind.Kind.Options, options...)
}

// oneFile validates the arguments of a command that reads one input.
func oneFile(cmd *cobra.Command, files []string) error {
	if len(files) > 1 {
		return fmt.Errorf("%s takes one file, and was given %d", cmd.Name(), len(files))
	}
	return nil
}

// eachInput calls use for each named file, or for standard input if there is none.
// With headings, each of several stands under its name. It reports every
// error and goes on, and returns the worst status.
func (a *app) eachInput(names []string, flags *inputFlags, headings bool, use func(kind.Kind, kind.Input) error) error {
	if len(names) == 0 {
		names = []string{stdinName}
	}
	worst, read := statusDone, map[string]bool{}
	for _, name := range names {
		if headings && len(names) > 1 {
			a.stdout.WriteString("==> " + text.Escape(name) + " <==\n")
		}
		err := a.useInput(name, flags, func(k kind.Kind, in kind.Input) error {
			read[k.Name()] = true
			return use(k, in)
		})
		if flushErr := a.stdout.Flush(); flushErr != nil {
			return flushErr
		}
		worst = max(worst, a.report(name, err))
		if worst == statusInterrupted {
			return worst
		}
	}
	all := kinds.All()
	for _, warning := range all.Unused(flags.options, all.Where(func(k kind.Kind) bool { return read[k.Name()] })) {
		a.say("clew: warning: %s", warning)
	}
	if worst == statusDone {
		return nil
	}
	return worst
}

func (a *app) useInput(name string, flags *inputFlags, use func(kind.Kind, kind.Input) error) error {
	warnings := 0
	defer func() {
		if warnings > maxWarnings {
			a.say("%s: warning: and %d more", text.Escape(name), warnings-maxWarnings)
		}
	}()
	in := kind.Input{
		Name: name, Reader: a.stdin, Options: flags.options,
		OnWarning: func(w text.Warning) {
			warnings++
			if warnings <= maxWarnings {
				w.Message = "warning: " + w.Message
				a.say("%s", describe(name, (*text.Error)(&w)))
			}
		},
		OnProgress: a.showTask,
		Open:       func(other string) (io.ReadCloser, error) { return os.Open(other) },
	}
	if name != stdinName {
		f, err := os.Open(name)
		if err != nil {
			return err
		}
		defer f.Close() //nolint:errcheck // it was only read
		in.Reader = f
	} else if isTerminal(a.stdin) {
		a.say("clew: waiting for input; type or paste it, then press %s", endOfInputKeys)
	}
	if isSameFile(in.Reader, a.rawStdout) { // the answers would be read again, without end
		return errors.New("this input is also the output; send the output to another file")
	}
	k, err := flags.kindOf(&in)
	if err != nil {
		return err
	}
	return use(k, in)
}

// kindOf returns the kind that --as names, or else detects it.
func (f *inputFlags) kindOf(in *kind.Input) (kind.Kind, error) {
	if f.as != "" {
		return kinds.All().Named(f.as)
	}
	return kinds.All().Detect(in)
}
