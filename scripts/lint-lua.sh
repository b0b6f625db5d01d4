#!/bin/sh
# Checks the Lua's layout with StyLua, and its types against Neovim's API with
# lua-language-server. Installs both from conda-forge into .tools on first use.
#
# Needs micromamba, and the Neovim that scripts/install-e2e-tools.sh links.
set -eu

PACKAGES="lua-language-server=3.17.1 stylua=2.5.2"

cd "$(dirname "$0")/.."
tools=$PWD/.tools
linters=$tools/luals

if [ ! -x "$tools/bin/nvim" ]; then
	scripts/install-e2e-tools.sh
fi
if [ "$(cat "$linters/installed" 2>/dev/null)" != "$PACKAGES" ]; then
	rm -rf "$linters"
	# shellcheck disable=SC2086
	micromamba create --yes --quiet --prefix "$linters" --override-channels --channel conda-forge $PACKAGES
	echo "$PACKAGES" >"$linters/installed"
fi

VIMRUNTIME=$("$tools/bin/nvim" --clean --headless -c 'lua io.write(vim.env.VIMRUNTIME)' -c quit </dev/null)
export VIMRUNTIME

for folder in editors/nvim e2e/nvim; do
	"$linters/bin/stylua" --check --config-path editors/nvim/stylua.toml "$folder"
	"$linters/bin/lua-language-server" --check "$folder" --checklevel Hint \
		--configpath "$PWD/editors/nvim/.luarc.json" --logpath "$linters/log" --metapath "$linters/meta"
done
