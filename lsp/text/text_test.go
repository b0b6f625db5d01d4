package text

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"
)

// A model text is a list of pieces, so that the test counts columns without the code under test.
type model []string

var pieces = []string{"a", " ", "\t", "é", "界", "🛒", "\u2028", "\n", "\r\n", "\r;"}

func randomModel(random *rand.Rand) model {
	m := make(model, random.IntN(8))
	for i := range m {
		m[i] = pieces[random.IntN(len(pieces))]
	}
	return m
}

func (m model) String() string { return strings.Join(m, "") }

func (m model) position(index int, kind protocol.PositionEncodingKind) (at protocol.Position) {
	for _, piece := range m[:index] {
		switch {
		case piece == "\r;": // a lone CR, kept from joining a later LF
			at = protocol.Position{Line: at.Line + 1, Character: 1}
		case strings.HasSuffix(piece, "\n"):
			at = protocol.Position{Line: at.Line + 1}
		case kind == protocol.PositionEncodingKindUTF8:
			at.Character += uint32(len(piece))
		default:
			at.Character += uint32(len(utf16.Encode([]rune(piece))))
		}
	}
	return at
}

func TestRandomEditsKeepBothSidesInStep(t *testing.T) {
	for _, kind := range []protocol.PositionEncodingKind{protocol.PositionEncodingKindUTF8, protocol.PositionEncodingKindUTF16} {
		for seed := range uint64(200) {
			random, encoding := rand.New(rand.NewPCG(seed, 0)), Negotiate(kind)
			var m model
			var text []byte
			for range 50 {
				start := random.IntN(len(m) + 1)
				end, inserted := min(len(m), start+random.IntN(6)), randomModel(random)
				edit := protocol.TextEdit{Range: protocol.Range{Start: m.position(start, kind), End: m.position(end, kind)}, NewText: inserted.String()}
				if end == len(m) || m[end][0] == '\n' || m[end][0] == '\r' {
					edit.Range.End.Character += random.Uint32N(3) // past the end of a line means its end
				}
				m = slices.Concat(m[:start], inserted, m[end:])

				after, err := encoding.Apply(text, edit)
				require.NoError(t, err)
				require.Equal(t, m.String(), string(after), "%s, seed %d", kind, seed)
				again, err := encoding.Apply(text, encoding.Diff(text, after))
				require.NoError(t, err)
				require.Equal(t, m.String(), string(again), "Diff in %s, seed %d", kind, seed)
				text = after
			}
		}
	}
}

func TestABackwardRangeIsRefused(t *testing.T) {
	_, err := Negotiate().Apply([]byte("abc"), protocol.TextEdit{Range: protocol.Range{Start: protocol.Position{Character: 2}}})
	require.Error(t, err)
}
