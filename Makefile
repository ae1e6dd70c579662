GOLANGCI := bin/golangci-lint
ACTIONLINT := bin/actionlint
PACKAGES := web/node_modules/.package-lock.json
# The Go packages that have files for the browser alone.
BROWSER_GO := ./cmd/huarong-wasm ./internal/platform/timeslice ./internal/records/indexeddb ./internal/platform/textfile

.PHONY: test lint test-api test-go test-page test-bundle test-browser web site dist format bench fuzz

# Every check. It first installs the tools that are missing.
test: lint test-api test-go test-page test-bundle test-browser

lint: $(GOLANGCI) $(ACTIONLINT) $(PACKAGES)
	$(GOLANGCI) run
	GOOS=js GOARCH=wasm $(GOLANGCI) run $(BROWSER_GO)
	$(ACTIONLINT) .github/workflows/*.yml
	cd web && npm run --silent lint
	cd web && npm run --silent types

# The public Go packages against the release, after the tests of the check itself.
test-api:
	go test -C tools/apidiff .
	tools/api.sh

# The property tests are seeded. The heaviest tests skip under -race, so all run again without it.
# The packages that are left out of the first run start no goroutine, and are slow under -race.
test-go: export RAPID_SEED ?= 1
test-go:
	go test -race $$(go list ./... | grep -vE '/(notation|levels|lessons|calc)$$')
	go test ./...

test-page: $(PACKAGES)
	cd web && npm run --silent unit

# The bundle is committed, so it must be what the source builds. The build also checks its size.
test-bundle: $(PACKAGES)
	cd web && npm run --silent build -- --outDir node_modules/.cache/dist
	@diff -rq web/dist web/node_modules/.cache/dist || { echo 'web/dist is stale: run "make web" and commit it.' >&2; exit 1; }

# Against the server, and against a fresh offline page, whose build checks its size.
# Firefox and WebKit take a short tour of the latter.
test-browser: $(PACKAGES)
	@tools/chromium.sh
	@tools/other-browsers.sh
	cd web && npm run --silent e2e

# Rebuilds the page that the program embeds.
web: $(PACKAGES)
	cd web && npm run --silent build

# The offline page, in dist/site.
site: $(PACKAGES)
	cd web && npm run --silent site

# Archives of the program for every system, in dist.
dist:
	go run ./tools/release

format: $(GOLANGCI) $(PACKAGES)
	$(GOLANGCI) fmt
	cd web && npm run --silent format

# Times the solvers on seeded boards, or with DATA=folder on the sets in that folder.
bench:
	go run ./tools/bench $(if $(DATA),-data "$(DATA)")

# Runs every fuzzer, each for FUZZTIME.
fuzz:
	tools/fuzz.sh $(FUZZTIME)

$(GOLANGCI): tools/golangci-lint/go.mod tools/golangci-lint/go.sum
	go build -C tools/golangci-lint -o ../../$@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint
	@touch $@

$(ACTIONLINT): tools/actionlint/go.mod tools/actionlint/go.sum
	go build -C tools/actionlint -o ../../$@ github.com/rhysd/actionlint/cmd/actionlint
	@touch $@

$(PACKAGES): web/package-lock.json
	@command -v npm >/dev/null || { echo 'Install Node.js 20.19 or later, with npm: https://nodejs.org' >&2; exit 1; }
	cd web && npm ci
