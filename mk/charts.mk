.PHONY: test-charts

override CHARTS := $(abspath $(CHARTS))
override KUSTOMIZATIONS := $(abspath $(KUSTOMIZATIONS))
export CHARTS KUSTOMIZATIONS HELM KUSTOMIZE

test-charts: bin/operator ## Test with other projects' charts (Linux, root); needs CHARTS=DIR KUSTOMIZATIONS=DIR HELM=PROGRAM KUSTOMIZE=PROGRAM
	$(GO_TEST) -count=1 -v -timeout 30m ./test/charts $(CHARTS_FLAGS)
