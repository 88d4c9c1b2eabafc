package judge

import (
	"path/filepath"
	"slices"
	"strings"
)

// NewCommandIn is [NewCommand] for a program that runs in a folder, where a relative path such as ./run begins.
func NewCommandIn(dir string, args []string, inputFile string) (*Command, error) {
	args = slices.Clone(args)
	if strings.ContainsRune(filepath.ToSlash(args[0]), '/') && !filepath.IsAbs(args[0]) {
		args[0] = filepath.Join(dir, args[0])
	}
	c, err := findCommand(args, inputFile)
	if err == nil {
		c.dir = dir
	}
	return c, err
}
