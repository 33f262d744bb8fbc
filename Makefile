# One set of build flags for everything, so that every target shares one build cache.
export CGO_ENABLED := 0
export GOFLAGS := -trimpath -buildvcs=false

MODULE := github.com/wheelwright-fleet/wheelwright
VERSION ?= $(shell git describe --tags --match 'v*' --dirty 2>/dev/null || echo dev)
LDFLAGS := -X $(MODULE)/pkg/controller/version.release=$(VERSION)
# `make verify` vets; go test would analyse every dependency a second time.
GO_TEST := go test -vet=off
UNIT_PACKAGES = $$(go list ./... | grep -Ev '/test/(integration|e2e|interop|conformance|outside|chaos|mistakes)$$')

.DEFAULT_GOAL := build
.PHONY: help build bin/operator test generate verify

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-18s %s\n", $$1, $$2 }' $(MAKEFILE_LIST) | sort

build: bin/operator ## Build bin/operator and bin/sandbox

bin/operator:
	go build -ldflags '$(LDFLAGS)' -o $@ ./cmd/operator

test: build ## Run the unit and integration tests
	$(GO_TEST) $(UNIT_PACKAGES)
	$(GO_TEST) -count=1 -timeout 20m -parallel 8 ./test/integration

include mk/*.mk
