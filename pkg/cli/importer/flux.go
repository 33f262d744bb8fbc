package importer

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
)

// fluxLoader finds a cluster's Flux objects. It follows each Kustomization into the repository, because a HelmRelease is
// often only whole once an overlay has patched it.
type fluxLoader struct {
	*conversion
	// parents has the Kustomization that applies each object, and contents all that each Kustomization applies.
	parents  map[*document]*document
	contents map[*document][]*document
	// configMaps has those of the input, by their keys. No Secret is ever kept.
	configMaps map[string]*document
}

func convertFlux(ctx context.Context, c *conversion) error {
	l := &fluxLoader{
		conversion: c,
		parents:    map[*document]*document{},
		contents:   map[*document][]*document{},
		configMaps: map[string]*document{},
	}
	read := c.readFile
	if isFolder(c.Path) {
		read = func(folder string) ([]*document, error) { return l.build(ctx, c.ownCheckout(), folder) }
	}
	objects, err := read(c.Path)
	if err == nil {
		err = l.add(objects, nil)
	}
	// The list grows as it is followed.
	for index := 0; err == nil && index < len(c.documents); index++ {
		if doc := c.documents[index]; doc.kind == "Kustomization" {
			err = l.follow(ctx, doc)
		}
	}
	if err != nil {
		return err
	}

	for _, doc := range slices.Clone(c.documents) {
		switch doc.kind {
		case "HelmRelease":
			l.convertHelmRelease(doc)
		case "Kustomization":
			l.convertKustomization(doc)
		}
	}
	if len(c.drafts) > 0 {
		clusters := c.unnamedClusters(c.remark(c.Path).field, "the cluster on which Flux runs", fluxAlias(c.Path))
		for _, d := range c.drafts {
			d.clusters = clusters
		}
	}
	return nil
}

// fluxAlias is "production" for clusters/production, so that two imports do not choose the same clusters.
func fluxAlias(path string) string {
	if path == standardInput {
		return "imported"
	}
	return strings.TrimSuffix(filepath.Base(relativePath("/", path)), filepath.Ext(filepath.Clean(path)))
}

func (l *fluxLoader) add(objects []*document, parent *document) error {
	for _, doc := range objects {
		if doc.kind == "ConfigMap" {
			l.configMaps[doc.key()] = doc
		}
		if !l.isOwn(doc) {
			continue
		}
		kept, err := l.keep(doc)
		if err != nil {
			return err
		}
		if parent != nil && l.parents[kept] == nil && kept != parent && !slices.Contains(l.ancestors(parent), kept) {
			l.parents[kept] = parent
		}
	}
	return nil
}

// ancestors returns the Kustomization that applies an object, the one that applies that, and so on.
func (l *fluxLoader) ancestors(doc *document) (ancestors []*document) {
	for parent := l.parentOf(doc); parent != nil && parent != doc && !slices.Contains(ancestors, parent); parent = l.parentOf(parent) {
		ancestors = append(ancestors, parent)
	}
	return ancestors
}

// parentOf goes by Flux's labels for an object that has come from a cluster.
func (l *fluxLoader) parentOf(doc *document) *document {
	if parent := l.parents[doc]; parent != nil {
		return parent
	}
	metadata, _ := doc.at("metadata").value.(map[string]any)
	labels, _ := metadata["labels"].(map[string]any)
	namespace, _ := labels["kustomize.toolkit.fluxcd.io/namespace"].(string)
	name, _ := labels["kustomize.toolkit.fluxcd.io/name"].(string)
	return l.find("Kustomization", namespace, name)
}

// newFluxDraft lets an Application wait for all that its Kustomizations have waited for. Whatever has depended on the
// nearest of those depends on it.
func (l *fluxLoader) newFluxDraft(doc *document) *draft {
	d := l.newDraft(doc.name, doc)
	ancestors := l.ancestors(doc)
	d.use(ancestors...)
	d.provides = []string{doc.key()}
	if doc.kind == "HelmRelease" && len(ancestors) > 0 {
		d.provides = append(d.provides, ancestors[0].key())
	}
	for _, waiting := range append(ancestors, doc) {
		d.needs = append(d.needs, fluxNeeds(waiting)...)
	}
	return d
}

func fluxNeeds(doc *document) (needs []need) {
	for _, item := range doc.at("spec", "dependsOn").items() {
		namespace, name := referenceAt(item)
		needs = append(needs, need{key: objectKey(doc.kind, namespace, name), at: item.at("name"), name: name})
	}
	return needs
}

// referenceAt reads a reference to an object, whose namespace defaults to the referrer's.
func referenceAt(reference *field) (namespace, name string) {
	reference.skip("apiVersion")
	if namespace := reference.at("namespace").text(); namespace != "" {
		return namespace, reference.at("name").text()
	}
	return reference.doc.namespace, reference.at("name").text()
}

func fluxAdvice() adviceTable {
	return append(commonAdvice(), adviceTable{
		{"spec.suspend", true, noPause},
		{"spec.serviceAccountName", true, noAccount},
		{"spec.kubeConfig", true, "names another cluster: have that join the hub, and choose it in clusterSelector"},
		{"spec.components spec.namePrefix spec.nameSuffix spec.ignoreMissingComponents", true, inOverlay},
		{"spec.commonMetadata spec.buildMetadata", true, "has no equivalent: add the labels and annotations with kustomize.patches"},
		{"spec.include", true, "has no equivalent: give each repository an Application of its own, or copy the files"},
		{"spec.recurseSubmodules", true, "has no equivalent: name the submodule's own repository in source"},
		{"spec.layerSelector", true, "has no equivalent: the artifact's layer must be one tar archive, or a chart"},
		{"postRenderers.kustomize.patchesStrategicMerge postRenderers.kustomize.patchesJson6902 spec.patchesStrategicMerge " +
			"spec.patchesJson6902", true, "is an older form: write it under patches"},
		{"spec.postRenderStrategy", true, "has no equivalent: check with `operator render` what the patches do to hooks"},
		{"upgrade.preserveValues", true, "has no equivalent: add what `helm get values` shows to helm.values"},
		{"ref.semverFilter", true, "has no equivalent: narrow the range, or name one tag"},
		{"sops", true, "means that the object is encrypted: decrypt it, and move its secret values to helm.valuesFrom"},
		{"spec.provider", false, "is left out: the hub takes no cloud identity, so name a Secret in source.secretRef"},
		{"spec.certSecretRef spec.proxySecretRef", false, "is left out: add its keys to the Secret that source.secretRef names"},
		{"spec.passCredentials", false, "is left out: credentials are sent only to the repository's own host"},
		{"spec.sparseCheckout spec.accessFrom spec.persistentClient spec.maxHistory spec.retryInterval spec.chart.metadata " +
			"serverSideApply disableOpenAPIValidation cleanupOnFail chartNameChangeStrategy", false, "is left out, and needs no replacement"},
		{"timeout remediation install.strategy upgrade.strategy spec.rollback disableWait disableWaitForJobs", false, noTimeouts},
		{"spec.force upgrade.force install.replace", false, "is left out: docs/concepts/changes.md says when an object is replaced"},
		{"disableTakeOwnership", false, "is left out: an existing object of the same name is adopted"},
		{"disableSchemaValidation", false, noSchema},
		{"spec.driftDetection spec.ignore", false, noIgnoring},
		{"spec.healthChecks spec.healthCheckExprs spec.waitStrategy dependsOn.readyExpr", false,
			"is left out: every object of an Application counts, as docs/concepts/health.md says"},
		{"artifacts.name artifacts.copy artifacts.revision artifacts.originRevision sources.alias sources.kind sources.name " +
			"sources.namespace", false, "is left out, as no Application reads it"},
		{"spec.deletionPolicy spec.uninstall", false, noKeeping},
		{"test.filters test.ignoreFailures", true, "has no equivalent: with helm.test, all of the chart's tests run and must pass"},
	}...)
}
