package analysis

import (
	"bytes"
	"sync"
	"sync/atomic"

	"lintel/analysis/services"
	"lintel/internal/config"
)

// lazyServices works out a snapshot's service edges when they are first asked for.
type lazyServices struct {
	once   sync.Once
	edges  *services.Edges
	latest *atomic.Pointer[knownServices] // shared by related snapshots, since any of their indexes is a good start
}

type knownServices struct {
	index    *services.Index
	text     []byte // of the settings
	settings config.Services
}

func newLazyServices() *lazyServices {
	return &lazyServices{latest: new(atomic.Pointer[knownServices])}
}

func (l *lazyServices) next() *lazyServices { return &lazyServices{latest: l.latest} }

// apart starts a line of snapshots of its own, for one that differs much from those in use.
func (l *lazyServices) apart() *lazyServices {
	apart := newLazyServices()
	apart.latest.Store(l.latest.Load())
	return apart
}

// Services returns the project's routes, requests, pages and tables.
func (s *Snapshot) Services() *services.Edges {
	s.services.once.Do(func() {
		var known knownServices
		if earlier := s.services.latest.Load(); earlier != nil {
			known = *earlier
		}
		if text := s.manifests[config.ProjectFile]; !bytes.Equal(text, known.text) {
			known.text, known.settings = text, config.ServicesIn(text)
		}
		known.index = services.Project{Program: s.Program, Manifests: s.manifests, Settings: known.settings}.Index(known.index)
		s.services.edges = known.index.Edges
		s.services.latest.Store(&known)
	})
	return s.services.edges
}
