.PHONY: playground screenshots test-console

playground: bin/operator ## Run a fleet of 62 clusters, most of them simulated, and its console until Ctrl-C
	go build -o bin/playground ./test/playground/cmd/playground
	exec bin/playground -dir .cache/playground $(PLAYGROUND_FLAGS)

screenshots: bin/operator ## Take the pictures of the console in docs/images (needs Chromium and ChromeDriver)
	go run ./test/playground/cmd/playground -screenshots docs/images

test-console: bin/operator ## Test the console in a browser (needs Chromium and ChromeDriver)
	$(GO_TEST) -count=1 -timeout 20m ./test/console $(CONSOLE_FLAGS)
