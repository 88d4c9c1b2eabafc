package scan

import (
	"image"
	"math"
)

// ratio returns a divided by b, or by 1 if b is 0.
func ratio(a, b int) float64 { return float64(a) / float64(max(b, 1)) }

// times returns so many of a length, rounded down.
func times(factor float64, length int) int { return int(factor * float64(length)) }

func sign(n int) int { return min(max(n, -1), 1) }

func extent(r image.Rectangle) int { return max(r.Dx(), r.Dy()) }

func breadth(r image.Rectangle) int { return min(r.Dx(), r.Dy()) }

func areaOf(r image.Rectangle) int { return r.Dx() * r.Dy() }

// shareIn returns how much of r lies in s.
func shareIn(r, s image.Rectangle) float64 { return ratio(areaOf(r.Intersect(s)), areaOf(r)) }

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func dot(p, q image.Point) int { return p.X*q.X + p.Y*q.Y }

// isNear reports whether p and q are at most reach pixels apart.
func isNear(p, q image.Point, reach int) bool { return dot(p.Sub(q), p.Sub(q)) <= reach*reach }

// A line is the pixels from a to b, each a king's move from the last.
type line struct{ a, b image.Point }

func (l line) steps() int {
	d := l.b.Sub(l.a)
	return max(d.X, -d.X, d.Y, -d.Y)
}

func (l line) length() float64 { return math.Hypot(float64(l.b.X-l.a.X), float64(l.b.Y-l.a.Y)) }

// at returns the pixel so many steps from a. It may lie beyond either end.
func (l line) at(step int) image.Point {
	d, share := l.b.Sub(l.a), ratio(step, l.steps())
	return l.a.Add(image.Pt(int(math.Round(float64(d.X)*share)), int(math.Round(float64(d.Y)*share))))
}

// alternate returns 0, 1, -1, 2, -2 and so on, for i from 0.
func alternate(i int) int { return (i + 1) / 2 * (i%2*2 - 1) }
