package adopt_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/designdocs/adopt"
	"lintel/designdocs/design"
	"lintel/internal/config"
	"lintel/internal/git"
)

func propose(t *testing.T, texts map[string]string) ([]adopt.Module, *analysis.Snapshot, error) {
	files, sources := fstest.MapFS{}, map[string][]byte{}
	for name, text := range texts {
		files[name], sources[name] = &fstest.MapFile{Data: []byte(text)}, []byte(text)
	}
	code := analysis.Empty().With(sources)
	modules, _, err := adopt.Propose(t.Context(), adopt.Project{
		Files: files, Code: code, Settings: config.Config{}.Merged(), Designs: designdocs.Load(files, config.Config{}.Merged()),
	})
	return modules, code, err
}

func ids(modules []adopt.Module) (ids []string) {
	for _, m := range modules {
		ids = append(ids, m.ID)
	}
	return ids
}

func TestALongContractIsSplitByFolder(t *testing.T) {
	texts := map[string]string{}
	for folder, names := range map[string]int{"wide": 100, "narrow": 25} {
		for i := range names {
			texts["common/"+folder+"/a.ts"] += fmt.Sprintf("export function %s%d() {}\n", folder, i)
			texts["app/main.ts"] += fmt.Sprintf("import { %s%d } from '../common/%[1]s/a'\n", folder, i)
		}
	}
	modules, _, err := propose(t, texts)
	require.NoError(t, err)
	assert.Equal(t, []string{"app", "common", "common/wide"}, ids(modules))
	assert.Equal(t, 25, modules[1].Names)
}

func TestGroupingMakesNoRing(t *testing.T) {
	texts := map[string]string{"go.mod": "module shop\n"}
	for folder, imports := range map[string][]string{
		"common/text": nil, "common/dates": {"common/text"}, "common/site": {"config"}, "config": {"common/text"},
		"cart": {"tax/rates"}, "tax": {"cart"}, "tax/rates": nil, "tax/forms": {"tax"},
	} {
		texts[folder+"/a.go"] = "package a\n"
		for _, imported := range imports {
			texts[folder+"/a.go"] += fmt.Sprintf("import _ %q\n", "shop/"+imported)
		}
	}
	modules, _, err := propose(t, texts)
	require.NoError(t, err)
	assert.Equal(t, []string{"cart", "common", "common/text", "config", "tax", "tax/rates"}, ids(modules))
}

func TestFoldersThatAreInARingStayGrouped(t *testing.T) {
	modules, _, err := propose(t, map[string]string{
		"cart/a.py": "import tax.rates.a\n", "tax/a.py": "import cart.a\n", "tax/rates/a.py": "import tax.a\n",
	})
	require.NoError(t, err)
	assert.Equal(t, []string{"cart", "tax"}, ids(modules))
}

func TestAContractListsNothingFromTests(t *testing.T) {
	modules, _, err := propose(t, map[string]string{
		"cart/a.py": "x = 1\n", "cart/tests/helpers.py": "def sample(): pass\n",
		"seed/a.py": "from cart.tests.helpers import sample\n", "tests_e2e/e2e_cart.py": "from cart.a import x\n",
	})
	require.NoError(t, err)
	assert.Equal(t, []string{"cart", "seed"}, ids(modules))
	assert.Zero(t, modules[0].Names)
}

func TestAFileInTheWayIsNotReplaced(t *testing.T) {
	modules, _, err := propose(t, map[string]string{"readme/a.py": "x = 1\n", "docs/designs/readme.md": "Ours.\n"})
	require.NoError(t, err)
	assert.Equal(t, "docs/designs/readme-2.md", modules[0].File)
}

func TestDocumentationStaysText(t *testing.T) {
	modules, _, err := propose(t, map[string]string{"a/__init__.py": "'''Hides <!-- the rest\n```\n---'''\n"})
	require.NoError(t, err)
	document := design.Parse("a.md", modules[0].Text)
	assert.Empty(t, document.Problems)
	assert.Empty(t, document.Gaps)
	assert.Contains(t, document.Responsibility, `\<`)
}

func TestStabilityFollowsUsersAndChanges(t *testing.T) {
	const user = "from base import x\n"
	modules, code, err := propose(t, map[string]string{"base/__init__.py": "x = 1\n", "busy/a.py": user, "calm/a.py": user, "new/a.py": user})
	require.NoError(t, err)
	commits := slices.Repeat([]git.Logged{{Parents: 1, Files: []string{"base/__init__.py", "busy/a.py", "calm/README.md"}}}, 5)
	adopt.SuggestStability(modules, code, analysis.Modules{}, append(commits, git.Logged{Parents: 1, Files: []string{"new/a.py"}}))
	for i, want := range []analysis.Stability{analysis.Critical, analysis.Volatile, analysis.Stable, analysis.Stable} {
		assert.Equal(t, want, modules[i].Stability, modules[i].ID)
	}
}

func FuzzWorkspace(f *testing.F) {
	f.Add("\ufeff# T\r\n| ID | 职责 | 依赖 |\r\n|-|-|-|\r\n| a | Does. | - |\r\n", "### Contract\nNone.\n")
	f.Fuzz(func(t *testing.T, manifest, body string) {
		modules, _, err := propose(t, map[string]string{".mdd/manifest.md": manifest, ".mdd/designs/a.md": body})
		for i := 0; err == nil && i < len(modules); i++ {
			assert.Empty(t, design.Parse("a.md", modules[i].Text).Problems)
		}
	})
}
