package importer

import (
	"cmp"
	"context"
	"crypto/md5"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// bundle is Fleet's unit of delivery: a HelmOp, or one folder of a GitRepo.
type bundle struct {
	// name is also that of the release, unless the options give one. It is empty if there is no GitRepo to derive it from.
	name, workspace string
	// options is the fleet.yaml, or the HelmOp's spec.
	options *field
	targets region
	// documents are the GitRepo or the HelmOp, the fleet.yaml, and the groups that they name.
	documents []*document

	// repository is nil for a HelmOp. Its path is the bundle's folder, and local is that folder on this machine.
	repository *wheelwright.ApplicationSource
	local      string
	clone      *checkout
	// chartSecret has the credentials for a chart repository, and targetNamespace outranks the options' namespaces.
	chartSecret     *wheelwright.LocalReference
	targetNamespace string
	interval        *field
}

func convertFleet(_ context.Context, c *conversion) error {
	if slices.Contains([]string{"fleet.yaml", "fleet.yml"}, filepath.Base(c.Path)) {
		return c.convertLoneBundle(c.Path)
	}
	if err := c.loadFiles(); err != nil {
		return err
	}
	repos := c.all("GitRepo")
	for _, repo := range repos {
		if err := c.convertGitRepo(repo); err != nil {
			return err
		}
	}
	for _, op := range c.all("HelmOp") {
		spec := op.at("spec")
		b := c.newBundle(op)
		b.name = op.name
		b.options = spec
		b.targets = c.fleetTargets(b, spec.at("targets"))
		c.convertBundle(b, spec.at("targets"))
	}
	if !isFolder(c.Path) {
		return nil
	}
	return walk(c.Path, func(file string, _ bool) error {
		isOptions := file == fleetFileIn(filepath.Dir(file))
		switch {
		case !isOptions || c.findFile(file) != nil:
		case len(repos) == 0:
			return c.convertLoneBundle(file)
		default:
			c.remark(file).notef("is not converted, as no GitRepo of the input is known to deploy it")
		}
		return nil
	})
}

func fleetFileIn(folder string) string { return firstFile(folder, "fleet.yaml", "fleet.yml") }

// newBundle reads what a GitRepo and a HelmOp have in common.
func (c *conversion) newBundle(doc *document) *bundle {
	doc.isUsed = true
	spec := doc.at("spec")
	return &bundle{
		workspace:   doc.namespace,
		documents:   []*document{doc},
		chartSecret: spec.at("helmSecretName").hubSecret(),
		interval:    spec.at("pollingInterval"),
	}
}

func (c *conversion) convertGitRepo(repo *document) error {
	spec := repo.at("spec")
	shared := c.newBundle(repo)
	shared.targetNamespace = spec.at("targetNamespace").text()
	shared.targets = c.fleetTargets(shared, spec.at("targets"))
	branch, revision := spec.at("branch").text(), spec.at("revision").text()
	if branch != "" && revision != "" {
		spec.at("revision").blockf("is set beside a branch, so it is unclear what is running: keep one of the two")
	}
	git := wheelwright.GitSource{URL: spec.at("repo").url(), Ref: cmp.Or(revision, branch, "master")}
	secret := spec.at("clientSecretName").hubSecret()

	folders, err := c.bundleFoldersOf(spec, git)
	for _, folder := range folders {
		b := *shared
		b.documents = slices.Clone(shared.documents)
		source := git
		source.Path = folder.path
		b.repository = &wheelwright.ApplicationSource{Git: &source, SecretRef: secret}
		b.local = folder.local
		b.clone = c.checkoutOf(git.URL)
		b.name = fleetReleaseName(path.Join(repo.name, folder.path, folder.suffix))
		if err := c.convertFolder(&b, folder.optionsFile); err != nil {
			return err
		}
	}
	return err
}

// bundleFolder is a folder of which Fleet makes a bundle.
type bundleFolder struct {
	path, local, optionsFile string
	// suffix ends the name of a bundle whose options the GitRepo names.
	suffix string
}

func (c *conversion) bundleFoldersOf(spec *field, git wheelwright.GitSource) (folders []bundleFolder, _ error) {
	clone := c.checkoutOf(git.URL)
	if clone == nil {
		spec.at("repo").blockf("decides the bundles, and is not at hand: clone it, and give --checkout FOLDER")
		spec.skip("paths", "bundles")
		return nil, nil
	}
	clone.noteBranch(git.Ref, spec.at("branch"))
	for _, item := range spec.at("bundles").items() {
		spec.skip("paths")
		base, options := sourcePath(item.at("base").text()), item.at("options").text()
		folder := bundleFolder{path: base, local: clone.local(base), optionsFile: fleetFileIn(clone.local(base))}
		if options != "" {
			folder.optionsFile = clone.local(path.Join(base, options))
			folder.suffix = strings.TrimSuffix(options, path.Ext(options))
		}
		folders = append(folders, folder)
	}
	if len(folders) > 0 {
		return folders, nil
	}

	paths := spec.at("paths").items()
	if len(paths) == 0 {
		return scanBundles(clone, "")
	}
	for _, item := range paths {
		found, err := scanBundles(clone, item.text())
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			item.notef("has nothing to deploy in %s: check that the right branch is checked out", clone.root)
		}
		folders = append(folders, found...)
	}
	return folders, nil
}

// scanBundles finds each folder with a fleet.yaml below a pattern's folders. One of those is a bundle itself if it has YAML
// that belongs to no other.
func scanBundles(clone *checkout, pattern string) (folders []bundleFolder, _ error) {
	// A pattern that is not valid matches nothing.
	matches, _ := fs.Glob(clone.files(), cmp.Or(sourcePath(pattern), "."))
	for _, match := range matches {
		root := clone.local(match)
		if !isFolder(root) {
			continue
		}
		if hasLooseYAML(root) {
			folders = append(folders, bundleFolder{path: clone.pathOf(root), local: root})
		}
		err := walk(root, func(folder string, isFolder bool) error {
			if file := fleetFileIn(folder); isFolder && file != "" {
				folders = append(folders, bundleFolder{path: clone.pathOf(folder), local: folder, optionsFile: file})
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return folders, nil
}

func hasLooseYAML(root string) (found bool) {
	// The scan for fleet.yaml reports what cannot be read.
	_ = walk(root, func(name string, isFolder bool) error {
		if isFolder && fleetFileIn(name) != "" {
			return fs.SkipDir
		}
		found = found || !isFolder && isYAML(name) && filepath.Ext(name) != ".json"
		return nil
	})
	return found
}

// convertLoneBundle takes the repository from Git, for want of a GitRepo.
func (c *conversion) convertLoneBundle(file string) error {
	clone := c.ownCheckout()
	folder := filepath.Dir(file)
	git := &wheelwright.GitSource{URL: clone.origin, Ref: clone.branch, Path: clone.pathOf(folder)}
	return c.convertFolder(&bundle{repository: &wheelwright.ApplicationSource{Git: git}, local: folder, clone: clone}, file)
}

func (c *conversion) findFile(file string) *document {
	for _, doc := range c.documents {
		if doc.kind == "" && relativePath(doc.file, file) == "." {
			return doc
		}
	}
	return nil
}

// convertFolder reads the bundle's options, if it has any.
func (c *conversion) convertFolder(b *bundle, optionsFile string) error {
	doc := c.findFile(cmp.Or(optionsFile, b.local))
	if doc == nil {
		doc = c.remark(cmp.Or(optionsFile, b.local))
	}
	if optionsFile != "" {
		options, err := readMap(optionsFile)
		if err != nil {
			return err
		}
		doc.value = options
	}
	b.options = doc.field
	b.name = cmp.Or(doc.at("name").text(), b.name)
	b.documents = append(b.documents, doc)

	switch overriding := doc.at("overrideTargets"); {
	case len(overriding.items()) > 0:
		b.targets = c.fleetTargets(b, overriding)
	case len(b.documents) == 1:
		b.targets = c.unnamedClusters(doc.field, "the targets of a GitRepo that is not in the input", "default")
	}
	c.convertBundle(b, doc.at("targetCustomizations"))
	return nil
}

var notInFleetNames = regexp.MustCompile(`[^a-z0-9-]`)

// fleetReleaseName makes the name that Fleet gives a bundle, and its release. Where cleaning or shortening loses
// something, the name has a part of an MD5 sum.
func fleetReleaseName(id string) string {
	sum := func(text string) string { return fmt.Sprintf("%x", md5.Sum([]byte(text))) }
	name := strings.ReplaceAll(id, "/", "-")
	if notInFleetNames.MatchString(name) {
		name += "-" + sum(name)[:8]
	}
	name = strings.Trim(notInNames.ReplaceAllString(strings.ToLower(name), "-"), "-")
	if len(name) <= longestName {
		return name
	}
	suffix := "-" + sum(name)[:5]
	return strings.TrimSuffix(name[:longestName-len(suffix)], "-") + suffix
}

func fleetAdvice() adviceTable {
	return append(commonAdvice(), adviceTable{
		{"paused", true, noPause},
		{"serviceAccount", true, noAccount},
		{"yaml.overlays", true, "has no equivalent: make each overlay a kustomization and choose it with kustomize.dir, or use " +
			"kustomize.patches in an override"},
		{"helm.templateValues", true, "has no equivalent, as what ${ } inserts is never read as YAML: write it as helm.values, with an " +
			"expression for each value"},
		{"helm.disablePreProcess", true, "cannot differ between clusters: set it for the whole bundle"},
		{"dependsOn.selector", true, "has no equivalent: list the Applications by name in dependsOn"},
		{"dependsOn.acceptedStates", false, "is left out: a dependency must be ready"},
		{"labels", false, "are left out: dependsOn goes by name"},
		{"keepResources", false, noKeeping},
		{"deleteNamespace deleteCRDResources", false, "is left out: docs/concepts/deletion.md says what goes with an Application"},
		{"createNamespace", false, "is left out: a missing namespace is always created"},
		{"namespaceLabels namespaceAnnotations", false, noNamespace},
		{"diff", false, noIgnoring},
		{"ignore", false, "is left out: docs/concepts/health.md says how an object's health is judged"},
		{"correctDrift", false, "is left out: drift is always repaired"},
		{"helm.timeoutSeconds helm.atomic helm.waitForJobs helm.maxHistory", false, noTimeouts},
		{"helm.force", false, "is left out: docs/concepts/changes.md says when an object is replaced"},
		{"helm.skipSchemaValidation", false, noSchema},
		{"helm.disableDependencyUpdate", false, "is left out: the hub fetches only the dependencies that the chart's folder lacks"},
		{"caBundle insecureSkipTLSVerify", false, noInsecure},
		{"helmSecretNameForPaths helmRepoURLRegex", false, "is left out: name each chart's credentials in its source.secretRef"},
		{"disablePolling webhookSecret", false, "is left out: the hub polls, and `operator sync NAME` has it check at once"},
		{"forceSyncGeneration ociRegistrySecret", false, "is left out, and needs no replacement"},
		{"imageScans imageScanInterval imageScanCommit", false, "is left out: have another tool commit new image tags"},
		{"maxUnavailablePartitions autoPartitionSize autoPartitionThreshold maxNew partitions.maxUnavailable", false,
			"is left out: rollout.progressive has maxConcurrency and maxFailures, for all groups alike"},
	}...)
}
