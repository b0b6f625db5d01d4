package main

import (
	"go/ast"
	"go/token"
	"go/types"
)

// goDeclaration is a top-level name, a method or a field.
type goDeclaration struct {
	name      *ast.Ident
	whole     ast.Node // nil if it declares other names too
	signature *ast.FuncType
}

func declarations(file *ast.File) (all []goDeclaration) {
	add := func(names []*ast.Ident, whole ast.Node, signature *ast.FuncType) {
		if len(names) > 1 {
			whole = nil
		}
		for _, name := range names {
			all = append(all, goDeclaration{name, whole, signature})
		}
	}
	addMembers := func(members *ast.FieldList) {
		for _, member := range members.List {
			signature, _ := member.Type.(*ast.FuncType)
			add(member.Names, member, signature)
		}
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			add([]*ast.Ident{decl.Name}, decl, decl.Type)
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				var whole ast.Node = decl
				if decl.Lparen.IsValid() {
					whole = spec
				}
				switch spec := spec.(type) {
				case *ast.ValueSpec:
					add(spec.Names, whole, nil)
				case *ast.TypeSpec:
					add([]*ast.Ident{spec.Name}, whole, nil)
					switch t := spec.Type.(type) {
					case *ast.StructType:
						addMembers(t.Fields)
					case *ast.InterfaceType:
						addMembers(t.Methods)
					}
				}
			}
		}
	}
	return all
}

func (c *goChecker) describe(d goDeclaration, uses []use) symbol {
	offset := func(pos token.Pos) int { return c.position(pos).Offset }
	at := c.position(d.name.Pos())
	s := symbol{Name: d.name.Name, File: c.relative(at.Filename), Line: at.Line, NameEnd: offset(d.name.End()), Uses: uses}
	if d.whole != nil {
		s.Remove = &edit{Start: offset(d.whole.Pos()), End: offset(d.whole.End())}
	}
	if d.signature != nil { // first, since nothing may follow a variadic one
		params := d.signature.Params
		s.Parameter = &edit{offset(params.Opening) + 1, offset(params.Opening) + 1, "addedParameter int, "}
		if len(params.List) > 0 && params.List[0].Names == nil {
			s.Parameter.Text = "int, "
		}
	}
	return s
}

// collectUses files each use in a file under the position of its declaration, which test variants and instances share.
func (c *goChecker) collectUses(file *ast.File, info *types.Info, uses map[token.Pos][]use) {
	ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
		if id, isName := n.(*ast.Ident); isName && info.Uses[id] != nil {
			at := c.position(id.Pos())
			u := use{File: c.relative(at.Filename), Line: at.Line, Offset: at.Offset}
			for _, pos := range around(id, stack) {
				u.Around = append(u.Around, c.position(pos).Offset)
			}
			uses[info.Uses[id].Pos()] = append(uses[info.Uses[id].Pos()], u)
		}
		return true
	})
}

// around returns the arguments and closing parenthesis of the call of a name, or else the start of its selector.
func around(named ast.Expr, stack []ast.Node) []token.Pos {
	switch parent := stack[len(stack)-1].(type) {
	case *ast.SelectorExpr:
		if parent.Sel == named {
			return around(parent, stack[:len(stack)-1])
		}
	case *ast.IndexExpr:
		if parent.X == named {
			return around(parent, stack[:len(stack)-1])
		}
	case *ast.IndexListExpr:
		if parent.X == named {
			return around(parent, stack[:len(stack)-1])
		}
	case *ast.CallExpr:
		if parent.Fun == named {
			places := []token.Pos{parent.Rparen}
			for _, argument := range parent.Args {
				places = append(places, argument.Pos())
			}
			return places
		}
	}
	return []token.Pos{named.Pos()}
}
