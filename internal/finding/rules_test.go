package finding_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/internal/finding"
	"lintel/internal/reference"
)

func TestEveryCodeIsDescribed(t *testing.T) {
	source, err := os.ReadFile("finding.go")
	require.NoError(t, err)
	var declared, described []string
	for _, found := range regexp.MustCompile(`Code = "(.+)"`).FindAllSubmatch(source, -1) {
		declared = append(declared, string(found[1]))
	}
	for _, rule := range finding.Rules {
		described = append(described, string(rule.Code))
	}
	assert.ElementsMatch(t, declared, described)
}

func TestTheDiagnosticReferenceIsCurrent(t *testing.T) {
	current := reference.Heading("## Codes", "Code", "Shown on", "When", "Severity", "Fails `check`")
	for _, rule := range finding.Rules {
		for _, c := range rule.Cases {
			fails := map[bool]string{true: "Yes", false: "No"}[finding.Finding{Code: rule.Code, Severity: c.Severity}.Fails()]
			current += reference.Row("`"+string(rule.Code)+"`", c.On, c.When, string(c.Severity), fails)
		}
	}
	reference.Check(t, "../../docs/diagnostics.md", current)
}
