GOLANGCI := bin/golangci-lint
PACKAGES := web/node_modules/.package-lock.json

.PHONY: test lint test-go test-page test-bundle test-browser web format bench

# Every check. It first installs the tools that are missing.
test: lint test-go test-page test-bundle test-browser

lint: $(GOLANGCI) $(PACKAGES)
	$(GOLANGCI) run
	cd web && npm run --silent lint
	cd web && npm run --silent types

# The property tests are seeded. The heaviest searches skip under -race, so they run again without it.
test-go: export RAPID_SEED ?= 1
test-go:
	go test -race ./...
	go test ./blocks/... ./tiles/...

test-page: $(PACKAGES)
	cd web && npm run --silent unit

# The bundle is committed, so it must be what the source builds. The build also checks its size.
test-bundle: $(PACKAGES)
	cd web && npm run --silent build -- --outDir node_modules/.cache/dist
	@diff -rq web/dist web/node_modules/.cache/dist || { echo 'web/dist is stale: run "make web" and commit it.' >&2; exit 1; }

test-browser: $(PACKAGES)
	@tools/chromium.sh
	cd web && npm run --silent e2e

# Rebuilds the page that the program embeds.
web: $(PACKAGES)
	cd web && npm run --silent build

format: $(GOLANGCI) $(PACKAGES)
	$(GOLANGCI) fmt
	cd web && npm run --silent format

# Times the solvers on seeded boards, or with DATA=folder on the sets in that folder.
bench:
	go run ./internal/bench $(if $(DATA),-data "$(DATA)")

$(GOLANGCI): tools/go.mod tools/go.sum
	go build -C tools -o ../$@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint
	@touch $@

$(PACKAGES): web/package-lock.json
	@command -v npm >/dev/null || { echo 'Install Node.js 20.19 or later, with npm: https://nodejs.org' >&2; exit 1; }
	cd web && npm ci
