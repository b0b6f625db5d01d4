package resolve

import (
	"slices"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
)

// chance says whether the usual build compiles some text. That build has the macros of this
// machine, of the compilation database and of the project's own directives, and no others.
type chance uint8

const (
	never chance = iota
	unlikely
	likely
	always
)

func (c chance) opposite() chance { return always - c }

// configuration is the usual build of one file, with all that it includes.
type configuration struct {
	program *Program
	lang.Predefined
	files             map[string]*reading
	latest            map[uint64]int32 // by the hash of a macro's name, one more than its place in history
	history           []setting
	subject           string // the path of the file itself
	at                uint32 // how far that has been read
	entered, finished bool
	depth             int
	ofHeader          bool // read by itself, so with its definitions
	unsettled         bool // a header that the build writes may have defined anything
	// demanded has the macros without which the build stops at an #error. It is likely to be given them.
	demanded []uint64
}

// reading is what is known of one included file.
type reading struct {
	chances []chance // by branch, and for a guard as if it opened one
	visits  int
}

// setting is one state of a macro.
type setting struct {
	unit     *Unit
	by       *facts.Directive // nil while it is as it was predefined
	from     uint32           // in the file itself
	previous int32
	unsure   bool
}

// Bounds on the includes that are followed.
const (
	maxVisits       = 8
	maxIncludeDepth = 200
)

// usualBuild works out the resolver's file's configuration when it is first needed.
func (r *resolver) usualBuild() *configuration {
	if r.build == nil {
		r.sees(r.unit) // for its dependencies on every included file
		r.build = r.buildOf(r.unit)
	}
	return r.build
}

// buildOf reads root, which is the resolver's file or one that includes it, as far as the end of the resolver's file.
func (r *resolver) buildOf(root *Unit) *configuration {
	r.dependencies = append(r.dependencies, onLayout(root.Lang))
	var given lang.Predefined
	if compiler, ok := r.program.locators[root.Lang].(lang.Predefiner); ok {
		given = compiler.Predefined(root.Path)
	}
	c := r.configure(root, given, nil)
	if len(c.demanded) > 0 {
		c = r.configure(root, given, c.demanded)
	}
	return c
}

func (r *resolver) configure(root *Unit, given lang.Predefined, demanded []uint64) *configuration {
	c := &configuration{
		program: r.program, subject: r.unit.Path, ofHeader: root == r.unit && root.Lang.IsHeader(root.Path),
		Predefined: given, files: map[string]*reading{}, latest: map[uint64]int32{}, demanded: demanded,
	}
	c.read(root, always)
	return c
}

// demand notes the first macro that would turn a test, which as it is leads to an #error.
func (c *configuration) demand(u *Unit, test *facts.Directive) {
	const mostOperations, mostDemands = 64, 16
	if len(c.demanded) == mostDemands {
		return
	}
	failing, before := c.evaluate(u, test, 0).value != 0, len(c.demanded)
	for _, o := range u.Operations[test.First:min(test.Last, test.First+mostOperations)] {
		if o.Operator == facts.IsDefined || o.Operator == facts.ValueOf {
			if c.demanded = append(c.demanded[:before], o.Operand); c.evaluate(u, test, 0).value != 0 != failing {
				return
			}
		}
	}
	c.demanded = c.demanded[:before]
}

func (c *configuration) read(u *Unit, reached chance) {
	file := c.files[u.Path]
	if file == nil {
		file = &reading{chances: make([]chance, len(u.Directives)+1)}
		c.files[u.Path] = file
	}
	if reached > file.chances[0] {
		file.chances[0], file.visits = reached, 0
	}
	if file.visits++; file.visits <= maxVisits && c.depth < maxIncludeDepth {
		isSubject := !c.entered && u.Path == c.subject && reached >= likely
		c.depth, c.entered = c.depth+1, c.entered || isSubject
		c.follow(u, file, reached, isSubject)
		c.depth, c.finished = c.depth-1, c.finished || isSubject
	}
}

func (c *configuration) follow(u *Unit, file *reading, now chance, isSubject bool) {
	type conditional struct{ around, left chance } // left is the chance that no branch so far was taken
	var open []conditional
	for i := uint32(0); i < uint32(len(u.Directives)) && !c.finished; i++ {
		d, skip := &u.Directives[i], false
		if isSubject {
			c.at = d.Start
		}
		switch d.Kind {
		case facts.Once:
			if d.Next > 0 { // a guard, not a pragma
				open = append(open, conditional{now, now})
			}
			skip = file.chances[i+1] >= now
			file.chances[i+1] = max(file.chances[i+1], now)
		case facts.If, facts.ElseIf, facts.Else:
			if d.Kind == facts.If {
				open = append(open, conditional{now, now})
			}
			holds, group := always, &open[len(open)-1]
			if d.Kind != facts.Else && group.left != never {
				holds = c.evaluate(u, d, 0).chance()
			}
			now, group.left = min(group.left, holds), min(group.left, holds.opposite())
			file.chances[d.Branch], skip = max(file.chances[d.Branch], now), now == never
		case facts.EndIf:
			now, open = open[len(open)-1].around, open[:len(open)-1]
		case facts.Refuse:
			if now == always && d.Branch != 0 {
				c.demand(u, &u.Directives[u.Opening(d.Branch).Opener])
			}
		case facts.Define, facts.Undefine:
			c.set(u, d, now)
		case facts.Include, facts.IncludeSettings:
			if included := c.program.Unit(u.imports[d.Import].file); included != nil {
				c.read(included, now)
			} else if d.Kind == facts.IncludeSettings {
				c.unsettled = true
			}
		}
		if skip && d.Next == 0 {
			return
		} else if skip {
			i = d.Next - 1
		}
	}
}

func (c *configuration) set(u *Unit, d *facts.Directive, now chance) {
	name := u.Names[d.Name].Hash
	previous := c.latest[name]
	s := setting{unit: u, by: d}
	if now == unlikely {
		if s = (setting{}); previous > 0 {
			s = c.history[previous-1]
		}
	}
	s.from, s.previous, s.unsure = c.at, previous, now != always
	c.history = append(c.history, s)
	c.latest[name] = int32(len(c.history))
}

// chanceOf says whether a branch of a file is compiled.
func (c *configuration) chanceOf(u *Unit, branch facts.BranchID) chance {
	if file := c.files[u.Path]; file != nil && int(branch) < len(file.chances) {
		return file.chances[branch]
	}
	return never
}

// serves says whether a declaration is there for a use at a position in the file itself.
func (c *configuration) serves(d Decl, at uint32) chance {
	own := d.Facts()
	compiled := c.chanceOf(d.Unit, d.Unit.BranchAt(own.NameSpan.Start))
	if !own.Has(facts.Macro) || compiled < likely {
		return compiled
	}
	for i := c.latest[d.nameHash()]; i > 0; i = c.history[i-1].previous {
		switch s := c.history[i-1]; {
		case s.from > at:
		case s.by != nil && s.unit.Path == d.Unit.Path && s.by.Start == own.NameSpan.Start:
			return compiled
		case s.unsure:
			return unlikely
		default:
			return never
		}
	}
	return never
}

// choose is configured, in the builds that supply the declarations.
func (l *linker) choose(all []Decl, ref *facts.Ref, lent bool) (Decl, Manner) {
	if lent {
		if chosen, manner := l.agreedByHosts(all, ref); manner != Possible {
			return chosen, Configured
		}
		return Decl{}, Possible
	}
	// A file that stops at an #error by itself is meant to be read through its hosts.
	if len(l.usualBuild().demanded) > 0 && len(l.hostBuilds()) > 0 {
		if chosen, manner := l.agreedByHosts(all, ref); manner != Possible {
			return chosen, manner
		}
	}
	return l.configured(l.usualBuild(), all, ref)
}

// configured picks, among alternatives for a use, the one that the usual build has, and says in
// what manner it is used. Alternatives in one file are one symbol, as twins for two systems are.
func (l *linker) configured(c *configuration, all []Decl, ref *facts.Ref) (chosen Decl, manner Manner) {
	used := c.chanceOf(l.unit, l.unit.BranchAt(ref.Start))
	chosen = slices.MaxFunc(all, func(a, b Decl) int { return int(c.serves(a, ref.Start)) - int(c.serves(b, ref.Start)) })
	// A macro takes the calls of a function that its own file declares too.
	if at := slices.IndexFunc(all, func(d Decl) bool {
		return d.Facts().Has(facts.Macro) && d.Facts().Kind == facts.Function && d.Symbol() == chosen.Symbol() && c.serves(d, ref.Start) >= likely
	}); at >= 0 && ref.Kind == facts.Called && !chosen.Facts().Has(facts.Macro) {
		chosen = all[at]
	}
	var branches []facts.BranchID
	alone, unrivalled := true, true
	for _, d := range all {
		if d == chosen || l.isAlternative(chosen, d) {
			branches = append(branches, d.Unit.BranchAt(d.Facts().NameSpan.Start))
		} else {
			alone, unrivalled = false, unrivalled && c.serves(d, ref.Start) == never
		}
	}
	manner = Possible
	for _, branch := range joined(chosen.Unit.Facts, branches) {
		if alone && l.unit.ConditionAt(ref.Start).Implies(l.conditionOf(chosen, branch)) {
			return chosen, 0
		}
		if unrivalled && used >= likely && c.chanceOf(chosen.Unit, branch) == always && c.serves(chosen, ref.Start) >= likely {
			manner = Configured
		}
	}
	return chosen, manner
}

// isAlternative reports whether two declarations are one symbol that no call can tell apart.
func (r *resolver) isAlternative(a, b Decl) bool {
	if a.Symbol() != b.Symbol() {
		return false
	}
	return r.unit.NoOverloads || !isFunction(a) || !isFunction(b) || facts.SameParameters(a.Unit.Facts, a.Facts(), b.Unit.Facts, b.Facts())
}

// joined adds to some branches those around each conditional that offers nothing else.
func joined(f *facts.Facts, branches []facts.BranchID) []facts.BranchID {
	for i := 0; i < len(branches); i++ {
		if branches[i] == 0 {
			continue
		}
		opening := f.Opening(branches[i])
		for at := opening.Opener; !slices.Contains(branches, opening.Around); at = f.Directives[at].Next {
			d := &f.Directives[at]
			if d.Kind == facts.EndIf || d.Next == 0 || !slices.Contains(branches, d.Branch) && !isRefused(f, at) {
				break
			}
			if d.Kind == facts.Else {
				branches = append(branches, opening.Around)
			}
		}
	}
	return branches
}

// isRefused reports whether the branch that a directive opens is never compiled, or stops the build.
func isRefused(f *facts.Facts, at uint32) bool {
	d := &f.Directives[at]
	test := f.Operations[d.First:d.Last]
	return f.Directives[at+1].Kind == facts.Refuse || len(test) == 1 && test[0] == facts.Operation{}
}
