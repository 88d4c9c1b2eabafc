package main

import (
	"fmt"
	"os"
	"strings"
	"time"
)

// peakMemory runs the process once and returns its largest resident size, which
// only Linux tells. It is polled, because the figure that a parent is given when
// its child exits includes the parent's own memory.
func (p process) peakMemory() (string, error) {
	cmd := p.command()
	if err := cmd.Start(); err != nil {
		return "", err
	}
	peak := "unknown"
	for {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
		_, rest, _ := strings.Cut(string(status), "VmHWM:")
		var kibibytes float64
		if _, err := fmt.Sscan(rest, &kibibytes); err != nil {
			return peak, cmd.Wait()
		}
		peak = fmt.Sprintf("%.0f MB", kibibytes*1024/1e6)
		time.Sleep(200 * time.Microsecond)
	}
}
