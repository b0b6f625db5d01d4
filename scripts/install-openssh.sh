#!/bin/sh
# Installs OpenSSH's client and server from conda-forge into .tools, for the
# end-to-end test of the SSH executor. Does nothing if they are already there.
set -eu

prefix=$(cd "$(dirname "$0")/.." && pwd -P)/.tools/openssh

if [ ! -x "$prefix/bin/sshd" ]; then
	command -v micromamba >/dev/null || {
		echo "install-openssh: micromamba is needed to install OpenSSH" >&2
		exit 1
	}
	rm -rf "$prefix"
	micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge openssh
fi
