package cfamily

import (
	"slices"
	"strings"

	"lintel/analysis/facts"
)

// recorder writes down the directives from which the resolver works out a configuration.
type recorder struct {
	*facts.Builder
	open    []uint32 // the latest directive of each open conditional or guard
	branch  facts.BranchID
	imports uint32
}

func recordDirectives(b *facts.Builder, lines []directive) {
	r := recorder{Builder: b}
	for _, line := range lines {
		r.record(line)
	}
}

func (r *recorder) record(line directive) {
	words := line.words
	d := facts.Directive{Condition: line.condition, Start: words[0].start, First: uint32(len(r.Operations))}
	switch word := words[0].text; {
	case line.isGuard:
		d.Kind, r.open = facts.Once, append(r.open, uint32(len(r.Directives)))
		r.add(d)
		d.Kind, d.Name = facts.Define, r.NameOf(words[1].text)
	case word == "if" || word == "ifdef" || word == "ifndef":
		d.Kind, d.Around, d.Opener = facts.If, r.branch, uint32(len(r.Directives))
		r.open = append(r.open, d.Opener)
		r.startBranch(&d, words)
	case word == "endif" || word == "else" || word == "elif" || word == "elifdef" || word == "elifndef":
		if len(r.open) == 0 {
			return
		}
		r.endBranch(&d, words)
	case line.dead:
		return
	case word == "pragma" && len(words) > 1 && words[1].text == "once":
		d.Kind = facts.Once
	case word == "error":
		d.Kind = facts.Refuse
	case word == "define" && len(words) > 1 && words[1].isWord:
		d.Kind, d.Start, d.Name = facts.Define, words[1].start, r.NameOf(words[1].text)
		if value := words[2:]; len(value) > 0 && len(value) <= longestValue && value[0].start > words[1].end() {
			r.Operations, _ = appendArithmetic(r.Operations, value)
		}
	case word == "undef" && len(words) > 1:
		d.Kind, d.Name = facts.Undefine, r.NameOf(words[1].text)
	case includes[word]:
		span, isWritten := headerName(words[1:])
		if !isWritten {
			return
		}
		d.Kind, d.Import, r.imports = facts.Include, r.imports, r.imports+1
		switch spec := strings.ToLower(string(r.Source()[span.Start:span.End])); {
		case spec == "<assert.h>" || spec == "<cassert>":
			r.add(d)
			d.Kind, d.Name = facts.Define, r.NameOf("assert")
		case strings.Contains(spec, "conf"):
			d.Kind = facts.IncludeSettings
		}
	default:
		return
	}
	r.add(d)
}

func (r *recorder) add(d facts.Directive) {
	d.Branch, d.Last = r.branch, uint32(len(r.Operations))
	r.Directives = append(r.Directives, d)
}

func (r *recorder) endBranch(d *facts.Directive, words []token) {
	top := &r.open[len(r.open)-1]
	previous := &r.Directives[*top]
	previous.Next = uint32(len(r.Directives))
	if d.Around, d.Opener = previous.Around, previous.Opener; previous.Kind == facts.Once {
		d.Around, d.Opener = previous.Branch, *top
	}
	if words[0].text == "endif" {
		d.Kind, r.branch, r.open = facts.EndIf, d.Around, r.open[:len(r.open)-1]
		return
	}
	if d.Kind, *top = facts.ElseIf, previous.Next; words[0].text == "else" {
		d.Kind = facts.Else
	}
	r.startBranch(d, words)
}

func (r *recorder) startBranch(d *facts.Directive, words []token) {
	r.branch, d.Start = facts.BranchID(len(r.Directives)+1), spanOf(words).End
	word, test, ok := words[0].text, words[1:], true
	if strings.HasSuffix(word, "def") {
		test = slices.Concat([]token{{text: "!"}}[:count(strings.HasSuffix(word, "ndef"))], []token{{text: "defined"}}, test[:min(len(test), 1)])
	}
	if d.Kind != facts.Else {
		r.Operations, ok = appendArithmetic(r.Operations, test)
	}
	if !ok {
		r.Operations = append(r.Operations, facts.Operation{Operator: facts.Guess})
	}
}
