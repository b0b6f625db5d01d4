package ripple

import (
	"slices"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
)

// handlersCarrying returns, for a changed field, the uses that called handlers make of its class,
// or of one that holds or extends it. A body is written whole, so no handler need name the field.
func (d *Diff) handlersCarrying(c *change) (steps []*step) {
	field := c.decl()
	if field.Facts().Kind != facts.Field || c.inner || len(d.after.Services().Calls) == 0 {
		return nil
	}
	edges := d.after.Services()
	var models []resolve.Decl
	add := func(model resolve.Decl, found bool) {
		serves := func(member resolve.Decl) bool { return len(edges.CallsOf(member)) > 0 }
		if found && model.Facts().Kind.IsType() && !slices.Contains(models, model) && !slices.ContainsFunc(d.after.Members(model), serves) {
			models = append(models, model)
		}
	}
	if d.isToday(field) {
		add(d.after.Owner(field))
	} else if owner, found := d.before.Owner(field); found {
		add(d.after.Declaration(owner.Symbol(), owner.Unit))
	}
	for next := 0; next != len(models); next++ { // it grows
		for _, at := range d.after.Uses(models[next]) {
			switch holder := at.From(); {
			case !at.Certain():
			case len(edges.CallsOf(holder))+len(edges.CallsAround(at.Unit, at.Span().Start)) > 0:
				steps = append(steps, &step{use: use{Use: at}, of: field})
			case holder.Facts().Kind == facts.Field:
				add(d.after.Owner(holder))
			default:
				add(holder, true)
			}
		}
	}
	return steps
}
