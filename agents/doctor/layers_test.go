package doctor

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestHasOwner(t *testing.T) {
	for rules, want := range map[string]bool{
		"* @a":                                 true,
		"/.lintel/ @a\r\n":                     true,
		".lintel @a # the gate":                true,
		"*.yaml @a":                            true,
		"/.lintel/** @a":                       true,
		"/.lintel/* @a":                        false,
		"/docs/ @a":                            false,
		"/approvals/ @a":                       false,
		"# /.lintel/ @a":                       false,
		"/.lintel/ @a\n/.lintel/approvals/\n":  false,
		"/.lintel/approvals/\n\n/.lintel/ @a ": true,
	} {
		assert.Equal(t, want, hasOwner(rules, ".lintel/approvals/tax.yaml"), rules)
	}
}

func FuzzHasOwner(f *testing.F) {
	f.Add("/docs/ @a\n[x]* @b")
	f.Fuzz(func(t *testing.T, rules string) {
		assert.True(t, hasOwner(rules+"\n/.lintel/ @team\n", ".lintel/config.yaml"), "the last rule decides")
	})
}
