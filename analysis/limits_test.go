package analysis_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/analysis"
	"lintel/internal/git/gittest"
)

func TestAFolderOfTooManyFilesIsRefused(t *testing.T) {
	repo := gittest.New(t, "-- a.py --\n")
	blob := repo.Git("hash-object", "-w", "a.py")
	var listing strings.Builder
	for i := range 200_000 { // git lists them, and they need not be there
		fmt.Fprintf(&listing, "100644 %s\tm%06d.py\n", blob, i)
	}
	add := exec.Command("git", "-C", repo.Dir, "update-index", "--index-info")
	add.Stdin = strings.NewReader(listing.String())
	require.NoError(t, add.Run())
	_, err := analysis.Open(t.Context(), repo.Open(), nil)
	assert.ErrorContains(t, err, "more than 200000 source files")
}

func TestAFolderOfTooMuchSourceIsRefused(t *testing.T) {
	repo := gittest.New(t, "")
	for i := range 257 { // holes, which take no room on the disk
		name := filepath.Join(repo.Dir, fmt.Sprint(i, ".py"))
		require.NoError(t, os.WriteFile(name, nil, 0o600))
		require.NoError(t, os.Truncate(name, analysis.MaxFileSize))
	}
	_, err := analysis.Open(t.Context(), repo.Open(), nil)
	assert.ErrorContains(t, err, "more than 1 GB of source")
}

func TestTheRootOfAFileSystemIsTooBroad(t *testing.T) {
	dir := t.TempDir()
	assert.False(t, analysis.IsTooBroad(dir))
	assert.True(t, analysis.IsTooBroad(filepath.VolumeName(dir)+string(filepath.Separator)))
}

func TestAFileThatTakesTooLongToParseIsSkipped(t *testing.T) {
	s := analysis.Empty().With(map[string][]byte{"slow.ts": []byte(strings.Repeat("/* ", 1_000_000))})
	assert.Equal(t, []analysis.Skip{{File: "slow.ts", Reason: "takes over 2s to parse"}}, s.Skipped())
}

func TestAFileOfOpenBracketsIsSkippedUnparsed(t *testing.T) {
	for name, text := range map[string]string{
		"a.ts": strings.Repeat("(", 4_000_000), "a.c": strings.Repeat("{\n", 2_000_000), "a.py": strings.Repeat("[1,", 500_000) + strings.Repeat("]", 500_000),
	} {
		s := analysis.Empty().With(map[string][]byte{name: []byte(text), "closed.py": []byte("# " + strings.Repeat("()", 200_000))})
		assert.Equal(t, []analysis.Skip{{File: name, Reason: "has more than 100000 brackets open at once"}}, s.Skipped())
	}
}

func TestAReferencePastALimitIsNeverCertain(t *testing.T) {
	chain := func(format string, length int) (text string) {
		for i := range length {
			text += fmt.Sprintf(format, i+1, i)
		}
		return text
	}
	for name, code := range map[string]func(length int) string{
		"ancestors": func(length int) string {
			return chain("class T%d extends T%d {}\n", length) + fmt.Sprintf("new T%d().wanted()", length)
		},
		"levels": func(length int) string { // the use comes first, so that no earlier one has done its work
			return fmt.Sprintf("function f(x: T%d) { x.wanted() }\n", 2*length) + chain("type T%d = T%d\n", 2*length)
		},
		"alternatives": func(length int) string {
			return chain("class T%d { other%d() {} }\n", length) + "function f(x: T0" + chain(" | T%[1]d", length) + ") { x.wanted() }"
		},
	} {
		edges := func(length int) string {
			return strings.Join(describe(t, analysis.Empty().With(map[string][]byte{"a.ts": []byte("class T0 { wanted() {} }\n" + code(length))})), "\n")
		}
		assert.Contains(t, edges(5), "wanted} call certain", name)
		assert.NotContains(t, edges(70), "wanted} call certain", name)
	}
}

func TestManyOverloadsAreWeighedUpToALimit(t *testing.T) {
	each := func(count int, format string) (text string) {
		for i := range count {
			text += fmt.Sprintf(format+"\n", i)
		}
		return text
	}
	calls := func(name, text string) (found []string) {
		for _, edge := range describe(t, analysis.Empty().With(map[string][]byte{name: []byte(text)})) {
			if _, manner, isCall := strings.Cut(edge, "visit} call "); isCall {
				found = append(found, strings.Fields(manner)[0])
			}
		}
		return found
	}
	java := func(count int, argument string) []string {
		return calls("A.java", each(count, "class T%d {}")+"class A {"+each(count, "void visit(T%d t) {}")+"}"+
			"class B extends A {"+each(count, "void visit(T%d t) {}")+"void run(T7 t) { visit("+argument+"); } }")
	}
	assert.Equal(t, []string{"certain"}, java(500, "t"))
	assert.Equal(t, []string{"possible"}, java(501, "t"))
	assert.Len(t, java(64, "null"), 64)
	assert.Equal(t, []string{"possible"}, java(65, "null"))

	cpp := func(argument string) []string {
		return calls("a.cc", each(200, "class T%d {};")+each(200, "void visit(T%d t) {}")+"void run(T170 t) { visit("+argument+"); }")
	}
	assert.Equal(t, []string{"certain"}, cpp("t"))
	assert.Equal(t, []string{"possible"}, cpp("unknown"))
}

func TestAWideCharacterIsReadWhereverItFalls(t *testing.T) {
	for blanks := 4080; blanks < 4100; blanks++ { // the parser takes the text in pieces
		s := analysis.Empty().With(map[string][]byte{"a.py": []byte(strings.Repeat("\n", blanks) + "def 名𠀀(): ...\n名𠀀()\n")})
		assert.Contains(t, describe(t, s)[0], "名𠀀} call certain", blanks)
	}
}
