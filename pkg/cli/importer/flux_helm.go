package importer

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/strvals"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func (l *fluxLoader) convertHelmRelease(doc *document) {
	d := l.newFluxDraft(doc)
	spec := doc.at("spec")
	spec.skip("interval")
	target := spec.at("targetNamespace").text()
	d.spec.Namespace = cmp.Or(target, doc.namespace)
	if d.spec.Namespace == "" {
		doc.at("metadata", "namespace").blockf("is missing, so the release cannot be found: import the cluster's whole folder, or set it")
	}
	d.spec.Helm.ReleaseName = fluxReleaseName(spec.at("releaseName").text(), target, doc.name)
	if storage := cmp.Or(spec.at("storageNamespace").text(), doc.namespace); storage != d.spec.Namespace {
		spec.at("storageNamespace").blockf("is %s, and the takeover looks for the release %s in %s: first copy its record on each "+
			"cluster, as docs/guides/import.md shows", cmp.Or(storage, "unknown"), d.spec.Helm.ReleaseName, d.spec.Namespace)
	}
	setHelmActions(&d.spec.Helm.HelmRelease, spec)

	stack := l.setChart(d, spec)
	l.addFluxValues(&stack, spec)
	d.addValues(everywhere(), stack)
	for _, renderer := range spec.at("postRenderers").items() {
		d.spec.Kustomize.Patches = append(d.spec.Kustomize.Patches, renderer.at("kustomize", "patches").patches(literal)...)
		d.spec.Kustomize.Images = append(d.spec.Kustomize.Images, renderer.at("kustomize", "images").images()...)
	}
}

// fluxReleaseName shortens a long name as Flux does.
func fluxReleaseName(explicit, targetNamespace, objectName string) string {
	name := cmp.Or(explicit, strings.TrimPrefix(targetNamespace+"-"+objectName, "-"))
	if len(name) <= longestName {
		return name
	}
	suffix := fmt.Sprintf("-%.6x", sha256.Sum256([]byte(name)))
	return name[:longestName-len(suffix)] + suffix
}

func setHelmActions(release *wheelwright.HelmRelease, spec *field) {
	install, upgrade := spec.at("install"), spec.at("upgrade")
	install.skip("createNamespace")
	release.Test = spec.at("test", "enable").flag()
	if !release.Test {
		spec.skip("test")
	}
	release.DisableHooks = upgrade.at("disableHooks").flag()
	if install.at("disableHooks").flag() != release.DisableHooks {
		upgrade.at("disableHooks").blockf("differs from install.disableHooks: helm.disableHooks holds for both, so choose")
	}
	skipsAtFirst := install.at("skipCRDs").flag() || install.at("crds").text() == "Skip"
	onUpgrade := upgrade.at("crds").text()
	release.SkipCRDs = skipsAtFirst && cmp.Or(onUpgrade, "Skip") == "Skip"
	if !release.SkipCRDs && onUpgrade != "" && onUpgrade != "CreateReplace" {
		upgrade.at("crds").notef("is left out, so the chart's CRDs are upgraded: set helm.skipCRDs if something else looks after them")
	}
}

// setChart returns the files of values that come with the chart.
func (l *fluxLoader) setChart(d *draft, spec *field) valueStack {
	chart, reference := spec.at("chart", "spec"), spec.at("chartRef")
	if reference.at("kind").text() == "HelmChart" {
		namespace, name := referenceAt(reference)
		if object := l.find("HelmChart", namespace, name); object != nil {
			d.use(object)
			chart = object.at("spec")
		}
	}
	if !chart.exists() {
		source := l.sourceAt(reference, "")
		d.use(source.documents...)
		d.spec.Source = source.ApplicationSource
		if artifact := source.OCI; artifact != nil {
			source.documents[0].at("spec").skip("layerSelector")
			d.spec.Source.OCI = nil
			d.spec.Source.Helm = ociChart(artifact.URL, artifact.Ref)
			if artifact.Ref == "" || strings.Contains(artifact.Ref, ":") {
				d.blockf(reference, "names a chart by a digest or by the tag latest: give its version in source.helm.version")
			}
		}
		return nil
	}

	source := l.sourceAt(chart.at("sourceRef"), chart.at("chart").text())
	d.use(source.documents...)
	d.spec.Source = source.ApplicationSource
	d.clone = source.clone
	d.spec.Source.Interval = cmp.Or(chart.at("interval").interval(), source.Interval)
	d.spec.Source.Verify = cmp.Or(verificationAt(chart.at("verify")), source.Verify)
	version, strategy := chart.at("version").text(), chart.at("reconcileStrategy")
	if source.Helm != nil {
		source.Helm.Version = version
	}
	if strategy.text() != "Revision" && source.Git != nil {
		strategy.notef("had only a new version in Chart.yaml start an upgrade, and now each change to the chart does: pin source.git.ref " +
			"if the branch has changes that are not released")
	}
	return chartFiles(chart, source.Path())
}

// chartFiles takes paths from the source's root, which for a packaged chart is the chart's.
func chartFiles(chart *field, folder string) (stack valueStack) {
	isOptional := chart.at("ignoreMissingValuesFiles").flag()
	var files []string
	for _, item := range chart.at("valuesFiles").items() {
		file := relativePath("/"+folder, path.Join("/", item.text()))
		files = append(files, file)
		stack.addFile(wheelwright.ValuesFile{Path: literal(file), Optional: isOptional})
	}
	if len(files) > 0 && !slices.Contains(files, "values.yaml") {
		chart.at("valuesFiles").blockf("replace the chart's values.yaml in Flux, and here come on top of it: set to null what they lack")
	}
	return stack
}

// addFluxValues keeps Flux's order: the references, the inline values, and then the references that have a targetPath.
func (l *fluxLoader) addFluxValues(stack *valueStack, spec *field) {
	references := spec.at("valuesFrom").items()
	values := spec.at("values").object()
	for _, reference := range references {
		if reference.at("targetPath").text() == "" {
			l.addFluxReference(stack, reference)
		}
	}
	stack.addInline(literalValues(values))
	for _, reference := range references {
		if reference.at("targetPath").text() != "" {
			l.addFluxReference(stack, reference)
		}
	}
}

func (l *fluxLoader) addFluxReference(stack *valueStack, at *field) {
	kind, name, key := at.at("kind").text(), at.at("name").text(), at.at("valuesKey").text()
	target, isOptional, isLiteral := at.at("targetPath").text(), at.at("optional").flag(), at.at("literal").flag()
	text, isKnown := l.configMapData(kind, at.doc.namespace, name)[cmp.Or(key, "values.yaml")].(string)
	// Inline values replace a list, and cannot change one of its items.
	if isKnown && !strings.Contains(target, "[") {
		values, err := parseReferenced(text, target, isLiteral)
		if err != nil {
			at.blockf("cannot be read: %v", err)
		}
		inline(stack, literalValues(values), at)
		return
	}
	hubName := strings.TrimPrefix(at.doc.namespace+"-"+name, "-")
	at.doc.add(note{path: at.path, text: readOnTheHub(hubName)})
	if target != "" && !isLiteral {
		at.at("targetPath").notef("now gets the key's text as it is: if that is a number, a boolean or a list, give it as YAML instead")
	}
	reference := keyReference(kind == "Secret", hubName, key)
	reference.TargetPath = target
	reference.Optional = isOptional
	stack.addReference(reference)
}

// configMapData returns nothing for a Secret, and for a ConfigMap that is encrypted, has unknown variables, or is not in the input.
func (l *fluxLoader) configMapData(kind, namespace, name string) map[string]any {
	configMap := l.configMaps[objectKey(kind, namespace, name)]
	if configMap == nil || configMap.at("sops").exists() || len(configMap.notes) > 0 {
		return nil
	}
	return configMap.at("data").object()
}

func parseReferenced(text, target string, isLiteral bool) (map[string]any, error) {
	isQuoted := len(text) > 1 && strings.ContainsAny(text[:1], `"'`) && text[0] == text[len(text)-1]
	switch {
	case target == "":
		return parseMap("the ConfigMap", []byte(text))
	case isLiteral:
		return strvals.ParseString(target + "=" + strings.NewReplacer(`\`, `\\`, ",", `\,`, "{", `\{`).Replace(text))
	case isQuoted:
		return strvals.ParseString(target + "=" + strings.Trim(text, `"'`))
	}
	return strvals.Parse(target + "=" + text)
}
