.PHONY: test-mistakes

MISTAKES_FLAGS ?= -mistakes 1000

test-mistakes: ## Make and correct 1,000 people's mistakes; MISTAKES_FLAGS='-seed N -mistakes N -tenants N -only REGEXP'
	$(GO_TEST) -count=1 -v -timeout 0 ./test/mistakes $(MISTAKES_FLAGS)
