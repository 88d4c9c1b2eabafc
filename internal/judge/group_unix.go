//go:build unix

package judge

import (
	"os/exec"
	"syscall"
)

// A group is a process and its descendants: here, a process group.
type group int

func startGroup(cmd *exec.Cmd) (group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	return group(cmd.Process.Pid), nil
}

// end kills every process that is still in g.
func (g group) end() {
	_ = syscall.Kill(-int(g), syscall.SIGKILL) // fails when none is left
}
