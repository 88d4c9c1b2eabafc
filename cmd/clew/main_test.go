package main

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/clew/clew/internal/judge/planted"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"clew": main, "planted": planted.Main})
}

func TestScripts(t *testing.T) {
	// Under nohup, the scripts would inherit an ignored hang-up. A caught one is not inherited.
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	pictures, err := filepath.Abs("testdata/pictures")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("CLEW_UPDATE") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("CORPUS", os.Getenv("CLEW_CORPUS"))
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			env.Setenv("PICTURES", pictures)
			return os.CopyFS(env.WorkDir+"/examples", os.DirFS("../../examples"))
		},
		Condition: func(name string) (bool, error) {
			if name != "corpus" {
				return false, errors.New("unknown condition " + name)
			}
			return os.Getenv("CLEW_CORPUS") != "", nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "bytes": writeBytes},
	})
}

// exits runs a command and demands an exit status: exits 2 clew solve bad.txt
func exits(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// writeBytes writes a file from the inside of a Go string: bytes dos.txt '\xdb\r\n'
func writeBytes(ts *testscript.TestScript, _ bool, args []string) {
	content, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(content), 0o666))
}
