package designdocs

import (
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/designdocs/contract"
	"lintel/internal/finding"
	"lintel/internal/paths"
)

// reliances objects to the names that d's contract takes from a module whose own contract lacks them.
func (c *contractCheck) reliances(d *Design) {
	var upstream []*Design
	var verdict *contract.Verdict
	if code := c.code[d]; code != nil {
		verdict = code.verdict
	}
	// Code that satisfies an entry shows which package or file each of its names really comes from.
	// Where handwritten code has moved on from one, a bare name is still too little to go by.
	inUse := false
	for use := range c.unlisted {
		if inUse = use.user == d.Module; inUse {
			break
		}
	}
	reported := map[string]bool{}
	for _, r := range d.contract.Reliances {
		built := verdict != nil && r.Entry != nil && (verdict.Holds(r.Entry) || len(r.From) == 0 && !d.Generated)
		if built && !inUse || reported[r.Name] {
			continue
		}
		if upstream == nil {
			upstream = c.upstreamOf(d)
		}
		owner := c.lacking(d, upstream, r)
		if _, used := c.unlisted[unlistedUse{owner, d.Module, r.Name}]; owner == nil || built && !used {
			continue
		}
		reported[r.Name] = true
		f := fault(finding.DesignContract, owner.Module, r.Name+usedBy+d.Module, r.At,
			"the design of %s relies on %s, which is not in the contract of %s; add it to %s and approve that, or do without it", d.Module, r.Name, owner.Module, owner.File)
		f.Related = []finding.Related{{At: owner.document.ContractAt, Message: "the contract of " + owner.Module}}
		c.findings = append(c.findings, f)
	}
}

// upstreamOf lists the designs of the modules that d may use.
func (s *Set) upstreamOf(d *Design) []*Design {
	allowed := s.Allowed(d.Module)
	return slices.DeleteFunc(slices.Clone(s.designs), func(other *Design) bool {
		return other == d || !paths.Within(other.Module, d.Module) && !slices.Contains(allowed, other.Module)
	})
}

// lacking returns the upstream design that a name is taken from, unless one that it could be taken from offers it.
func (c *contractCheck) lacking(d *Design, upstream []*Design, r contract.Reliance) (owner *Design) {
	if len(r.From) == 0 && (d.contract.OffersName(r.Name) || c.code[d].declares(r.Name)) {
		return nil
	}
	isNamed, isSource, mayNameModule := goesBy(r.Name), goesBy(r.From...), r.Name == strings.ToLower(r.Name)
	for _, other := range upstream {
		switch {
		case mayNameModule && isNamed(other):
			return nil
		case len(r.From) > 0 && !isSource(other):
		case other.contract == nil || other.contract.OffersName(r.Name):
			if len(r.From) > 0 || other.contract != nil {
				return nil
			}
		case len(r.From) > 0 && !c.code[other].hasFile(r.Name), len(r.From) == 0 && c.code[other].declares(r.Name):
			owner = other
		}
	}
	return owner
}

// goesBy returns a test of whether code could call a module's package or file by one of these names.
func goesBy(names ...string) func(*Design) bool {
	ids := make([]string, len(names))
	for i, name := range names {
		ids[i] = analysis.ModuleID(name)
	}
	return func(d *Design) bool {
		return slices.Contains(ids, path.Base(d.Module)) || slices.ContainsFunc(d.Paths, func(p string) bool { return slices.Contains(names, stem(p)) })
	}
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// declares reports whether the module has a top-level declaration of that name.
func (code *moduleCode) declares(name string) bool {
	if code == nil {
		return false
	}
	for _, u := range code.product {
		if slices.ContainsFunc(u.Decls[1:], func(d facts.Decl) bool { return d.Owner == 0 && d.Kind != facts.Alias && u.Text(d.Name) == name }) {
			return true
		}
	}
	return false
}

func (code *moduleCode) hasFile(name string) bool {
	if code == nil {
		return false
	}
	for _, u := range code.units {
		if u.Lang.Submodules && (stem(u.Path) == name || path.Base(parent(u.Path)) == name) {
			return true
		}
	}
	return false
}
