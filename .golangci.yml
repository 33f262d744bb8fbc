version: "2"

run:
  timeout: 15m

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocognit
    - lll
    - misspell
    - nilnesserr
    - nolintlint
    - unconvert
    - usestdlibvars
  settings:
    gocognit:
      min-complexity: 20
    lll:
      line-length: 140
  exclusions:
    rules:
      # A generator's marker cannot be broken.
      - linters: [lll]
        source: '^\s*// \+'
      # A test is one story, and its inputs are often whole lines of YAML.
      - linters: [gocognit, lll]
        path: '((^|/)test/|_test\.go$)'
    generated: lax
    presets:
      - std-error-handling

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
