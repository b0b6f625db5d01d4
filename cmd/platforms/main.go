// Command platforms type-checks Go packages, and the libraries that they import,
// as each released platform sees them. It stands in for cross-compiling, which cgo
// ties to a C toolchain for each platform: it never compiles C or links.
//
//	go run ./cmd/platforms ./cmd/lintel
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// platforms are those of .github/workflows/release.yml.
var platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}

func main() {
	failed := false
	for _, platform := range platforms {
		if err := check(".", platform, os.Args[1:]...); err != nil {
			fmt.Fprintf(os.Stderr, "%s:\n%v\n", platform, err)
			failed = true
		} else {
			fmt.Println("ok", platform)
		}
	}
	if failed {
		os.Exit(1)
	}
}

// listed is a package as `go list` describes it.
type listed struct {
	ImportPath, Dir   string
	Standard          bool
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
}

func check(dir, platform string, patterns ...string) error {
	goos, goarch, _ := strings.Cut(platform, "/")
	list := exec.Command("go", append([]string{"list", "-deps", "-json=ImportPath,Dir,Standard,GoFiles,CgoFiles,ImportMap"}, patterns...)...)
	var complaint strings.Builder
	list.Dir, list.Stderr = dir, &complaint
	list.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=1")
	out, err := list.Output()
	if err != nil {
		return fmt.Errorf("go list: %w\n%s", err, &complaint)
	}
	c := checker{token.NewFileSet(), types.SizesFor("gc", goarch), map[string]*types.Package{}}
	var problems []error
	for packages := json.NewDecoder(bytes.NewReader(out)); packages.More(); { // each comes after its imports
		var p listed
		if err := packages.Decode(&p); err != nil {
			return err
		}
		problems = append(problems, c.check(p)...)
	}
	return errors.Join(problems...)
}

type checker struct {
	positions *token.FileSet
	sizes     types.Sizes
	checked   map[string]*types.Package
}

func (c checker) check(p listed) (problems []error) {
	var files []*ast.File
	for _, name := range append(p.GoFiles, p.CgoFiles...) {
		file, err := parser.ParseFile(c.positions, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return []error{err}
		}
		files = append(files, file)
	}
	// The standard library is known to compile, and without cgo the types of C are unknown: these only supply declarations.
	trusted := p.Standard || len(p.CgoFiles) > 0
	config := types.Config{
		Sizes: c.sizes, FakeImportC: true, IgnoreFuncBodies: trusted, Importer: importer{c.checked, p.ImportMap},
		Error: func(err error) {
			if !trusted {
				problems = append(problems, err)
			}
		},
	}
	c.checked[p.ImportPath], _ = config.Check(p.ImportPath, c.positions, files, nil)
	return problems
}

type importer struct {
	checked map[string]*types.Package
	renamed map[string]string
}

func (i importer) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	if actual, isRenamed := i.renamed[path]; isRenamed {
		path = actual
	}
	if p := i.checked[path]; p != nil {
		return p, nil
	}
	return nil, errors.New("it did not load")
}
