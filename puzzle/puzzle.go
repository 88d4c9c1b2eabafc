// Package puzzle holds the error that its subpackages share. Each of them solves one
// programming puzzle: dungeons, moving and rooms.
package puzzle

import "errors"

// ErrPastLimits matches, under [errors.Is], the error of a Generate that would
// have succeeded with AnySize set.
var ErrPastLimits = errors.New("past the statement's limits")
