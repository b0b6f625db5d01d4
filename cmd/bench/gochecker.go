package main

import (
	"cmp"
	"context"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/tools/go/packages"
)

// goChecker runs go/types over the packages that go/packages lists. After a
// change it checks again only what depends on the changed file.
type goChecker struct {
	root   string
	fset   *token.FileSet
	homes  map[string]*packages.Package // by project file
	syntax map[string]*ast.File         // by absolute path
	sound  map[*packages.Package]*types.Package
}

func startGo(ctx context.Context, s *scratch) (checker, error) {
	listed, err := packages.Load(&packages.Config{
		Context: ctx, Dir: s.Root, Tests: true, Env: append(os.Environ(), "CGO_ENABLED=0"),
		Mode: packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps,
	}, "./...")
	if err != nil {
		return nil, err
	}
	c := &goChecker{s.Root, token.NewFileSet(), map[string]*packages.Package{}, map[string]*ast.File{}, map[*packages.Package]*types.Package{}}
	slices.SortFunc(listed, func(a, b *packages.Package) int { return cmp.Compare(a.ID, b.ID) }) // a package before its test variant
	for _, p := range listed {
		for _, name := range p.GoFiles {
			if file := c.relative(name); filepath.IsLocal(file) && c.homes[file] == nil {
				c.homes[file] = p
			}
		}
	}
	return c, nil
}

func (c *goChecker) close() {}

func (c *goChecker) relative(name string) string {
	file, _ := filepath.Rel(c.root, name)
	return filepath.ToSlash(file)
}

// position ignores //line directives.
func (c *goChecker) position(pos token.Pos) token.Position { return c.fset.PositionFor(pos, false) }

func (c *goChecker) survey() ([]symbol, []string, error) {
	files := slices.Sorted(maps.Keys(c.homes))
	pass := c.newPass(files)
	pass.checked, pass.info = c.sound, &types.Info{Uses: map[*ast.Ident]types.Object{}}
	pass.run(files)
	var symbols []symbol
	uses := map[token.Pos][]use{}
	for _, file := range files {
		c.collectUses(c.parsed(filepath.Join(c.root, file)), pass.info, uses)
	}
	for _, file := range files {
		for _, d := range declarations(c.parsed(filepath.Join(c.root, file))) {
			symbols = append(symbols, c.describe(d, uses[d.name.Pos()]))
		}
	}
	return symbols, files, nil
}

func (c *goChecker) errorsIn(files []string, changed string, text []byte) (found []diagnostic, err error) {
	pass := c.newPass(files)
	pass.changed = filepath.Join(c.root, changed)
	if pass.replacement, err = parser.ParseFile(c.fset, pass.changed, text, parser.SkipObjectResolution); err != nil {
		return nil, err
	}
	pass.run(files)
	for _, e := range pass.errors {
		at := c.position(e.Pos)
		found = append(found, diagnostic{File: c.relative(at.Filename), Line: at.Line, Offset: at.Offset, Message: e.Msg})
	}
	return found, nil
}

// parsed returns as much of a file as can be parsed.
func (c *goChecker) parsed(name string) *ast.File {
	if c.syntax[name] == nil {
		file, _ := parser.ParseFile(c.fset, name, nil, parser.SkipObjectResolution)
		c.syntax[name] = cmp.Or(file, &ast.File{Name: ast.NewIdent("_")})
	}
	return c.syntax[name]
}

// goPass is one round of checking.
type goPass struct {
	*goChecker
	changed     string
	replacement *ast.File
	wanted      map[*packages.Package]bool // with their function bodies
	checked     map[*packages.Package]*types.Package
	info        *types.Info
	errors      []types.Error
}

func (c *goChecker) newPass(files []string) *goPass {
	pass := &goPass{goChecker: c, wanted: map[*packages.Package]bool{}, checked: map[*packages.Package]*types.Package{}}
	for _, file := range files {
		pass.wanted[c.homes[file]] = true
	}
	return pass
}

func (pass *goPass) run(files []string) {
	for _, file := range files {
		pass.check(pass.homes[file])
	}
}

func (pass *goPass) check(p *packages.Package) *types.Package {
	if p.PkgPath == "unsafe" {
		return types.Unsafe
	}
	if known := pass.checked[p]; known != nil {
		return known
	}
	pass.checked[p] = types.NewPackage(p.PkgPath, p.Name) // ends a ring of imports
	stale := pass.wanted[p] || slices.Contains(p.GoFiles, pass.changed) || pass.replacement == nil
	for _, imported := range p.Imports {
		if checked := pass.check(imported); checked != pass.sound[imported] && checked != types.Unsafe {
			stale = true
		}
	}
	if pass.checked[p] = pass.sound[p]; stale || pass.sound[p] == nil {
		pass.checked[p] = pass.checkAgain(p)
	}
	return pass.checked[p]
}

func (pass *goPass) checkAgain(p *packages.Package) *types.Package {
	var files []*ast.File
	for _, name := range p.GoFiles {
		if name == pass.changed {
			files = append(files, pass.replacement)
		} else {
			files = append(files, pass.parsed(name))
		}
	}
	config := types.Config{
		IgnoreFuncBodies: !pass.wanted[p],
		Importer: importer(func(path string) (*types.Package, error) {
			if p.Imports[path] == nil || len(p.Imports[path].GoFiles) == 0 && path != "unsafe" {
				return nil, errors.New("not installed")
			}
			return pass.check(p.Imports[path]), nil
		}),
		Error: func(err error) {
			if e, isTypeError := errors.AsType[types.Error](err); isTypeError && pass.wanted[p] {
				pass.errors = append(pass.errors, e)
			}
		},
	}
	var info *types.Info
	if pass.wanted[p] {
		info = pass.info
	}
	checked, _ := config.Check(p.PkgPath, pass.fset, files, info) // Error has had them all
	return checked
}

type importer func(path string) (*types.Package, error)

func (f importer) Import(path string) (*types.Package, error) { return f(path) }
