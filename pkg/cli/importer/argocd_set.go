package importer

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
)

// secretTypeLabel is on each of Argo CD's cluster Secrets, so it tells no cluster from another.
const secretTypeLabel = "argocd.argoproj.io/secret-type"

const importGenerated = "import what `kubectl get applications.argoproj.io -A -o yaml` prints, without the set"

// convertApplicationSet makes one Application for all clusters of a cluster generator, and one for each element of a list.
func (c *conversion) convertApplicationSet(set *document) {
	set.isUsed = true
	spec := set.at("spec")
	t := templater{placeholders: newPlaceholders(), isGo: spec.at("goTemplate").flag()}
	for _, option := range spec.at("goTemplateOptions").items() {
		if slices.Contains([]any{"missingkey=error", "missingkey=zero", "missingkey=invalid", "missingkey=default"}, option.value) {
			t.options = append(t.options, option.text())
		}
	}
	var all []parameters
	for _, generator := range spec.at("generators").items() {
		all = append(all, c.generate(t, generator)...)
	}
	if len(all) == 0 {
		spec.skip("strategy")
		spec.at("template").notef("makes no Application, as no generator has given it parameters")
	}
	var made []generated
	for _, given := range all {
		template := t.expand(spec.at("template"), given)
		template.at("metadata").skip("namespace")
		application := argoApplication{template.at("metadata", "name").text(), template.at("spec"), given.clusters, t.placeholders}
		for _, d := range c.convertApplication(application) {
			d.qualifier = set.name
			destination := destinationName(template.at("spec", "destination"))
			made = append(made, generated{d, template.at("metadata", "labels"), destination, given.clusters != nil})
		}
	}
	c.setRollingSync(spec.at("strategy"), made, t.placeholders)
}

func (c *conversion) generate(t templater, generator *field) []parameters {
	switch {
	case generator.at("list").exists():
		return listElements(t, generator.at("list"))
	case generator.at("clusters").exists():
		return clusterParameters(t, generator.at("clusters"))
	case generator.at("git", "directories").exists():
		return c.gitFolders(t, generator.at("git"))
	case len(generator.at("matrix", "generators").items()) == 2:
		return c.product(t, generator.at("matrix", "generators"))
	}
	generator.blockf("is not a list, clusters, git directories or a matrix of two of those: %s", importGenerated)
	return nil
}

func listElements(t templater, list *field) (all []parameters) {
	var elements []any
	for _, element := range list.at("elements").items() {
		elements = append(elements, element.object())
	}
	further, err := parseYAML([]byte(list.at("elementsYaml").text()))
	furtherElements, isList := further.([]any)
	if err != nil || further != nil && !isList {
		list.at("elementsYaml").blockf("is not a plain list: %s", importGenerated)
	}
	for _, element := range append(elements, furtherElements...) {
		values, _ := element.(map[string]any)
		all = append(all, parameters{values: t.shape(values)})
	}
	return all
}

// shape adds dotted keys for the older kind of template.
func (t templater) shape(values map[string]any) map[string]any {
	shaped := map[string]any{}
	maps.Copy(shaped, values)
	nested, _ := values["values"].(map[string]any)
	for key, value := range nested {
		if !t.isGo {
			shaped["values."+key] = value
		}
	}
	return shaped
}

// withValues adds a generator's own values, which can hold its other parameters.
func (t templater) withValues(given parameters, at *field) parameters {
	values := map[string]any{}
	for _, key := range at.keys() {
		filled, err := t.fill(at.at(key).text(), given)
		if err != nil {
			at.at(key).blockf("cannot be filled in (%v): write that part with ${ }", err)
		}
		values[key] = filled
	}
	at.object()
	maps.Copy(given.values, t.shape(map[string]any{"values": values}))
	return given
}

func clusterParameters(t templater, generator *field) []parameters {
	clusters := everywhere()
	if selector := generator.at("selector"); selector.exists() {
		clusters = selector.selection()
	}
	if len(clusters) == 0 {
		return nil
	}
	delete(clusters[0], secretTypeLabel)
	if len(clusters[0]) == 0 {
		generator.doc.add(note{path: generator.path, text: "chose all of Argo CD's clusters, and now chooses all that the Application's " +
			"namespace can reach: bind only the sets that are meant"})
	}
	return []parameters{t.withValues(parameters{values: map[string]any{}, clusters: clusters}, generator.at("values"))}
}

func (c *conversion) gitFolders(t templater, generator *field) (all []parameters) {
	clone := c.checkoutOf(generator.at("repoURL").url())
	if clone == nil {
		generator.blockf("lists the folders of a repository: clone that, and give --checkout FOLDER")
		return nil
	}
	clone.noteBranch(strings.TrimPrefix(generator.at("revision").text(), "HEAD"), generator.at("revision"))
	generator.doc.add(note{path: generator.path, text: "has given an Application for each folder of today: write one for each new folder"})
	var included, excluded []string
	for _, entry := range generator.at("directories").items() {
		// A pattern that is not valid matches nothing.
		matches, _ := fs.Glob(clone.files(), entry.at("path").text())
		if entry.at("exclude").flag() {
			excluded = append(excluded, matches...)
		} else {
			included = append(included, matches...)
		}
	}
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(included))) {
		isHidden := strings.Contains("/"+folder, "/.")
		if isFolder(clone.local(folder)) && !isHidden && !slices.Contains(excluded, folder) {
			all = append(all, t.withValues(parameters{values: t.folderParameters(folder)}, generator.at("values")))
		}
	}
	return all
}

func (t templater) folderParameters(folder string) map[string]any {
	base, segments := path.Base(folder), strings.Split(folder, "/")
	if t.isGo {
		parts := map[string]any{"path": folder, "basename": base, "basenameNormalized": normalize(base), "segments": segments}
		return map[string]any{"path": parts}
	}
	values := map[string]any{"path": folder, "path.basename": base, "path.basenameNormalized": normalize(base)}
	for index, segment := range segments {
		values[fmt.Sprintf("path[%d]", index)] = segment
	}
	return values
}

// product combines each set of the first generator's parameters with each of the second's.
func (c *conversion) product(t templater, generators *field) (all []parameters) {
	pair := generators.items()
	firsts, seconds := c.generate(t, pair[0]), c.generate(t, pair[1])
	for _, first := range firsts {
		for _, second := range seconds {
			combined := parameters{loader.MergeMaps(second.values, first.values), slices.Concat(first.clusters, second.clusters)}
			if len(combined.clusters) > 1 || strings.Contains(fmt.Sprint(second.values), "{{") {
				generators.blockf("are both over clusters, or the second uses the first's parameters: %s", importGenerated)
			}
			all = append(all, combined)
		}
	}
	if pair[1].at("git").exists() && strings.Contains(fmt.Sprint(pair[1].at("git", "directories").value), "{{") {
		generators.blockf("have the first's parameters choose the second's folders: %s", importGenerated)
	}
	return all
}
