package autopilot

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"lintel/designdocs/baseline"
	"lintel/internal/confined"
	"lintel/internal/git"
)

// catchUp gives the branch the checkout's commits. It starts from HEAD if there is no branch, or if HEAD has all of it.
func (c *change) catchUp(ctx context.Context) error {
	head, err := c.h.repo.Commit(ctx, "HEAD")
	if err != nil {
		return err
	}
	checkout, err := c.h.repo.CheckedOut(ctx)
	if err != nil {
		return err
	}
	base, _ := c.h.repo.MergeBase(ctx, head, c.tip) // it fails if either is missing
	next := head
	switch {
	case c.tip == "":
		c.forget()
		if c.edit != nil {
			c.edit.taken.Fork = head
		}
		if head == "" {
			next, err = c.h.objects.FirstCommit(ctx, recordsPrefix+"begin")
		}
		c.say("%s starts from %.8s.", Branch, next)
	case base == c.tip && head != c.tip:
		c.say("%s starts from %.8s.", Branch, next)
	case base == "" || base == head:
		if head == c.tip {
			c.Source = checkout.Branch
		}
		return ctx.Err()
	default:
		next, err = c.mergeHead(ctx, base, head, checkout.Branch)
	}
	if err != nil || next == "" {
		return err
	}
	c.parent, c.Code, c.Source = next, next, checkout.Branch
	file := ""
	if current := c.plan(); current != nil {
		file = current.File
	}
	_, inCheckout, _ := checkoutPlan(confined.FS(c.h.repo.Root), file)                 // one that cannot be read has stopped the loop
	if c.live, err = c.h.planAt(ctx, next, file); c.live == nil && inCheckout == nil { // they have removed the finished plan
		c.forget()
		c.next = nil
	}
	return err
}

// mergeHead returns a commit that merges HEAD into the branch, or "" with a note that says why there is none.
func (c *change) mergeHead(ctx context.Context, base, head, checkedOut string) (string, error) {
	if c.Source != "" && c.Source != checkedOut {
		unmerged, err := c.h.objects.Changes(ctx, base, c.tip)
		if err != nil || slices.ContainsFunc(unmerged, func(change git.Change) bool { return change.Path != handoffFile }) {
			c.say("%s builds on %s, which is not checked out, so it takes none of the checkout's commits.", Branch, c.Source)
			return "", err
		}
	}
	tree, conflicts, err := c.h.objects.Replay(ctx, base, c.tip, head)
	if err != nil {
		return "", err
	}
	// The handoff is rewritten at the next stop, and the plan's edits and a start's designs are taken from the checkout.
	conflicts = slices.DeleteFunc(conflicts, func(file string) bool {
		return file == handoffFile || c.live != nil && file == c.live.File || c.entry.Action == Begin && slices.Contains(c.Copied, file)
	})
	if len(conflicts) > 0 {
		c.say("%s lacks your new commits, which conflict with it in %s; merge one into the other yourself.", Branch, some(conflicts))
		return "", nil
	}
	if c.live != nil {
		if tree, err = c.keepPlan(ctx, tree, base); err != nil {
			return "", err
		}
	}
	if c.Taken.Fork = head; c.edit != nil {
		c.edit.taken.Fork = head
	}
	c.say("Merged your commits up to %.8s into %s.", head, Branch)
	return c.h.objects.Commit(ctx, tree, c.tip, recordsPrefix+"merge "+cmp.Or(checkedOut, "HEAD"), head)
}

// keepPlan gives a merged tree the live plan, unless the user has merged all of that and then removed it.
func (c *change) keepPlan(ctx context.Context, tree, base string) (string, error) {
	merged, err := c.h.objects.File(ctx, tree, c.live.File)
	if err != nil {
		return "", err
	}
	shared, err := c.h.objects.File(ctx, base, c.live.File)
	if err != nil || merged == nil && slices.Equal(shared, c.live.Text) {
		return tree, err
	}
	return c.h.objects.Put(ctx, tree, map[string][]byte{c.live.File: c.live.Text})
}

// forget drops all that belongs to one plan.
func (c *change) forget() {
	c.Tasks, c.Latched, c.Taken = map[string]*record{}, Latches{}, taken{}
}

// takeDesigns gives the branch the checkout's designs, approvals and settings, which no agent may change.
// The tasks that waited for a design are then tried again.
func (c *change) takeDesigns(ctx context.Context, s *sight) error {
	changes, err := c.h.objects.Changes(ctx, c.parent, s.seen)
	if changes = slices.DeleteFunc(changes, func(change git.Change) bool { return !s.copies(change.Path) }); err == nil && len(changes) > 0 {
		changes, err = c.fromCheckout(ctx, s, changes)
	}
	if err != nil {
		return err
	}
	if c.Approvals = s.approvals; len(changes) == 0 {
		return nil
	}
	c.say("Took the checkout's designs, approvals and settings.")
	for i := 0; c.next != nil && i < len(c.next.Tasks); i++ {
		if id := c.next.Tasks[i].ID; c.peek(id).Gated {
			c.unblock(id)
		}
	}
	c.tree, err = c.h.objects.Amend(ctx, c.parent, changes)
	return err
}

// copies reports whether a file reaches the branch from the checkout without being committed.
func (s *sight) copies(file string) bool {
	return file == baseline.File || s.view.Designs.Governs(file)
}

// fromCheckout keeps the differences that the checkout has made, and so spares what a person has committed on the branch.
func (c *change) fromCheckout(ctx context.Context, s *sight, differences []git.Change) ([]git.Change, error) {
	if fork, _ := c.h.repo.MergeBase(ctx, "HEAD", c.parent); fork != "" { // it fails before the first commit
		since, err := c.changed(ctx, fork, s.seen)
		if err != nil {
			return nil, err
		}
		theirs := setOf(since, c.Copied)
		differences = slices.DeleteFunc(differences, func(change git.Change) bool { return !theirs[change.Path] })
	}
	for _, change := range differences {
		if !slices.Contains(c.Copied, change.Path) {
			c.Copied = append(c.Copied, change.Path)
		}
	}
	return differences, nil
}

// changed lists the files that differ between two trees or commits.
func (c *change) changed(ctx context.Context, from, to string) (files []string, err error) {
	changes, err := c.h.objects.Changes(ctx, from, to)
	for _, change := range changes {
		files = append(files, change.Path)
	}
	return files, err
}

// noteUncommitted names the user's changes that no agent will see.
func (c *change) noteUncommitted(ctx context.Context, s *sight) error {
	head, err := c.h.repo.Commit(ctx, "HEAD")
	if err != nil {
		return err
	}
	files, err := c.changed(ctx, cmp.Or(head, c.parent), s.seen)
	files = slices.DeleteFunc(files, func(file string) bool { return s.copies(file) || c.next != nil && file == c.next.File })
	if head != "" && len(files) > 0 {
		c.say("Its agents do not see your uncommitted changes to %s.", some(files))
	}
	return err
}

// inTheWay lists the user's uncommitted files that merging the branch would overwrite, and for which git refuses to.
func (c *change) inTheWay(ctx context.Context) ([]string, error) {
	fork, _ := c.h.repo.MergeBase(ctx, "HEAD", c.tip) // it fails before the first commit
	seen, err := c.h.store.Seen(ctx, nil)
	if err != nil || fork == "" {
		return nil, err
	}
	uncommitted, err := c.changed(ctx, "HEAD", seen)
	if err != nil {
		return nil, err
	}
	unmerged, err := c.changed(ctx, fork, c.tip)
	onBranch := setOf(unmerged)
	return slices.DeleteFunc(uncommitted, func(file string) bool { return !onBranch[file] }), err
}

// some names the first few of a list.
func some(names []string) string {
	const most = 3
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
