.PHONY: test-race

# In GOFLAGS, -race also reaches the programs that the tests build.
test-race: export CGO_ENABLED := 1
test-race: export GOFLAGS += -race
test-race: ## Run the unit tests and the faults under the race detector (needs a C compiler); takes CHAOS_FLAGS
	$(GO_TEST) $(UNIT_PACKAGES)
	$(GO_TEST) -count=1 -v -timeout 0 ./test/chaos $(CHAOS_FLAGS)
