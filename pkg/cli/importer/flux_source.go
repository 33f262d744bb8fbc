package importer

import (
	"cmp"
	"strings"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// bootstrapSource is the GitRepository that `flux bootstrap` makes for the repository that has the cluster's own folder.
const bootstrapSource = "flux-system"

// fluxSource is a source object's part of an Application.
type fluxSource struct {
	wheelwright.ApplicationSource
	// documents are what it was read from, and clone is its local copy, if there is one.
	documents []*document
	clone     *checkout
	// ignore has its rules for leaving files out, and is nil if there are none.
	ignore *field
}

// sourceAt follows a reference, and returns the source's folder.
func (l *fluxLoader) sourceAt(reference *field, folder string) (source fluxSource) {
	kind := reference.at("kind").text()
	namespace, name := referenceAt(reference)
	doc := l.find(kind, namespace, name)
	own := l.ownCheckout()
	isBootstrap := kind == "GitRepository" && name == bootstrapSource && isFolder(l.Path)
	switch {
	case kind == "ExternalArtifact":
		return l.generatedSource(reference, folder)
	case doc == nil && isBootstrap && own.origin != "":
		reference.notef("is not in the input, so the origin and the branch of %s are taken: add source.secretRef if it is private", own.root)
		source.Git = &wheelwright.GitSource{URL: own.origin, Ref: own.branch, Path: sourcePath(folder)}
		source.clone = own
		return source
	case doc == nil:
		reference.blockf("names %s, which is not in the input: add it", objectKey(kind, namespace, name))
		return source
	}

	spec := doc.at("spec")
	doc.isUsed = true
	source.documents = []*document{doc}
	source.Interval = spec.at("interval").interval()
	source.SecretRef = spec.at("secretRef", "name").hubSecret()
	source.Verify = verificationAt(spec.at("verify"))
	if spec.at("provider").value == "generic" {
		spec.skip("provider")
	}
	if ignore := spec.at("ignore"); ignore.text() != "" {
		ignore.notef("is left out: move its rules to a .sourceignore in the source")
		source.ignore = ignore
	}
	switch kind {
	case "GitRepository":
		source.Git = &wheelwright.GitSource{URL: spec.at("url").url(), Ref: gitRefAt(spec.at("ref")), Path: sourcePath(folder)}
		source.clone = l.checkoutOf(source.Git.URL)
		if source.clone == nil && isBootstrap && isFolder(own.local(folder)) {
			source.clone = own
		}
	case "OCIRepository":
		ref := spec.at("ref")
		version := cmp.Or(ref.at("digest").text(), ref.at("semver").text(), ref.at("tag").text())
		source.OCI = &wheelwright.OCISource{URL: registryURLAt(spec), Ref: version, Path: sourcePath(folder)}
	case "HelmRepository":
		spec.skip("type")
		source.Helm = &wheelwright.HelmSource{Repository: registryURLAt(spec), Chart: folder}
	default:
		doc.blockf("is a kind of source that the hub cannot read: publish its files to Git or a registry, or use `operator ship`")
	}
	return source
}

// registryURLAt says in the address what Flux says with insecure. That field has no effect on any other address.
func registryURLAt(spec *field) string {
	url := spec.at("url").url()
	isInsecure := spec.at("insecure").flag()
	if rest, isRegistry := strings.CutPrefix(url, ociScheme); isRegistry && isInsecure {
		return "oci+http://" + rest
	}
	return url
}

// gitRefAt goes by Flux's precedence.
func gitRefAt(ref *field) string {
	return cmp.Or(ref.at("commit").text(), shortRef(ref.at("name").text()), ref.at("semver").text(), ref.at("tag").text(),
		ref.at("branch").text(), "master")
}

func verificationAt(verify *field) *wheelwright.Verification {
	if !verify.exists() {
		return nil
	}
	keys := verify.at("secretRef", "name").hubSecret()
	isCommit := strings.EqualFold(cmp.Or(verify.at("mode").text(), "HEAD"), "HEAD")
	if keys == nil || !isCommit || cmp.Or(verify.at("provider").text(), "cosign") != "cosign" {
		verify.blockf("cannot be checked: source.verify takes the keys of a signed commit, or cosign keys")
		return nil
	}
	return &wheelwright.Verification{SecretRef: *keys}
}

// generatedSource sees through an ArtifactGenerator that only cuts folders out of one source, and keeps their layout.
func (l *fluxLoader) generatedSource(reference *field, folder string) fluxSource {
	namespace, name := referenceAt(reference)
	for _, generator := range l.all("ArtifactGenerator") {
		for _, artifact := range generator.at("spec", "artifacts").items() {
			if generator.namespace != namespace || artifact.at("name").value != name {
				continue
			}
			alias, prefix := commonOrigin(artifact)
			for _, origin := range generator.at("spec", "sources").items() {
				if alias == "" || origin.at("alias").text() != alias || origin.at("kind").text() == "ExternalArtifact" {
					continue
				}
				generator.isUsed = true
				artifact.skip("name", "revision", "originRevision")
				source := l.sourceAt(origin, sourcePath(prefix, folder))
				source.documents = append(source.documents, generator)
				return source
			}
		}
	}
	reference.blockf("names an artifact that is not simply a folder of another source: name the files' own repository in source")
	return fluxSource{}
}

// commonOrigin returns the source and the folder that are the artifact's root, or nothing.
func commonOrigin(artifact *field) (alias, prefix string) {
	origin := ""
	for _, step := range artifact.at("copy").items() {
		from, isFolder := strings.CutSuffix(step.at("from").text(), "**")
		root, keepsLayout := strings.CutSuffix(from, strings.TrimPrefix(step.at("to").text(), "@artifact"))
		if !isFolder || !keepsLayout || origin != "" && origin != root {
			return "", ""
		}
		origin = root
	}
	alias, prefix, _ = strings.Cut(strings.TrimPrefix(origin, "@"), "/")
	return alias, prefix
}
