package design

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// The comment above revision keeps it from touching a line that people edit,
// which would make git report a conflict when two branches raise it.
const template = `---
module: %s
paths: [%s]
depends_on: [%s]
code: handwritten # or generated, if an agent builds it from this design
# verify: the command that tests this module
revision: 1
---
# %s

## Responsibility
<!-- What this module is for, in a sentence or two. -->
TODO

## Contract
<!-- The declarations that other modules may use. Bodies are optional. -->
%s
TODO
%s

## Acceptance
<!-- One line for each behaviour that a test could check. -->
- TODO

## History
- r1: first design.
`

// Template returns a design whose required sections are still to be written.
// language labels the contract's fence, and may be empty.
func Template(module string, paths, dependsOn []string, language string) []byte {
	const fence = "```"
	return fmt.Appendf(nil, template, yamlList(module), yamlList(paths...), yamlList(dependsOn...), module, fence+language, fence)
}

var plainWord = regexp.MustCompile(`^[\pL\d_.][\pL\d_./-]*$`)

func yamlList(items ...string) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = item
		if !plainWord.MatchString(item) || strings.EqualFold(item, "null") {
			quoted[i] = strconv.Quote(item)
		}
	}
	return strings.Join(quoted, ", ")
}
