package importer

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"strings"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// These are how Argo CD names the cluster that it runs on.
const (
	inClusterName   = "in-cluster"
	inClusterServer = "https://kubernetes.default.svc"
)

func convertArgo(_ context.Context, c *conversion) error {
	if err := c.loadFiles(); err != nil {
		return err
	}
	for _, set := range c.all("ApplicationSet") {
		c.convertApplicationSet(set)
	}
	for _, doc := range c.all("Application") {
		if set := c.setOf(doc); set != nil {
			doc.isUsed = true
			doc.notef("is converted with %s, which has made it", set.key())
			continue
		}
		c.convertApplication(argoApplication{name: doc.name, spec: doc.at("spec")})
	}
	return nil
}

func (c *conversion) setOf(application *document) *document {
	metadata, _ := application.at("metadata").value.(map[string]any)
	owners, _ := metadata["ownerReferences"].([]any)
	for _, owner := range owners {
		reference, _ := owner.(map[string]any)
		if set := c.find(fmt.Sprint(reference["kind"]), application.namespace, fmt.Sprint(reference["name"])); set != nil {
			return set
		}
	}
	return nil
}

// argoApplication is an Application, or a set's template with one generator's parameters.
type argoApplication struct {
	// name is also the default name of the release.
	name string
	spec *field
	// generated has the clusters of a cluster generator. The texts then have placeholders for what differs among those.
	generated    region
	placeholders placeholders
}

// convertApplication makes an Application of each source that has objects.
func (c *conversion) convertApplication(a argoApplication) (drafts []*draft) {
	a.spec.doc.isUsed = true
	sources := a.spec.at("sources").items()
	if len(sources) == 0 {
		sources = []*field{a.spec.at("source")}
	} else {
		// Argo CD ignores it then.
		a.spec.skip("source")
	}
	clusters := c.destinationOf(a)
	noteSyncPolicy(a.spec.at("syncPolicy"))
	if project := a.spec.at("project"); cmp.Or(project.text(), "default") != "default" {
		project.notef("no longer limits it: bind cluster sets to its namespace on the hub, and set confined: true")
	}

	references := map[string]*field{}
	for _, source := range sources {
		references["$"+source.at("ref").text()] = source
	}
	for _, source := range sources {
		source.skip("name")
		if source.at("ref").exists() && source.at("path").text() == "" && source.at("chart").text() == "" {
			source.skip("repoURL", "targetRevision")
			continue
		}
		d := c.newDraft(cmp.Or(a.placeholders.remove(a.name), a.spec.doc.name), a.spec.doc)
		d.clusters = clusters
		d.spec.Namespace = a.placeholders.express(cmp.Or(a.spec.at("destination", "namespace").text(), "default"))
		c.setArgoSource(d, a, source)
		c.setArgoHelm(d, a, source, references)
		setArgoKustomize(d, a, source.at("kustomize"))
		drafts = append(drafts, d)
	}
	if len(drafts) > 1 {
		a.spec.doc.add(note{path: a.spec.at("sources").path, blocks: true, text: "have become an Application each: make sure that no " +
			"two have the same object or the same release name"})
	}
	return drafts
}

func (c *conversion) destinationOf(a argoApplication) region {
	destination := a.spec.at("destination")
	name, server := destination.at("name").text(), destination.at("server").text()
	isEachCluster := name == a.placeholders.of(clusterName) || server == a.placeholders.of(clusterServer)
	switch {
	case a.generated != nil && isEachCluster:
		return a.generated
	case a.generated != nil:
		destination.blockf("is not the generator's cluster: write an Application for the clusters that it means")
		return nil
	case name == inClusterName || strings.TrimSuffix(server, "/") == inClusterServer:
		return c.unnamedClusters(destination, "Argo CD's own cluster", inClusterName)
	case name != "":
		return named(name)
	}
	address, err := url.Parse(server)
	if err != nil || address.Host == "" {
		destination.blockf("names no cluster: give its name, or its server's URL")
		return nil
	}
	// A Rancher server has all of its clusters below one host.
	return c.labelledFor(destination, "the cluster at "+address.Host+address.Path, address.Host+address.Path)
}

func noteSyncPolicy(policy *field) {
	automated := policy.at("automated")
	isAutomated := automated.exists() && automated.at("enabled").value != false
	automated.skip("enabled", "allowEmpty")
	prunes, heals := automated.at("prune").flag(), automated.at("selfHeal").flag()
	if !isAutomated || !prunes || !heals {
		automated.doc.add(note{path: automated.path, text: "is not fully on, and an Application always applies, repairs and prunes: pin " +
			"its source to release by hand"})
	}
	for _, option := range policy.at("syncOptions").items() {
		if text := option.text(); text != "CreateNamespace=true" && text != "ServerSideApply=true" {
			option.notef("is left out: docs/concepts/changes.md says how objects are written")
		}
	}
}

func (c *conversion) setArgoSource(d *draft, a argoApplication, source *field) {
	address, revision := source.at("repoURL").url(), source.at("targetRevision").text()
	chart, folder := source.at("chart").text(), source.at("path").text()
	if a.placeholders.areIn(folder) && !source.at("helm").exists() {
		// The folders' common parent is the source, and each cluster builds its own.
		parent, _ := path.Split(a.placeholders.before(folder))
		d.spec.Kustomize.Dir = a.placeholders.express(strings.TrimPrefix(folder, parent))
		folder = parent
	}
	if plugin := source.at("plugin"); plugin.exists() {
		plugin.blockf("is not run: commit its output, or use `operator ship`")
	}
	if address == "" {
		d.blockf(source, "has no repoURL: give the Application a source")
	}
	if a.placeholders.areIn(address + revision + chart + folder) {
		d.blockf(source, "differs from cluster to cluster, and an Application has one source: write one for each version or folder")
	}
	address, revision, chart = a.placeholders.express(address), a.placeholders.express(revision), a.placeholders.express(chart)
	folder = a.placeholders.express(sourcePath(folder))
	if revision == "HEAD" {
		revision = ""
	}
	switch {
	case chart != "" && !strings.Contains(address, "://"):
		d.spec.Source.Helm = ociChart(ociScheme+path.Join(address, chart), revision)
	case chart != "":
		d.spec.Source.Helm = &wheelwright.HelmSource{Repository: address, Chart: chart, Version: revision}
	case strings.HasPrefix(address, ociScheme) && source.at("helm").exists() && folder == "":
		d.spec.Source.Helm = ociChart(address, revision)
	case strings.HasPrefix(address, ociScheme):
		d.spec.Source.OCI = &wheelwright.OCISource{URL: address, Ref: revision, Path: folder}
	default:
		d.spec.Source.Git = &wheelwright.GitSource{URL: address, Ref: shortRef(revision), Path: folder}
		c.checkArgoFolder(d, source)
	}
}

// checkArgoFolder looks for files that mean something else to Argo CD than to an Application.
func (c *conversion) checkArgoFolder(d *draft, source *field) {
	git, at := d.spec.Source.Git, source.at("path")
	isRecursive := source.at("directory", "recurse").flag()
	clone := c.checkoutOf(git.URL)
	if clone == nil {
		at.notef("was not looked into: give a clone with --checkout FOLDER, to have it checked for Argo CD's hooks and for subfolders")
		return
	}
	d.clone = clone
	root := clone.local(git.Path)
	if file := firstFile(root, ".argocd-source.yaml", ".argocd-source-"+d.name+".yaml"); file != "" {
		d.blockf(at, "has %s, which changes its parameters: add those to the Application", file)
	}
	isFlat := !isRecursive && d.spec.Kustomize.Dir == "" && !hasChart(root) && !hasKustomization(root)
	err := walk(root, func(file string, isFolder bool) error {
		if isFolder || !isYAML(file) && path.Ext(file) != ".jsonnet" {
			return nil
		}
		text, err := readText(file)
		switch {
		case path.Ext(file) == ".jsonnet":
			d.blockf(at, "has Jsonnet, which is not rendered: commit its output, or use `operator ship`")
		case isFlat && strings.Contains(relativePath(root, file), "/"):
			d.blockf(at, "has subfolders, which Argo CD leaves out and an Application applies: add a kustomization.yaml that lists the files")
			return fs.SkipAll
		case bytes.Contains(text, []byte("argocd.argoproj.io/hook")) && !bytes.Contains(text, []byte("helm.sh/hook")):
			d.blockf(at, "has Argo CD's hooks, which would be applied at once like other objects: make them a chart's hooks, or remove them")
		case bytes.Contains(text, []byte("argoproj.io/v1alpha1")) && argoKind.Match(text):
			d.blockf(at, "has Argo CD's own Applications: import those instead of this one")
		case bytes.Contains(text, []byte("argocd.argoproj.io/sync-wave")):
			at.notef("has sync waves, which have no effect: split it into Applications with dependsOn where the order matters")
		}
		return err
	})
	if err != nil {
		d.blockf(at, "is not in the checkout: %v", err)
	}
}

var argoKind = regexp.MustCompile(`(?m)^kind: Application(Set)?\s*$`)

func setArgoKustomize(d *draft, a argoApplication, kustomize *field) {
	d.spec.Kustomize.Patches = kustomize.at("patches").patches(a.placeholders.express)
	for _, item := range kustomize.at("images").items() {
		d.spec.Kustomize.Images = append(d.spec.Kustomize.Images, parseImage(item.text(), a.placeholders))
	}
}

// parseImage reads [NAME=]IMAGE[:TAG][@DIGEST], as `kustomize edit set image` does.
func parseImage(text string, p placeholders) wheelwright.Image {
	name, reference, isRenamed := strings.Cut(text, "=")
	if !isRenamed {
		reference = text
	}
	reference, digest, _ := strings.Cut(reference, "@")
	registry, last := path.Split(reference)
	last, tag, _ := strings.Cut(last, ":")
	image := wheelwright.Image{Name: registry + last, NewTag: p.express(tag), Digest: p.express(digest)}
	if isRenamed {
		image.NewName = p.express(image.Name)
		image.Name = name
	}
	return image
}

func argoAdvice() adviceTable {
	return append(commonAdvice(), adviceTable{
		{"directory.jsonnet", true, "is not rendered: commit its output, or use `operator ship`"},
		{"directory.include directory.exclude", true, "has no equivalent: add a kustomization.yaml that lists the files"},
		{"kustomize.namePrefix kustomize.nameSuffix kustomize.namespace kustomize.commonLabels kustomize.commonAnnotations " +
			"kustomize.replicas kustomize.components kustomize.labelWithoutSelector kustomize.labelIncludeTemplates " +
			"kustomize.forceCommonLabels kustomize.forceCommonAnnotations kustomize.commonAnnotationsEnvsubst " +
			"kustomize.ignoreMissingComponents", true, inOverlay},
		{"helm.fileParameters", true, "has no equivalent: put the file into a ConfigMap, and read it with helm.valuesFrom and a targetPath"},
		{"helm.namespace", true, "has no equivalent: a chart is rendered for the Application's namespace"},
		{"spec.sourceHydrator", true, "has no equivalent: name its drySource in source"},
		{"spec.templatePatch list.template clusters.template git.template matrix.template", true,
			"is not applied: write it into the set's template, or import the Applications that the set has made"},
		{"generators.selector clusters.flatList", true, "has no equivalent: import the Applications that the set has made"},
		{"helm.version kustomize.version kubeVersion apiVersions", false, "is left out: each cluster renders for its own version and APIs"},
		{"helm.passCredentials", false, "is left out: credentials are sent only to the repository's own host"},
		{"helm.skipSchemaValidation", false, noSchema},
		{"spec.ignoreDifferences", false, noIgnoring},
		{"syncPolicy.retry", false, noTimeouts},
		{"syncPolicy.managedNamespaceMetadata", false, noNamespace},
		{"syncPolicy.preserveResourcesOnDeletion syncPolicy.applicationsSync", false, noKeeping},
		{"operation spec.info spec.revisionHistoryLimit spec.ignoreApplicationDifferences spec.preservedFields spec.applyNestedSelectors " +
			"strategy.deletionOrder git.requeueAfterSeconds", false, "is left out, and needs no replacement"},
	}...)
}
