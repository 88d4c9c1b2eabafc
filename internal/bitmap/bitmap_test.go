package bitmap

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomBitmap(rng *rand.Rand) *Bitmap {
	b, share := New([]int{1, 5, 63, 64, 65, 128, 140}[rng.IntN(7)], 1+rng.IntN(20)), rng.Float64()
	for _, p := range pixelsOf(b.Bounds()) {
		if rng.Float64() < share*share {
			b.Set(p)
		}
	}
	return b
}

func pixelsOf(r image.Rectangle) (pixels []image.Point) {
	for i := range r.Dx() * r.Dy() {
		pixels = append(pixels, r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx())))
	}
	return pixels
}

func setPixels(b *Bitmap) []image.Point {
	return slices.DeleteFunc(pixelsOf(b.Bounds()), func(p image.Point) bool { return !b.Has(p) })
}

// plainShapes numbers the shapes of b from 1, a pixel at a time.
func plainShapes(b *Bitmap, c Contact) (numbers map[image.Point]int, count int) {
	numbers = map[image.Point]int{}
	var visit func(image.Point)
	visit = func(p image.Point) {
		if b.Has(p) && numbers[p] == 0 {
			numbers[p] = count
			for i, n := range neighbours {
				if i%2 == 1 || c == ByCorners {
					visit(p.Add(n))
				}
			}
		}
	}
	for _, p := range setPixels(b) {
		if numbers[p] == 0 {
			count++
			visit(p)
		}
	}
	return numbers, count
}

func TestShapesAndFloodsAgreeWithAPlainSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 200 {
		b, c := randomBitmap(rng), Contact(i%2)
		numbers, count := plainShapes(b, c)
		pixels := setPixels(b)
		at, _ := b.ShapesAt(c, pixels)
		for sh := range b.Shapes(c) {
			count--
			var held []int
			for i := range at {
				if at[i] == sh {
					held = append(held, i)
				}
			}
			var box image.Rectangle
			spans, flooded := 0, b.Holding(c, sh.Seed)
			for _, i := range held {
				p := pixels[i]
				if box = box.Union(Square(p, 0)); !b.Has(p.Sub(image.Pt(1, 0))) {
					spans++
				}
				if numbers[p] != numbers[sh.Seed] || !flooded.Has(p) {
					t.Fatalf("case %d: %v is not in the shape of %v", i, p, sh.Seed)
				}
			}
			if want := (Shape{sh.Seed, box, len(held), spans}); sh != want || flooded.Count() != sh.Area {
				t.Fatalf("case %d: got %v and a flood of %d, want %v", i, sh, flooded.Count(), want)
			}
		}
		if count != 0 {
			t.Fatalf("case %d: the count of shapes is off by %d", i, count)
		}
	}
}

func TestGrownAgreesWithSquares(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for i := range 200 {
		b, r := randomBitmap(rng), rng.IntN(1+rng.IntN(150))
		want := b.Blank()
		for _, p := range setPixels(b) {
			want.SetBox(Square(p, r))
		}
		if !slices.Equal(b.Grown(r).words, want.words) {
			t.Fatalf("case %d: %d x %d by %d", i, b.width, b.height, r)
		}
	}
}

func TestThinKeepsShapesAndHoles(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for i := range 100 {
		b, c := randomBitmap(rng), Contact(i%2)
		b = b.Minus(b.Rim())
		counts := func() [2]int {
			_, shapes := plainShapes(b, c)
			_, holes := plainShapes(b.Inverse(), 1-c)
			return [2]int{shapes, holes}
		}
		before, spare := counts(), spareTable(c)
		b = b.Thin(b.Blank(), c)
		if counts() != before {
			t.Fatalf("case %d: got %v, want %v", i, counts(), before)
		}
		if slices.ContainsFunc(setPixels(b), func(p image.Point) bool { return spare[b.around(p)] }) {
			t.Fatalf("case %d could be thinner", i)
		}
	}
}
