.PHONY: generate verify-generated

generate: ## Regenerate deepcopy, clients, CRDs, the embedded manifests and deploy/
	hack/generate.sh write api bindata
	hack/generate.sh write deploy

verify-generated:
	hack/generate.sh verify api bindata deploy
