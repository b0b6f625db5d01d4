VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
GOFLAGS_RELEASE := -trimpath -ldflags "-X main.version=$(VERSION)"
GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/golangci-$(GOLANGCI_VERSION)/golangci-lint

.PHONY: build install demo test race lint e2e bench

build:
	go build $(GOFLAGS_RELEASE) -o bin/lintel ./cmd/lintel

install:
	go install $(GOFLAGS_RELEASE) ./cmd/lintel
	@echo "Installed $$(go list -f '{{.Target}}' ./cmd/lintel)"

demo: build
	go run ./cmd/demo bin/lintel testdata/sample

test:
	go test ./...

race:
	go test -race -timeout 30m ./...

lint: $(GOLANGCI)
	$(GOLANGCI) run
	scripts/lint-lua.sh
	scripts/npm-vscode.sh lint

$(GOLANGCI):
	GOBIN=$(abspath $(@D)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

e2e:
	scripts/install-e2e-tools.sh
	go test -tags e2e -count 1 -timeout 40m -v ./e2e

bench: build
	@test -n "$(DIR)" || { echo 'usage: make bench DIR=REPOSITORY [PEER=COMMAND]' >&2; exit 2; }
	go run ./cmd/bench all -lintel bin/lintel -peer "$(PEER)" "$(DIR)"
