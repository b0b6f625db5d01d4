package resolve

// Referent returns the project declaration that a file's reference certainly denotes.
func (p *Program) Referent(u *Unit, ref uint32) (Decl, bool) {
	links := p.Links(u)
	links.referentsOnce.Do(func() {
		links.referents = make([]uint32, len(u.Refs))
		for i := len(links.symbols); i > 0; i-- {
			for _, e := range links.edgesAt(i - 1) {
				if e.manner&(Possible|Constructor) == 0 {
					links.referents[e.ref] = uint32(i)
				}
			}
		}
	})
	if links.referents[ref] == 0 {
		return Decl{}, false
	}
	return p.Declaration(links.symbols[links.referents[ref]-1], u)
}
