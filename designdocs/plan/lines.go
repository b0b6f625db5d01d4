package plan

import (
	"iter"
	"strings"

	"lintel/internal/source"
)

// piece is some text and the offset where it stands.
type piece struct {
	text  string
	start uint32
}

func (p piece) end() uint32       { return p.start + uint32(len(p.text)) }
func (p piece) span() source.Span { return source.Span{Start: p.start, End: p.end()} }
func (p piece) from(i int) piece  { return piece{p.text[i:], p.start + uint32(i)} }
func (p piece) upTo(i int) piece  { return piece{p.text[:i], p.start} }

func (p piece) trim() piece {
	trimmed := strings.TrimSpace(p.text)
	if trimmed == "" {
		return p.from(len(p.text))
	}
	return piece{trimmed, p.start + uint32(strings.Index(p.text, trimmed))}
}

// line is a line without its end. Its comments are blanked, so offsets still hold.
type line struct {
	piece
	whole   source.Span
	indent  int
	literal bool // part of fenced code, and so without text
}

// lines yields the lines that are not blank. It stands in for a Markdown parser, which would
// take ten times as long over a plan that is read in every cycle.
func (p *Plan) lines() iter.Seq[line] {
	return func(yield func(line) bool) {
		var opened piece // the fence or comment that is still open
		for rest := (piece{text: p.body}); rest.text != ""; {
			raw := rest.upTo(lineLength(rest.text))
			rest = rest.from(min(len(raw.text)+1, len(rest.text)))
			next := line{piece: raw.trim(), whole: raw.span()}
			if next.text == "" {
				continue
			}
			if margin := raw.text[:next.start-raw.start]; margin != "" {
				next.indent = len(margin) + 3*strings.Count(margin, "\t")
			}
			switch fence := fenceOf(next.text); {
			case opened.text == commentStart, opened.text == "" && strings.HasPrefix(next.text, commentStart):
				if opened.text == "" {
					opened = next.upTo(len(commentStart))
				}
				closing := strings.Index(next.text, commentEnd)
				if closing < 0 {
					continue
				}
				opened, next.piece = piece{}, next.from(closing+len(commentEnd)).trim()
			case opened.text != "":
				if fence == next.text && strings.HasPrefix(fence, opened.text) {
					opened = piece{}
				}
				next.text, next.literal = "", true
			case fence != "":
				opened = next.upTo(len(fence))
				next.text, next.literal = "", true
			}
			if strings.Contains(next.text, commentStart) {
				next.piece = piece{blankComments(next.text), next.start}.trim()
			}
			if (next.text != "" || next.literal) && !yield(next) {
				return
			}
		}
		if opened.text != "" {
			p.fault(opened.span(), "this %s is never closed, and hides the rest of the plan", opened.text)
		}
	}
}

const commentStart, commentEnd = "<!--", "-->"

func lineLength(text string) int {
	for i := range len(text) {
		if c := text[i]; c == '\n' || c == '\r' {
			return i
		}
	}
	return len(text)
}

// fenceOf returns the run of backticks or tildes with which text opens or closes fenced code.
func fenceOf(text string) string {
	if text[0] != '`' && text[0] != '~' {
		return ""
	}
	info := strings.TrimLeft(text, text[:1])
	if len(text)-len(info) < 3 || text[0] == '`' && strings.Contains(info, "`") {
		return ""
	}
	return text[:len(text)-len(info)]
}

// blankComments puts spaces in place of the comments that close within a line, outside backticks.
func blankComments(text string) string {
	blanked := []byte(text)
	unmatched := map[int]bool{}
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '\\':
			i++
		case text[i] == '`':
			run, length := backticks(text[i:]), 0
			if !unmatched[run] {
				length = codeLength(text[i:])
				unmatched[run] = length == 0
			}
			i += max(run, length) - 1
		case strings.HasPrefix(text[i:], commentStart):
			length := strings.Index(text[i:], commentEnd)
			if length < 0 {
				return string(blanked)
			}
			i += copy(blanked[i:], strings.Repeat(" ", length+len(commentEnd))) - 1
		}
	}
	return string(blanked)
}

func backticks(text string) int { return len(text) - len(strings.TrimLeft(text, "`")) }

// codeLength measures the code span that text starts with, backticks included; 0 if there is none.
func codeLength(text string) int {
	opening := backticks(text)
	for i := opening; opening > 0 && i < len(text); {
		run := backticks(text[i:])
		if run == opening {
			return i + run
		}
		i += max(run, 1)
	}
	return 0
}

// heading splits "## Title" into its level and title; the level is 0 for any other line.
func (l line) heading() (level int, title piece) {
	for level < len(l.text) && l.text[level] == '#' {
		level++
	}
	if level == 0 || level > 6 || l.indent > 3 {
		return 0, piece{}
	}
	title = l.from(level).trim()
	// "##F001" and "##功能 1" are slips, but "#12" starts a sentence.
	if level == 1 && title.start == l.start+1 && title.text != "" {
		return 0, piece{}
	}
	if bare := strings.TrimRight(title.text, "#"); strings.HasSuffix(bare, " ") {
		title = title.upTo(len(bare)).trim()
	}
	return level, title
}

// item returns what follows a bullet or a list's number.
func (l line) item() (piece, bool) {
	marker, markers := 0, "-*+"
	for marker < len(l.text) && isDigit(rune(l.text[marker])) {
		marker, markers = marker+1, ".)"
	}
	if marker == len(l.text) || strings.IndexByte(markers, l.text[marker]) < 0 {
		return l.piece, false
	}
	rest := l.from(marker + 1)
	if content := rest.trim(); content.start > rest.start || rest.text == "" {
		return content, true
	}
	return l.piece, false
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// cutColon splits at the first colon, narrow or wide.
func cutColon(text piece) (before, after piece, found bool) {
	for i, r := range text.text {
		if r == ':' || r == '：' {
			return text.upTo(i), text.from(i + len(string(r))), true
		}
	}
	return text, piece{}, false
}
