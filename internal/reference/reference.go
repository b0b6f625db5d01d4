// Package reference keeps the generated part of a page in docs current. It is
// for tests, and never touches the prose around that part.
package reference

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update-reference", false, "rewrite the generated parts of the pages in docs")

const (
	opening = "<!-- Written by: make references -->\n"
	closing = "<!-- End of what make references writes -->\n"
)

// Check fails unless the marked part of a page is current. With -update-reference it makes it so.
func Check(t *testing.T, page, current string) {
	t.Helper()
	text, err := os.ReadFile(page)
	require.NoError(t, err)
	before, rest, opened := strings.Cut(string(text), opening)
	written, after, closed := strings.Cut(rest, closing)
	require.True(t, opened && closed, "%s lacks the marks %q and %q", page, opening, closing)
	if current += "\n"; *update {
		require.NoError(t, os.WriteFile(page, []byte(before+opening+current+closing+after), 0o644))
	} else {
		require.Equal(t, current, written, "run make references")
	}
}

// Heading starts a table under a heading.
func Heading(heading string, columns ...string) string {
	return fmt.Sprintf("\n%s\n\n%s%s|\n", heading, Row(columns...), strings.Repeat("|---", len(columns)))
}

// Row is one line of a table.
func Row(cells ...string) (row string) {
	for _, cell := range cells {
		row += "| " + strings.ReplaceAll(cell, "|", `\|`) + " "
	}
	return row + "|\n"
}
