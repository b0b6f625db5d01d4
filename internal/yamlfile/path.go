package yamlfile

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"unicode"

	"lintel/internal/lazy"
)

var otherRoot = lazy.Compile(`^([A-Za-z]:|~)(/|$)`)

// CleanPath turns a path as people write it (./a, a/, a\b) into its one
// spelling, and refuses one that leaves the project. The root is ".".
func CleanPath(written string) (string, error) {
	clean := path.Clean(strings.ReplaceAll(strings.TrimSpace(written), `\`, "/"))
	if strings.TrimSpace(written) == "" || strings.ContainsFunc(clean, unicode.IsControl) {
		return "", fmt.Errorf("%q is not a path", written)
	}
	if !fs.ValidPath(clean) || otherRoot.MatchString(clean) {
		return "", fmt.Errorf("the path %q is not inside the project; write it from the project's root, such as src/billing", written)
	}
	if strings.ContainsAny(clean, "*?") {
		return "", fmt.Errorf("the path %q is a pattern; name a file, or a folder for all that is in it", written)
	}
	return clean, nil
}
