#!/bin/sh
# Installs what the sandbox's end-to-end tests need into .tools, from conda-forge:
# bubblewrap, and a Python that can build an editable install without a network.
set -eu

tools=$(cd "$(dirname "$0")/.." && pwd)/.tools

if [ ! -x "$tools/sandbox/bin/bwrap" ] || [ ! -x "$tools/sandbox/bin/pytest" ]; then
	command -v micromamba >/dev/null || {
		echo "install-sandbox-tools: micromamba is needed to install bubblewrap and Python" >&2
		exit 1
	}
	rm -rf "${tools:?}/sandbox"
	micromamba create --yes --quiet --prefix "$tools/sandbox" --override-channels --channel conda-forge \
		bubblewrap 'python>=3.11' pip setuptools pytest
fi

# Not in .tools/bin, so that each test chooses whether there is a sandbox.
mkdir -p "$tools/sandbox/only-bwrap"
ln -sfn "$tools/sandbox/bin/bwrap" "$tools/sandbox/only-bwrap/bwrap"
