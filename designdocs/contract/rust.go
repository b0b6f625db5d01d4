package contract

import (
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/lazy"
)

var (
	rustHeading   = lazy.Compile(`^\s*(pub(\([^)]*\))?\s+)?((async|unsafe|extern(\s+"[^"]*")?)\s+)*(fn|const|static|struct|type)\s`)
	rustBareType  = lazy.Compile(`^\s*(pub(\([^)]*\))?\s+)?type\s+[\pL\w]+\s*;?\s*$`)
	rustCarriesOn = lazy.Compile(`^\s*(\{|where\b|->|=)`)
)

// completeRust ends each heading that has no body with a semicolon, and returns the lines that only name a type.
func completeRust(lines []string) (opaque []int) {
	open, inHeading := 0, false
	for i, line := range lines {
		code, _, _ := strings.Cut(line, "//")
		comment := line[len(code):]
		code = strings.TrimRight(elided.ReplaceAllStringFunc(code, strings.NewReplacer("...", "   ", "…", " ").Replace), " \t")
		if rustBareType.MatchString(code) {
			opaque = append(opaque, i)
		}
		if !inHeading && rustHeading.MatchString(code) {
			open, inHeading = 0, true
		}
		open += strings.Count(code, "(") + strings.Count(code, "[") - strings.Count(code, ")") - strings.Count(code, "]")
		switch {
		case !inHeading || code == "" || open > 0:
		case strings.HasSuffix(code, ";") || strings.Contains(code, "{"):
			inHeading = false
		case strings.ContainsAny(code[len(code)-1:], ",<=+:") || strings.HasSuffix(code, "where"):
		case i+1 == len(lines) || !rustCarriesOn.MatchString(lines[i+1]):
			code, inHeading = code+";", false
		}
		lines[i] = code + " " + comment
	}
	return opaque
}

// extensionAround returns the block, such as an impl, that d is written in.
func extensionAround(d resolve.Decl) (resolve.Decl, bool) {
	block := resolve.Decl{Unit: d.Unit, ID: d.Facts().Parent}
	return block, block.Facts().Has(facts.Extension)
}

// wantBlock notes an impl and the modules around it. Its type is the business of whoever declares that.
func (r *renderer) wantBlock(block resolve.Decl) {
	r.want(block)
	if owner, found := r.graph.Owner(resolve.Decl{Unit: block.Unit, ID: block.ID + 1}); found && owner.Unit == block.Unit {
		r.want(owner)
	}
}

// within puts the text of an entry into its impl, if it stands in one.
func (e *Entry) within(text string) string {
	block := &e.block.Decls[e.facts().Parent]
	if !block.Has(facts.Extension) {
		return text
	}
	head, _, _ := strings.Cut(e.block.text[block.Span.Start:block.Span.End], "{")
	return strings.TrimSpace(head) + " {\n" + text + "\n}"
}

func (r *renderer) writeRust(d resolve.Decl) string {
	own := d.Facts()
	w := written{Decl: d, tree: r.tree, around: nodesAround(r.tree.Root(), own.NameSpan)}
	n := w.holder()
	if own.Has(facts.Extension) {
		w.around = nodesAround(r.tree.Root(), own.Span)
		n = w.nearest("impl_item")
	}
	for id := d.ID + 1; int(id) < len(d.Unit.Decls) && d.Unit.Decls[id].Span.Start < own.Span.End; id++ {
		member := resolve.Decl{Unit: d.Unit, ID: id}
		if f := member.Facts(); f.Parent != d.ID || f.Has(facts.Implicit|facts.Local) || f.Kind == facts.Alias || !r.wanted[member.Symbol()] {
			continue
		}
		if text := r.writeRust(member); text != "" && !slices.Contains(w.members, text) {
			w.members = append(w.members, text)
		}
	}
	body := n.Field("body")
	head := strings.TrimRight(w.upTo(n, body), ",;")
	switch n.Kind() {
	case "function_item", "function_signature_item", "type_item", "associated_type":
		return head + ";"
	case "const_item", "static_item":
		return strings.TrimSuffix(w.upTo(n, n.Find("=")), ";") + ";"
	case "field_declaration":
		return head + ","
	case "enum_variant":
		return w.upTo(n, n.Find("=")) + ","
	case "macro_definition":
		return "macro_rules! " + w.Name() + " {}"
	case "impl_item":
		if len(w.members) == 0 {
			return ""
		}
	case "struct_item":
		if body.Kind() != "field_declaration_list" {
			return w.text(n)
		}
	}
	return w.braced(head, "    ")
}
