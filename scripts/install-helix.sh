#!/bin/sh
# Installs Helix, and the tmux that the end-to-end test drives it in, from
# conda-forge into .tools. Does nothing if they are already there.
set -eu

PACKAGES="helix=25.07.1 tmux"

tools=$(cd "$(dirname "$0")/.." && pwd)/.tools
prefix=$tools/helix

if [ "$(cat "$prefix/installed" 2>/dev/null)" != "$PACKAGES" ]; then
	rm -rf "$prefix"
	# shellcheck disable=SC2086
	micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge $PACKAGES
	echo "$PACKAGES" >"$prefix/installed"
fi
mkdir -p "$tools/bin"
ln -sfn "$prefix/bin/hx" "$tools/bin/hx"
ln -sfn "$prefix/bin/tmux" "$tools/bin/tmux"
