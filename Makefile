# One set of build flags for everything, so that every target shares one build cache.
export CGO_ENABLED := 0
export GOFLAGS := -trimpath -buildvcs=false

MODULE := github.com/wheelwright-fleet/wheelwright
VERSION ?= $(shell git describe --tags --match 'v*' --dirty 2>/dev/null || echo dev)
LDFLAGS := -X $(MODULE)/pkg/controller/version.release=$(VERSION)
# `make verify` vets; go test would analyse every dependency a second time.
GO_TEST := go test -vet=off
UNIT_PACKAGES = $$(go list ./... | grep -Ev '/test/(integration|e2e|interop|conformance|charts|outside|chaos|mistakes|console|upgrade)$$')
# A pattern for the integration tests that call ownSpoke or ownSandbox. Starting a cluster is slow.
OWN_CLUSTER_TESTS = ^($(shell hack/own-cluster-tests.sh))$$
# A pattern for the integration tests of Applications, diffs and steering, which start a process for each rendering and command.
APP_TESTS = ^($(shell cat test/integration/app_*_test.go test/integration/diff*_test.go test/integration/steering_*_test.go | \
	grep -o '^func Test[[:alnum:]]*' | cut -d ' ' -f 2 | paste -s -d '|' -))$$

.DEFAULT_GOAL := build
.PHONY: help build bin/operator test test-apps test-own-clusters generate verify

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-18s %s\n", $$1, $$2 }' $(MAKEFILE_LIST) | sort

build: bin/operator ## Build bin/operator and bin/sandbox

bin/operator:
	go build -ldflags '$(LDFLAGS)' -o $@ ./cmd/operator

test: build ## Run the unit tests, and most integration tests
	$(GO_TEST) $(UNIT_PACKAGES)
	$(GO_TEST) -count=1 -timeout 20m -parallel 8 -skip '$(OWN_CLUSTER_TESTS)|$(APP_TESTS)' ./test/integration

test-apps: build ## Run the integration tests of Applications, diffs and steering
	$(GO_TEST) -count=1 -timeout 20m -parallel 8 -run '$(APP_TESTS)' -skip '$(OWN_CLUSTER_TESTS)' ./test/integration

test-own-clusters: build ## Run the integration tests that start clusters of their own
	$(GO_TEST) -count=1 -timeout 20m -parallel 8 -run '$(OWN_CLUSTER_TESTS)' ./test/integration

include mk/*.mk
