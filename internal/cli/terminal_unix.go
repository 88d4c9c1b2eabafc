//go:build !windows

package cli

import (
	"errors"
	"os"
	"syscall"
)

const endOfInputKeys = "Ctrl-D"

// enableColor reports whether a terminal obeys colour codes, which here they all do.
func enableColor(*os.File) bool { return true }

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
