package importer

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// release has the options that an override cannot change. Clusters that differ in one need an Application each.
type release struct {
	repo, chart, version, name        string
	defaultNamespace, forcedNamespace string
}

// with lets the options that are set replace the release's.
func (r release) with(options *field) release {
	helm := options.at("helm")
	helm.skip("takeOwnership", "disableDNS")
	return release{
		repo:             cmp.Or(helm.at("repo").url(), r.repo),
		chart:            cmp.Or(helm.at("chart").url(), r.chart),
		version:          cmp.Or(helm.at("version").text(), r.version),
		name:             cmp.Or(helm.at("releaseName").text(), r.name),
		defaultNamespace: cmp.Or(options.at("defaultNamespace").text(), r.defaultNamespace),
		forcedNamespace:  cmp.Or(options.at("namespace").text(), r.forcedNamespace),
	}
}

// customization is an entry of targetCustomizations, or a HelmOp's target.
type customization struct {
	*field
	name string
	// clusters are those on which it takes effect.
	clusters   region
	release    release
	isExcluded bool
}

// customizationsOf takes from each entry the clusters that an earlier one has matched, since Fleet stops at the first match.
func (c *conversion) customizationsOf(b *bundle, list *field, base release) (all []customization) {
	mode := b.options.at("targetCustomizationMode")
	// A HelmOp's targets are no customizations to Fleet, so the mode does not concern them.
	isEveryMatch := mode.text() == "AllMatches" && b.repository != nil
	if !slices.Contains([]string{"", "FirstMatch", "AllMatches"}, mode.text()) {
		mode.blockf("is neither FirstMatch nor AllMatches: correct it")
	}
	unmatched := everywhere()
	for index, item := range list.items() {
		matched := c.fleetTarget(b, item)
		entry := customization{
			field:      item,
			name:       cmp.Or(item.at("name").text(), fmt.Sprint("target-", index+1)),
			clusters:   unmatched.and(matched),
			release:    base.with(item),
			isExcluded: item.at("doNotDeploy").flag(),
		}
		if isEveryMatch && entry.release != base {
			item.blockf("changes the chart, the release or the namespace, which an override cannot: use FirstMatch, or a bundle of its own")
			entry.release = base
		}
		if !isEveryMatch {
			unmatched = unmatched.minus(matched).merged()
		}
		if len(unmatched) > maxTerms {
			list.blockf("have too many different conditions to keep Fleet's first match: write them as overrides by hand")
			return nil
		}
		all = append(all, entry)
	}
	return all
}

// convertBundle makes one Application, and another for the clusters whose release differs.
func (c *conversion) convertBundle(b *bundle, list *field) {
	base := release{name: b.name}.with(b.options)
	entries := c.customizationsOf(b, list, base)
	rollout := c.fleetRollout(b)

	remaining := b.targets
	releases := []release{base}
	clustersOf := map[release]region{}
	for _, entry := range entries {
		if entry.isExcluded || entry.release != base {
			remaining = remaining.minus(entry.clusters)
		}
		if !entry.isExcluded && entry.release != base {
			releases = appendNew(releases, entry.release)
			clustersOf[entry.release] = clustersOf[entry.release].or(b.targets.and(entry.clusters))
		}
	}
	clustersOf[base] = remaining

	first := len(c.drafts)
	for _, r := range releases {
		own := slices.DeleteFunc(slices.Clone(entries), func(entry customization) bool { return entry.isExcluded || entry.release != r })
		suffix := ""
		if r != base {
			suffix = "-" + own[0].name
		}
		byName := clustersToSplitOff(own)
		c.draftBundle(b, suffix, r, clustersOf[r].minus(byName), own, false)
		c.draftBundle(b, suffix+"-named", r, clustersOf[r].and(byName), own, true)
	}
	if len(c.drafts) == first {
		// It is printed all the same, so that the rest of the work need not be done by hand.
		d := c.draftOfBundle(b, "", base, nil, entries)
		d.blockf(b.documents[0].field, "is for no cluster: give its Application a clusterSelector")
	}
	for _, d := range c.drafts[first:] {
		d.spec.Rollout = rollout
	}
	noteUnused(entries, c.drafts[first:])
}

// noteUnused accounts for the entries whose options reach no cluster.
func noteUnused(entries []customization, drafts []*draft) {
	for _, entry := range entries {
		reaches := func(d *draft) bool { return len(d.clusters) == 0 || len(d.clusters.and(entry.clusters)) > 0 }
		if entry.isExcluded {
			entry.skip("helm", "kustomize", "yaml", "downstreamResources")
		} else if !slices.ContainsFunc(drafts, reaches) {
			entry.notef("takes effect on none of the targets, and is left out")
		}
	}
}

func appendNew[Item comparable](list []Item, item Item) []Item {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// clustersToSplitOff returns the named clusters, if an entry is for "all others". An override cannot leave clusters out by
// name, so those get an Application of their own.
func clustersToSplitOff(entries []customization) (byName region) {
	isNeeded := false
	for _, entry := range entries {
		hasSettings := entry.at("helm").exists() || entry.at("kustomize").exists() || entry.at("downstreamResources").exists()
		for _, t := range entry.clusters {
			only, except := t.names()
			isNeeded = isNeeded || hasSettings && len(except) > 0
			if len(only) > 0 {
				byName = byName.or(region{t})
			}
		}
	}
	if !isNeeded {
		return nil
	}
	return byName
}

// draftBundle passes on only those parts of the entries that concern the clusters.
func (c *conversion) draftBundle(b *bundle, suffix string, r release, clusters region, entries []customization, isByName bool) {
	if len(clusters) == 0 {
		return
	}
	var own []customization
	for _, entry := range entries {
		entry.clusters = slices.DeleteFunc(slices.Clone(entry.clusters), func(t term) bool {
			only, _ := t.names()
			return len(clusters.and(region{t})) == 0 || isByName && len(only) == 0
		})
		if len(entry.clusters) > 0 {
			own = append(own, entry)
		}
	}
	c.draftOfBundle(b, suffix, r, clusters, own)
}

func (c *conversion) draftOfBundle(b *bundle, suffix string, r release, clusters region, entries []customization) *draft {
	name := cmp.Or(b.name, r.name, filepath.Base(relativePath("/", b.local)))
	d := c.newDraft(name+suffix, b.documents[0])
	d.use(b.documents...)
	d.clusters = clusters
	d.namespace = cmp.Or(c.Namespace, b.workspace)
	if d.namespace != b.workspace && b.workspace != "" {
		b.documents[0].add(note{text: "could reach only its workspace's clusters: bind only those to the namespace " + d.namespace})
	}
	d.provides = []string{objectKey("Bundle", b.workspace, name)}
	for _, item := range b.options.at("dependsOn").items() {
		if other := item.at("name").text(); other != "" {
			d.needs = append(d.needs, need{key: objectKey("Bundle", b.workspace, other), at: item.at("name"), name: other})
		}
	}

	d.spec.Helm.ReleaseName = r.name
	if r.name == "" {
		d.blockf(b.options, "has no helm.releaseName, and Fleet's default comes from the GitRepo: import that, with --checkout FOLDER")
	}
	forced := cmp.Or(b.targetNamespace, r.forcedNamespace)
	d.spec.Namespace = cmp.Or(forced, r.defaultNamespace, "default")
	if forced != "" {
		d.spec.Kustomize.Patches = []wheelwright.Patch{moveToNamespace(forced)}
	}
	content := b.setSource(d, r)
	b.setSettings(d, content, entries)
	return d
}

// bundleContent says what a bundle renders.
type bundleContent struct {
	isChart bool
	// chartFolder is a chart's folder on this machine, unless the chart comes from elsewhere.
	chartFolder string
}

func (b *bundle) setSource(d *draft, r release) (content bundleContent) {
	source := &d.spec.Source
	chart := b.options.at("helm", "chart")
	content.isChart = r.repo != "" || r.chart != "" || b.repository != nil && hasChart(b.local)
	source.SecretRef = b.chartSecret
	switch {
	case strings.HasPrefix(r.chart, ociScheme):
		source.Helm = ociChart(r.chart, r.version)
	case strings.HasPrefix(r.repo, ociScheme) && r.chart == "":
		source.Helm = ociChart(r.repo, r.version)
	case r.repo != "" && r.chart != "":
		source.Helm = &wheelwright.HelmSource{Repository: r.repo, Chart: r.chart, Version: r.version}
	case b.repository == nil || content.isChart && !hasChart(filepath.Join(b.local, r.chart)):
		source.Helm = &wheelwright.HelmSource{}
		d.blockf(chart, "is neither in a repository nor a folder: name a Helm repository, a registry or Git in source, or download "+
			"the chart and use `operator ship`")
	default:
		*source = *b.repository.DeepCopy()
		source.Git.Path = sourcePath(source.Git.Path, r.chart)
		d.clone = b.clone
		if content.isChart {
			content.chartFolder = filepath.Join(b.local, r.chart)
		}
		if source.Git.URL == "" {
			d.blockf(b.options, "is in no clone of a Git repository: import its GitRepo, or set source.git.url")
		}
	}
	if b.interval != nil {
		source.Interval = b.interval.interval()
	}
	return content
}

// setSettings keeps Fleet's order: the bundle's values, each customization's, and then all of their valuesFrom.
func (b *bundle) setSettings(d *draft, content bundleContent, entries []customization) {
	d.spec.Kustomize.Dir = b.overlayOf(d, content, b.options)
	d.spec.Secrets = secretCopiesOf(b.options)
	d.addValues(everywhere(), b.valuesOf(content, b.options))
	for _, entry := range entries {
		d.addValues(entry.clusters, b.valuesOf(content, entry.field))
		d.addOverride(entry.clusters, wheelwright.Override{
			Kustomize: wheelwright.KustomizeSettings{Dir: b.overlayOf(d, content, entry.field)},
			Secrets:   secretCopiesOf(entry.field),
		})
	}
	d.addValues(everywhere(), fleetValuesFrom(b.options))
	for _, entry := range entries {
		d.addValues(entry.clusters, fleetValuesFrom(entry.field))
	}
	if !content.isChart && b.repository != nil && d.spec.Kustomize.Dir == "" && !hasKustomization(b.local) {
		b.checkPlainFolder(d, entries)
	}
}

func (b *bundle) overlayOf(d *draft, content bundleContent, options *field) string {
	at := options.at("kustomize", "dir")
	folder := at.text()
	if !content.isChart {
		return literal(folder)
	}
	if b.repository != nil && hasKustomization(filepath.Join(b.local, folder)) {
		d.blockf(at, "has a kustomization change the chart's objects: write its changes as kustomize.patches and kustomize.images")
	}
	return ""
}

// checkPlainFolder looks for files that Fleet leaves out of plain YAML, and that an Application would apply.
func (b *bundle) checkPlainFolder(d *draft, entries []customization) {
	rest := d.clusters
	for _, entry := range entries {
		if entry.at("kustomize", "dir").text() != "" {
			rest = rest.minus(entry.clusters)
		}
	}
	var excluded []string
	// The scan for bundles has read these folders already.
	_ = walk(b.local, func(name string, isFolder bool) error {
		relative := relativePath(b.local, name)
		isOther := relative != "." && (fleetFileIn(name) != "" || hasChart(name))
		if isFolder && (isOther || relative == "overlays" || relative == "templates") {
			excluded = append(excluded, relative+"/")
		}
		return nil
	})
	if len(excluded) > 0 && (len(rest) > 0 || len(d.clusters) == 0) {
		d.blockf(b.options, "has %s, which Fleet treats apart, and an Application would apply as plain YAML: add a kustomization.yaml "+
			"that lists the files to apply, or choose only the clusters that have a kustomize.dir", strings.Join(excluded, " and "))
	}
}

func secretCopiesOf(options *field) (copies []wheelwright.SecretCopy) {
	for _, item := range options.at("downstreamResources").items() {
		if !strings.EqualFold(item.at("kind").text(), "Secret") {
			item.blockf("is no Secret, and only those are copied: add it to the source, or read it with helm.valuesFrom")
		} else if secret := item.at("name").hubSecret(); secret != nil {
			copies = append(copies, wheelwright.SecretCopy{Name: secret.Name})
		}
	}
	return copies
}
