version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, lll, misspell, nilerr, revive, unconvert, unparam, wastedassign]
  exclusions:
    rules:
      - { linters: [revive], text: error-strings }
  settings:
    lll: { line-length: 120 }
    gocritic:
      # Appending to one slice to make another is how labs put blocks together.
      disabled-checks: [appendAssign]
    staticcheck:
      # QF1001 rewrites !(a < b), which is how the numerics also catch NaN.
      # ST1005 wants errors as fragments, but the ones that users read are sentences.
      checks: [all, -QF1001, -ST1000, -ST1005]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [bayeslab]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
