// Package bindata embeds manifests/ and the cluster and work CRDs. Run
// `make generate-bindata` after editing a template.
package bindata
