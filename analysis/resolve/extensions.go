package resolve

import (
	"iter"
	"slices"
	"sync"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// extensionScope stands for the blocks that give a type members, wherever they are.
const extensionScope = 3

// anyType names the type of a block that extends whatever meets a bound.
const anyType = 1

// extensionIndex finds blocks by the name under which they give their type.
type extensionIndex struct {
	once    sync.Once
	byName  map[uint64][]Decl
	aliases map[uint64][]uint64 // the other names that a type is given
}

func (x *extensionIndex) named(name uint64, units []*Unit) []Decl {
	x.once.Do(func() {
		x.byName, x.aliases = map[uint64][]Decl{}, map[uint64][]uint64{}
		for _, u := range units {
			for block := range u.extensions {
				x.byName[block.typeName()] = append(x.byName[block.typeName()], block)
			}
			for alias := range u.renamings {
				if names := x.aliases[alias.typeName()]; !slices.Contains(names, alias.nameHash()) {
					x.aliases[alias.typeName()] = append(names, alias.nameHash())
				}
			}
		}
	})
	return x.byName[name]
}

func (u *Unit) extensions(yield func(Decl) bool) {
	for id := 0; u.Lang.Extensions && id < len(u.Decls); id++ {
		if u.Decls[id].Has(facts.Extension) && !yield(Decl{u, facts.DeclID(id)}) {
			return
		}
	}
}

// renamings yields the aliases and imports that give a type a name other than its own.
func (u *Unit) renamings(yield func(Decl) bool) {
	for id := 0; u.Lang.Extensions && id < len(u.Decls); id++ {
		d := Decl{u, facts.DeclID(id)}
		if f := d.Facts(); f.Kind != facts.TypeAlias && f.Kind != facts.Alias || u.Decls[f.Parent].Has(facts.Extension) {
			continue
		}
		if name := d.typeName(); name > anyType && name != d.nameHash() && !yield(d) {
			return
		}
	}
}

// typeName hashes the last name in a block's type.
func (d Decl) typeName() uint64 {
	u := d.Unit
	for e := u.Exprs[d.Facts().Type]; ; e = u.Exprs[e.A] {
		switch e.Op {
		case facts.OpInstance, facts.OpBinding:
		case facts.OpTypeParam:
			return anyType
		case facts.OpTypeItem, facts.OpBuiltin:
			return u.Names[e.A].Hash
		case facts.OpMember, facts.OpTypeMember:
			return u.Names[e.B].Hash
		case facts.OpDecl:
			return Decl{u, facts.DeclID(e.A)}.nameHash()
		default:
			return 0
		}
	}
}

// children yields what a block declares.
func (d Decl) children() iter.Seq[Decl] {
	return func(yield func(Decl) bool) {
		decls := d.Unit.Decls
		for id := d.ID + 1; int(id) < len(decls) && decls[id].Parent >= d.ID; id++ {
			if decls[id].Parent == d.ID && !yield(Decl{d.Unit, id}) {
				return
			}
		}
	}
}

func (u *update) compareExtensions(before, after *Unit) {
	if len(u.old.units) == 0 {
		return
	}
	shapes := map[uint64][2]uint64{}
	for side, unit := range [...]*Unit{before, after} {
		if unit == nil {
			continue
		}
		note := func(key uint64, d *facts.Decl, block Decl) {
			pair := shapes[key]
			pair[side] = syntax.Mix(pair[side], syntax.Mix(d.Key+block.Facts().Key, d.Shape))
			shapes[key] = pair
		}
		for alias := range unit.renamings {
			note(alias.typeName(), alias.Facts(), alias)
		}
		for block := range unit.extensions {
			note(block.typeName(), block.Facts(), block)
			for member := range block.children() {
				note(syntax.Mix(block.typeName(), member.nameHash()), member.Facts(), block)
			}
		}
	}
	for key, pair := range shapes {
		if pair[0] != pair[1] {
			u.changed = append(u.changed, onName(extensionScope, key))
		}
	}
}

// blocksNamed returns the blocks that may extend a type, on the way to looking for a member.
func (r *resolver) blocksNamed(typeName uint64, n name) []Decl {
	r.dependOn(extensionScope, typeName)
	r.dependOn(extensionScope, syntax.Mix(typeName, n.hash))
	blocks := r.program.extensions.named(typeName, r.program.units)
	for _, alias := range r.program.extensions.aliases[typeName] {
		r.dependOn(extensionScope, alias)
		r.dependOn(extensionScope, syntax.Mix(alias, n.hash))
		if more := r.program.extensions.byName[alias]; more != nil {
			blocks = slices.Concat(blocks, more)
		}
	}
	if builtin := r.extensions.named(typeName, r.builtins.units); builtin != nil {
		return slices.Concat(builtin, blocks)
	}
	return blocks
}

// extended returns the project type that a block gives members to.
func (p *Program) extended(block Decl) (Decl, bool) {
	r := p.newResolver(block.Unit)
	defer r.release()
	if v := r.eval(block.Unit, block.Facts().Type, nil); v.kind == instance && v.unit.stub == nil && block.typeName() != anyType {
		return v.decl(), true
	}
	return Decl{}, false
}

func (p *Program) extendedMembers(d Decl) []Decl {
	members := slices.DeleteFunc(slices.Clone(p.scopeOf(d.Unit).membersOf(d.Facts().Key)),
		func(member Decl) bool { return member.Unit.Decls[member.Facts().Parent].Has(facts.Extension) })
	r := p.newResolver(d.Unit)
	defer r.release()
	for _, block := range r.blocksNamed(d.nameHash(), name{}) {
		if block.Unit.stub != nil {
			continue
		}
		if owner, found := p.extended(block); found && owner.Symbol() == d.Symbol() {
			members = slices.AppendSeq(members, block.children())
		}
	}
	return members
}

// implemented returns the member of an interface that a block's member supplies.
func (p *Program) implemented(member Decl) []Decl {
	r := p.newResolver(member.Unit)
	defer r.release()
	if block := (Decl{member.Unit, member.Facts().Parent}); block.Facts().Has(facts.Extension) {
		if t := r.ownMember(r.promised(block, nil), name{hash: member.nameHash()}, facts.Values); t != nil && t.decl.Unit.stub == nil {
			return []Decl{t.decl}
		}
	}
	return nil
}

// promised returns the interface that a block implements, or nothing.
func (r *resolver) promised(block Decl, in *env) *value {
	if promises := block.Unit.List(block.Facts().Promises); len(promises) > 0 {
		return r.eval(block.Unit, promises[0], in)
	}
	return nothingValue
}

// blockAround returns the innermost block whose heading holds a use.
func blockAround(use Use) (block Decl, found bool) {
	for d := range use.Unit.extensions {
		if span := d.Facts().Span; use.Ref().Kind == facts.Implements && span.Start <= use.Ref().Start && use.Ref().Start < span.End {
			block, found = d, true
		}
	}
	return block, found
}
