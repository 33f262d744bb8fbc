.PHONY: test-chaos

test-chaos: ## Inject faults into changing fleets (Linux amd64); CHAOS_FLAGS='-seed N -faults N -fleets N -only REGEXP'
	$(GO_TEST) -count=1 -v -timeout 0 ./test/chaos $(CHAOS_FLAGS)
