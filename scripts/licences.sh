#!/bin/sh
# Prints the licences of the libraries inside the lintel binary, which ask to travel with it.
set -eu

cd "$(dirname "$0")/.."

modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/lintel)
printf 'Go %s\n%s\n' "$(go env GOROOT)" "$modules" | sort -u | while read -r module folder; do
	printf '# %s\n\n' "$module"
	for file in "$folder"/[Ll][Ii][Cc][Ee][Nn]* "$folder"/COPYING* "$folder"/NOTICE*; do
		[ ! -f "$file" ] || cat "$file"
	done
	printf '\n'
done

printf '# Cytoscape.js, in the map page\n\n'
sed -n '2,/^\*\//p' internal/project/projectmap/page/map.min.js
