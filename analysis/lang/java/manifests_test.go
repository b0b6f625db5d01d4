package java

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const (
	library = `<project><groupId>g</groupId><artifactId>lib</artifactId></project>`
	needs   = "<dependencies><dependency><groupId>g</groupId><artifactId>\n  lib\n</artifactId></dependency></dependencies>"
)

func TestAPOMIsReadHoweverItIsSaved(t *testing.T) {
	for spelling, text := range map[string]string{
		"clean":     "<project>" + needs + "</project>",
		"BOM":       "\ufeff<?xml version=\"1.0\"?>\r\n<project>" + needs + "</project>",
		"Latin-1":   "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><project><name>Jos\xe9 &oslash;</name>" + needs + "</project>",
		"inherited": "<project><parent><groupId>g</groupId><artifactId>base</artifactId></parent></project>",
	} {
		assert.NoError(t, checkManifest("app/pom.xml", []byte(text)), spelling)
		paths := classPaths(map[string][]byte{
			"app/pom.xml": []byte(text), "lib/pom.xml": []byte(library),
			"pom.xml": []byte("<project><groupId>g</groupId><artifactId>base</artifactId>" + needs + "</project>"),
		})
		assert.Contains(t, paths["app"], "lib", spelling)
		assert.Equal(t, []string{"lib"}, paths["lib"], spelling)
	}
}

func TestAMalformedPOMNamesItsLine(t *testing.T) {
	assert.ErrorContains(t, checkManifest("pom.xml", []byte("<project>\n<name></project>")), "line 2")
}

func TestTestsAreToldByTheirSourceSet(t *testing.T) {
	for file, want := range map[string]bool{
		"src/test/java/a/Util.java": true, "app/src/androidTest/java/A.java": true, "a/CartIT.java": true,
		"src/main/java/a/test/LoadTest.java": false, "src/a/Contest.java": false, "src/a/AUDIT.java": false,
	} {
		assert.Equal(t, want, isTest(file), file)
	}
}

// FuzzManifests checks that a module comes first on its own class path, whatever its manifests say.
func FuzzManifests(f *testing.F) {
	f.Add([]byte(library))
	f.Add([]byte("project(':a').projectDir = file('b')\nimplementation(projects.a) /* project(':b') */"))
	f.Fuzz(func(t *testing.T, text []byte) {
		paths := classPaths(map[string][]byte{"a/pom.xml": text, "b/build.gradle": text, "settings.gradle": text})
		assert.Equal(t, []string{"a", "b"}, []string{paths["a"][0], paths["b"][0]})
	})
}
