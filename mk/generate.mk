.PHONY: generate generate-bindata verify-generated

generate: ## Regenerate deepcopy, clients, CRDs and the embedded manifests
	hack/generate.sh write api bindata

generate-bindata: ## Embed manifests/ again, after editing a template
	hack/generate.sh write bindata

verify-generated: ## Fail if generated code, CRDs or embedded manifests are stale
	hack/generate.sh verify api bindata
