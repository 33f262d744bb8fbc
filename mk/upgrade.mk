.PHONY: test-upgrade

test-upgrade: ## Upgrade fleets of the first release in place, hub first and spokes first (Linux; needs the Git history)
	$(GO_TEST) -count=1 -timeout 20m -parallel 2 ./test/upgrade
