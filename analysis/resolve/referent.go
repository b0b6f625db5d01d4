package resolve

import "slices"

// Referent returns the project declaration that a file's reference certainly denotes.
func (p *Program) Referent(u *Unit, ref uint32) (Decl, bool) {
	links := p.Links(u)
	at := slices.IndexFunc(links.edges, func(e edge) bool { return e.ref == ref && e.manner&(Possible|Constructor) == 0 })
	if at < 0 {
		return Decl{}, false
	}
	next, _ := slices.BinarySearch(links.starts, uint32(at)+1)
	return p.Declaration(links.symbols[next-1], u)
}
