.PHONY: bin/sandbox sandbox demo

build: bin/sandbox

bin/sandbox:
	go build -o $@ ./test/sandbox/cmd/sandbox

demo: build ## Start a hub and two spokes, deliver a work, a signed module and a host plan, halt a rollout, and clean up
	hack/demo.sh

sandbox: build ## Run a hub and two spokes until Ctrl-C; kubeconfigs and logs are in .cache/fleet
	bin/sandbox --dir .cache/fleet $(SANDBOX_FLAGS)
