package design

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// In these contracts, a line "-> NAME" says that an entry starts on the next line.
var contracts = []string{`-> func Owed
// Owed rounds down.
func Owed(
	order Amount,
) Amount

-> func (r *Rate) Apply
/*
Apply is exact.
*/
func (r *Rate) Apply(order Amount) Amount
-> const
const (
	Low = 1
)
-> type Set
type Set[T any] struct {
}
-> comment
// More to come.`, `-> class Rate
@dataclass
class Rate:
    def apply(self): ...

    percent: int
-> async def owed
async def owed(order) -> int: ...
-> LIMIT
LIMIT: int`, `-> export type Region
  export type Region =
  | "eu"
  | "us";
-> export function owed
  export function owed<T>(order: T): number;`}

func TestSplitEntries(t *testing.T) {
	for _, marked := range contracts {
		var code, got []string
		for line := range strings.SplitSeq(marked, "\n") {
			if !strings.HasPrefix(line, "-> ") {
				code = append(code, line)
			}
		}
		for _, entry := range splitEntries(code) {
			got = append(append(got, "-> "+entry.name), entry.lines...)
		}
		assert.Equal(t, marked, strings.Join(got, "\n"))
	}
}

func FuzzSplitEntriesLosesNoLine(f *testing.F) {
	for _, code := range contracts {
		f.Add(code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		var lines []string
		for _, entry := range splitEntries(strings.Split(code, "\n")) {
			assert.NotEmpty(t, entry.name)
			lines = append(lines, entry.lines...)
		}
		assert.Equal(t, code, strings.Join(lines, "\n"))
	})
}

func FuzzCursorAt(f *testing.F) {
	f.Add("---\nmodule: a\ndepends_on:\n  - b/c # d\n", 3, 5)
	f.Fuzz(func(t *testing.T, text string, line, column int) {
		if c, inFrontMatter := CursorAt([]byte(text), line, max(column, 0)); inFrontMatter && (c.Start > max(column, 0) || c.End < column) {
			t.Errorf("the word at column %d is %d to %d", column, c.Start, c.End)
		}
	})
}
