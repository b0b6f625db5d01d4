#!/bin/sh
# Checks the GitHub workflows with actionlint, and their shell with ShellCheck.
# Installs both from conda-forge into .tools on first use, which needs micromamba.
set -eu

PACKAGES="actionlint=1.7.12 shellcheck=0.11.0"

cd "$(dirname "$0")/.."
linters=$PWD/.tools/actionlint

if [ "$(cat "$linters/installed" 2>/dev/null)" != "$PACKAGES" ]; then
	rm -rf "$linters"
	# shellcheck disable=SC2086
	micromamba create --yes --quiet --prefix "$linters" --override-channels --channel conda-forge $PACKAGES
	echo "$PACKAGES" >"$linters/installed"
fi

"$linters/bin/actionlint" -shellcheck "$linters/bin/shellcheck" .github/workflows/*.yml
