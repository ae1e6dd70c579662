name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  attach:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
          cache-dependency-path: "**/go.sum"
      - run: make dist
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/huarong_* dist/checksums.txt
        env:
          GH_TOKEN: ${{ github.token }}
