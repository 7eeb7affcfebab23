version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, misspell, nilerr, revive, unconvert, unparam, wastedassign]
  settings:
    gocritic:
      # Appending to one slice to make another is how labs put blocks together.
      disabled-checks: [appendAssign]
    staticcheck:
      # QF1001 rewrites !(a < b), which is how the numerics also catch NaN.
      checks: [all, -QF1001, -ST1000]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [bayeslab]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
