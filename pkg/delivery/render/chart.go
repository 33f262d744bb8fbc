package render

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"text/template"

	"helm.sh/helm/v4/pkg/chart/common"
	commonutil "helm.sh/helm/v4/pkg/chart/common/util"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/engine"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// renderChart takes the steps of `helm install`, up to the point where that would write. Hooks are still among the objects.
func (c *child) renderChart(files filetree.Tree, values map[string]any) ([]object, error) {
	loaded, unpackedBytes, err := loadChart(files)
	if err != nil {
		return nil, err
	}
	c.allowTimeFor(unpackedBytes)
	if err := chartutil.ProcessDependencies(loaded, values); err != nil {
		return nil, fmt.Errorf("cannot work out the chart's dependencies: %w", err)
	}
	if err := checkSubcharts(loaded); err != nil {
		return nil, err
	}
	crds, err := readCRDs(loaded)
	if err != nil {
		return nil, err
	}
	functions := template.FuncMap{"lookup": c.lookup}
	if c.request.IsForecast {
		c.readTemplates(loaded)
		maps.Copy(functions, c.standIns())
	}
	scope, err := scopeOf(loaded, values, crds, c.request)
	if err != nil {
		return nil, err
	}
	outputs, err := engine.Engine{CustomTemplateFuncs: functions}.Render(loaded, scope)
	if err != nil {
		// Helm spreads a trace over indented lines, which a status would not keep.
		return nil, fmt.Errorf("cannot render the chart: %s", strings.Join(strings.Fields(c.redact(err)), " "))
	}
	size := 0
	for _, output := range outputs {
		size += len(output)
	}
	if err := checkOutputSize(size); err != nil {
		return nil, err
	}
	c.allowTimeFor(size)
	objects, err := readOutputs(outputs)
	return append(crds, objects...), err
}

// scopeOf returns what the templates see as the dot.
func scopeOf(loaded *chart.Chart, values map[string]any, crds []object, request Request) (common.Values, error) {
	capabilities, err := capabilitiesOf(request, crds)
	if err != nil {
		return nil, err
	}
	required := loaded.Metadata.KubeVersion
	if required != "" && !chartutil.IsCompatibleRange(required, capabilities.KubeVersion.String()) {
		return nil, fmt.Errorf("the chart %s requires kubeVersion %q, and the cluster has %s: choose another version of the chart",
			loaded.Name(), required, capabilities.KubeVersion.Version)
	}
	release := common.ReleaseOptions{
		Name:      request.Release.Name,
		Namespace: request.Release.Namespace,
		Revision:  max(1, request.Release.Revision),
		IsInstall: !request.Release.IsUpgrade,
		IsUpgrade: request.Release.IsUpgrade,
	}
	// Helm's own validation would read the files and URLs that a schema names.
	const skipSchemas = true
	scope, err := commonutil.ToRenderValuesWithSchemaValidation(loaded, values, release, capabilities, skipSchemas)
	if err != nil {
		return nil, fmt.Errorf("cannot merge the values with the chart's: %w", err)
	}
	merged, err := scope.Table("Values")
	if err != nil || request.IgnoresSchemas {
		return scope, err
	}
	return scope, checkSchemas(loaded, merged)
}

func readCRDs(loaded *chart.Chart) ([]object, error) {
	files := loaded.CRDObjects()
	// Helm loads subcharts in a random order. A chart's own files go before those of its subcharts.
	slices.SortStableFunc(files, func(a, b chart.CRD) int {
		return strings.Compare(strings.TrimSuffix(a.Filename, a.Name), strings.TrimSuffix(b.Filename, b.Name))
	})
	var crds []object
	for _, file := range files {
		documents, err := splitDocuments(usertext.Decode(file.File.Data))
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", file.Filename, err)
		}
		for at, document := range documents {
			found, err := parseDocument(document, file.Filename)
			if err != nil {
				return nil, fmt.Errorf("cannot read document %d of %s: %w", at+1, file.Filename, err)
			}
			crds = append(crds, found...)
		}
	}
	for at := range crds {
		crds[at].inCRDsFolder = true
	}
	return crds, nil
}

// readOutputs parses what the templates have written. As in Helm, the last of two fields with one name wins.
func readOutputs(outputs map[string]string) ([]object, error) {
	var objects []object
	for _, name := range slices.Sorted(maps.Keys(outputs)) {
		if strings.HasSuffix(path.Base(name), "NOTES.txt") {
			continue
		}
		for at, document := range splitOutput(outputs[name]) {
			found, err := parseDocument(document, name)
			if err != nil {
				return nil, fmt.Errorf("cannot read document %d of what %s renders: %w", at+1, name, usertext.PointAtOddSpace(document, err))
			}
			objects = append(objects, found...)
		}
	}
	return objects, nil
}

// splitOutput gives the documents of Helm's SplitManifests, whose regular expression takes longer than parsing them does.
func splitOutput(output string) [][]byte {
	var documents [][]byte
	for document := range strings.SplitSeq("\n"+strings.TrimSpace(output), "\n---") {
		if trimmed := strings.TrimSpace(document); trimmed != "" {
			// Helm ends each document with one line feed, which belongs to a block of text at its end.
			documents = append(documents, []byte(trimmed+"\n"))
		}
	}
	return documents
}
