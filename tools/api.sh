#!/bin/sh
# Fails if blocks or tiles would break a program written for the release.
set -eu
cd "$(dirname "$0")/.."

release=a7781e21a3389a252170f57164e5219f7a3d4b29
if ! git cat-file -e "$release" 2>/dev/null; then
	echo "The check of the Go API needs commit $release. Use a git clone; in a shallow one, run: git fetch --unshallow" >&2
	exit 1
fi

old=$(mktemp -d)
trap 'rm -rf "$old"' EXIT
git archive "$release" | tar -x -C "$old"
go run -C tools/apidiff . "$old" "$PWD" ./blocks ./tiles
