.PHONY: test-chaos test-bad-link

test-chaos: ## Inject faults into changing fleets (Linux amd64); CHAOS_FLAGS='-seed N -faults N -fleets N -only REGEXP'
	$(GO_TEST) -count=1 -v -timeout 0 ./test/chaos $(CHAOS_FLAGS)

test-bad-link: build ## Send a 10 MiB chart and large works over 64 kbit/s, which takes most of an hour
	$(GO_TEST) -count=1 -v -timeout 2h -run '^TestBadLink' ./test/integration -true-speed
