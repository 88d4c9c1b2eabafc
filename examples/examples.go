// Package examples holds the example inputs of this folder, for the workbench to offer.
package examples

import "embed"

// Files holds the inputs, whose names may change.
//
//go:embed *.txt
var Files embed.FS
