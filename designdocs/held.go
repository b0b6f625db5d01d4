package designdocs

// Holding lists the design files that keep paths from an earlier version, because their own cannot be read.
func (s *Set) Holding() (files []string) {
	for _, d := range s.byPath {
		if len(d.Paths) == 0 {
			files = append(files, d.File)
		}
	}
	return files
}
