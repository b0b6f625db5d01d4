package ripple

import (
	"fmt"

	"lintel/analysis/resolve"
	"lintel/internal/plain"
)

// misfitAsValue returns why a function can no longer be passed or stored where its old signature could.
func (j *judge) misfitAsValue(before, after []callable, at resolve.Use) *misfit {
	if len(before) != 1 || len(after) != 1 || !at.Unit.Lang.ExactTypes || at.Manner&resolve.Unbound != 0 {
		return nil
	}
	old, now := before[0], after[0]
	switch params, results, known := j.after.WantedFunction(at); {
	case !known:
	case params == len(old.params) && params != len(now.params):
		return nowAnd(fmt.Sprintf("takes %s; a function that takes %d is needed here", plain.Count(len(now.params), "parameter"), params))
	case results == int(old.Results) && results != int(now.Results):
		return nowAnd(fmt.Sprintf("returns %s; a function that returns %d is needed here", plain.Count(int(now.Results), "value"), results))
	}
	return nil
}
