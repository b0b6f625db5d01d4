version: "2"
run:
  build-tags: [e2e]
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilnesserr
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    misspell:
      ignore-rules: [cancelled, cancelling]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [lintel]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
