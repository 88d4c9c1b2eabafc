package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/clew/clew/internal/tester"
)

// This file tells a fault of the machine from a fault of the program.

// machineFault returns an error if the output of a failed build names a cause that need not be in the source.
func machineFault(output string) error {
	causes := []string{
		"no space left on device", "not enough space on the disk", "disk quota exceeded", "disk full",
		"file too large", "file size limit exceeded", "killed signal", "signal: killed", "cannot allocate memory",
		"requires go >=", "not supported in strip-only mode",
		"no such file or directory", "' file not found", // a header that another system or a newer compiler has
	}
	for line := range strings.Lines(output) {
		for _, cause := range causes {
			if strings.Contains(strings.ToLower(line), cause) {
				return fmt.Errorf("it cannot be built on this machine: %s", summarize(line))
			}
		}
	}
	return nil
}

// checkRoom returns an error if a scratch folder has no room for a file as large as the largest case.
func checkRoom() error {
	const size = 64 << 10
	f, err := os.CreateTemp("", "clew-room-")
	if err == nil {
		defer os.Remove(f.Name()) //nolint:errcheck // it holds nothing
		_, err = f.Write(make([]byte, size))
		err = errors.Join(err, f.Close())
	}
	if pathErr, ok := errors.AsType[*os.PathError](err); ok {
		return fmt.Errorf("cannot write in %s: %w", os.TempDir(), pathErr.Err)
	}
	return err
}

// CheckTools returns an error if the tools that made b fail on a right program too.
// Call it before blaming a program that has passed no case.
func (b *Build) CheckTools(ctx context.Context) error {
	s, tool := b.source, strings.Join(b.tools.tools(), " with ")
	if fault, err := b.trySample(ctx, s.sample); err != nil {
		return err
	} else if fault != "" {
		return fmt.Errorf("%s needs %s, which is on the PATH but does not work: %s", s.Name, tool, fault)
	}
	if s.newer == nil || !s.newer.usedBy(s.text()) {
		return nil
	}
	fault, err := b.trySample(ctx, s.newer.sample)
	if fault != "" {
		return fmt.Errorf("%s, and the %s on the PATH is older", s.newer.needs, b.tools.tools()[0])
	}
	return err
}

// trySample builds and runs a right program with the tools of b. It returns their complaint, if any.
func (b *Build) trySample(ctx context.Context, program string) (fault string, err error) {
	dir, err := os.MkdirTemp("", "clew-sample-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // it holds only the sample
	name := "main" + b.source.endings[0]
	if err := os.WriteFile(filepath.Join(dir, name), []byte(program), 0o666); err != nil {
		return "", err
	}
	sample := &Build{source: &Source{Language: b.source.Language, dir: dir, files: []string{name}}, tools: b.tools}
	defer sample.Remove()
	err = sample.make(ctx, Files{})
	if unbuilt, ok := errors.AsType[*BuildError](err); ok {
		return summarize(unbuilt.Output), nil
	} else if err != nil {
		return "", err
	}
	run, err := sample.Run(ctx, nil, tester.Limits{Time: time.Minute, Output: buildOutput})
	if err != nil || run.Verdict == tester.Right {
		return "", err
	}
	return summarize(fmt.Sprintf("%s\n%s\n%s %s", run.Stderr, run.Stdout, run.Verdict, run.Status)), nil
}
