package judge

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/clew/clew/internal/tester"
)

// keepPaths lets c find from a scratch folder what it would find from ours.
// An argument that is spelled as a path, such as solve.py or ../lib, is made
// absolute. A bare word may be a file or only share a file's name, so it stays
// as it is and the scratch folder gets a link.
func (c *Command) keepPaths() error {
	here, err := os.Getwd()
	if err != nil {
		return err
	}
	for i := 1; i < len(c.args); i++ {
		switch arg := c.args[i]; {
		case c.files.has(filepath.Clean(arg)) || !allExist(arg):
		case strings.ContainsAny(arg, `./\`+string(filepath.ListSeparator)):
			c.args[i] = absolute(here, arg)
		default:
			c.links = append(c.links, filepath.Join(here, arg))
		}
	}
	// Java's class path is the current folder, unless an argument or this says otherwise.
	c.env = append(c.env, "CLASSPATH="+absolute(here, cmp.Or(os.Getenv("CLASSPATH"), ".")))
	return nil
}

// paths splits an argument that is a list such as .:lib/a.jar, and not itself a file.
func paths(arg string) []string {
	if _, err := os.Stat(arg); err == nil || arg == "" {
		return []string{arg}
	}
	return filepath.SplitList(arg)
}

func allExist(arg string) bool {
	for _, path := range paths(arg) {
		if _, err := os.Stat(strings.Replace(path, "/*", "/", 1)); err != nil { // lib/* is Java's word for the jars in lib
			return false
		}
	}
	return true
}

func absolute(here, arg string) string {
	list := paths(arg)
	for i, path := range list {
		if !filepath.IsAbs(path) {
			list[i] = filepath.Join(here, path)
		}
	}
	return strings.Join(list, string(filepath.ListSeparator))
}

// linkAll gives each run's folder a link to everything in dir.
func (c *Command) linkAll(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if !c.files.has(entry.Name()) {
			c.links = append(c.links, filepath.Join(dir, entry.Name()))
		}
	}
	return err
}

// runInOwnFolder runs c in a new folder that holds the input file and the links.
func (c *Command) runInOwnFolder(ctx context.Context, input []byte, limits tester.Limits) (tester.Run, error) {
	dir, err := os.MkdirTemp("", "clew-run-")
	if err != nil {
		return tester.Run{}, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // what a program has made unremovable does not change its verdict
	if c.files.Input != "" {
		if err := os.WriteFile(filepath.Join(dir, c.files.Input), input, 0o666); err != nil {
			return tester.Run{}, err
		}
	}
	for _, target := range c.links {
		// Windows may refuse, and then the program says what it misses, if anything.
		_ = os.Symlink(target, filepath.Join(dir, filepath.Base(target)))
	}
	run, err := c.runIn(ctx, dir, input, limits)
	if err == nil && c.files.Output != "" {
		err = takeOutput(&run, filepath.Join(dir, c.files.Output), limits.Output)
	}
	return run, err
}
