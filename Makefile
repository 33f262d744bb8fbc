# One set of build flags for everything, so that every target shares one build cache.
export CGO_ENABLED := 0
export GOFLAGS := -trimpath -buildvcs=false

MODULE := github.com/wheelwright-fleet/wheelwright
VERSION ?= $(shell git describe --tags --match 'v*' --dirty 2>/dev/null || echo dev)
LDFLAGS := -X $(MODULE)/pkg/controller/version.release=$(VERSION)
# `make verify` vets; go test would analyse every dependency a second time.
GO_TEST := go test -vet=off
UNIT_PACKAGES = $$(go list ./... | grep -Ev '/test/(integration|e2e|interop|conformance|charts|outside|chaos|mistakes)$$')
# A pattern for the integration tests that call ownSpoke or ownSandbox. Starting a cluster is slow.
OWN_CLUSTER_TESTS = ^($(shell hack/own-cluster-tests.sh))$$

.DEFAULT_GOAL := build
.PHONY: help build bin/operator test test-own-clusters generate verify

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-18s %s\n", $$1, $$2 }' $(MAKEFILE_LIST) | sort

build: bin/operator ## Build bin/operator and bin/sandbox

bin/operator:
	go build -ldflags '$(LDFLAGS)' -o $@ ./cmd/operator

test: build ## Run the unit tests, and the integration tests that share one fleet
	$(GO_TEST) $(UNIT_PACKAGES)
	$(GO_TEST) -count=1 -timeout 20m -parallel 8 -skip '$(OWN_CLUSTER_TESTS)' ./test/integration

test-own-clusters: build ## Run the other integration tests, each of which starts clusters of its own
	$(GO_TEST) -count=1 -timeout 20m -parallel 8 -run '$(OWN_CLUSTER_TESTS)' ./test/integration

include mk/*.mk
