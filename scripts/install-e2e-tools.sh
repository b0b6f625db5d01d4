#!/bin/sh
# Installs the real programs that the end-to-end tests drive, and links them
# into .tools/bin. Does nothing for a tool that is already there.
#
# Needs node and npm. Neovim is $NVIM_BIN, else an nvim 0.11+ on PATH, else
# conda-forge's, through micromamba.
set -eu

OPENCODE_VERSION=1.19.5
CLAUDE_ADAPTER_VERSION=0.117.1

tools=$(cd "$(dirname "$0")/.." && pwd)/.tools
mkdir -p "$tools/bin"

fail() {
	echo "install-e2e-tools: $*" >&2
	exit 1
}

need() {
	command -v "$1" >/dev/null || fail "$1 is needed to $2"
}

# link NAME TARGET
link() {
	[ -x "$2" ] || fail "$1 was not installed at $2"
	ln -sfn "$2" "$tools/bin/$1"
}

# install_npm FOLDER PACKAGE@VERSION
install_npm() {
	[ "$(cat "$tools/$1/installed" 2>/dev/null)" != "$2" ] || return 0
	need npm "install $2"
	rm -rf "${tools:?}/$1"
	npm install --ignore-scripts --no-audit --no-fund --no-package-lock --loglevel error --prefix "$tools/$1" "$2"
	echo "$2" >"$tools/$1/installed"
}

suitable_nvim() {
	"$1" --clean --headless -c 'if has("nvim-0.11") | quit | else | cquit | endif' </dev/null >/dev/null 2>&1
}

need node "run the agents"
link node "$(node -p process.execPath)"

install_npm opencode "opencode-ai@$OPENCODE_VERSION"
link opencode "$tools/opencode/node_modules/opencode-$(node -p 'process.platform + "-" + process.arch')/bin/opencode"

install_npm claude "@agentclientprotocol/claude-agent-acp@$CLAUDE_ADAPTER_VERSION"
link claude-agent-acp "$tools/claude/node_modules/.bin/claude-agent-acp"

if [ -n "${NVIM_BIN:-}" ]; then
	suitable_nvim "$NVIM_BIN" || fail "NVIM_BIN must name Neovim 0.11 or later"
	link nvim "$(realpath "$(command -v "$NVIM_BIN")")"
elif suitable_nvim "$tools/bin/nvim"; then
	:
elif suitable_nvim nvim; then
	link nvim "$(realpath "$(command -v nvim)")"
else
	need micromamba "install Neovim (or set NVIM_BIN to Neovim 0.11 or later)"
	rm -rf "${tools:?}/nvim"
	micromamba create --yes --quiet --prefix "$tools/nvim" --override-channels --channel conda-forge 'nvim>=0.11'
	link nvim "$tools/nvim/bin/nvim"
fi
