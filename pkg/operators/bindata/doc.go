// Package bindata embeds manifests/ and the cluster and work CRDs, as text. Only package render knows what they mean.
// Run `make generate-bindata` after editing a template.
package bindata
