package ripple

// maxHops bounds a path, so that those along one long chain of calls do not add up to its square.
const maxHops = 100

// trail is a path by its last hop. Paths that begin alike share that part.
type trail struct {
	Hop
	before, first *trail
	length        int
}

func trailOf(hops ...Hop) *trail { return (*trail)(nil).then(hops...) }

// then returns the trail that is longer by some hops. The empty one is nil.
func (t *trail) then(hops ...Hop) *trail {
	for _, hop := range hops {
		next := &trail{Hop: hop, before: t, length: 1}
		if next.first = next; t != nil {
			next.first, next.length = t.first, t.length+1
		}
		t = next
	}
	return t
}

// hops spells a trail out. In one that is too long, the second hop stands for all that are left out.
func (t *trail) hops() []Hop {
	hops := make([]Hop, min(t.length, maxHops))
	for i, at := len(hops)-1, t; i >= 0; i, at = i-1, at.before {
		hops[i] = at.Hop
	}
	if t.length > maxHops {
		hops[0], hops[1].Symbol = t.first.Hop, "…"
	}
	return hops
}
