.PHONY: record-surface

record-surface: ## Add new commands, flags, fields, names and stored files to what every later release must keep
	$(GO_TEST) -count=1 -run '^TestSurface' ./test/compat ./pkg/cmd -args -record
