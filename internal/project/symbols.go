package project

import (
	"context"
	"fmt"
	"math"
	"path"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/parallel"
	"lintel/internal/paths"
	"lintel/internal/source"
	"lintel/ripple"
)

// Ripple reports the impact of the current changes or, given targets, of
// changing those. A target is FILE, FOLDER or FILE:SYMBOL, from the project's root.
func (v *View) Ripple(ctx context.Context, targets ...string) (*ripple.Report, error) {
	return v.NearestRipple(ctx, math.MaxInt, targets...)
}

// NearestRipple is Ripple, but follows at most that many indirect uses.
func (v *View) NearestRipple(ctx context.Context, steps int, targets ...string) (*ripple.Report, error) {
	diff, err := v.diffFor(ctx, targets)
	if err != nil {
		return nil, err
	}
	return diff.ReportNearest(ctx, v.Modules, steps)
}

func (v *View) diffFor(ctx context.Context, targets []string) (*ripple.Diff, error) {
	if len(targets) == 0 {
		return v.Changes(ctx)
	}
	var decls []resolve.Decl
	for _, target := range targets {
		named, err := v.declarationsIn(target)
		if err != nil {
			return nil, err
		}
		decls = append(decls, named...)
	}
	return ripple.Assume(ctx, v.Graph, decls)
}

func (v *View) declarationsIn(target string) (decls []resolve.Decl, err error) {
	for cut := range len(target) { // both a path and a test's title may hold a colon
		if target[cut] == ':' {
			if u := v.Graph.Unit(path.Clean(target[:cut])); u != nil {
				return v.declarationsNamed(u, target[cut+1:])
			}
		}
	}
	whole, found := path.Clean(target), false
	for _, u := range v.Graph.Units() {
		if paths.Within(u.Path, whole) {
			decls, found = append(decls, ripple.Symbols(u)...), true
		}
	}
	if !found {
		return nil, fmt.Errorf("%s is no source file or folder that Lintel has read", target)
	}
	return decls, nil
}

// declarationsNamed prefers a full name such as Cart.Total, and otherwise takes every member of that name.
func (v *View) declarationsNamed(u *resolve.Unit, name string) ([]resolve.Decl, error) {
	var exact, members []resolve.Decl
	for _, decl := range ripple.Symbols(u) {
		if v.Graph.QualifiedName(decl) == name {
			exact = append(exact, decl)
		} else if decl.Name() == name {
			members = append(members, decl)
		}
	}
	if exact == nil && members == nil {
		return nil, fmt.Errorf("%s declares no %s", u.Path, name)
	}
	if exact == nil {
		return members, nil
	}
	return exact, nil
}

// Symbol describes a declaration.
type Symbol struct {
	Name   string // with its owner, like Cart.Total
	At     source.Location
	Module analysis.Module
	Usage  ripple.Usage
	Uses   []ripple.Use // listed only by SymbolAt
}

// Target returns how to name the symbol to Ripple.
func (s Symbol) Target() string { return s.At.File + ":" + s.Name }

// SymbolAt returns the symbol that is declared or used at a line and byte
// column, both from 0, and the name's place there. It returns nil if there is none.
func (v *View) SymbolAt(ctx context.Context, file string, line, column int) (*Symbol, source.Location, error) {
	u := v.Graph.Unit(file)
	if u == nil {
		return nil, source.Location{}, nil
	}
	decl, span := v.declarationAt(u, v.Graph.Offset(u, line, column))
	if decl.Unit == nil {
		return nil, source.Location{}, nil
	}
	if _, err := v.Graph.LinkAll(ctx); err != nil {
		return nil, source.Location{}, err
	}
	symbol := v.describe(decl)
	symbol.Uses = ripple.UsesOf(v.Graph, decl)
	return &symbol, v.Graph.Locate(u, span), nil
}

func (v *View) declarationAt(u *resolve.Unit, offset uint32) (resolve.Decl, source.Span) {
	for _, decl := range ripple.Symbols(u) {
		if decl.ID != 0 && decl.NameSpan().Contains(offset) && !decl.Facts().Has(facts.Implicit) {
			return decl, decl.NameSpan()
		}
	}
	for _, ref := range v.Graph.References(u) {
		if ref.Certain() && ref.Span().Contains(offset) {
			return ref.Target, ref.Span()
		}
	}
	return resolve.Decl{}, source.Span{}
}

// Enclosing returns the innermost symbol whose text holds a line and byte column, without its uses, or nil.
func (v *View) Enclosing(file string, line, column int) (innermost *Symbol) {
	u := v.Graph.Unit(file)
	if u == nil {
		return nil
	}
	offset := v.Graph.Offset(u, line, column)
	for _, decl := range ripple.Symbols(u) {
		if decl.ID != 0 && decl.Facts().Span.Contains(offset) && !decl.Facts().Has(facts.Implicit) {
			innermost = new(v.outline(decl))
		}
	}
	return innermost
}

// Symbols describes a file's functions, methods and types, in the order of its text.
func (v *View) Symbols(ctx context.Context, file string) ([]Symbol, error) {
	if _, err := v.Graph.LinkAll(ctx); err != nil {
		return nil, err
	}
	var decls []resolve.Decl
	seen := map[resolve.Symbol]bool{}
	for _, decl := range ripple.Symbols(v.Graph.Unit(file)) {
		f := decl.Facts()
		if (f.Kind == facts.Function || f.Kind == facts.Method || f.Kind.IsType()) && !f.Has(facts.Implicit) && !seen[decl.Symbol()] {
			seen[decl.Symbol()] = true
			decls = append(decls, decl)
		}
	}
	symbols := make([]Symbol, len(decls))
	return symbols, parallel.For(ctx, len(decls), func(_, i int) { symbols[i] = v.describe(decls[i]) })
}

func (v *View) outline(decl resolve.Decl) Symbol {
	return Symbol{Name: v.Graph.QualifiedName(decl), At: v.Graph.Locate(decl.Unit, decl.NameSpan()), Module: v.Modules.Owner(decl.Unit.Path)}
}

func (v *View) describe(decl resolve.Decl) Symbol {
	symbol := v.outline(decl)
	symbol.Usage = ripple.UsageOf(v.Graph, decl)
	return symbol
}
