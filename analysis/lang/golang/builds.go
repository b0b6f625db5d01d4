package golang

import (
	"go/build/constraint"
	"path"
	"runtime"
	"slices"
	"strings"

	"lintel/analysis/facts"
)

// platform is one configuration that code may be built in.
type platform struct {
	os, arch   string
	cgo        bool
	customTags bool // every tag that the project made up is set
}

var (
	unixes = strings.Fields("aix android darwin dragonfly freebsd hurd illumos ios linux netbsd openbsd solaris")
	oses   = append(strings.Fields("js nacl plan9 wasip1 windows zos"), unixes...)
	arches = strings.Fields("386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x sparc64 wasm")

	basedOn = map[string]string{"android": "linux", "illumos": "solaris", "ios": "darwin"}

	// platforms starts with this machine, so that it decides between twins where nothing else does.
	platforms = func() []platform {
		all := []platform{
			{runtime.GOOS, runtime.GOARCH, true, false},
			{runtime.GOOS, runtime.GOARCH, false, false},
			{runtime.GOOS, runtime.GOARCH, true, true},
			{"js", "wasm", false, false}, {"wasip1", "wasm", false, false}, {"aix", "ppc64", true, false},
			{"darwin", "arm64", true, false}, {"windows", "arm64", true, false}, {"windows", "386", true, false},
		}
		for _, os := range oses {
			all = append(all, platform{os, "amd64", true, false})
		}
		for _, arch := range arches {
			all = append(all, platform{"linux", arch, true, false})
		}
		return all
	}()
)

func (p platform) has(tag string) bool {
	switch {
	case tag == "unix":
		return slices.Contains(unixes, p.os)
	case slices.Contains(oses, tag):
		return tag == p.os || tag == basedOn[p.os]
	case slices.Contains(arches, tag):
		return tag == p.arch
	case tag == "cgo":
		return p.cgo
	case tag == "gc", strings.HasPrefix(tag, "go1."):
		return true
	}
	return p.customTags && tag != "ignore" && tag != "gccgo"
}

// builds returns the platforms that a file's name and //go:build line allow.
func builds(file string, f *facts.Facts) uint64 {
	tags := nameTags(path.Base(file))
	if len(tags) == 0 && f.Constraint == 0 {
		return ^uint64(0)
	}
	condition, _ := constraint.Parse(f.Text(f.Constraint))
	var mask uint64
	for i, p := range platforms {
		if !slices.ContainsFunc(tags, func(tag string) bool { return !p.has(tag) }) && (condition == nil || condition.Eval(p.has)) {
			mask |= 1 << i
		}
	}
	return mask
}

// nameTags reads the _GOOS_GOARCH at the end of a file's name.
func nameTags(name string) (tags []string) {
	name, _, _ = strings.Cut(name, ".")
	parts := strings.Split(strings.TrimSuffix(name, "_test"), "_")[1:]
	for _, known := range [][]string{arches, oses} {
		if last := len(parts) - 1; last >= 0 && slices.Contains(known, parts[last]) {
			tags, parts = append(tags, parts[last]), parts[:last]
		}
	}
	return tags
}
