package designdocs

import (
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/services"
	"lintel/designdocs/design"
	"lintel/internal/finding"
	"lintel/internal/lazy"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

// listedRoute is a line of an http fence in a contract.
type listedRoute struct {
	services.Operation
	name string
	at   source.Location
}

var requestLine = lazy.Compile(`(?i)^\s*(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|ANY)\s+(?:https?://[^/\s]+)?([^\s?]+)`)

// readRoutes takes the lines that start with a method. Headers, bodies and remarks may stand between them.
func readRoutes(file string, fences []design.Block) (routes []listedRoute, problems []finding.Finding) {
	for _, fence := range fences {
		for i, line := range fence.Lines {
			found := requestLine.FindStringSubmatch(line)
			if fence.Label != "http" || found == nil {
				continue
			}
			at := source.NewIndex([]byte(line)).Locate(file, source.Span{End: uint32(len(found[0]))})
			at.Start.Line, at.End.Line = fence.Line+i, fence.Line+i
			if method, path := strings.ToUpper(found[1]), found[2]; path[0] == '/' {
				routes = append(routes, listedRoute{services.OperationOf(strings.TrimPrefix(method, "ANY"), path), method + " " + path, at})
			} else if method == found[1] {
				problems = append(problems, yamlfile.Invalid(at, "a route's path starts with a slash, as in %s /%s", method, path))
			}
		}
	}
	return routes, problems
}

// holds reports whether a design speaks for a file.
func (s *Set) holds(d *Design, file string) bool {
	if d.Kind == design.Module {
		return s.Covering(file) == d
	}
	return len(d.document.Paths) == 0 || withinAny(file, names(d.document.Paths))
}

// routes holds the code under a design to the routes that its contract lists: all of them, and no others.
func (c *contractCheck) routes(d *Design) {
	if len(d.routes) == 0 {
		return
	}
	var served []*services.Route
	for _, route := range c.graph.Services().Routes {
		if c.holds(d, route.Unit.Path) && c.graph.Role(route.Unit.Path) != analysis.Vendored {
			served = append(served, route)
		}
	}
	for _, route := range served {
		lists := func(other *Design) bool {
			return slices.ContainsFunc(other.routes, func(l listedRoute) bool { return route.Serves(l.Operation) }) && c.holds(other, route.Unit.Path)
		}
		if !lists(d) && !slices.ContainsFunc(c.designs, lists) {
			c.bothSides(fault(finding.DesignContract, d.Module, route.String(), d.document.ContractAt,
				"the code serves %s, which is not in the contract of %s; remove the route, or add it to the contract and approve that", route, d.Module),
				"the contract of "+d.Module, c.graph.Locate(route.Unit, route.Span), "in the code")
		}
	}
	hasCode := slices.ContainsFunc(c.graph.Sources(), func(file string) bool { return c.holds(d, file) && c.graph.Role(file) == analysis.Product })
	if !hasCode || slices.ContainsFunc(c.graph.Skipped(), func(skip analysis.Skip) bool { return c.holds(d, skip.File) }) {
		return
	}
	for _, listed := range d.routes {
		if !slices.ContainsFunc(served, func(route *services.Route) bool { return route.Serves(listed.Operation) }) {
			c.findings = append(c.findings, fault(finding.DesignContract, d.Module, listed.name, listed.at,
				"the contract of %s lists %s, which its code does not serve; write it, or remove it from the contract and approve that", d.Module, listed.name))
		}
	}
}
