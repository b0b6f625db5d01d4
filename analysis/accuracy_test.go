package analysis_test

import (
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"

	"lintel/analysis"
)

type place struct {
	file   string
	offset int
}

// verdict is what go/types says of one use of a name.
type verdict struct {
	target  place
	tracked bool // it is declared in these packages, outside any function
	called  bool
}

func TestGoAgreesWithTheTypeChecker(t *testing.T) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax | packages.NeedDeps, Env: append(os.Environ(), "CGO_ENABLED=0")},
		"go/ast", "go/token", "go/scanner", "go/parser", "text/template", "text/template/parse", "regexp", "regexp/syntax", "slices", "archive/tar")
	require.NoError(t, err)
	files, verdicts := typeCheck(t, loaded)
	s := analysis.Empty().With(files)

	var right, wrong float64
	found := map[place]bool{}
	for _, u := range s.Units() {
		for _, r := range s.References(u) {
			at := place{u.Path, int(r.Ref().Start)}
			switch v, judged := verdicts[at]; {
			case !judged || !r.Certain():
			case v.target == place{r.Target.Unit.Path, int(r.Target.NameSpan().Start)}:
				right, found[at] = right+1, true
			default:
				wrong++
			}
		}
	}
	recall := func(callsOnly bool) float64 {
		var hits, all float64
		for at, v := range verdicts {
			if v.tracked && (v.called || !callsOnly) {
				if all++; found[at] {
					hits++
				}
			}
		}
		require.Greater(t, all, 2000.0)
		return hits / all
	}
	t.Logf("precision %.4f, call recall %.4f, recall %.4f", right/(right+wrong), recall(true), recall(false))
	assert.GreaterOrEqual(t, right/(right+wrong), 0.995)
	assert.GreaterOrEqual(t, recall(true), 0.97)
	assert.GreaterOrEqual(t, recall(false), 0.95)
}

func typeCheck(t *testing.T, loaded []*packages.Package) (map[string][]byte, map[place]verdict) {
	files, names := map[string][]byte{"go.mod": []byte("module std\n")}, map[string]string{}
	for _, p := range loaded {
		require.Empty(t, p.Errors)
		for _, file := range p.CompiledGoFiles {
			text, err := os.ReadFile(file)
			require.NoError(t, err)
			names[file] = p.PkgPath + "/" + filepath.Base(file)
			files[names[file]] = text
		}
	}
	verdicts := map[place]verdict{}
	for _, p := range loaded {
		locate := func(pos token.Pos) place {
			at := p.Fset.PositionFor(pos, false)
			return place{names[at.Filename], at.Offset}
		}
		for id, object := range p.TypesInfo.Uses {
			if _, isPackage := object.(*types.PkgName); !isPackage {
				_, called := object.(*types.Func)
				target := locate(object.Pos())
				verdicts[locate(id.Pos())] = verdict{target, target.file != "" && !isLocal(p.Syntax, object), called}
			}
		}
	}
	return files, verdicts
}

func isLocal(files []*ast.File, object types.Object) bool {
	if object.Parent() != nil {
		return object.Parent() != object.Pkg().Scope()
	}
	for _, file := range files {
		for _, decl := range file.Decls {
			if f, isFunction := decl.(*ast.FuncDecl); isFunction && f.Body != nil && f.Body.Pos() <= object.Pos() && object.Pos() < f.End() {
				return true
			}
		}
	}
	return false
}
