GOLANGCI_LINT ?= golangci-lint

.PHONY: verify-format verify-vendor verify-vet verify-lint

verify: verify-generated verify-format verify-vendor verify-vet verify-lint ## Check generated files, vendor/, formatting, go vet and golangci-lint

verify-format:
	@files=$$(gofmt -l cmd hack pkg test) || exit; \
	[ -z "$$files" ] || { echo "Not formatted; run gofmt -w on:"; echo "$$files"; exit 1; }

verify-vendor:
	go mod tidy -diff
	@fresh=$$(mktemp -d); trap 'rm -rf "$$fresh"' EXIT; \
	go mod vendor -o "$$fresh/vendor" && diff -rq vendor "$$fresh/vendor" || { echo "vendor/ is stale; run: go mod vendor"; exit 1; }

verify-vet:
	go vet ./...

verify-lint:
	@command -v $(GOLANGCI_LINT) >/dev/null || { echo "golangci-lint 2.12 is needed: install it, or set GOLANGCI_LINT to its path"; exit 1; }
	$(GOLANGCI_LINT) run ./...
