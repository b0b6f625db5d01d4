package project

import (
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"lintel/ripple"
)

// javaTest runs a class or one method with the module's build tool, through its wrapper if it has one.
func (v *View) javaTest(files fs.FS, test ripple.Test) *TestCommand {
	dir, found := nearestHolding(files, path.Dir(test.File), "pom.xml", "build.gradle", "build.gradle.kts")
	if !found {
		return nil
	}
	class, method := strings.TrimSuffix(path.Base(test.File), ".java"), ""
	if cut := strings.LastIndexByte(test.Name, '.'); cut >= 0 {
		class, method = strings.ReplaceAll(test.Name[:cut], ".", "$"), test.Name[cut+1:]
	}
	tool := func(name, wrapper string) string {
		if home, found := nearestHolding(files, dir, wrapper); found {
			return filepath.Join(v.Repo.Root, home, wrapper)
		}
		return name
	}
	if _, err := fs.Stat(files, path.Join(dir, "pom.xml")); err != nil {
		return &TestCommand{[]string{tool("gradle", "gradlew"), "test", "--tests=" + strings.TrimSuffix(class+"."+method, ".")}, dir}
	}
	argv := []string{tool("mvn", "mvnw"), "test", "-Dtest=" + strings.TrimSuffix(class+"#"+method, "#")}
	top := dir
	for top != "." {
		above, found := nearestHolding(files, path.Dir(top), "pom.xml")
		if !found {
			break
		}
		top = above
	}
	if top != dir { // the modules that it depends on are built first, and lack the test
		argv = append(argv, "-pl", relativeTo(top, dir), "-am", "-Dsurefire.failIfNoSpecifiedTests=false")
	}
	return &TestCommand{argv, top}
}
