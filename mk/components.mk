.PHONY: test-outside test-conformance

override COMPONENT_VECTORS := $(abspath $(COMPONENT_VECTORS))
export COMPONENT_VECTORS

test-outside: ## Test with registries, cosign, sops, Helm, platforms and hosts (Linux, root); takes DISTRIBUTION, COSIGN, SOPS and HELM=PROGRAM
	$(GO_TEST) -count=1 -timeout 20m ./test/outside

test-conformance: ## Check components against the Open Component Model's files; needs COMPONENT_VECTORS=DIR
	$(GO_TEST) -count=1 ./test/conformance
