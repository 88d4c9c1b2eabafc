package maze_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/clew/clew/maze"
)

// BenchmarkLarge shows each stage at one size and at ten times its cells.
func BenchmarkLarge(b *testing.B) {
	for _, style := range []maze.Style{maze.Block, maze.Thin} {
		for _, side := range []int{633, 2001} {
			o := maze.Options{Style: style, Width: side, Height: side}
			m := generate(b, 1, o)
			input := m.String()
			stage := func(name string, run func() error) {
				b.Run(fmt.Sprintf("%v/%d/%s", style, side, name), func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						if err := run(); err != nil {
							b.Fatal(err)
						}
					}
					b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*side*side), "ns/cell")
				})
			}
			stage("generate", func() error {
				_, err := generate(b, 1, o).WriteTo(io.Discard)
				return err
			})
			stage("parse", func() error {
				_, err := maze.Parse(strings.NewReader(input))
				return err
			})
			stage("solve", func() error {
				answer, err := m.Solve()
				if err == nil {
					_, err = answer.WriteTo(io.Discard)
				}
				return err
			})
		}
	}
}
