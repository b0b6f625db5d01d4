package page_test

import (
	"flag"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"lintel/designdocs/page"
)

const sample = "---\ntitle: x\n---\n# Título\n\nSee [one](a.md) and `two.md`.\n\n<!-- [hidden](b.md) -->\n\nPart\n----\n\n" +
	"```\n# not a heading | x\n|---|---|\n```\n\n| A | B |\n|---|:-:|\n| 1 | x \\| y |\n\n| 2 |\n\nText | more\n"

func TestParseWhateverTheLineEnds(t *testing.T) {
	for name, text := range map[string]string{
		"lf": sample, "crlf and bom": "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n"), "cr": strings.ReplaceAll(sample, "\n", "\r"),
	} {
		t.Run(name, func(t *testing.T) {
			p := page.Parse("p.md", []byte(text))
			assert.Equal(t, []page.Heading{{Title: "Título", Level: 1, Line: 3, Body: 4, End: 25}, {Title: "Part", Level: 2, Line: 9, Body: 11, End: 25}}, p.Headings)
			require.Len(t, p.Links, 1)
			at := p.Locate(p.Links[0].Span)
			assert.Equal(t, []int{5, 10, 14}, []int{at.Start.Line, at.Start.Char, at.End.Char})
			assert.Equal(t, []int{12}, p.BareFences)
			assert.Equal(t, []page.Table{{
				Header: []string{"A", "B"}, End: 22,
				Rows: []page.Row{{Cells: []string{"1", "x | y"}, Line: 19}, {Cells: []string{"2"}, Line: 21}},
			}}, p.Tables())
			assert.Contains(t, string(p.Prose), "one")
			assert.NotRegexp(t, `title|a\.md|two|hidden|heading`, string(p.Prose))
		})
	}
}

func TestReplaceKeepsLineEndsAndMark(t *testing.T) {
	p := page.Parse("p.md", []byte("\uFEFFa\r\nb\r\nc"))
	assert.Equal(t, "\uFEFFa\r\nx\r\ny\r\nc", string(p.Replace(1, 2, "x", "y")))
	assert.Equal(t, "\uFEFFa\r\nb\r\nc\r\nd\r\n", string(p.Replace(3, 3, "d")))
}

func TestLoadNamesTheCause(t *testing.T) {
	files := fstest.MapFS{"latin.md": {Data: []byte("ok\ncaf\xe9\n")}, "big.md": {Data: make([]byte, page.MaxSize+1)}}
	_, err := page.Load(files, "latin.md")
	require.EqualError(t, err, "latin.md:2: this file is not UTF-8 text; save it as UTF-8")
	_, err = page.Load(files, "big.md")
	require.ErrorContains(t, err, "larger than 1024 KB")
}

func TestAnyTextStaysOneCellOfText(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"a", "é", " ", "\n", "|", "`", `\`, "*", "_", "#", "<!--", "[x](y.md)", "&amp;"})
	require.NoError(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "")
		p := page.Parse("p.md", []byte("| A | B |\n|---|---|\n"+page.FormatRow(text, "end")+"\n"))
		row := p.Tables()[0].Rows[0]
		require.Equal(t, []string{strings.Join(strings.Fields(text), " "), "end"}, []string{row.Cell(0), row.Cell(1)})
		require.Empty(t, p.Links)
		require.False(t, page.IsSample(row.Cells[0]))
	})
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte("\t[a]\n\n[a]: <b c.md>\n>\t- ![x](y)\n===\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		p := page.Parse("p.md", text)
		require.Len(t, p.Prose, len(p.Text))
		require.Equal(t, string(text), string(p.Replace(0, 0)))
		for _, link := range p.Links {
			require.LessOrEqual(t, int(link.Span.End), len(p.Text))
		}
		for _, heading := range p.Headings {
			require.LessOrEqual(t, heading.Body, heading.End)
		}
		for _, table := range p.Tables() {
			require.LessOrEqual(t, table.End, len(p.Lines))
		}
	})
}
