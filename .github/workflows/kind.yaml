name: kind
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  e2e:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: go install sigs.k8s.io/kind@v0.30.0
      # The kernel module's scenario needs Debian's packages, and this machine has Ubuntu's.
      - run: make test-kind E2E_FLAGS='-skip /a_kernel_module'
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: kind-logs
          path: .cache/kind-logs
          include-hidden-files: true
