package cli

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

const endOfInputKeys = "Ctrl-Z and Enter"

// enableColor asks a console to obey colour codes, and reports whether it will.
func enableColor(f *os.File) bool {
	console := windows.Handle(f.Fd())
	var mode uint32
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

func isClosedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}
