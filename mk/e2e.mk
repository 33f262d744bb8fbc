.PHONY: test-e2e test-kind

test-e2e: build ## Run the end-to-end suite on the sandbox's real nodes (Linux, root)
	hack/e2e-sandbox.sh $(E2E_FLAGS)

test-kind: bin/operator ## Run the end-to-end suite on two kind clusters (Docker)
	hack/e2e-kind.sh $(E2E_FLAGS)
