package main

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
)

//go:embed peers/paint.c
var paintSource []byte

// A scratch is a temporary folder with the command built in it.
type scratch struct {
	dir, clew string
}

// withScratch builds the command as a release is built, and clears up after use.
func withScratch(use func(*scratch) error) (err error) {
	dir, err := os.MkdirTemp("", "clew-bench-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	w := &scratch{dir: dir, clew: filepath.Join(dir, "clew.exe")}
	if err := build(w.clew, "CGO_ENABLED=0"); err != nil {
		return err
	}
	return use(w)
}

func build(program, cgo string) error {
	cmd := exec.Command("go", "build", "-C", "..", "-o", program, "./cmd/clew")
	cmd.Env = append(os.Environ(), cgo)
	return quietly(cmd)
}

// quietly runs a command, whose messages matter only if it fails.
func quietly(cmd *exec.Cmd) error {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w\n%s", filepath.Base(cmd.Path), err, &stderr)
	}
	return nil
}

func (w *scratch) write(name string, content []byte) (string, error) {
	path := filepath.Join(w.dir, name)
	return path, os.WriteFile(path, content, 0o600)
}

// buildPainter compiles the C solution of Maze Exploration.
func (w *scratch) buildPainter() (string, error) {
	source, err := w.write("paint.c", paintSource)
	if err != nil {
		return "", err
	}
	program := filepath.Join(w.dir, "paint.exe")
	return program, quietly(exec.Command("cc", "-O2", "-o", program, source))
}

// A process is a whole run of a program, from start to exit.
type process struct {
	args []string
	// plain, if set, turns the output into the form in which it is compared.
	plain func([]byte) []byte
}

func (p process) command() *exec.Cmd { return exec.Command(p.args[0], p.args[1:]...) }

// solver times the process with its output thrown away, so that the disk plays no part.
func (p process) solver(name string) solver {
	answer := func() float64 {
		out, err := p.command().Output()
		if err != nil {
			return -1
		}
		if p.plain != nil {
			out = p.plain(out)
		}
		return float64(crc32.ChecksumIEEE(out))
	}
	return solver{name, func(int) error { return p.command().Run() }, answer}
}
