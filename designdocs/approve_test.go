package designdocs_test

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"lintel/designdocs"
)

func approvedTax(t require.TestingT) files {
	project := taxProject()
	project.approve(t, "tax", "ana")
	return project
}

// edits each touch a different part of taxDesign.
var edits = []struct {
	from, to, change string
	revision         int
}{
	{"[src/tax]", "[src/tax, src/vat]", "key paths changed", 1},
	{"  - money\n", "  - money\n  - audit\n", "dependency audit added", 2},
	{"go test", "go vet", "key verify changed", 1},
	{"on an order", "on a basket", "responsibility changed", 1},
	{"in cents", "in pence", "contract changed", 2},
	{"Owed(order Amount)", "Owed(order Amount, region string)", "contract func Owed changed", 2},
	{"\tPercent int", "\tPermille int", "contract type Rate struct changed", 2},
	{"Apply(order Amount) Amount\n", "Apply(order Amount) Amount\n\nfunc Regions() []string\n", "contract func Regions added", 2},
	{"## Acceptance\n", "## Risks\nNone.\n\n## Acceptance\n", "section Risks added", 1},
	{"is an error", "owes nothing", "acceptance changed", 2},
	{"## Notes\nRates change every year.\n\n", "", "section Notes removed", 1},
}

func TestApprovingAnEdit(t *testing.T) {
	for _, edit := range edits {
		t.Run(edit.change, func(t *testing.T) {
			project := approvedTax(t)
			project.edit(t, taxFile, edit.from, edit.to)
			d := project.load().Design("tax")
			require.Len(t, d.Edits, 1)
			assert.Equal(t, edit.change, d.Edits[0].String())

			project.approve(t, "tax", "ben")
			d = project.load().Design("tax")
			assert.Equal(t, designdocs.Approved, d.State)
			assert.Equal(t, edit.revision, d.Revision)
			assert.Equal(t, edit.revision-1, strings.Count(project[taxFile], "- r2: "))
			assert.LessOrEqual(t, strings.Count(project[taxApproval], `"ben"`), 1, "the other parts keep their lines")
		})
	}
}

func TestBranchesThatApproveDifferentPartsMerge(t *testing.T) {
	base := approvedTax(t)
	var branches []files
	for _, edit := range edits {
		branch := maps.Clone(base)
		branch.edit(t, taxFile, edit.from, edit.to)
		branch.approve(t, "tax", edit.change)
		branches = append(branches, branch)
	}
	dir := t.TempDir()
	for i, ours := range branches {
		for j, theirs := range branches[:i] {
			merged := maps.Clone(base)
			for _, file := range []string{taxFile, taxApproval} {
				for name, side := range map[string]files{"ours": ours, "base": base, "theirs": theirs} {
					require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(side[file]), 0o600))
				}
				merge := exec.Command("git", "merge-file", "-p", "ours", "base", "theirs")
				merge.Dir = dir
				text, err := merge.Output()
				require.NoError(t, err, "%s with %s:\n%s", edits[i].change, edits[j].change, text)
				merged[file] = string(text)
			}
			assert.Empty(t, merged.load().Design("tax").Obstacle(), "%s with %s", edits[i].change, edits[j].change)
		}
	}
}

func TestRevisingKeepsEveryOtherByte(t *testing.T) {
	const line = "- r2: the contract, acceptance or dependencies changed."
	for name, c := range map[string]struct{ approved, edited, want string }{
		"BOM, CRLF, comments": {
			edited: "\ufeff---\r\nmodule: tax\r\nrevision:  1  # é\r\nx: y\r\npaths: [a]\r\n---\r\nEDIT\r\n## 历史\r\n- r1: a  \r\n\r\n## End\r\nz",
			want:   "\ufeff---\r\nmodule: tax\r\nrevision:  2  # é\r\nx: y\r\npaths: [a]\r\n---\r\nEDIT\r\n## 历史\r\n- r1: a  \r\n" + line + "\r\n\r\n## End\r\nz",
		},
		"neither revision nor History": {
			edited: "\n---\n  module: tax\n  paths: [a]\n---\nEDIT",
			want:   "\n---\n  revision: 2\n  module: tax\n  paths: [a]\n---\nEDIT\n\n## History\n" + line,
		},
		"raised by the author": {
			approved: "---\nmodule: tax\npaths: [a]\n---\nEDIT\n",
			edited:   "---\nmodule: tax\npaths: [a]\nrevision: 2\n---\nEDIT\n## History\n- r2: my reason.\n",
			want:     "---\nmodule: tax\npaths: [a]\nrevision: 2\n---\nEDIT\n## History\n- r2: my reason.\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			fill := func(text, criterion string) string { return strings.Replace(text, "EDIT", sections+criterion, 1) }
			if c.approved == "" {
				c.approved = c.edited
			}
			project := files{taxFile: fill(c.approved, "- Old.")}
			project.approve(t, "tax", "ana")
			project[taxFile] = fill(c.edited, "- New.")
			project.approve(t, "tax", "ana")
			assert.Equal(t, fill(c.want, "- New."), project[taxFile])
			assert.Equal(t, designdocs.Approved, project.load().Design("tax").State)
		})
	}
}

func TestApproveRefuses(t *testing.T) {
	project := approvedTax(t)
	project.edit(t, "docs/designs/money.md", "One job.", "TODO")
	project.edit(t, "docs/designs/audit.md", "paths", "path")
	set := project.load()
	for module, reason := range map[string]string{"money": "write its Responsibility", "audit": "audit.md:3: unknown key", "cart": "has no design"} {
		_, err := set.Approve(module, "ana", noon)
		assert.ErrorContains(t, err, reason)
		_, err = set.RecordGeneration(module)
		assert.ErrorContains(t, err, reason)
	}
	writes, err := set.Approve("tax", "ben", noon)
	require.NoError(t, err)
	assert.Empty(t, writes, "it is approved already")

	t.Setenv("LINTEL_RUN", "1")
	_, err = taxProject().load().Approve("tax", "ana", noon)
	assert.ErrorContains(t, err, "inside an agent's run")
}

func TestGenerationOutlivesTheNextApproval(t *testing.T) {
	project := approvedTax(t)
	write, err := project.load().RecordGeneration("tax")
	require.NoError(t, err)
	project[write.File] = string(write.Text)
	assert.Equal(t, designdocs.Approved, project.load().Design("tax").State)
	_, generatedFrom, _ := strings.Cut(project[taxApproval], "generated_from:")
	assert.Contains(t, generatedFrom, "contract func Owed")
	assert.NotContains(t, generatedFrom, "responsibility")

	project.edit(t, taxFile, "Owed(order Amount)", "Owed()")
	project.approve(t, "tax", "ben")
	assert.True(t, strings.HasSuffix(project[taxApproval], "generated_from:"+generatedFrom))
}

// seeded runs a property on the same inputs every time.
func seeded(t *testing.T, runs int, property func(*rapid.T)) {
	t.Helper()
	trial := rapid.Custom(func(t *rapid.T) bool { property(t); return true })
	for seed := range runs {
		trial.Example(seed)
	}
}

func TestLineEndsAndTrailingSpacesNeverVoid(t *testing.T) {
	base := approvedTax(t)
	seeded(t, 300, func(r *rapid.T) {
		project := maps.Clone(base)
		text := rapid.SampledFrom([]string{"", "\ufeff"}).Draw(r, "BOM")
		for line := range strings.SplitSeq(taxDesign, "\n") {
			text += line + rapid.StringMatching(`[ \t]{0,3}\r?\n`).Draw(r, "end")
		}
		project[taxFile] = text
		require.Empty(t, project.load().Design("tax").Obstacle(), "%q", text)
	})
}

func TestAnyOtherEditVoids(t *testing.T) {
	base := approvedTax(t)
	// History and the revision's line are Lintel's to write.
	lines := strings.Split(taxDesign, "\n")
	var editable []int
	for i, line := range lines[:slices.Index(lines, "## History")] {
		if line != "" && line != "revision: 1" {
			editable = append(editable, i)
		}
	}
	seeded(t, 300, func(r *rapid.T) {
		edited := slices.Clone(lines)
		i := rapid.SampledFrom(editable).Draw(r, "line")
		at := rapid.IntRange(0, len(lines[i])-1).Draw(r, "column")
		switch rapid.IntRange(0, 3).Draw(r, "kind") {
		case 0:
			edited[i] = lines[i][:at] + rapid.StringMatching(`[ -~é]`).Draw(r, "inserted") + lines[i][at:]
		case 1:
			edited[i] = lines[i][:at] + lines[i][at+1:]
		case 2:
			edited = slices.Delete(edited, i, i+1)
		case 3:
			j := rapid.SampledFrom(editable).Filter(func(j int) bool { return j != i }).Draw(r, "other")
			edited[i], edited[j] = lines[j], lines[i]
		}
		project := maps.Clone(base)
		project[taxFile] = strings.Join(edited, "\n")
		if d := project.load().DesignAt(taxFile); d.State == designdocs.Approved {
			t.Fatalf("still approved:\n%s", project[taxFile])
		}
	})
}

func FuzzApprove(f *testing.F) {
	f.Add(taxDesign)
	f.Add(smallDesign("tax"))
	f.Add("---\r{module: tax, paths: [&a a], b: *a, depends_on: ['money', audit]}\r---\rA\r=\r" + sections)
	base := approvedTax(f)
	f.Fuzz(func(t *testing.T, text string) {
		project := maps.Clone(base)
		project[taxFile] = text
		set := project.load()
		d := set.DesignAt(taxFile)
		writes, err := set.Approve(d.Module, "ana", noon)
		if err != nil {
			assert.NotEmpty(t, d.Findings)
			return
		}
		for _, write := range writes {
			project[write.File] = string(write.Text)
		}
		assert.Empty(t, project.load().Design(d.Module).Obstacle())
	})
}
