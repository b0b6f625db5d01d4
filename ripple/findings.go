package ripple

import (
	"context"
	"fmt"
	"slices"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/finding"
	"lintel/internal/source"
)

// Findings returns the ripple diagnostics. sinceHead and sinceFork compare one
// snapshot with HEAD and with where the branch began; they may be the same.
func Findings(ctx context.Context, sinceHead, sinceFork *Diff, modules analysis.Modules) ([]finding.Finding, error) {
	j := &judge{Diff: sinceHead, head: sinceHead, judged: map[source.Location]bool{}, families: map[parameterType]facts.Family{}}
	j.judgeAll()
	if sinceFork != sinceHead {
		j.Diff = sinceFork
		j.judgeAll()
	}
	findings := j.broken
	for _, review := range j.reviews {
		if !j.judged[review.At] {
			j.judged[review.At] = true
			findings = append(findings, review)
		}
	}
	impacts, err := sinceHead.impacts(ctx, modules)
	return slices.Concat(findings, impacts, sinceHead.routeImpacts(modules)), err
}

// judge decides, use by use, between broken, worth a review, and fine.
type judge struct {
	*Diff
	head            *Diff
	broken, reviews []finding.Finding
	judged          map[source.Location]bool
	families        map[parameterType]facts.Family
}

func (j *judge) judgeAll() {
	for _, lost := range j.lost {
		j.judgeLost(lost)
	}
	for _, c := range j.changes {
		if c.kind == Signature || c.kind == Added && !c.inner {
			j.judgeUses(c)
		}
		j.judgeDefinition(c)
		if c.kind == Body && len(c.new) < len(c.old) {
			j.judgeLostTwin(c)
		}
		if c.kind == Signature && c.new[0].Unit.Lang.ChoosesOverloads {
			j.judgeOverloadOverrides(c)
		} else if c.kind == Signature && !c.new[0].Unit.Lang.Embedding {
			j.judgeOverrides(c.new[0])
		}
	}
	j.judgeImplementations()
	j.judgeRequests()
}

// report raises ripple-broken if it is certain, and otherwise ripple-review for what changed since HEAD.
func (j *judge) report(certain bool, at source.Location, message string, related []finding.Related) {
	f := finding.Finding{Code: finding.RippleBroken, Severity: finding.Warning, At: at, Message: message, Related: related}
	switch {
	case j.judged[at]:
	case certain:
		j.judged[at] = true
		j.broken = append(j.broken, f)
	case j.Diff == j.head:
		f.Code, f.Severity = finding.RippleReview, finding.Information
		j.reviews = append(j.reviews, f)
	}
}

func (d *Diff) place(at resolve.Use) source.Location { return d.after.Locate(at.Unit, at.Span()) }

func (d *Diff) placeOf(decl resolve.Decl) source.Location {
	return d.after.Locate(decl.Unit, decl.NameSpan())
}

func (d *Diff) pointAt(decl resolve.Decl, message string) []finding.Related {
	return []finding.Related{{At: d.placeOf(decl), Message: message}}
}

func (j *judge) judgeLost(lost lostUse) {
	ref := lost.Ref()
	if ref.Guarded || !j.isSettled(lost.Use) || ref.Kind == facts.Assigned && lost.Unit.Lang.OpenClasses {
		return
	}
	message, related := j.explainLoss(lost)
	if message == "" {
		return
	}
	certain := lost.certain && !j.maySurvive(lost) && !j.isOutOfSight(lost) && !j.mayBePreprocessed(lost) && !j.after.MaySupply(j.before, lost.former)
	if certain || j.isUnedited(lost.Use) {
		if !certain {
			message += ", so check that something else supplies it"
		}
		j.report(certain, j.place(lost.Use), message, related)
	}
}

// explainLoss returns no message where the fault lies in the use's own file, which is the compiler's business.
func (j *judge) explainLoss(lost lostUse) (message string, related []finding.Related) {
	name, home := j.before.QualifiedName(lost.former), lost.former.Unit.Path
	c := j.bySymbol[lost.former.Symbol()]
	switch op := lost.Unit.Exprs[lost.Ref().Expr].Op; {
	case lost.former.ID == 0:
		return fmt.Sprintf("%s is no longer there; update or remove this import", lost.Unit.Text(lost.Ref().Name)), nil
	case c != nil && c.kind == Renamed:
		renamed := j.after.QualifiedName(c.new[0])
		return fmt.Sprintf("%s was renamed to %s", name, renamed), j.pointAt(c.new[0], renamed+" is declared here")
	case c != nil && c.movedTo.Unit != nil:
		return fmt.Sprintf("%s moved from %s to %s", name, home, c.movedTo.Unit.Path), j.pointAt(c.movedTo, name+" is declared here")
	case c != nil && c.kind == Removed:
		if at, exists := j.whereItStood(lost.former); exists {
			related = []finding.Related{{At: at, Message: name + " stood here"}}
		}
		return fmt.Sprintf("%s was removed from %s", name, home), related
	case op.IsBareName(), lost.Unit.Lang.Includes && !lost.certain, op >= facts.OpScoped && op <= facts.OpScopedTag:
		return "", nil
	}
	if now, found := j.after.Declaration(lost.former.Symbol(), lost.Unit); found {
		related = j.pointAt(now, name+" is declared here")
	}
	if lost.former.Facts().Owner != 0 {
		if j.losesBase(lost.Unit) {
			return "", nil
		}
		return fmt.Sprintf("%s is no longer inherited here", name), related
	}
	return fmt.Sprintf("%s is no longer exported from this module", lost.Unit.Text(lost.Ref().Name)), related
}

// losesBase reports whether a file names a base class that it can no longer find, which accounts for all that it inherited.
func (j *judge) losesBase(u *resolve.Unit) bool {
	return slices.ContainsFunc(j.after.Links(u).Missing, func(missing resolve.Missing) bool { return u.Refs[missing.Ref].Kind == facts.Extends })
}

// isOutOfSight reports whether a member still stands in a type alias or literal.
// Only a type checker can be sure that a value computed from such types has lost it.
func (j *judge) isOutOfSight(lost lostUse) bool {
	member, stands := j.after.Declaration(lost.former.Symbol(), lost.Unit)
	if !stands || lost.Unit.Lang.ExactTypes {
		return false
	}
	owner, isMember := j.after.Owner(member)
	return isMember && (owner.Facts().Kind == facts.TypeAlias || owner.Facts().Kind == facts.Object)
}

// maySurvive reports whether a value may still have a member that its stated class has
// lost, because code elsewhere assigns it or a subclass has it.
func (j *judge) maySurvive(lost lostUse) bool {
	old, isMember := j.before.Owner(lost.former)
	if !isMember || !lost.Unit.Lang.OpenClasses {
		return false
	}
	if slices.ContainsFunc(j.lostBy[lost.former.Symbol()], func(at resolve.Use) bool { return at.Ref().Kind == facts.Assigned }) {
		return true
	}
	owner, found := j.after.Declaration(old.Symbol(), old.Unit)
	return found && slices.ContainsFunc(j.after.Subtypes(owner), func(below resolve.Decl) bool { return j.after.HasMember(below, lost.former.Name()) })
}

// judgeLostTwin flags the uses of a symbol that is left only in files for other builds than theirs.
func (j *judge) judgeLostTwin(c *change) {
	name := j.after.QualifiedName(c.new[0])
	for _, at := range j.after.Uses(c.new[0]) {
		serves := func(twin resolve.Decl) bool { return at.Unit.UsuallyBuiltWith(twin.Unit) }
		old := j.before.Unit(at.Unit.Path)
		if old == nil || !old.UsuallyBuiltWith(at.Unit) || slices.ContainsFunc(j.after.Declarations(c.new[0].Symbol()), serves) {
			continue
		}
		// A member may be promoted from elsewhere.
		if lost := slices.IndexFunc(c.old, serves); lost >= 0 && at.Certain() && j.isSettled(at) {
			j.report(c.new[0].Facts().Owner == 0, j.place(at), fmt.Sprintf("%s was removed from %s, and is left only for other builds", name, c.old[lost].Unit.Path),
				j.pointAt(c.new[0], name+" is declared here"))
		}
	}
}

func (j *judge) judgeUses(c *change) {
	// A symbol that is new has broken only what was written before it, or before its last commit.
	committed := c.kind == Added && j.Diff != j.head && len(j.head.before.Declarations(c.new[0].Symbol())) > 0
	if c.kind == Added && j.after.Unit(c.new[0].Unit.Path).SignatureOf(c.new[0].Facts()) == nil {
		return
	}
	if c.kind == Added && c.new[0].Unit.Lang.Includes && len(c.old) == 0 {
		return // a header outside the project may hold the overload that the call means
	}
	if c.kind == Signature && isOnlyAnnotated(c.old[0], c.new[0]) {
		return
	}
	name, today := j.after.QualifiedName(c.new[0]), j.after.Declarations(c.new[0].Symbol())
	var earlier []resolve.Decl
	if c.kind == Signature {
		earlier = j.before.Declarations(c.old[0].Symbol())
	}
	related := j.pointAt(c.new[0], name+" is declared here")
	for _, at := range j.usesOf(c) {
		if at.through.Unit != nil || at.route != "" || at.Ref().Kind == facts.Imported || at.Ref().Guarded || !j.isSettled(at.Use) {
			continue
		}
		if j.keepsOverload(at.Use, c.new[0], earlier) {
			continue
		}
		unedited := j.isUnedited(at.Use)
		made, isCall := j.callAt(at.Use)
		before, after := callables(earlier, at.Unit), callables(today, at.Unit)
		if made.positional < 0 && unedited && !j.mayForwardAnew(at.Unit, made) {
			made.positional = fixedArity(before, made)
		}
		why, certain := misfitOf(after, made)
		if why == nil && unedited {
			why, certain = j.displacement(before, after, made), true
		}
		alreadyWrong, _ := misfitOf(before, made)
		if !isCall {
			why, certain, alreadyWrong = j.misfitAsValue(before, after, at.Use), true, nil
		}
		if why == nil && isCall && unedited {
			why, certain = misfitInSomeBuild(before, after, made, at.Use), false
		}
		certain = certain && at.Manner&resolve.Configured == 0
		switch {
		case why != nil && c.kind == Added:
			if certain && at.Certain() && (unedited || committed) {
				j.report(true, j.place(at.Use), name+" "+why.always, related)
			}
		case why != nil && alreadyWrong != nil && unedited: // a test of that very error, or a call that Lintel misreads
		case why != nil && certain && at.Certain():
			j.report(true, j.place(at.Use), name+" "+why.changed, related)
		case c.kind == Added || !unedited || !at.Certain() && why == nil:
		case why != nil:
			j.report(false, j.place(at.Use), name+" "+why.changed, related)
		case !isCall || !stillFits(before, after, made):
			j.report(false, j.place(at.Use), fmt.Sprintf("The %s of %s changed; check that this use still fits", aspect(c.new[0]), name), related)
		}
	}
}

// aspect names what a declaration's signature is to its users.
func aspect(decl resolve.Decl) string {
	if kind := decl.Facts().Kind; kind == facts.Variable || kind == facts.Field {
		return "type"
	}
	return "signature"
}
