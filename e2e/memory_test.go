//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const rememberingProject = `
-- package.json --
{"type": "module"}
-- mail/mail.js --
export function send() {}
-- docs/designs/tax.md --
---
module: tax
paths: [tax]
---
# Tax

## Responsibility
Works out the tax.

## Contract
` + "```javascript\nexport function owed(cents) {}\n```" + `

## Acceptance
- A tenth is owed.
-- docs/MEMORY.md --
## Lessons

- Auditors want whole cents. <!-- lintel: module=tax -->
- The postman refuses parcels on Sundays. <!-- lintel: module=mail -->
`

func TestTheModelHearsTheMemoryAndCanSearchAndPropose(t *testing.T) {
	const indexed, searched, proposed = "Auditors want whole cents.", "refuses parcels on Sundays", "A tenth must be rounded before it is summed."
	for name, profile := range workflowAgents {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			model := NewModel(t)
			model.When("developer of one module, `tax`",
				Call("lintel", "memory_search", object{"query": "postman"}), Call("lintel", "memory_propose", object{"text": proposed}),
				Write("tax/tax.js", "export function owed(cents) { return Math.round(cents / 10); }\n"), Say("Done."))
			p := NewProject(t, rememberingProject)
			p.UseAgent(profile(t, approving(model)), "")
			p.Must("lintel", "design", "approve", "tax", "--yes")
			p.Commit()

			assert.Empty(t, p.job(0, "generate", "tax").Denied)
			requests := model.Requests()
			assert.Contains(t, requests[0], indexed)
			assert.NotContains(t, requests[0], searched, "the graph leaves it out of the prompt")
			assert.Contains(t, requests[1], searched)
			last := requests[len(requests)-1]
			assert.True(t, strings.Contains(last, reviewerOpening) && strings.Contains(last, proposed), "the reviewer is shown the proposal")

			assert.Empty(t, p.Must("git", "status", "--porcelain"))
			assert.Contains(t, p.Must("lintel", "runs", "diff", "last"), "+- "+proposed+" <!-- lintel: role=developer module=tax ")
			p.Must("lintel", "runs", "apply", "last")
			assert.Contains(t, p.Must("lintel", "memory", "status", "--module", "tax"), proposed)
		})
	}
}
