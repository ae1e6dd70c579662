version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        # The operations also run as WebAssembly, where these would multiply the download.
        portable:
          files: ["**/internal/app/*.go", "**/internal/game/*.go", "**/internal/records/*.go", "!$test"]
          deny:
            - pkg: net/http
            - pkg: database/sql
            - pkg: github.com/huarong/huarong/internal/records/sqlite
        # The public packages know neither each other nor the face that joins them.
        blocks:
          files: ["**/blocks/**", "!$test"]
          deny:
            - pkg: github.com/huarong/huarong/tiles
            - pkg: github.com/huarong/huarong/internal/puzzle
        tiles:
          files: ["**/tiles/**", "!$test"]
          deny:
            - pkg: github.com/huarong/huarong/blocks
            - pkg: github.com/huarong/huarong/internal/puzzle
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
