package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/clew/clew/internal/tester"
)

// drainTime is how long a pipe may stay open after the program and its group
// have ended. Only a child that has left the group can hold it so.
const drainTime = time.Second

// A Command is a program that runs as a process, with no shell.
type Command struct {
	path  string
	args  []string
	env   []string // beyond our own
	files Files
	// With ownFolder, each run takes place in a new folder with links to these files and folders.
	ownFolder bool
	links     []string
	dir       string // in which it runs otherwise; "" is our own
}

// NewCommand finds the program that args name. It runs in the current folder, where
// it may need more than its arguments say. If files are named, each run has a folder of its own.
func NewCommand(args []string, files Files) (*Command, error) {
	c, err := findCommand(args, files)
	if err == nil && c.ownFolder {
		err = c.keepPaths()
	}
	return c, err
}

// NewCommandIn is [NewCommand] for a program that belongs in a folder, where a relative path such as ./run begins.
func NewCommandIn(dir string, args []string, files Files) (*Command, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	args = slices.Clone(args)
	if strings.ContainsRune(filepath.ToSlash(args[0]), '/') && !filepath.IsAbs(args[0]) {
		args[0] = filepath.Join(dir, args[0])
	}
	c, err := findCommand(args, files)
	if err != nil {
		return nil, err
	}
	c.dir = dir
	return c, c.linkAll(dir)
}

// SharesFolder reports whether the runs of c all take place in one folder.
func (c *Command) SharesFolder() bool { return !c.ownFolder }

func findCommand(args []string, files Files) (*Command, error) {
	if err := files.Check(); err != nil {
		return nil, err
	}
	path, err := exec.LookPath(args[0])
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return nil, cannotStart(args[0], err)
	}
	return &Command{path: path, args: slices.Clone(args), files: files, ownFolder: files != Files{}}, nil
}

func cannotStart(name string, err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	var hint string
	if _, missing := os.Stat(name); missing == nil {
		hint = "; a script needs its interpreter before it, and source code must be compiled first"
		if errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot) {
			hint = "; for the file in this folder, write ." + string(filepath.Separator) + name
		}
	} else if errors.Is(missing, fs.ErrNotExist) && strings.ContainsAny(name, " |<>;") {
		hint = "; there is no shell, so give the program and each argument as separate words"
	}
	return fmt.Errorf("cannot start %q: %w%s", name, err, hint)
}

// Run is a [tester.Program]. When it returns, the process and its children have been ended.
func (c *Command) Run(ctx context.Context, input []byte, limits tester.Limits) (tester.Run, error) {
	if !c.ownFolder {
		return c.runIn(ctx, c.dir, input, limits)
	}
	run, err := c.runInOwnFolder(ctx, input, limits)
	if err == nil && (run.Verdict == tester.Crash || len(run.Stdout) == 0) { // it may have needed a file of its own
		err = checkRoom()
	}
	return run, err
}

func (c *Command) runIn(ctx context.Context, dir string, input []byte, limits tester.Limits) (run tester.Run, err error) {
	cmd := &exec.Cmd{Path: c.path, Args: c.args, Dir: dir, Stdin: bytes.NewReader(input), WaitDelay: drainTime}
	cmd.Env = append(cmd.Environ(), c.env...)

	stdout, stderr := newLimitedBuffer(limits.Output), &headAndTail{}
	outPipe, err := openPipe(stdout)
	if err != nil {
		return tester.Run{}, err
	}
	errPipe, err := openPipe(stderr)
	if err != nil {
		outPipe.drain()
		return tester.Run{}, err
	}
	cmd.Stdout, cmd.Stderr = outPipe.in, errPipe.in
	run, err = supervise(ctx, cmd, limits.Time, stdout.full)
	outPipe.drain()
	errPipe.drain()

	run.Stdout, run.Stderr = stdout.kept, stderr.bytes()
	if stdout.overflowed {
		run.Verdict = tester.Flood
	}
	return run, err
}

// supervise starts cmd, and ends its whole group when it exits, runs out of
// time, floods its output or is no longer wanted.
func supervise(ctx context.Context, cmd *exec.Cmd, timeout time.Duration, flooded <-chan struct{}) (tester.Run, error) {
	began := time.Now()
	group, err := startGroup(cmd)
	if err != nil {
		return tester.Run{}, cannotStart(cmd.Args[0], err)
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // ProcessState tells how it ended, and input left unread is no fault
		close(exited)
	}()

	var run tester.Run
	select {
	case <-exited:
		if !cmd.ProcessState.Success() {
			run.Verdict, run.Status = tester.Crash, cmd.ProcessState.String()
		}
	case <-time.After(timeout):
		run.Verdict = tester.Timeout
	case <-flooded:
	case <-ctx.Done():
	}
	run.Took = time.Since(began)
	group.end()
	_ = cmd.Process.Kill() // in case it has left its own group
	<-exited
	return run, ctx.Err()
}
