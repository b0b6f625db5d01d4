#!/bin/sh
# Installs the VS Code extension's npm packages unless they match the lock file,
# and then runs the npm script that the argument names, if there is one.
set -eu

cd "${0%/*}/../editors/vscode"

if [ "$(cat node_modules/.installed-lock.json 2>/dev/null)" != "$(cat package-lock.json)" ]; then
	command -v npm >/dev/null || {
		echo "npm-vscode: npm is needed to build the VS Code extension" >&2
		exit 1
	}
	npm ci --no-audit --no-fund --loglevel error >&2
	cp package-lock.json node_modules/.installed-lock.json
fi

[ $# -eq 0 ] || exec npm run --silent "$1"
