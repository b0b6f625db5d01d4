package analysis

// SameText reports whether two snapshots hold one text for a file. They may
// have parsed it apart, as after an edit that was undone, so their facts cannot tell.
func (s *Snapshot) SameText(other *Snapshot, file string) bool {
	a, b := s.files[file], other.files[file]
	return a != nil && b != nil && a.facts != nil && b.facts != nil && (a.facts == b.facts || a.lfBlob == b.lfBlob)
}
