package rooms

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"math/rand/v2"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/puzzle/rooms"
	"github.com/clew/clew/text"
)

func (adapter) Check(_ context.Context, in kind.Input, anySize bool) (kind.Verdict, error) {
	mazes := rooms.NewReader(in.Reader)
	broken, err := mazes.Check(anySize)
	in.Warn(mazes.Warnings()...)
	return kind.Verdict{Broken: broken}, err
}

func declareGeneratorOptions(o *rooms.Options, encoding **text.Encoding) []kind.Option {
	return []kind.Option{
		kind.SizeOption(&o.Width, &o.Height),
		kind.AnySizeOption(&o.AnySize),
		{Name: "mazes", Help: "`N` mazes in each case", Value: kind.Number(&o.Mazes), Label: "Mazes", Most: kind.MaxGeneratedBoards},
		kind.WallOption(&o.Wall),
		kind.WallEncodingOption(encoding),
	}
}

func (adapter) GeneratorOptions() []kind.Option {
	return declareGeneratorOptions(new(rooms.Options), new(*text.Encoding))
}

// wallFor returns the contest's own wall if an encoding was asked for, and else 0 for ASCII.
func wallFor(encoding *text.Encoding) rune {
	if encoding == nil {
		return 0
	}
	return '█'
}

func (adapter) Generate(_ context.Context, w io.Writer, rng *rand.Rand, values kind.Values) error {
	var o rooms.Options
	var encoding *text.Encoding
	if err := values.Apply(declareGeneratorOptions(&o, &encoding)...); err != nil {
		return err
	}
	o.Wall = cmp.Or(o.Wall, wallFor(encoding))
	p, err := rooms.Generate(rng, o)
	if err != nil {
		return err
	}
	_, err = io.WriteString(kind.Output{Writer: w, Encoding: encoding}.TextWriter(text.UTF8), p.String())
	return err
}

// encode returns text that came from the given encoding, or is known to fit it, in that encoding.
func encode(s string, encoding text.Encoding) []byte {
	var b bytes.Buffer
	_, _ = io.WriteString(kind.Output{Writer: &b}.TextWriter(encoding), s)
	return b.Bytes()
}

// encodingOf returns code page 437 for a file in it, and else UTF-8.
func encodingOf(saved []byte) text.Encoding {
	lines := text.NewReader(bytes.NewReader(saved))
	if _, err := lines.Read(); err == nil && lines.Encoding() == text.CP437 {
		return text.CP437
	}
	return text.UTF8
}

// Exact allows the contest's own form too: code page 437 with CRLF, and perhaps a final byte 26.
func (k adapter) Exact(saved []byte) ([]byte, error) {
	p, err := rooms.Parse(bytes.NewReader(saved))
	if err != nil {
		return nil, err
	}
	encoding := encodingOf(saved)
	first, _, _ := bytes.Cut(saved, []byte("\n"))
	dos := encoding == text.CP437 && k.paint == rooms.ContestPaint && bytes.HasSuffix(first, []byte("\r"))

	var exact []byte
	for line := range bytes.Lines(encode(p.String(), encoding)) {
		line = bytes.TrimSuffix(line, []byte("\n"))
		if bare := bytes.Trim(line, " \t"); len(bare) > 0 && len(bytes.Trim(bare, "_")) == 0 {
			line = bare
		}
		exact = append(exact, line...)
		if dos {
			exact = append(exact, '\r')
		}
		exact = append(exact, '\n')
	}
	if dos && len(saved) > len(exact) && saved[len(exact)] == '\x1a' {
		exact = append(exact, '\x1a')
	}
	return exact, nil
}
