// Clew solves, explains, draws, checks and generates grid mazes, and finds the
// input on which another program is wrong. Run "clew --help" to begin.
package main

import (
	"os"

	"github.com/clew/clew/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
