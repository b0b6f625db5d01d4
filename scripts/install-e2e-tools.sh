#!/bin/sh
# Installs the real programs that the end-to-end tests drive, and links them
# into .tools/bin. Does nothing for a tool that is already there.
#
# Needs node and npm. Codex's adapter needs Node 22: the one on PATH, else
# conda-forge's, through micromamba. Neovim is $NVIM_BIN, else an nvim 0.11+ on
# PATH, else conda-forge's.
set -eu

OPENCODE_VERSION=1.19.5
CLAUDE_ADAPTER_VERSION=0.117.1
CLAUDE_CODE_VERSION=2.1.358
CODEX_ADAPTER_VERSION=2.14.1
GEMINI_VERSION=0.72.0
NODE_FOR_CODEX_VERSION=22.22.3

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
platform=$(node -p 'process.platform + "-" + process.arch')

install_npm opencode "opencode-ai@$OPENCODE_VERSION"
link opencode "$tools/opencode/node_modules/opencode-$platform/bin/opencode"

install_npm claude "@agentclientprotocol/claude-agent-acp@$CLAUDE_ADAPTER_VERSION"
link claude-agent-acp "$tools/claude/node_modules/.bin/claude-agent-acp"

install_npm claude-code "@anthropic-ai/claude-code@$CLAUDE_CODE_VERSION"
link claude "$tools/claude-code/node_modules/@anthropic-ai/claude-code-$platform/claude"

install_npm gemini "@google/gemini-cli@$GEMINI_VERSION"
link gemini "$tools/gemini/node_modules/.bin/gemini"

install_npm codex "@agentclientprotocol/codex-acp@$CODEX_ADAPTER_VERSION"
link codex-acp "$tools/codex/node_modules/.bin/codex-acp"

if [ "$(node -p 'parseInt(process.versions.node)')" -ge 22 ]; then
	link node22 "$(node -p process.execPath)"
elif [ ! -x "$tools/bin/node22" ]; then
	need micromamba "install Node 22 (or put it on PATH)"
	rm -rf "${tools:?}/node22"
	micromamba create --yes --quiet --prefix "$tools/node22" --override-channels --channel conda-forge "nodejs=$NODE_FOR_CODEX_VERSION"
	link node22 "$tools/node22/bin/node"
fi

"$(dirname "$0")/install-sandbox-tools.sh"

"$(dirname "$0")/install-openssh.sh"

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

"$(dirname "$0")/install-vscode-tools.sh"

"$(dirname "$0")/install-helix.sh"
