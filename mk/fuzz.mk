.PHONY: fuzz

FUZZTIME ?= 30s
# Minimising each new input takes a minute by default, in which nothing else is tried.
FUZZ_FLAGS ?= -fuzzminimizetime 100x

fuzz: ## Run each fuzz target for FUZZTIME; an input that fails is saved in the package's testdata/
	@grep -rHo --include='*_test.go' '^func Fuzz[A-Za-z0-9_]*' cmd pkg test | sort | { \
	  failed=; \
	  while IFS=': ' read -r file _ target; do \
	    echo "== $$(dirname $$file) $$target"; \
	    $(GO_TEST) -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) $(FUZZ_FLAGS) ./$$(dirname $$file) </dev/null || failed="$$failed $$target"; \
	  done; \
	  [ -z "$$failed" ] || { echo "Failed:$$failed"; exit 1; }; \
	}
