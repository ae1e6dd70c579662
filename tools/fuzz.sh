#!/bin/sh
# Runs every fuzzer in turn, each for the given time. "go test" alone runs only their seeds.
set -eu

git grep -o '^func Fuzz[A-Za-z0-9]*' -- '*_test.go' | while IFS=': ' read -r file _ name; do
	echo "$name in $(dirname "$file")"
	go test "./$(dirname "$file")" -run '^$' -fuzz "^$name\$" -fuzztime "${1:-30s}"
done
