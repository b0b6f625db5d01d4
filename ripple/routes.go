package ripple

import (
	"fmt"
	"slices"

	"lintel/analysis"
	"lintel/analysis/resolve"
	"lintel/analysis/services"
	"lintel/internal/finding"
	"lintel/internal/source"
)

// routeChange is a route of the baseline that today's requests would find changed.
type routeChange struct {
	kind     Kind // Removed, Renamed, or Body for a handler that is written in place
	old, new *services.Route
	requests []request
}

type request struct {
	*services.Call
	broken bool
}

func appendRequests(uses []use, links []services.Link) []use {
	for _, link := range links {
		if at, named := link.Use(); named {
			uses = append(uses, use{Use: at, route: "route " + link.Route.String()})
		}
	}
	return uses
}

// requestsAround leads from a use within a handler that is written in place to the requests that it serves, once each.
func requestsAround(s *analysis.Snapshot, from *step, served map[resolve.Use]bool) (steps []*step) {
	if !from.Certain() {
		return nil
	}
	for _, at := range appendRequests(nil, s.Services().CallsAround(from.Unit, from.Span().Start)) {
		if !served[at.Use] {
			served[at.Use] = true
			steps = append(steps, &step{at, from.From(), from})
		}
	}
	return steps
}

func (d *Diff) routeChanges() []*routeChange {
	d.routesOnce.Do(func() {
		if d.before == d.after {
			return
		}
		before, after := d.before.Services(), d.after.Services()
		if before == after || len(after.Calls) == 0 {
			return
		}
		standing := make(map[[3]string][]*services.Route, len(after.Routes))
		for _, route := range after.Routes {
			standing[routeKey(route)] = append(standing[routeKey(route)], route)
		}
		gone := map[*services.Route]*routeChange{}
		for _, old := range before.Routes {
			switch now := standing[routeKey(old)]; {
			case len(now) == 0:
				gone[old] = &routeChange{kind: Removed, old: old}
			case now[0].Handler.Unit == nil && !slices.ContainsFunc(now, func(r *services.Route) bool { return r.Code == old.Code }):
				c := &routeChange{kind: Body, old: old, new: now[0]}
				for _, link := range now[0].Calls {
					c.requests = append(c.requests, request{Call: link.Call})
				}
				d.routes = append(d.routes, c)
			}
		}
		if len(gone) > 0 {
			d.findStranded(before, after, gone)
		}
		d.routes = slices.DeleteFunc(d.routes, func(c *routeChange) bool { return len(c.requests) == 0 || d.damaged[c.old.Unit.Path] != nil })
	})
	return d.routes
}

func routeKey(r *services.Route) [3]string { return [3]string{r.Unit.Path, r.Method, r.Path} }

// findStranded finds today's requests whose route is gone.
func (d *Diff) findStranded(before, after *services.Edges, gone map[*services.Route]*routeChange) {
	// Any file that cannot be read in full may be the one that mounts or now serves the route.
	whole := len(d.damaged) == 0 && !slices.ContainsFunc(d.after.Skipped(), func(s analysis.Skip) bool { return !d.before.IsSkipped(s.File) })
	for _, call := range after.Calls {
		former, certain := before.Match(call)
		if len(former) == 0 || slices.ContainsFunc(former, func(r *services.Route) bool { return gone[r] == nil }) || !whole {
			continue
		}
		c := gone[former[0]]
		if slices.ContainsFunc(call.Routes, func(r *services.Route) bool {
			return r.Serves(services.OperationOf(c.old.Method, c.old.Path)) || sameHandler(c.old, r)
		}) {
			continue
		}
		// A new test may well be there to prove that the route is gone.
		if call.Unit.IsTest && !slices.ContainsFunc(c.old.Calls, func(l services.Link) bool { return l.Unit.Path == call.Unit.Path && l.Path == call.Path }) {
			continue
		}
		if len(c.requests) == 0 {
			if c.new = successor(c.old, before, after); c.new != nil {
				c.kind = Renamed
			}
			d.routes = append(d.routes, c)
		}
		c.requests = append(c.requests, request{call, certain && len(call.Routes) == 0 && !after.MayServe(call, before)})
	}
}

func sameHandler(old, now *services.Route) bool {
	if old.Handler.Unit == nil || now.Handler.Unit == nil {
		return old.Handler == now.Handler && old.Unit.Path == now.Unit.Path && old.Code == now.Code
	}
	return old.Handler.Symbol() == now.Handler.Symbol()
}

// successor returns the new route that the same handler serves, if there is one.
func successor(old *services.Route, before, after *services.Edges) (found *services.Route) {
	for _, now := range after.Routes {
		isNew := sameHandler(old, now) && !slices.ContainsFunc(before.Routes, func(r *services.Route) bool { return routeKey(r) == routeKey(now) })
		if isNew && (found == nil || now.Method == old.Method && found.Method != old.Method) {
			found = now
		}
	}
	return found
}

func (c *routeChange) headline() string {
	switch c.kind {
	case Renamed:
		return fmt.Sprintf("The route %s is now %s", c.old, c.new)
	case Body:
		return fmt.Sprintf("The handler of %s changed", c.new)
	}
	return fmt.Sprintf("The route %s was removed from %s", c.old, c.old.Unit.Path)
}

// placeOfRoute returns where a route is, or where it stood if its file is still there.
func (d *Diff) placeOfRoute(c *routeChange) (source.Location, bool) {
	if c.new != nil {
		return d.after.Locate(c.new.Unit, c.new.Span), true
	}
	u := d.after.Unit(c.old.Unit.Path)
	if u == nil {
		return source.Location{}, false
	}
	start := u.Lines[min(c.old.Unit.Line(c.old.Span.Start), len(u.Lines)-1)]
	return d.after.Locate(u, source.Span{Start: start, End: start}), true
}

func (j *judge) judgeRequests() {
	for _, c := range j.routeChanges() {
		var related []finding.Related
		if at, exists := j.placeOfRoute(c); exists && c.new != nil {
			related = []finding.Related{{At: at, Message: c.new.String() + " is declared here"}}
		} else if exists {
			related = []finding.Related{{At: at, Message: c.old.String() + " stood here"}}
		}
		for _, r := range c.requests {
			if c.kind == Body || j.after.BeingTyped(r.Unit, r.Span) {
				continue
			}
			message := c.headline()
			if len(r.Routes) > 0 {
				message += "; check that " + r.Routes[0].String() + " is meant to serve this request"
			} else if !r.broken {
				message += "; check that this request is still served"
			}
			j.report(r.broken, j.after.Locate(r.Unit, r.Span), message, related)
		}
	}
}

func (c *routeChange) uses() (uses []use) {
	for _, r := range c.requests {
		if at, named := r.Use(); named {
			if r.broken {
				at.Manner = 0
			} else if c.kind != Body {
				at.Manner = resolve.Possible
			}
			uses = append(uses, use{Use: at})
		}
	}
	return uses
}

func (d *Diff) routeImpacts(modules analysis.Modules) (findings []finding.Finding) {
	for _, c := range d.routeChanges() {
		f, uses := finding.Finding{Code: finding.RippleImpact, Severity: finding.Information}, c.uses()
		at, exists := d.placeOfRoute(c)
		if !exists || len(uses) == 0 {
			continue
		}
		f.At, f.Message = at, c.headline()+"; "+describeUses(uses, c.kind != Body)
		if c.kind == Body {
			f.Severity = finding.Hint
		} else if critical := newCriticalSearch(d.after, modules).from(uses); critical != "" {
			f.Severity, f.Message = finding.Warning, f.Message+", reaching the critical module "+critical
		}
		for _, at := range uses[:min(len(uses), maxRelated)] {
			f.Related = append(f.Related, finding.Related{At: d.place(at.Use), Message: describeUse(d.after, at)})
		}
		findings = append(findings, f)
	}
	return findings
}

func (r *reporter) addRouteChanges() (steps []*step) {
	for _, c := range r.routeChanges() {
		route := c.old
		if c.new != nil {
			route = c.new
		}
		entry := Change{Symbol: route.String(), File: route.Unit.Path, Line: route.Unit.Line(route.Span.Start) + 1, Kind: c.kind, Uses: []Use{}}
		if c.kind == Renamed {
			entry.OldName = c.old.String()
		}
		for _, at := range c.uses() {
			entry.Uses = append(entry.Uses, reportUse(r.after, at))
			steps = append(steps, &step{use: at, of: resolve.Decl{Unit: route.Unit}})
			if at.Unit.Path != entry.File {
				r.direct[at.Unit.Path] = true
			}
		}
		r.Changes = append(r.Changes, entry)
	}
	return steps
}
