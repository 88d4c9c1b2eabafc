package main

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// TestMain has put this program on PATH as clew.
func TestServePrintsItsAddressAndStopsOnInterrupt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an interrupt cannot be sent on Windows")
	}
	server := exec.CommandContext(t.Context(), "clew", "serve", "--addr", ":0")
	stdout, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	found := regexp.MustCompile(`^http://(127\.0\.0\.1:[1-9]\d*)/\n$`).FindStringSubmatch(line)
	if found == nil {
		t.Fatalf("printed %q, want a loopback address", line)
	}

	response, err := http.Get(strings.TrimSpace(line))
	if err != nil {
		t.Fatal(err)
	}
	page, _ := io.ReadAll(response.Body)
	_ = response.Body.Close()
	if !strings.Contains(string(page), "<title>clew</title>") {
		t.Errorf("served %.100q, want the page", page)
	}

	second := exec.CommandContext(t.Context(), "clew", "serve", "--addr", found[1])
	if said, _ := second.CombinedOutput(); second.ProcessState.ExitCode() != 2 || !strings.Contains(string(said), "choose another --addr") {
		t.Errorf("on a port in use: status %d, %q", second.ProcessState.ExitCode(), said)
	}

	if err := server.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := server.Wait(); err != nil {
		t.Errorf("after an interrupt: %v, want status 0", err)
	}
}
