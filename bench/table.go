package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// heading starts a table.
func (s *suite) heading(title string, columns ...string) {
	fmt.Fprintf(s.out, "\n### %s\n\n", title)
	s.row(columns...)
	fmt.Fprintf(s.out, "|%s\n", strings.Repeat("---|", len(columns)))
}

func (s *suite) row(cells ...string) {
	fmt.Fprintf(s.out, "| %s |\n", strings.Join(cells, " | "))
}

// A comparison is a table that sets clew against the best of its peers.
type comparison struct {
	*suite
	ratios []float64
}

func (s *suite) compare(title string) *comparison {
	s.heading(title, "Work", "clew", "Best peer", "Its time", "Ratio")
	return &comparison{suite: s}
}

// add measures ours against the peers and prints a row.
func (c *comparison) add(name string, tasks int, ours solver, peers ...solver) error {
	results, err := c.measure(tasks, append([]solver{ours}, peers...)...)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	best := slices.MinFunc(results[1:], func(a, b result) int { return cmp.Compare(a.time, b.time) })
	ratio := float64(best.time) / float64(results[0].time)
	c.ratios = append(c.ratios, ratio)
	c.row(name, formatTime(results[0].time), best.name, formatTime(best.time), formatRatio(ratio))
	return nil
}

// addMean prints the geometric mean and the median of the rows so far.
func (c *comparison) addMean() {
	sum := 0.0
	for _, ratio := range c.ratios {
		sum += math.Log(ratio)
	}
	mean := math.Exp(sum / float64(len(c.ratios)))
	c.row("geometric mean", "", "", "", formatRatio(mean))
	sorted, n := slices.Sorted(slices.Values(c.ratios)), len(c.ratios)
	c.row("median", "", "", "", formatRatio((sorted[(n-1)/2]+sorted[n/2])/2))
}

func formatRatio(ratio float64) string { return fmt.Sprintf("%.1fx", ratio) }

// formatGrowth gives how many times as long the second took.
func formatGrowth(first, second result) string {
	return formatRatio(float64(second.time) / float64(first.time))
}

// formatTime gives three significant digits.
func formatTime(d time.Duration) string {
	value := float64(d)
	for _, unit := range []string{"ns", "µs", "ms"} {
		if value < 999.5 {
			return fmt.Sprintf("%.3g %s", value, unit)
		}
		value /= 1000
	}
	return fmt.Sprintf("%.3g s", value)
}
