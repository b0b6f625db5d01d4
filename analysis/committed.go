package analysis

import (
	"context"
	"slices"

	"lintel/internal/git"
	"lintel/internal/parallel"
)

// Stored returns the project as git holds it in a commit or the index. It
// shares with like, a snapshot of similar content, all that the two have in common.
func (w *Workspace) Stored(ctx context.Context, like *Snapshot, entries []git.Entry) (*Snapshot, error) {
	changes, wanted := w.differences(like, entries)
	ids := make([]string, len(wanted))
	for i, entry := range wanted {
		ids[i] = entry.Blob
	}
	blobs, err := w.repo.Blobs(ctx, ids)
	if err != nil {
		return nil, err
	}
	workers := slices.Repeat([]extractor{{cache: w.cache}}, parallel.Workers())
	for i := range workers {
		defer workers[i].close()
	}
	files := make([]*file, len(wanted))
	err = parallel.For(ctx, len(wanted), func(worker, i int) {
		if text, present := blobs[wanted[i].Blob]; present {
			files[i] = workers[worker].file(wanted[i].Path, text, identify(text))
		} else {
			files[i] = &file{skipped: "not in this partial clone"}
		}
	})
	if err != nil {
		return nil, err
	}
	for i, f := range files {
		changes[wanted[i].Path] = f
	}
	if len(changes) > 0 { // ripple will need the links of both, and most can be shared
		if _, err := like.LinkAll(ctx); err != nil {
			return nil, err
		}
	}
	return like.with(changes), nil
}

// differences returns what must change in like, apart from the entries that have to be read from git.
func (w *Workspace) differences(like *Snapshot, entries []git.Entry) (changes map[string]*file, wanted []git.Entry) {
	changes = map[string]*file{}
	stored := make(map[string]bool, len(like.files))
	installed, x := installedFolders{root: w.repo.Root}, extractor{cache: w.cache}
	for _, entry := range entries {
		known := like.files[entry.Path]
		if known == nil && (!matters(entry.Path) || installed.holds(entry.Path)) {
			continue
		}
		stored[entry.Path] = true
		blob, isOurs := parseBlobID(entry.Blob)
		if known != nil && (known.identity == identity{} || isOurs && (known.blob == blob || known.lfBlob == blob)) {
			continue // the same, or one that cannot be compared anyway
		}
		if _, dialect := DialectOf(entry.Path); isOurs && dialect != nil {
			if cached := x.cached(blob, dialect); cached != nil {
				changes[entry.Path] = &file{identity: identity{blob: blob, lfBlob: blob}, facts: cached}
				continue
			}
		}
		wanted = append(wanted, entry)
	}
	for name := range like.files {
		if !stored[name] && !isIgnoredManifest(name) {
			changes[name] = nil
		}
	}
	return changes, wanted
}
