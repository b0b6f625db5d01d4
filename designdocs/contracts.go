package designdocs

import (
	"slices"

	"lintel/analysis"
	"lintel/analysis/resolve"
	"lintel/designdocs/contract"
	"lintel/internal/finding"
	"lintel/internal/parallel"
	"lintel/internal/source"
)

// Gate returns every finding of the gate, in no order: those of Check, and those that need the code's declarations.
func (s *Set) Gate(graph *analysis.Snapshot, changes Changes) []finding.Finding {
	if len(s.designs) == 0 {
		return s.Check(graph, changes)
	}
	code := s.keepCode(graph)
	var contracts, others []finding.Finding
	halves := []func(){func() { others = s.check(code, changes) }, func() { contracts = s.checkContracts(code) }}
	parallel.Each(len(halves), func(i int) { halves[i]() })
	s.memo.last.Store(code.kept)
	return slices.Concat(others, contracts)
}

// checkContracts holds every module's code to its contract, and every other
// module to what that contract offers. It also finds stale generated code.
func (s *Set) checkContracts(all keptCode) []finding.Finding {
	c := &contractCheck{Set: s, graph: all.Snapshot, code: map[*Design]*moduleCode{}, owners: make([]*moduleCode, len(all.files)), unlisted: map[unlistedUse]int{}}
	for i, file := range all.files {
		if all.covering[i] < 0 || file.unit.IsTest {
			continue
		}
		d := s.designs[all.covering[i]]
		code := c.code[d]
		if code == nil {
			code = &moduleCode{design: d}
			c.code[d] = code
		}
		if code.units = append(code.units, file.unit); file.role == analysis.Product {
			code.product, c.owners[i] = append(code.product, file.unit), code
		}
	}
	for _, d := range s.designs {
		if code := c.code[d]; d.contract != nil && code != nil && len(code.product) > 0 {
			code.verdict = all.keepVerdict(d, code.units)
			c.entries(d, code)
			c.stale(d, code)
		}
	}
	sameOffers := all.sameOffers()
	for i, file := range all.files {
		if !sameOffers || file != all.earlier.files[i] || all.earlier.objected[i] {
			all.objected[i] = c.uses(file, c.owners[i])
		}
	}
	for _, d := range s.designs {
		if c.routes(d); d.contract != nil {
			c.reliances(d)
		}
	}
	return c.findings
}

// contractCheck is one run of checkContracts.
type contractCheck struct {
	*Set
	graph    *analysis.Snapshot
	code     map[*Design]*moduleCode
	owners   []*moduleCode       // by file; nil for all but product code
	unlisted map[unlistedUse]int // where in findings the design's side of it is
	findings []finding.Finding
}

// moduleCode is a designed module's files.
type moduleCode struct {
	design  *Design
	product []*resolve.Unit
	units   []*resolve.Unit // with those that a tool generated, which may satisfy an entry
	verdict *contract.Verdict
}

type unlistedUse struct {
	owner      *Design
	user, name string
}

// bothSides reports f in the design and at the code, each pointing at the other.
func (c *contractCheck) bothSides(f finding.Finding, inDesign string, code source.Location, inCode string) {
	twin := f
	f.Related, twin.Related = []finding.Related{{At: code, Message: inCode}}, []finding.Related{{At: f.At, Message: inDesign}}
	twin.At = code
	c.findings = append(c.findings, f, twin)
}

func (c *contractCheck) entries(d *Design, code *moduleCode) {
	for _, m := range code.verdict.Matches {
		name := m.Entry.Name
		switch {
		case m.Holds():
		case m.Decl.Unit != nil:
			c.bothSides(fault(finding.DesignContract, d.Module, name, m.Entry.At,
				"%s contradicts the contract of %s: the code %s; change the code, or change the contract and approve it", name, d.Module, m.Differs),
				"in the contract", c.graph.Locate(m.Decl.Unit, m.Decl.NameSpan()), "in the code")
		case !slices.ContainsFunc(c.graph.Skipped(), func(skip analysis.Skip) bool { return c.Covering(skip.File) == d }):
			c.bothSides(fault(finding.DesignContract, d.Module, name, m.Entry.At,
				"the contract of %s lists %s"+lacking+"; write it, or remove it from the contract and approve that", d.Module, name),
				"in the contract", c.placeFor(m.Entry, code), "the code of "+d.Module)
		}
	}
}

// placeFor says where code lacks an entry: at its type, or else in the file of the nearest entry that is there.
func (c *contractCheck) placeFor(absent *contract.Entry, code *moduleCode) source.Location {
	file, passed := code.product[0].Path, false
	for _, m := range code.verdict.Matches {
		switch {
		case m.Entry == absent:
			passed = true
		case !slices.Contains(code.product, m.Decl.Unit):
		case m.Entry == absent.Parent:
			return c.graph.Locate(m.Decl.Unit, m.Decl.NameSpan())
		case passed:
			return c.graph.Anchor(m.Decl.Unit.Path)
		default:
			file = m.Decl.Unit.Path
		}
	}
	return c.graph.Anchor(file)
}

// uses objects to a file's first use of each name that another module's contract does not list.
func (c *contractCheck) uses(file *keptFile, user *moduleCode) (objected bool) {
	u := file.unit
	for _, from := range file.uses {
		at, found := c.graph.Position(from.file)
		code := c.owners[at]
		if !found || code == nil || code == user || code.verdict == nil {
			continue
		}
		owner := code.design
		for _, use := range from.names {
			if owner.contract.Offers(use.key, use.name) || slices.Contains(code.verdict.Inherited, use.key) {
				continue
			}
			objected = true
			if decl, found := c.graph.Declaration(use.symbol, u); found {
				c.unlistedUse(unlistedUse{owner, c.modules.Owner(u.Path).ID, c.graph.QualifiedName(decl)}, c.graph.Locate(u, use.span))
			}
		}
	}
	return objected
}

func (c *contractCheck) unlistedUse(use unlistedUse, at source.Location) {
	f := fault(finding.DesignContract, use.owner.Module, use.name+usedBy+use.user, use.owner.document.ContractAt,
		"%s uses %s, which is not in the contract of %s; stop using it, or add it to %s and approve that", use.user, use.name, use.owner.Module, use.owner.File)
	inDesign, reported := c.unlisted[use]
	if !reported {
		inDesign, c.unlisted[use] = len(c.findings), len(c.findings)
		c.findings = append(c.findings, f)
	}
	c.findings[inDesign].Related = append(c.findings[inDesign].Related, finding.Related{At: at, Message: "uses " + use.name})
	f.At, f.Related = at, []finding.Related{{At: f.At, Message: "the contract of " + use.owner.Module}}
	c.findings = append(c.findings, f)
}

// usedBy joins a name and the module that uses it in a finding's subject.
const usedBy = " used by "

// lacking tells the message about an absent entry from that about a contradicted one.
const lacking = ", which its code lacks"
