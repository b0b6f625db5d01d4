#!/bin/sh
# Retakes docs/images/vscode.png, by running the end-to-end story in VS Code.
set -eu

cd "$(dirname "$0")/.."
scripts/install-e2e-tools.sh
go test -tags e2e -count 1 -timeout 20m -run TestVSCodePlaysTheEditorLoop ./e2e
cp .tools/screenshots/map.png docs/images/vscode.png
