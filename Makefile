VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
GOFLAGS_RELEASE := -trimpath -ldflags "-X main.version=$(VERSION)"
BINARY := bin/lintel$(shell go env GOEXE)
VSCODE_TARGET = $(subst windows,win32,$(shell go env GOOS))-$(subst amd64,x64,$(shell go env GOARCH))
MAP_PACKAGES := editors/map/node_modules/.package-lock.json
GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/golangci-$(GOLANGCI_VERSION)/golangci-lint
GOTESTSUM_VERSION := v1.13.0
GOTESTSUM := .tools/gotestsum-$(GOTESTSUM_VERSION)/gotestsum
NEW_GIT_VERSION := 2.56.0
NEW_GIT := .tools/git-$(NEW_GIT_VERSION)

.PHONY: build install archive package map references demo test new-git race lint e2e bench

build:
	go build $(GOFLAGS_RELEASE) -o $(BINARY) ./cmd/lintel

install:
	go install $(GOFLAGS_RELEASE) ./cmd/lintel
	@echo "Installed $$(go list -f '{{.Target}}' ./cmd/lintel)"

archive: build
	scripts/package-archive.sh $(BINARY) "$(VERSION)" dist

package: archive
	scripts/licences.sh >bin/ThirdPartyNotices.txt
	scripts/package-vscode.sh $(BINARY) $(VSCODE_TARGET) dist bin/ThirdPartyNotices.txt

map: $(MAP_PACKAGES)
	npm --prefix editors/map run --silent build

$(MAP_PACKAGES): editors/map/package-lock.json
	npm --prefix editors/map ci --no-audit --no-fund --loglevel error

references:
	go test ./cmd/lintel ./internal/config ./internal/finding -run Reference -update-reference

demo: build
	go run ./cmd/demo bin/lintel testdata/sample

test:
	go test ./...

new-git: $(NEW_GIT)/bin/git
	PATH="$(abspath $(NEW_GIT))/bin:$$PATH" go test -count 1 ./internal/git/... ./agents/runs ./cmd/lintel

$(NEW_GIT)/bin/git:
	micromamba create --yes --quiet --prefix $(abspath $(NEW_GIT)) --override-channels --channel conda-forge git=$(NEW_GIT_VERSION)

# Tests start many processes, each of which would otherwise sleep for a second as it exits.
race:
	GORACE=atexit_sleep_ms=0 go test -race -timeout 30m ./...

lint: $(GOLANGCI) $(MAP_PACKAGES)
	$(GOLANGCI) run
	scripts/lint-lua.sh
	scripts/npm-vscode.sh lint
	npm --prefix editors/map run --silent lint
	go run ./cmd/platforms ./cmd/lintel
	scripts/lint-workflows.sh

$(GOLANGCI):
	GOBIN=$(abspath $(@D)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(GOTESTSUM):
	GOBIN=$(abspath $(@D)) go install gotest.tools/gotestsum@$(GOTESTSUM_VERSION)

# Real editors and agents fail by themselves now and then, so a test that fails runs once more. Every failure is printed last.
e2e: $(GOTESTSUM) $(MAP_PACKAGES)
	scripts/install-e2e-tools.sh
	$(GOTESTSUM) --format testname --rerun-fails=1 --rerun-fails-max-failures 6 --rerun-fails-run-root-test \
		--packages ./e2e/... -- -tags e2e -count 1 -timeout 40m -p 1

bench: build
	@test -n "$(DIR)" || { echo 'usage: make bench DIR=REPOSITORY [PEER=COMMAND]' >&2; exit 2; }
	go run ./cmd/bench all -lintel bin/lintel -peer "$(PEER)" "$(DIR)"
