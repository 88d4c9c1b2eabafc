package picture

import "image/color"

// An ink is what one part of a picture is drawn in. The inks are listed from
// the bottom of the picture to the top, so parts may be drawn in any order.
type ink uint8

const (
	inkPaper ink = iota
	inkCardRim
	inkCard
	inkFloor
	inkRough
	inkPaint
	inkFrontier
	inkRule
	inkWall
	inkSeam
	inkTile
	inkNewRim
	inkSlid
	inkLoose
	inkMortar
	inkPassage
	inkReached
	inkFrontierPassage
	inkFrontierRim
	inkVisiting
	inkDot
	inkWave
	inkPointer
	inkHighlight
	inkThread
	inkArrow
	inkArrowOnThread
	inkHalo
	inkBar
	inkStart
	inkGoalRim
	inkGoal
	inkFacet
	inkPawn
	inkThreadOnTop
	inkBadgeRim
	inkWalker
	inkBadge
	inkSign
	inkFaint
	inkText
	inkCount
)

// inks names and colours each ink. The hues are those of Okabe and Ito, which
// colour-blind readers can tell apart; whatever has a hue also has a shape.
var inks = [inkCount]struct {
	name        string
	light, dark uint32
}{
	inkPaper:           {"paper", 0xffffff, 0x161b22},
	inkCardRim:         {"chosen", 0x009e73, 0x2fc79c},
	inkCard:            {"card", 0xeefaf5, 0x16302b},
	inkFloor:           {"floor", 0xf8f3e8, 0x252d39},
	inkRough:           {"rough", 0xe4d3a4, 0x4d452b},
	inkPaint:           {"paint", 0xa6d8f5, 0x1c5a82},
	inkFrontier:        {"frontier", 0xfbe58a, 0x6b5510},
	inkRule:            {"rule", 0xe2dac8, 0x353f4e},
	inkWall:            {"wall", 0x323d4f, 0x93a1b5},
	inkSeam:            {"seam", 0x27303f, 0x3a4658},
	inkTile:            {"tile", 0x46556c, 0x66768e},
	inkNewRim:          {"new-tile", 0xf7c520, 0xf7c520},
	inkSlid:            {"slid", 0x0072b2, 0x2b8cc9},
	inkLoose:           {"loose", 0x8592a5, 0x566378},
	inkMortar:          {"mortar", 0x323d4f, 0x394456},
	inkPassage:         {"passage", 0xf3ead6, 0x1f2631},
	inkReached:         {"reached", 0xa6d8f5, 0x1c5a82},
	inkFrontierPassage: {"frontier", 0xfbe58a, 0x6b5510},
	inkFrontierRim:     {"frontier-rim", 0xb88a00, 0xf7c520},
	inkVisiting:        {"visiting", 0xe8701a, 0xe8701a},
	inkDot:             {"dot", 0x0072b2, 0x8fd0f7},
	inkWave:            {"wave", 0x96772b, 0xc9b064},
	inkPointer:         {"push", 0x0072b2, 0x56b4e9},
	inkHighlight:       {"highlight", 0xe8701a, 0xe8701a},
	inkThread:          {"thread", 0xe8701a, 0xe8701a},
	inkArrow:           {"arrow", 0x1c2430, 0xf2f5f9},
	inkArrowOnThread:   {"bead", 0xe8701a, 0xe8701a},
	inkHalo:            {"halo", 0xffffff, 0xffffff},
	inkBar:             {"bar", 0xc23b00, 0xc23b00},
	inkStart:           {"start", 0x008a64, 0x008a64},
	inkGoalRim:         {"goal-rim", 0x4a3500, 0x4a3500},
	inkGoal:            {"goal", 0xf7c520, 0xf7c520},
	inkFacet:           {"facet", 0x8a6400, 0x8a6400},
	inkPawn:            {"pawn", 0xffffff, 0xffffff},
	inkThreadOnTop:     {"thread", 0xe8701a, 0xe8701a},
	inkBadgeRim:        {"badge-rim", 0xffffff, 0xffffff},
	inkWalker:          {"walker", 0xe8701a, 0xe8701a},
	inkBadge:           {"badge", 0xa32f00, 0xa32f00},
	inkSign:            {"sign", 0xffffff, 0xffffff},
	inkFaint:           {"faint", 0x626d7e, 0x9aa6b6},
	inkText:            {"text", 0x1c2430, 0xe8edf3},
}

func (k ink) color(dark bool) color.RGBA {
	rgb := inks[k].light
	if dark {
		rgb = inks[k].dark
	}
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

// opacity is 1 for every ink but the highlight, under which the walls must show.
func (k ink) opacity() float64 {
	if k == inkHighlight {
		return 0.4
	}
	return 1
}
