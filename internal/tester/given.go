package tester

import (
	"bytes"
	"context"
	"fmt"

	"github.com/clew/clew/internal/kind"
)

// Given are cases that someone else wrote, the small ones first. Each has its
// judge's exact form and the answer that clew works out.
type Given struct {
	Likely, Unlikely []Case
	// NotLegal may have several right answers, so the one that came with a case is accepted too.
	NotLegal []Case
	// Faulty counts the cases that were left out, or came with a wrong answer.
	Faulty int
}

// Check sorts out loaded cases, and tells warn of each that is not as it should be.
// With anySize, the limits on size are waived.
func Check(ctx context.Context, k kind.Judged, loaded []Case, anySize bool, warn func(name string, err error)) Given {
	var g Given
	for _, l := range loaded {
		v, err := k.Check(ctx, kind.Input{Name: l.Name, Reader: bytes.NewReader(l.Input)}, anySize)
		var c Case
		if err == nil {
			c, err = k.Case(l.Input)
		}
		if err != nil {
			g.Faulty++
			warn(l.Name, fmt.Errorf("left out, since it cannot be solved as %s: %w", k.Name(), err))
			continue
		}
		c.Name = l.Name

		theirs, err := kind.Plain(l.Want)
		differs := l.Want != nil && (err != nil || !Cases{Kind: k}.Same(c.Want, theirs))
		if v.Legal() {
			if differs {
				g.Faulty++
				warn(l.Name, fmt.Errorf("the answer that came with it is not the right %s answer, which is used in its place", k.Name()))
			}
			if c.IsUnlikely() {
				g.Unlikely = append(g.Unlikely, c)
			} else {
				g.Likely = append(g.Likely, c)
			}
			continue
		}
		fault := fmt.Errorf("tried last, since it is not a legal %s case: %w", k.Name(), v.Broken[0])
		if waived, err := k.Check(ctx, kind.Input{Reader: bytes.NewReader(l.Input)}, true); err == nil && waived.Legal() {
			fault = fmt.Errorf("%w (--any-size waives that)", fault)
		}
		c.NotLegal, c.Smaller = true, nil
		if differs && len(theirs) > 0 {
			c.Also = theirs
			fault = fmt.Errorf("%w; its answer is not clew's, and either will do", fault)
		}
		warn(l.Name, fault)
		g.NotLegal = append(g.NotLegal, c)
	}
	Sort(g.Likely)
	Sort(g.Unlikely)
	Sort(g.NotLegal)
	return g
}
