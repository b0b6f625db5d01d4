package permissions

import "time"

// The loop guard: an agent that keeps trying what it may not do loses that tool for a while.
const (
	maxDenials = 3
	pause      = 30 * time.Second
)

type streak struct {
	denials     int
	pausedUntil time.Time
}

func (p *Policy) pausedLocked(tool Tool) bool { return p.now().Before(p.streaks[tool].pausedUntil) }

// Record tells the loop guard how a request ended, whoever decided it. Calls made during a pause do not lengthen it.
func (p *Policy) Record(r Request, allowed bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch denials := p.streaks[r.Tool].denials + 1; {
	case allowed:
		delete(p.streaks, r.Tool)
	case p.pausedLocked(r.Tool):
	case denials < maxDenials:
		p.streaks[r.Tool] = streak{denials: denials}
	default:
		p.streaks[r.Tool] = streak{pausedUntil: p.now().Add(pause)}
	}
}

// Remember allows requests like r from now on: after a write inside the
// worktree, every such write; otherwise the same command, path or address.
func (p *Policy) Remember(r Request) { p.answer(r, Allow) }

// Refuse denies the same command, path or address from now on.
func (p *Policy) Refuse(r Request) { p.answer(r, Deny) }

// answer covers only the parts that were in question: refusing `ls && make` leaves ls alone.
func (p *Policy) answer(r Request, verdict Verdict) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, a := range p.actions(r) {
		if v, _ := p.judgeLocked(a); v == Ask && a.target != "" {
			if verdict == Deny {
				p.answers[kind{a.tool, a.target}] = Deny
			} else {
				p.answers[a.kind()] = Allow
			}
		}
	}
}

func (p *Policy) answeredLocked(a action) (Verdict, bool) {
	if verdict, found := p.answers[kind{a.tool, a.target}]; found {
		return verdict, true
	}
	verdict, found := p.answers[a.kind()]
	return verdict, found
}
