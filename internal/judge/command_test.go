package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/clew/clew/internal/tester"
)

// TestMain lets the test binary stand in for the programs that are judged.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "act" {
		// Under the race detector, each of them would linger for a second.
		_ = os.Setenv("GORACE", "atexit_sleep_ms=0")
		os.Exit(m.Run())
	}
	if err := act(os.Args[2], os.Args[3:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(3)
	}
}

func act(role string, args []string) (err error) {
	switch role {
	case "echo":
		_, err = io.Copy(os.Stdout, os.Stdin)
	case "args":
		fmt.Print(strings.Join(args, ","))
	case "env":
		fmt.Print(os.Getenv(args[0]))
	case "read":
		for _, name := range args {
			data, err := os.ReadFile(name)
			if err != nil {
				return err
			}
			fmt.Printf("%s", data)
		}
	case "where":
		var dir string
		dir, err = os.Getwd()
		fmt.Print(dir)
	case "crash":
		err = errors.New("broken")
	case "chatter":
		fmt.Fprintf(os.Stderr, "first%slast", strings.Repeat("-", 1<<20))
	case "flood":
		for err == nil {
			_, err = os.Stdout.Write(make([]byte, 4096))
		}
	case "parent":
		return parent(args[0], args[1] == "stays")
	case "child":
		// It holds a connection open for as long as it lives.
		var conn net.Conn
		if conn, err = net.Dial("tcp", args[0]); err == nil {
			fmt.Println("up")
			_, err = conn.Read(make([]byte, 1))
		}
	}
	return err
}

func parent(address string, stays bool) error {
	child := exec.Command(os.Args[0], "act", "child", address)
	child.Stderr = os.Stderr
	up, err := child.StdoutPipe()
	if err == nil {
		err = child.Start()
	}
	if err == nil {
		_, err = up.Read(make([]byte, 1))
	}
	if err == nil && stays {
		err = child.Wait()
	}
	return err
}

func actor(t *testing.T, inputFile string, args ...string) *Command {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	c, err := NewCommand(append([]string{self, "act"}, args...), Files{Input: inputFile})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func runActor(t *testing.T, c *Command, input string) tester.Run {
	t.Helper()
	run, err := c.Run(t.Context(), []byte(input), tester.Limits{Time: time.Minute, Output: 1 << 20})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestRun(t *testing.T) {
	big := strings.Repeat("x", 1<<20)
	tests := []struct {
		args                  []string
		verdict               tester.Verdict
		stdout, stderr, state string
	}{
		{args: []string{"echo"}, stdout: big},
		{args: []string{"args", "$HOME", "a b", "*"}, stdout: "$HOME,a b,*"}, // and never reads its input
		{args: []string{"crash"}, verdict: tester.Crash, stderr: "broken\n", state: "exit status 3"},
		{args: []string{"flood"}, verdict: tester.Flood, stdout: string(make([]byte, 1<<20))},
	}
	for _, test := range tests {
		run := runActor(t, actor(t, "", test.args...), big)
		if run.Verdict != test.verdict || string(run.Stdout) != test.stdout || string(run.Stderr) != test.stderr || run.Status != test.state {
			t.Errorf("%v: verdict %d (%s), output %.40q, standard error %q", test.args, run.Verdict, run.Status, run.Stdout, run.Stderr)
		}
	}
}

func TestStandardErrorIsCappedButNoFault(t *testing.T) {
	run := runActor(t, actor(t, "", "chatter"), "")
	if run.Verdict != tester.Right || len(run.Stderr) > 3*endSize || !bytes.HasPrefix(run.Stderr, []byte("first")) || !bytes.HasSuffix(run.Stderr, []byte("last")) {
		t.Errorf("verdict %d with %d bytes of standard error", run.Verdict, len(run.Stderr))
	}
}

func TestInputFile(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFiles(t, map[string]string{"script": "script ", "F.DAT": "not the case"})
	if run := runActor(t, actor(t, "F.DAT", "read", "script", "F.DAT"), "case"); string(run.Stdout) != "script case" {
		t.Errorf("read %q; standard error %q", run.Stdout, run.Stderr)
	}
	scratch := string(runActor(t, actor(t, "F.DAT", "where"), "").Stdout)
	if _, err := os.Stat(scratch); scratch == "" || err == nil {
		t.Errorf("the scratch folder %q was left", scratch)
	}
	for _, name := range []string{"../F.DAT", "a/F.DAT", ".", "..", filepath.Join(t.TempDir(), "F.DAT")} {
		if _, err := NewCommand(os.Args[:1], Files{Input: name}); err == nil || !strings.Contains(err.Error(), "plain name") {
			t.Errorf("input file %q: %v", name, err)
		}
	}
}

func TestInputFileKeepsWordsAndPaths(t *testing.T) {
	here := t.TempDir()
	t.Chdir(here)
	t.Setenv("CLASSPATH", "")
	writeFiles(t, map[string]string{"solve/a": "", "solve.py": "", "lib/a.jar": ""})
	list := func(paths ...string) string { return strings.Join(paths, string(filepath.ListSeparator)) }
	for arg, want := range map[string]string{
		"solve": "solve", "": "", "1.5": "1.5", list("solve", "more"): list("solve", "more"),
		"solve.py": filepath.Join(here, "solve.py"), "./solve": filepath.Join(here, "solve"),
		list(".", "lib/*"): list(here, filepath.Join(here, "lib", "*")),
	} {
		if got := string(runActor(t, actor(t, "F.DAT", "args", arg), "").Stdout); got != want {
			t.Errorf("the argument %q arrived as %q; want %q", arg, got, want)
		}
	}
	if got := string(runActor(t, actor(t, "F.DAT", "env", "CLASSPATH"), "").Stdout); got != here {
		t.Errorf("the class path is %q; want %q", got, here)
	}
}

func TestCannotStart(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFiles(t, map[string]string{"solve.py": ""})
	for name, want := range map[string]string{
		"no-such-program": `cannot start "no-such-program"`, "solve.py": "in this folder", "python3 solve.py": "no shell",
	} {
		if _, err := NewCommand([]string{name}, Files{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("NewCommand(%q) = %v; want %q", name, err, want)
		}
	}
}

func TestNoChildIsLeft(t *testing.T) {
	tests := []struct {
		name, parent string
		timeout      time.Duration
		verdict      tester.Verdict
		err          error
	}{
		{"exit", "leaves", time.Minute, tester.Right, nil},
		{"time-out", "stays", 2 * time.Second, tester.Timeout, nil},
		{"interrupt", "stays", time.Minute, tester.Right, context.Canceled},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
			if err != nil {
				t.Fatal(err)
			}
			defer listener.Close() //nolint:errcheck // nothing is written
			_ = listener.SetDeadline(time.Now().Add(30 * time.Second))
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			ended := make(chan error, 1)
			go func() { ended <- awaitChild(listener, test.err != nil, cancel) }()

			run, err := actor(t, "", "parent", listener.Addr().String(), test.parent).Run(ctx, nil, tester.Limits{Time: test.timeout, Output: 100})
			if run.Verdict != test.verdict || !errors.Is(err, test.err) {
				t.Errorf("verdict %d, error %v, standard error %q", run.Verdict, err, run.Stderr)
			}
			if err := <-ended; err != nil {
				t.Error(err)
			}
		})
	}
}

// awaitChild returns nil once the child has connected and then died.
func awaitChild(listener net.Listener, interrupt bool, cancel func()) error {
	conn, err := listener.Accept()
	if err != nil {
		return err
	}
	defer conn.Close() //nolint:errcheck // nothing is written
	if interrupt {
		cancel()
	}
	_ = conn.SetDeadline(time.Now().Add(30 * time.Second))
	if _, err := conn.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		return errors.New("the child is still running")
	}
	return nil
}
