package importer

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

// build returns a folder's objects as Flux finds them. Without a kustomization, those are the objects of its YAML files,
// and of the kustomizations below it.
func (l *fluxLoader) build(ctx context.Context, clone *checkout, root string) (objects []*document, _ error) {
	err := walk(root, func(name string, isFolder bool) (err error) {
		var found []*document
		switch {
		case isFolder && hasKustomization(name):
			found, err = l.buildKustomization(ctx, clone, name)
			err = cmp.Or(err, fs.SkipDir)
		case isFolder && hasChart(name):
			return fs.SkipDir
		case !isFolder && isYAML(name) && !strings.HasSuffix(name, ".json"):
			found, err = l.readFile(name)
		}
		objects = append(objects, found...)
		return err
	})
	return objects, err
}

func (l *fluxLoader) buildKustomization(ctx context.Context, clone *checkout, folder string) ([]*document, error) {
	files, err := resolve.Gather(clone.files(), clone.pathOf(folder), &wheelwright.ApplicationSettings{})
	if err != nil {
		return nil, fmt.Errorf("cannot build %s: %w", folder, err)
	}
	isManifest := func(name string) bool {
		return !strings.HasPrefix(path.Base(name), "kustomization.") && bytes.Contains(files[name], []byte("apiVersion"))
	}
	if filepath.Base(folder) == bootstrapSource && !slices.ContainsFunc(files.Paths(), isManifest) {
		// A cluster that has yet to be bootstrapped has empty files there.
		return nil, nil
	}
	return renderObjects(ctx, folder, render.Request{Files: files, Folder: clone.pathOf(folder)})
}

func renderObjects(ctx context.Context, folder string, request render.Request) (objects []*document, _ error) {
	request.Release = render.Release{Name: "import", Namespace: "default", Revision: 1}
	result, err := render.Run(ctx, request, nil)
	if err != nil {
		return nil, fmt.Errorf("cannot build %s: %w", folder, err)
	}
	for _, object := range result.Objects {
		value, err := parseYAML(object)
		if err != nil {
			return nil, err
		}
		objects = append(objects, newObject(folder, value))
	}
	return objects, nil
}

// follow adds the objects that a Kustomization applies, if its source is at hand.
func (l *fluxLoader) follow(ctx context.Context, doc *document) error {
	spec := doc.at("spec")
	source := l.sourceAt(spec.at("sourceRef"), spec.at("path").text())
	if source.clone == nil {
		return nil
	}
	source.clone.noteBranch(source.Git.Ref, spec.at("sourceRef"))
	folder := source.clone.local(source.Path())
	objects, err := l.build(ctx, source.clone, folder)
	if err == nil {
		objects, err = patched(ctx, folder, objects, spec)
	}
	if err != nil {
		spec.at("path").blockf("is not converted: %v", err)
		return nil
	}
	l.contents[doc] = append([]*document{}, objects...)
	variables := l.variablesOf(doc)
	for index, object := range objects {
		if l.isOwn(object) || object.kind == "ConfigMap" {
			objects[index] = variables.fillIn(object, spec.at("targetNamespace").text())
		}
	}
	return l.add(objects, doc)
}

func patched(ctx context.Context, folder string, objects []*document, spec *field) ([]*document, error) {
	patches := spec.at("patches").patches(func(text string) string { return text })
	if len(patches) == 0 || len(objects) == 0 {
		return objects, nil
	}
	var stream []string
	for _, object := range objects {
		stream = append(stream, object.yaml())
	}
	files := filetree.Tree{"objects.yaml": []byte(strings.Join(stream, "---\n"))}
	return renderObjects(ctx, folder, render.Request{Files: files, Settings: render.Settings{Patches: patches}})
}

func (d *document) yaml() string {
	// The value has come from JSON.
	text, _ := yaml.Marshal(d.value)
	return string(text)
}

// isPartOfFlux holds for Flux's own resources, and for its controllers.
func (l *fluxLoader) isPartOfFlux(doc *document) bool {
	return l.isOwn(doc) || doc.at("metadata", "labels", "app.kubernetes.io/part-of").value == "flux"
}

// withoutFlux keeps an Application from delivering the very objects that it replaces.
func withoutFlux() []wheelwright.Patch {
	const remove = "$patch: delete\nkind: Any\nmetadata: {name: any}\n"
	return []wheelwright.Patch{
		{Patch: remove, Target: &wheelwright.PatchTarget{Group: `.*\.fluxcd\.io`}},
		{Patch: remove, Target: &wheelwright.PatchTarget{LabelSelector: "app.kubernetes.io/part-of=flux"}},
	}
}

// convertKustomization makes an Application of the objects that are not Flux's.
func (l *fluxLoader) convertKustomization(doc *document) {
	doc.isUsed = true
	spec := doc.at("spec")
	spec.skip("interval", "wait")
	contents, isBuilt := l.contents[doc]
	workloads := slices.DeleteFunc(slices.Clone(contents), l.isPartOfFlux)
	if isBuilt && len(workloads) == 0 {
		fluxNeeds(doc)
		spec.skip("prune", "targetNamespace", "patches", "images", "decryption")
		return
	}

	d := l.newFluxDraft(doc)
	source := l.sourceAt(spec.at("sourceRef"), spec.at("path").text())
	d.use(source.documents...)
	d.spec.Source = source.ApplicationSource
	d.clone = source.clone
	d.spec.Kustomize.Patches = spec.at("patches").patches(literal)
	d.spec.Kustomize.Images = spec.at("images").images()
	if !spec.at("prune").flag() {
		spec.at("prune").notef("is off, and an Application prunes: docs/concepts/deletion.md says what is kept, and how to keep more")
	}
	setDecryption(d, spec.at("decryption"))
	setTargetNamespace(d, spec.at("targetNamespace"), workloads, isBuilt)
	if len(workloads) < len(contents) {
		d.spec.Kustomize.Patches = append(d.spec.Kustomize.Patches, withoutFlux()...)
	}
	if source.ignore != nil && (!isBuilt || !hasKustomization(source.clone.local(source.Path()))) {
		d.blockf(source.ignore, "may hide manifests that the Application would apply: move its rules to a .sourceignore in the source")
	}
	if !isBuilt {
		spec.at("path").notef("was not looked into: if it has HelmReleases or Kustomizations, give a clone with --checkout FOLDER")
	}
	reportVariables(d, spec.at("postBuild"), workloads, isBuilt)
}

func setDecryption(d *draft, decryption *field) {
	if !decryption.exists() {
		return
	}
	decryption.skip("provider")
	keys := decryption.at("secretRef", "name").hubSecret()
	if keys == nil {
		d.blockf(decryption, "uses a cloud's keys, and the hub opens only age: encrypt the files for an age key, and set decryption")
		return
	}
	d.spec.Decryption = &wheelwright.Decryption{SecretRef: *keys}
}

// setTargetNamespace can move objects. Kustomize also changes what refers to them, which no patch does.
func setTargetNamespace(d *draft, at *field, workloads []*document, isBuilt bool) {
	target := at.text()
	d.spec.Namespace = cmp.Or(target, "default")
	if target == "" {
		return
	}
	if !isBuilt {
		at.notef("moves the objects, but not the subjects of role bindings: if there are any, set namespace in the kustomization.yaml")
	}
	if !isBuilt || slices.ContainsFunc(workloads, func(object *document) bool { return cmp.Or(object.namespace, target) != target }) {
		d.spec.Kustomize.Patches = append(d.spec.Kustomize.Patches, moveToNamespace(target))
	}
	for _, object := range workloads {
		if refersElsewhere(object, target) {
			d.blockf(at, "also changes %s: set namespace: %s in a kustomization.yaml in the source", object.key(), target)
		}
	}
}

var namespaceField = regexp.MustCompile(`(?m)^   +namespace: (\S+)$`)

func refersElsewhere(object *document, target string) bool {
	switch object.kind {
	case "Namespace":
		return object.name != target
	case "RoleBinding", "ClusterRoleBinding":
		return slices.ContainsFunc(object.at("subjects").items(), func(subject *field) bool {
			return subject.at("kind").text() == "ServiceAccount" && subject.at("namespace").text() != target
		})
	case "APIService", "CustomResourceDefinition", "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration":
		matches := namespaceField.FindAllStringSubmatch(object.yaml(), -1)
		return slices.ContainsFunc(matches, func(match []string) bool { return match[1] != target })
	}
	return false
}
