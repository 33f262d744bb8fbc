// Package kustomization tells a kustomization from a chart and from plain YAML, and finds the files that one is built from.
// It builds nothing, and reads only the files that it is given.
package kustomization

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// Format is what a folder holds.
type Format string

// The formats.
const (
	Chart         Format = "chart"
	Kustomization Format = "kustomization"
	PlainYAML     Format = "yaml"
)

const chartFile = "Chart.yaml"

var kustomizationFiles = []string{"kustomization.yaml", "kustomization.yml", "Kustomization"}

// FormatOf goes by the names of a folder's own files. A chart wins over a kustomization.
func FormatOf(files fs.FS, folder string) Format {
	switch {
	case len(existing(files, folder, chartFile)) > 0:
		return Chart
	case len(existing(files, folder, kustomizationFiles...)) > 0:
		return Kustomization
	}
	return PlainYAML
}

// FormatMarkedBy returns the format that a file of this name gives its folder.
func FormatMarkedBy(name string) Format {
	switch {
	case name == chartFile:
		return Chart
	case slices.Contains(kustomizationFiles, name):
		return Kustomization
	}
	return PlainYAML
}

// existing counts a broken link too. Were that taken for no file, a kustomization's patches would be applied as objects.
func existing(files fs.FS, folder string, names ...string) []string {
	var found []string
	for _, name := range names {
		if info, err := fs.Lstat(files, path.Join(folder, name)); err == nil && !info.IsDir() {
			found = append(found, path.Join(folder, name))
		}
	}
	return found
}

// HasManifestName reports whether a file of a plain YAML folder can hold objects. The path is relative to that folder.
func HasManifestName(relative string) bool {
	isHidden := strings.HasPrefix(relative, ".") || strings.Contains(relative, "/.")
	isFleetFile := path.Base(relative) == "fleet.yaml" || path.Base(relative) == "fleet.yml"
	return !isHidden && !isFleetFile && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(relative)))
}

var (
	valuesName    = regexp.MustCompile(`(^|[-_.])values[-_.]`)
	apiVersionKey = regexp.MustCompile(`(?m)^apiVersion\s*:|"apiVersion"\s*:`)
)

// IsManifest is HasManifestName for all but a chart's values, such as values-prod.yaml. Their name alone does not decide,
// since a ConfigMap that holds values is often named like that too.
func IsManifest(relative string, content []byte) bool {
	if !HasManifestName(relative) {
		return false
	}
	return !valuesName.MatchString(path.Base(relative)) || apiVersionKey.MatchString(usertext.Decode(content))
}
