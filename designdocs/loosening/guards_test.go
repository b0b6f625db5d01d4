package loosening

import (
	"testing"
	"testing/fstest"
)

func TestPipelinesOfEachServiceGuardTheGate(t *testing.T) {
	for file, want := range map[string]bool{
		".github/workflows/gate.yml": true, ".gitea/workflows/gate.yaml": true, ".forgejo/workflows/gate.yml": true,
		".circleci/config.yml": true, ".buildkite/steps/gate.sh": true, ".woodpecker/gate.yaml": true, ".woodpecker.yml": true,
		".gitlab-ci.yml": true, ".travis.yml": true, ".drone.yml": true, "azure-pipelines.yml": true,
		"bitbucket-pipelines.yml": true, "Jenkinsfile": true,
		".github/workflows/README.md": false, ".github/workflows/gate.yml.off": false, "docs/Jenkinsfile": false, "gate.yml": false,
	} {
		project := fstest.MapFS{file: {Data: []byte("run: lintel check --base main\n")}}
		if found := Pipelines(project)[file] != nil; found != want || Guards(file) != want {
			t.Errorf("%s: found %v and guards %v, want %v", file, found, Guards(file), want)
		}
	}
}
