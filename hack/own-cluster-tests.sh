#!/usr/bin/env bash
# Prints the names of the integration tests that start clusters of their own, separated by |.
set -euo pipefail
cd "$(dirname "$0")/.."

awk -F '[ (]' '
  /^func / { name = $2 }
  /own(Spoke|Sandbox|SandboxWith)\(t/ && name ~ /^Test/ { print name }
' test/integration/*_test.go | sort -u | paste -s -d '|' -
