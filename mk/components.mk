.PHONY: test-distribution test-conformance

override COMPONENT_VECTORS := $(abspath $(COMPONENT_VECTORS))
export COMPONENT_VECTORS

test-distribution: ## Test components against the Distribution registry (docker-registry, or DISTRIBUTION=PROGRAM)
	$(GO_TEST) -count=1 ./test/distribution

test-conformance: ## Check components against the Open Component Model's files; needs COMPONENT_VECTORS=DIR
	$(GO_TEST) -count=1 ./test/conformance
