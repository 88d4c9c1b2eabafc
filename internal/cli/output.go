package cli

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// interruptible returns a context that Ctrl-C cancels. Only a command with
// something to clear up asks for one; the others simply end.
func interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

// unlessInterrupted runs work, but does not keep Ctrl-C waiting for it: if ctx
// ends first, the work is left running and nothing that it sets may be read.
func unlessInterrupted(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// refuseInputs returns an error if path is one of the named inputs, under any name.
func (a *app) refuseInputs(path string, inputs ...string) error {
	target, err := os.Stat(path)
	if err != nil {
		return nil // so it is no input, and writeFile will tell of any other trouble
	}
	for _, name := range inputs {
		source, err := os.Stat(name)
		if f, ok := a.stdin.(*os.File); ok && name == stdinName {
			source, err = f.Stat()
		}
		if err == nil && os.SameFile(source, target) {
			return fmt.Errorf("will not write over the input %s", path)
		}
	}
	return nil
}

// isSameFile reports whether w writes to the regular file that r reads.
func isSameFile(r io.Reader, w io.Writer) bool {
	in, _ := r.(*os.File)
	out, _ := w.(*os.File)
	source, sourceErr := in.Stat()
	target, targetErr := out.Stat()
	return sourceErr == nil && targetErr == nil && source.Mode().IsRegular() && os.SameFile(source, target)
}

// writeFile makes path hold what fill writes, whole or not at all. If ctx ends
// first it clears up and returns at once, without waiting for fill.
func writeFile(ctx context.Context, path string, fill func(io.Writer) error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, err := os.Stat(target)
	if err == nil && !old.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is not a regular file", path)
	}
	tempName := filepath.Join(filepath.Dir(target), ".clew-"+rand.Text())
	temp, err := os.OpenFile(tempName, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return writeError(path, tempName, err)
	}
	if old != nil {
		_ = temp.Chmod(old.Mode().Perm()) // not every file system has modes
	}
	err = unlessInterrupted(ctx, func() error { return fillFile(temp, fill) })
	if closeErr := temp.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = os.Rename(tempName, target)
	}
	if err != nil {
		_ = os.Remove(tempName)
	}
	return writeError(path, tempName, err)
}

func fillFile(f *os.File, fill func(io.Writer) error) error {
	w := bufio.NewWriterSize(f, 64<<10)
	if err := fill(w); err != nil {
		return err
	}
	return w.Flush()
}

// writeError names the user's file in an error about the temporary one.
func writeError(path, tempName string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == tempName {
		return fmt.Errorf("cannot write %s: %w", path, pathErr.Err)
	}
	return err
}
