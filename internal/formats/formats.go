// Package formats tells a file that a later Lintel wrote from one that this Lintel
// can read, and words the refusal. It never reads a file, and converts none.
package formats

import (
	"bytes"
	"fmt"
	"strconv"

	"lintel/internal/lazy"
)

// Newer is the error for a file in a later format. Such a file is not damaged: leave it as it is.
type Newer struct{ Found, Known int }

func (e *Newer) Error() string {
	return fmt.Sprintf("this file has format version %d and this Lintel reads version %d; upgrade Lintel", e.Found, e.Known)
}

// Check returns a [*Newer] if the version found is later than the one known.
func Check(found, known int) error {
	if found > known {
		return &Newer{found, known}
	}
	return nil
}

// markedVersion is that of the files that people write, and need no mark to have.
const markedVersion = 1

var mark = lazy.Compile(`(?i)^[\x{feff}\s]*(?:#|<!--)\s*lintel:\s*format\s*=\s*(\d{1,9})\b`)

// CheckMark is [Check] for YAML and Markdown that people write. Its version is in a comment,
// "lintel: format=2", on one of the first two lines that hold anything. line counts from 0.
func CheckMark(text []byte) (line int, err error) {
	left := 2 // front matter must open on the first
	for each := range bytes.Lines(text) {
		if found := mark.FindSubmatch(each); found != nil {
			version, _ := strconv.Atoi(string(found[1])) // it is a few digits
			return line, Check(version, markedVersion)
		}
		if line++; len(bytes.TrimSpace(each)) > 0 {
			if left--; left == 0 {
				break
			}
		}
	}
	return 0, nil
}
