.PHONY: bin/sandbox sandbox

build: bin/sandbox

bin/sandbox:
	go build -o $@ ./test/sandbox/cmd/sandbox

sandbox: build ## Run a hub and two spokes until Ctrl-C; kubeconfigs and logs are in .cache/fleet
	bin/sandbox --dir .cache/fleet $(SANDBOX_FLAGS)
