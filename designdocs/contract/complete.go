package contract

import (
	"slices"
	"strings"

	"lintel/internal/lazy"
	"lintel/internal/plain"
)

var (
	elided     = lazy.Compile(`(^|\{)\s*(\.\.\.|…)\s*($|\})`)
	goValue    = lazy.Compile(`^\s*(var\s+[\pL\w]+|const\s+[\pL\w]+(\s+[\pL\w.\[\]*]+)?)\s*$`)
	bareType   = lazy.Compile(`^\s*(export\s+)?type\s+[\pL\w$]+\s*;?\s*$`)
	bareStruct = lazy.Compile(`^\s*(struct|class|union|enum)\s+\w+\s*;\s*$`)
	pyHeading  = lazy.Compile(`^\s*(async\s+def|def|class)\s`)
)

var blankDots = strings.NewReplacer("...", "   ", "…", " ")

// complete supplies what a contract may leave out and a grammar may not. No
// declaration moves. opaque lists the lines that name a type and say no more.
func complete(extension string, lines []string) (text string, opaque []int) {
	lines = slices.Clone(lines)
	if extension == ".py" {
		completePython(lines)
		return strings.Join(lines, "\n") + "\n", nil
	}
	if extension == ".rs" {
		opaque = completeRust(lines)
		return strings.Join(lines, "\n") + "\n", opaque
	}
	if extension == ".java" {
		return completeJava(lines), nil
	}
	for i, line := range lines {
		code, comment := line, ""
		if cut := strings.Index(line, "//"); cut >= 0 {
			code, comment = line[:cut], line[cut:]
		}
		if strings.Contains(code, "...") || strings.Contains(code, "…") { // the pattern is slow, and few lines need it
			code = elided.ReplaceAllStringFunc(code, blankDots.Replace)
		}
		switch {
		case bareType.MatchString(code):
			code, opaque = strings.TrimRight(code, "; \t")+" = _ ", append(opaque, i)
		case extension == ".h" && bareStruct.MatchString(code):
			code, opaque = strings.TrimRight(code, "; \t")+" {}; ", append(opaque, i)
		case extension == ".go" && goValue.MatchString(code):
			code += " = _ "
		}
		lines[i] = code + comment
	}
	return strings.Join(lines, "\n") + "\n", opaque
}

// completePython gives each def and class its colon and a body.
func completePython(lines []string) {
	var scan pythonScanner
	first := 0
	for i, line := range lines {
		if !scan.continues() {
			first, scan.colon = i, false
		}
		end := scan.line(line)
		if scan.continues() || !pyHeading.MatchString(lines[first]) {
			continue
		}
		code := strings.TrimRight(line[:end], " \t")
		if !scan.colon {
			code += ":"
		}
		if strings.HasSuffix(code, ":") && !startsDeeper(lines[i+1:], plain.Indentation(lines[first])) {
			code += " ..."
		}
		lines[i] = code + " " + line[end:]
	}
}

func startsDeeper(lines []string, margin string) bool {
	for _, line := range lines {
		if code := strings.TrimSpace(line); code != "" && code[0] != '#' {
			return len(plain.Indentation(line)) > len(margin)
		}
	}
	return false
}

// pythonScanner follows brackets and strings from line to line.
type pythonScanner struct {
	depth int
	quote string
	colon bool // the statement has one outside brackets
}

func (s *pythonScanner) continues() bool { return s.depth > 0 || s.quote != "" }

// line reads one line, and returns where its comment starts.
func (s *pythonScanner) line(text string) int {
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case s.quote != "":
			if strings.HasPrefix(text[i:], s.quote) {
				i, s.quote = i+len(s.quote)-1, ""
			}
		case c == '"' || c == '\'':
			if s.quote = string(c); strings.HasPrefix(text[i:], strings.Repeat(s.quote, 3)) {
				s.quote, i = strings.Repeat(s.quote, 3), i+2
			}
		case c == '#':
			return i
		case strings.IndexByte("([{", c) >= 0:
			s.depth++
		case strings.IndexByte(")]}", c) >= 0:
			s.depth--
		case c == ':' && s.depth == 0:
			s.colon = true
		}
	}
	return len(text)
}
