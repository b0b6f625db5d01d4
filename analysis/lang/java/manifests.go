package java

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"lintel/analysis/lang"
	"lintel/internal/source"
)

func isManifest(file string) bool {
	switch strings.TrimSuffix(path.Base(file), ".kts") {
	case "pom.xml", "build.gradle", "settings.gradle":
		return true
	}
	return isNeighbour(file)
}

// checkManifest judges only a POM, since a Gradle script is a program.
func checkManifest(file string, text []byte) error {
	if path.Base(file) != "pom.xml" {
		return nil
	}
	_, err := readPOM(text)
	if errors.Is(err, io.EOF) {
		return errors.New("it has no <project> element")
	}
	return err
}

// classPaths maps each module's folder to itself and the modules that it depends on, nearest first.
func classPaths(manifests map[string][]byte) map[string][]string {
	direct := mavenModules(manifests)
	for dir, dependencies := range gradleModules(manifests) {
		direct[dir] = append(direct[dir], dependencies...)
	}
	all := map[string][]string{}
	for dir := range direct {
		reached := []string{dir}
		for i := 0; i < len(reached); i++ {
			for _, dependency := range direct[reached[i]] {
				if !slices.Contains(reached, dependency) {
					reached = append(reached, dependency)
				}
			}
		}
		all[dir] = reached
	}
	return all
}

type artifact struct {
	Group string `xml:"groupId"`
	Name  string `xml:"artifactId"`
}

type pom struct {
	artifact
	Parent       artifact   `xml:"parent"`
	Dependencies []artifact `xml:"dependencies>dependency"`
}

func readPOM(text []byte) (p pom, err error) {
	decoder := xml.NewDecoder(bytes.NewReader(bytes.ToValidUTF8(source.TrimBOM(text), nil)))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil } // coordinates are ASCII
	err = decoder.Decode(&p)
	return p, err
}

// mavenModules returns each module's own dependencies, and then its parent, whose dependencies it inherits.
func mavenModules(manifests map[string][]byte) map[string][]string {
	poms, byName := map[string]pom{}, map[string][]string{}
	for _, file := range slices.Sorted(maps.Keys(manifests)) {
		if path.Base(file) == "pom.xml" {
			p, _ := readPOM(manifests[file]) // what can be read of it still counts
			name := strings.TrimSpace(p.Name)
			poms[path.Dir(file)], byName[name] = p, append(byName[name], path.Dir(file))
		}
	}
	modules := map[string][]string{}
	delete(byName, "") // no parent is not a parent without a name
	for dir, p := range poms {
		modules[dir] = nil
		for _, wanted := range append(p.Dependencies, p.Parent) {
			group := strings.TrimSpace(wanted.Group)
			for _, other := range byName[strings.TrimSpace(wanted.Name)] {
				if strings.Contains(group, "${") || group == strings.TrimSpace(cmp.Or(poms[other].Group, poms[other].Parent.Group)) {
					modules[dir] = append(modules[dir], other)
				}
			}
		}
	}
	return modules
}

var (
	gradleComment    = regexp.MustCompile(`(?m)(^|\s)(//[^\r\n]*|/\*(?s:.*?)\*/)`)
	gradleDependency = regexp.MustCompile(`\bproject\s*\(\s*(?:path\s*[:=]\s*)?["']([^"']+)["']|\bprojects\.([\w.]+)`)
	gradleFolder     = regexp.MustCompile(`\bproject\s*\(\s*["']([^"']+)["']\s*\)\.projectDir\s*=[^"'\n]*["'](?:\$\{?\w+\}?/)?([^"']+)["']`)
	// accessorOf spells a project's path so that :data-store:api and dataStore.api are alike.
	accessorOf = strings.NewReplacer("-", "", "_", "", ":", "/", ".", "/")
)

func gradleKey(name string) string {
	return strings.Trim(strings.ToLower(accessorOf.Replace(name)), "/")
}

// gradleModules reads the project dependencies that scripts spell out.
func gradleModules(manifests map[string][]byte) map[string][]string {
	files := slices.Sorted(maps.Keys(manifests))
	script := func(file string) string {
		return gradleComment.ReplaceAllString(string(source.TrimBOM(manifests[file])), " ")
	}
	builds := map[string]map[string]string{".": {}} // by the folder of the settings: each project's folder
	for _, file := range files {
		if strings.HasPrefix(path.Base(file), "settings.gradle") {
			builds[path.Dir(file)] = map[string]string{}
			for _, match := range gradleFolder.FindAllStringSubmatch(script(file), -1) {
				builds[path.Dir(file)][gradleKey(match[1])] = path.Join(path.Dir(file), match[2])
			}
		}
	}
	files = slices.DeleteFunc(files, func(file string) bool { return !strings.HasPrefix(path.Base(file), "build.gradle") })
	for root, projects := range builds {
		for _, file := range files {
			if within, found := strings.CutPrefix(path.Dir(file)+"/", root+"/"); found || root == "." {
				projects[gradleKey(within)] = cmp.Or(projects[gradleKey(within)], path.Dir(file))
			}
		}
	}
	modules := map[string][]string{}
	for _, file := range files {
		dir := path.Dir(file)
		projects, _ := lang.Nearest(builds, file)
		modules[dir] = nil
		for _, match := range gradleDependency.FindAllStringSubmatch(script(file), -1) {
			if other, found := projects[gradleKey(match[1]+match[2])]; found {
				modules[dir] = append(modules[dir], other)
			}
		}
	}
	return modules
}
