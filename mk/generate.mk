.PHONY: generate verify-generated

generate: ## Regenerate deepcopy, clients, CRDs, the embedded manifests, deploy/ and the command and field references
	hack/generate.sh write api bindata
	hack/generate.sh write deploy
	go run ./hack/reference write

verify-generated:
	hack/generate.sh verify api bindata deploy
	go run ./hack/reference verify
