.PHONY: test-interop bench bench-transfer

# A folder that holds Open Cluster Management's `registration` and `work`, the Open Component Model's `ocm`, and `rancher-system-agent`.
override PEER_BIN := $(abspath $(PEER_BIN))
export PEER_BIN

test-interop: ## Test with the peers' own programs; needs PEER_BIN=DIR
	$(GO_TEST) -count=1 -v -timeout 20m ./test/interop

bench: bin/operator ## Measure the agents; with PEER_BIN=DIR, beside Open Cluster Management's
	go run ./test/bench $(BENCH_FLAGS)

bench-transfer: bin/operator ## Measure component transfers (needs Distribution); with PEER_BIN=DIR, beside ocm's
	go run ./test/bench/transfer $(BENCH_FLAGS)
