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
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/clew/clew/internal/tester"
	"github.com/clew/clew/text"
)

// The limits of a build.
const (
	buildTime   = 2 * time.Minute
	buildOutput = 1 << 20
)

// A BuildError means that the source is at fault. Any other error of a build is ours or the machine's.
type BuildError struct {
	Output string // of the compiler, or a sentence of ours
}

func (e *BuildError) Error() string { return "it does not build:\n" + e.Excerpt() }

// Excerpt returns the two ends of the output, indented and safe to show.
func (e *BuildError) Excerpt() string { return tester.Excerpt(strings.TrimSpace(e.Output)) }

// Summary returns the line of the output that names the first error, cut to fit a table.
func (e *BuildError) Summary() string {
	const width = 70
	return tester.Shorten(summarize(e.Output), width)
}

// summarize returns the line of a tool's output that names the first error, safe to show.
func summarize(output string) string {
	const width = 200
	lines := slices.DeleteFunc(strings.Split(strings.TrimSpace(output), "\n"), func(line string) bool {
		return strings.HasPrefix(line, "# ") // go's heading
	})
	first := slices.IndexFunc(lines, regexp.MustCompile(`(?i)(error|fatal)( ?\[?[a-z]*\d+\]?)?:|no \.net sdks`).MatchString)
	return tester.Shorten(text.Escape(strings.TrimSpace(append(lines, "")[max(first, 0)])), width)
}

// A Build is a program in a scratch folder of its own.
type Build struct {
	source   *Source
	tools    toolchain
	dir      string
	command  *Command
	warnings string // of the compiler
}

// Build copies s into a scratch folder and builds it there.
func (s *Source) Build(ctx context.Context, files Files) (*Build, error) {
	installed, err := s.installed()
	if err != nil {
		return nil, err
	}
	var broken error
	for _, tools := range installed {
		b := &Build{source: s, tools: tools}
		err := b.make(ctx, files)
		if err == nil {
			return b, nil
		}
		// The folder stays for now, so that a disk which the build has filled is still full.
		defer b.Remove()
		if _, unbuilt := errors.AsType[*BuildError](err); !unbuilt {
			return nil, err
		}
		toolsErr := b.CheckTools(ctx)
		if toolsErr == nil {
			return nil, err
		}
		broken = cmp.Or(broken, toolsErr)
	}
	return nil, broken
}

func (b *Build) make(ctx context.Context, files Files) error {
	s := b.source
	values, err := b.fillFolder()
	if err != nil {
		return err
	}
	values.printed, err = b.compileInAnyDialect(ctx, values)
	if err == nil && s.entry != nil {
		values.main, err = s.entry(b.dir, s.main)
	}
	if err != nil {
		return err
	}
	b.command, err = findCommand(values.expand(b.tools.run), files)
	if err != nil {
		return &BuildError{"The build made no program: " + string(b.hideDir([]byte(err.Error())))}
	}
	b.command.env, b.command.ownFolder = s.env, true
	if s.BeginsAtFile() && len(s.files)+len(s.headers) > 1 { // which it may look for in the current folder
		return b.command.linkAll(filepath.Dir(values.main))
	}
	return nil
}

// fillFolder makes the scratch folder, and puts the sources and the language's own files into it.
func (b *Build) fillFolder() (values placeholders, err error) {
	s := b.source
	dir, err := os.MkdirTemp("", "clew-build-")
	if err == nil {
		b.dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return values, err
	}
	values = placeholders{dir: b.dir, headers: s.headers}
	values.sources, err = s.copyTo(b.dir)
	for name, content := range s.support {
		err = cmp.Or(err, os.WriteFile(filepath.Join(b.dir, name), []byte(content), 0o666))
	}
	if err == nil && (s.BeginsAtFile() || s.mainPattern != "") {
		values.main, err = s.mainFile(b.dir, values.sources)
	}
	return values, err
}

// compileInAnyDialect returns what the first build to succeed printed, or else the error of the first to fail.
func (b *Build) compileInAnyDialect(ctx context.Context, values placeholders) (printed string, firstErr error) {
	dialects := b.tools.dialects
	if dialects == nil {
		dialects = []string{""}
	}
	for _, dialect := range dialects {
		printed, err := b.compile(ctx, values.expand(strings.Replace(b.tools.build, "{dialect}", dialect, 1)))
		if _, unbuilt := errors.AsType[*BuildError](err); !unbuilt {
			return printed, err
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return "", firstErr
}

// compile runs the build's command, and returns what it printed.
func (b *Build) compile(ctx context.Context, args []string) (string, error) {
	compiler, err := findCommand(args, Files{})
	if err != nil {
		return "", err
	}
	// What a compiler that is killed leaves behind goes with the scratch folder.
	compiler.dir, compiler.env = b.dir, append([]string{"TMPDIR=" + b.dir}, b.source.env...)
	run, err := compiler.Run(ctx, nil, tester.Limits{Time: buildTime, Output: buildOutput})
	readable := func(output []byte) string {
		return strings.NewReplacer("\r\n", "\n", "\t", "    ").Replace(string(b.hideDir(output)))
	}
	switch {
	case err != nil:
		return "", err
	case run.Verdict == tester.Timeout:
		return "", fmt.Errorf("%s was still building it after %v", args[0], buildTime)
	case run.Verdict != tester.Right:
		output := readable(append(run.Stderr, run.Stdout...))
		return "", cmp.Or(machineFault(output+"\n"+run.Status), error(&BuildError{output}))
	}
	b.warnings = strings.TrimSpace(readable(run.Stderr))
	return strings.TrimSpace(string(run.Stdout)), nil
}

// Run is a [tester.Program].
func (b *Build) Run(ctx context.Context, input []byte, limits tester.Limits) (tester.Run, error) {
	run, err := b.command.Run(ctx, input, limits)
	if err != nil && ctx.Err() == nil && b.isDamaged(err) {
		return tester.Run{Verdict: tester.Crash, Status: "an earlier run removed or changed its executable"}, nil
	}
	run.Stderr, run.Warnings = b.hideDir(run.Stderr), b.warnings
	return run, err
}

// isDamaged reports whether a run could not start because of what has become of the executable that the build made.
func (b *Build) isDamaged(startErr error) bool {
	_, gone := exec.LookPath(b.command.path)
	return strings.HasPrefix(b.command.path, b.dir) && (gone != nil || errors.Is(startErr, syscall.ENOEXEC))
}

// hideDir leaves the paths in a message as the source's author knows them.
func (b *Build) hideDir(message []byte) []byte {
	return bytes.ReplaceAll(message, []byte(b.dir+string(filepath.Separator)), nil)
}

// Remove takes the scratch folder away.
func (b *Build) Remove() {
	_ = os.RemoveAll(b.dir) // what a program has made unremovable does not change its verdict
}
