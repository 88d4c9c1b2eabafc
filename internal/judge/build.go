// Package judge builds someone's program and runs it as a process, for package
// tester to test. It also reads cases from files. It is no sandbox.
package judge

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/clew/clew/internal/tester"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/text"
)

// The limits of a build.
const (
	buildTime   = 2 * time.Minute
	buildOutput = 1 << 20
)

// A BuildError means that the source is at fault.
type BuildError struct {
	Output string // of the compiler, or a sentence of ours
}

func (e *BuildError) Error() string { return "it does not build:\n" + e.Excerpt() }

// Excerpt returns the two ends of the output, indented and safe to show.
func (e *BuildError) Excerpt() string { return tester.Excerpt(strings.TrimSpace(e.Output)) }

// Summary returns the line of the output that names the first error, cut to fit a table.
func (e *BuildError) Summary() string {
	const width = 70
	lines := strings.Split(strings.TrimSpace(strings.TrimPrefix(e.Output, "# command-line-arguments")), "\n") // go's heading
	at := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(strings.ToLower(line), "error") })
	return tester.Shorten(text.Escape(strings.TrimSpace(lines[max(at, 0)])), width)
}

// A MissingToolError means that a language cannot be used on this machine.
type MissingToolError struct {
	Language string
	Choices  []string // each is one tool or several, and would do
}

func (e *MissingToolError) Error() string {
	return fmt.Sprintf("%s needs %s on the PATH", e.Language, words.List(e.Choices, "or"))
}

// Installed returns a [*MissingToolError] unless the tools for l are there.
func (l Language) Installed() error {
	_, err := l.toolchain()
	return err
}

func (l Language) toolchain() (toolchain, error) {
	missing := &MissingToolError{Language: l.Name}
	for _, t := range l.toolchains {
		absent := slices.DeleteFunc(t.tools(), func(tool string) bool {
			_, err := exec.LookPath(tool)
			return err == nil
		})
		if len(absent) == 0 {
			return t, nil
		}
		missing.Choices = append(missing.Choices, strings.Join(absent, " with "))
	}
	return toolchain{}, missing
}

// A Build is a program in a scratch folder of its own.
type Build struct {
	command *Command
	dir     string
}

// Build copies s into a scratch folder and builds it there. For inputFile, see [NewCommand].
func (s *Source) Build(ctx context.Context, inputFile string) (*Build, error) {
	tools, err := s.toolchain()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "clew-build-")
	if err != nil {
		return nil, err
	}
	b := &Build{dir: dir}
	if err := b.make(ctx, s, tools, inputFile); err != nil {
		b.Remove()
		return nil, err
	}
	return b, nil
}

func (b *Build) make(ctx context.Context, s *Source, tools toolchain, inputFile string) (err error) {
	if b.dir, err = filepath.Abs(b.dir); err != nil {
		return err
	}
	sources, err := s.copyTo(b.dir)
	if err != nil {
		return err
	}
	for name, content := range s.support {
		err = errors.Join(err, os.WriteFile(filepath.Join(b.dir, name), []byte(content), 0o666))
	}
	if err != nil {
		return err
	}

	values := placeholders{dir: b.dir, sources: sources}
	if s.BeginsAtFile() {
		if values.main, err = pickMain(sources); err != nil {
			return err
		}
		values.main = filepath.Join(b.dir, values.main)
	}
	// What a compiler that is killed leaves behind goes with the scratch folder.
	env := append([]string{"TMPDIR=" + b.dir}, s.env...)
	args := values.expand(tools.build)
	if values.printed, err = b.compile(ctx, args, env); err != nil {
		// Some tools are on the PATH with nothing behind them, and that is not the source's fault.
		_, versionErr := b.compile(ctx, []string{args[0], cmp.Or(s.version, "--version")}, env)
		if broken, is := errors.AsType[*BuildError](versionErr); is {
			return fmt.Errorf("%s needs %s, which is on the PATH but does not work: %s", s.Name, args[0], broken.Summary())
		}
		return err
	}
	if s.entry != nil {
		if values.main, err = s.entry(b.dir, s.main); err != nil {
			return err
		}
	}
	if b.command, err = findCommand(values.expand(tools.run), inputFile); err != nil {
		return &BuildError{"The build made no program: " + string(b.hideDir([]byte(err.Error())))}
	}
	b.command.dir, b.command.env = b.dir, s.env
	return nil
}

// compile runs the build's command, and returns what it printed.
func (b *Build) compile(ctx context.Context, args, env []string) (string, error) {
	compiler, err := findCommand(args, "")
	if err != nil {
		return "", err
	}
	compiler.dir, compiler.env = b.dir, env
	run, err := compiler.Run(ctx, nil, tester.Limits{Time: buildTime, Output: buildOutput})
	switch {
	case err != nil:
		return "", err
	case run.Verdict == tester.Timeout:
		return "", &BuildError{fmt.Sprintf("%s was still running after %v.", args[0], buildTime)}
	case run.Verdict != tester.Right:
		output := string(b.hideDir(append(run.Stdout, run.Stderr...)))
		return "", &BuildError{strings.NewReplacer("\r\n", "\n", "\t", "    ").Replace(output)}
	}
	return strings.TrimSpace(string(run.Stdout)), nil
}

// Run is a [tester.Program].
func (b *Build) Run(ctx context.Context, input []byte, limits tester.Limits) (tester.Run, error) {
	run, err := b.command.Run(ctx, input, limits)
	run.Stderr = b.hideDir(run.Stderr)
	return run, err
}

// hideDir leaves the paths in a message as the source's author knows them.
func (b *Build) hideDir(message []byte) []byte {
	return bytes.ReplaceAll(message, []byte(b.dir+string(filepath.Separator)), nil)
}

// Remove takes the scratch folder away.
func (b *Build) Remove() {
	_ = os.RemoveAll(b.dir) // what a program has made unremovable does not change its verdict
}

// placeholders are the values for a [toolchain].
type placeholders struct {
	dir, main, printed string
	sources            []string
}

func (p placeholders) expand(line string) (args []string) {
	program := filepath.Join(p.dir, "clew-program")
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	values := strings.NewReplacer("{dir}", p.dir, "{main}", p.main, "{program}", program, "{printed}", p.printed)
	for word := range strings.FieldsSeq(line) {
		if word != "{sources}" {
			args = append(args, values.Replace(word))
			continue
		}
		for _, source := range p.sources {
			args = append(args, filepath.Join(p.dir, source)) // so that no name is taken for a flag
		}
	}
	return args
}
