// Package cli is the clew command: flags, files and exit statuses.
package cli

import (
	"bufio"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
)

// version is stamped into a release by scripts/package.
var version string

// An app is one run of the command.
type app struct {
	stdin io.Reader
	// stdout is flushed before each message and at the end; a failure is reported then.
	stdout    *bufio.Writer
	rawStdout io.Writer // only to ask whether it is a terminal
	stderr    io.Writer
	color     string
}

// Run runs the command line and returns the exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{
		stdin: stdin, stdout: bufio.NewWriter(outputWriter{stdout}), rawStdout: stdout, stderr: stderr,
		color: "auto",
	}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	err := root.Execute()
	if flushErr := a.stdout.Flush(); flushErr != nil {
		err = flushErr
	}
	return int(a.report("", err))
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "clew",
		Short: "Solve, explain, draw, check and generate grid mazes",
		Long: `Clew solves, explains, draws, checks and generates grid mazes, and finds the
input on which another program is wrong.

It tells the kind of an input from its content:
` + listKinds() + `
Exit status: 0 done; 1 the answer is no; 2 the input or the command line could
not be used.`,
		Example: `  clew solve examples/moving.txt
  clew explain examples/dungeons.txt`,
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})
	addFlag(root, root.PersistentFlags(), kind.Option{
		Name: "color", Help: "`WHEN` to use colour: auto, always or never", Value: kind.OneOf(&a.color, "auto", "always", "never"),
	}, a.color)
	root.AddCommand(a.solveCommand())
	root.AddCommand(a.explainCommand(), a.drawCommand())
	root.AddCommand(a.checkCommand(), a.genCommand(), a.judgeCommand(), a.gradeCommand())
	root.AddCommand(a.serveCommand())
	for _, cmd := range root.Commands() {
		groupFlags(cmd)
	}
	refuseUnknownWords(root)
	return root
}

// refuseUnknownWords mends cobra's own two commands, which answer a word that
// they do not know with their help and status 0.
func refuseUnknownWords(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	completion.Args = func(_ *cobra.Command, args []string) error {
		if len(args) > 0 {
			return fmt.Errorf("unknown shell %q; expected bash, zsh, fish or powershell", args[0])
		}
		return nil
	}

	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, args []string) error {
		_, _, err := root.Find(args)
		return err
	}
}

func listKinds() string {
	var list strings.Builder
	for _, k := range kinds.All().Sorted() {
		fmt.Fprintf(&list, "  %-10s %s\n", k.Name(), k.Summary())
	}
	return list.String()
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
