#!/bin/sh
# Installs what drives the VS Code extension in the end-to-end tests: its npm
# packages, code-server from conda-forge, and a link to Chromium.
#
# Chromium is $CHROMIUM_BIN, else Debian's, which root installs when it is absent.
set -eu

CODE_SERVER_VERSION=4.114.0
DEBIAN_CHROMIUM=/usr/lib/chromium/chromium # not its wrapper script, which needs more of PATH than the tests have

cd "$(dirname "$0")/.."
tools=$PWD/.tools
mkdir -p "$tools/bin"

fail() {
	echo "install-vscode-tools: $*" >&2
	exit 1
}

scripts/npm-vscode.sh

if [ "$(cat "$tools/code-server/installed" 2>/dev/null)" != "$CODE_SERVER_VERSION" ]; then
	command -v micromamba >/dev/null || fail "micromamba is needed to install code-server"
	rm -rf "${tools:?}/code-server"
	micromamba create --yes --quiet --prefix "$tools/code-server" --override-channels --channel conda-forge \
		"code-server=$CODE_SERVER_VERSION" 'nodejs>=22.18'
	echo "$CODE_SERVER_VERSION" >"$tools/code-server/installed"
fi

if [ -z "${CHROMIUM_BIN:-}" ] && [ ! -x "$DEBIAN_CHROMIUM" ]; then
	[ "$(id -u)" -eq 0 ] || fail "install Debian's package chromium, or set CHROMIUM_BIN to a Chromium or Chrome program"
	apt-get -o DPkg::Lock::Timeout=300 update -qq
	DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install --yes -qq chromium
fi
chromium=$(command -v "${CHROMIUM_BIN:-$DEBIAN_CHROMIUM}") || fail "${CHROMIUM_BIN:-$DEBIAN_CHROMIUM} is not a program"
ln -sfn "$(realpath "$chromium")" "$tools/bin/chromium"
