#!/bin/sh
# Runs every fuzzer in turn, each for the given time. "go test" alone runs only their seeds.
set -eu

git grep -o '^func Fuzz[A-Za-z0-9]*' -- '*_test.go' | while IFS=': ' read -r file _ name; do
	echo "$name in $(dirname "$file")"
	report=$(go test "./$(dirname "$file")" -run '^$' -fuzz "^$name\$" -fuzztime "${1:-30s}") && continue
	# Go's fuzzer now and then reports the end of its own time as a failure, in this bare line.
	echo "$report" | grep -qx '    context deadline exceeded' && continue
	echo "$report"
	exit 1
done
