package lsp

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"lintel/lsp/client"
)

func TestADecoratorOfANewMethodLeavesTheNextOneAlone(t *testing.T) {
	const (
		file  = "page.py"
		above = "def show(page: 'Page'):\n    return page.title()\n\nclass Page:\n    size = 1\n"
		below = "\n    def title(self):\n        return 't'\n"
	)
	f := newFixture(t)
	f.write(file, above+below)
	f.commit(f.dir)
	f.start(client.Options{}).open(file)
	typed := ""
	press := func(key string) []string {
		typed += key
		f.must(f.SetText(f.ctx, file, above+typed+below))
		return f.settled()
	}
	for _, key := range append([]string{"\n    "}, strings.Split("@propert", "")...) {
		assert.Empty(t, press(key), typed)
	}
	assert.ElementsMatch(t, []string{"page.py:2 ripple-review", "page.py:8 ripple-impact"}, press("y"), "it may be meant for title")
	for _, key := range append([]string{"\n    "}, strings.Split("def area(self): return 1", "")...) {
		assert.Empty(t, press(key), typed)
	}
}
