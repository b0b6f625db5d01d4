#!/bin/sh
# Packs a lintel binary with its shell completions, manual, Neovim plugin and its
# libraries' licences, and prints the path of the result, OUT_DIR/lintel-VERSION-OS-ARCH.tar.gz.
# The binary must be one that this machine can run.
set -eu

[ $# -eq 3 ] || {
	echo "usage: scripts/package-archive.sh BINARY VERSION OUT_DIR" >&2
	exit 2
}

repo=$(dirname "$0")/..
name=lintel-$(printf %s "$2" | tr -c 'A-Za-z0-9.+_-' -)-$(go env GOOS)-$(go env GOARCH)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
stage=$work/$name

mkdir -p "$3" "$stage/completions" "$stage/editors"
cp "$1" "$repo/README.md" "$stage"
cp -R "$repo/docs" "$stage"
cp -R "$repo/editors/nvim" "$stage/editors"
"$1" completion bash >"$stage/completions/lintel.bash"
"$1" completion zsh >"$stage/completions/_lintel"
"$1" completion fish >"$stage/completions/lintel.fish"
"$1" completion powershell >"$stage/completions/lintel.ps1"
"$repo/scripts/licences.sh" >"$stage/ThirdPartyNotices.txt"

tar -czf - -C "$work" "$name" >"$3/$name.tar.gz"
echo "$3/$name.tar.gz"
