package importer

import (
	"cmp"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// generated is an Application that a set has made.
type generated struct {
	*draft
	// labels are the template's, by which the steps of a rollingSync select.
	labels      *field
	destination string
	// isOverClusters means that it has come from a cluster generator, and so is for many clusters.
	isOverClusters bool
}

// setRollingSync turns steps into the groups of a rollout.
func (c *conversion) setRollingSync(strategy *field, all []generated, p placeholders) {
	if strategy.at("type").text() != "RollingSync" || len(all) == 0 {
		strategy.skip("rollingSync")
		return
	}
	steps := strategy.at("rollingSync", "steps")
	if !slices.ContainsFunc(all, func(g generated) bool { return g.isOverClusters }) {
		c.mergeElements(steps, all)
		return
	}
	for _, g := range all {
		g.spec.Rollout = rolloutOf(steps, func(step *field) region { return clustersInStep(step, g.labels, p) })
	}
	if len(all) > 1 {
		steps.doc.add(note{path: steps.path, text: "now hold for each of the set's Applications by itself"})
	}
}

func rolloutOf(steps *field, membersOf func(step *field) region) (rollout wheelwright.RolloutStrategy) {
	for index, step := range steps.items() {
		if members := membersOf(step); members.isSelector() {
			rollout.Type = clusterv1alpha1.ProgressivePerGroup
			rollout.Groups = append(rollout.Groups, wheelwright.RolloutGroup{Name: fmt.Sprint("step-", index+1), Selector: *members[0].selector()})
		}
	}
	for _, step := range steps.items() {
		var limit intstr.IntOrString
		if step.at("maxUpdate").decode(&limit) && limit.String() != "100%" {
			limitConcurrency(&rollout, limit, step.at("maxUpdate"))
		}
	}
	steps.doc.add(note{path: steps.path, text: leftOverClusters})
	return rollout
}

func selectorOfStep(step *field) (selector metav1.LabelSelector) {
	at := step.at("matchExpressions")
	at.decode(&selector.MatchExpressions)
	if _, err := metav1.LabelSelectorAsSelector(&selector); err != nil {
		at.blockf("are not valid (%v): correct them", err)
		return metav1.LabelSelector{}
	}
	return selector
}

// clustersInStep needs each label that a step tests to be a copy of a cluster's, since a group selects clusters.
func clustersInStep(step, templateLabels *field, p placeholders) region {
	selector := selectorOfStep(step)
	for index, requirement := range selector.MatchExpressions {
		key := labelLookedUp(p.expressionOf(templateLabels.at(requirement.Key).text()))
		if key == "" {
			step.blockf("tests %s, which the template does not copy from a cluster's label: write rollout.groups by hand", requirement.Key)
			return nil
		}
		selector.MatchExpressions[index].Key = key
	}
	return selectedBy(&selector)
}

// mergeElements makes one Application of a list's, because a rollout orders the clusters of only one. A label on each
// cluster says which element it is.
func (c *conversion) mergeElements(steps *field, all []generated) {
	set := steps.doc
	key := fmt.Sprintf("%s.%s/%s", c.Tool, wheelwright.GroupName, validName(set.name))
	c.drafts = slices.DeleteFunc(c.drafts, func(d *draft) bool { return d.documents[0] == set })
	set.notes = slices.DeleteFunc(set.notes, func(n note) bool { return strings.HasSuffix(n.path, ".destination") && !n.blocks })
	for index := range set.notes {
		set.notes[index].only = nil
	}
	merged := c.newDraft(set.name, set)
	merged.clone = all[0].clone
	merged.spec.Source = *all[0].spec.Source.DeepCopy()
	merged.spec.Namespace = byElement(key, all, func(d *draft) string { return d.spec.Namespace })
	merged.spec.Helm.ReleaseName = byElement(key, all, func(d *draft) string { return d.spec.Helm.ReleaseName })
	merged.spec.Helm.SkipCRDs = all[0].spec.Helm.SkipCRDs
	if !splitFolders(merged, all) {
		steps.blockf("order elements whose sources differ or that share a cluster, which one rollout cannot: remove the strategy, and " +
			"release those Applications in turn")
	}
	for _, g := range all {
		own := labelled(key, validName(g.name))
		merged.clusters = merged.clusters.or(own)
		merged.addOverride(own, wheelwright.Override{Helm: g.spec.Helm.HelmValues, Kustomize: g.spec.Kustomize})
		set.add(note{path: steps.path, text: fmt.Sprintf("need a label on the cluster %s, which is not chosen without it: "+
			"kubectl label managedcluster NAME %s=%s", g.destination, key, validName(g.name))})
	}
	merged.spec.Rollout = rolloutOf(steps, func(step *field) (members region) {
		written := selectorOfStep(step)
		// selectorOfStep has validated it.
		selector, _ := metav1.LabelSelectorAsSelector(&written)
		for _, g := range all {
			var own labels.Set
			g.labels.decode(&own)
			if selector.Matches(own) {
				members = members.or(labelled(key, validName(g.name)))
			}
		}
		return members
	})
}

// byElement returns an expression that gives each element's cluster its own text.
func byElement(key string, all []generated, textOf func(*draft) string) string {
	if !slices.ContainsFunc(all, func(g generated) bool { return textOf(g.draft) != textOf(all[0].draft) }) {
		return textOf(all[0].draft)
	}
	if !slices.ContainsFunc(all, func(g generated) bool { return textOf(g.draft) != validName(g.name) }) {
		return "${ " + lookup("Labels", key) + " }"
	}
	text := "${ $element := " + lookup("Labels", key) + " }"
	for _, g := range all {
		text += fmt.Sprintf("${ if eq $element %q }%s${ end }", validName(g.name), textOf(g.draft))
	}
	return text
}

// splitFolders makes the common parent of the elements' folders the source, and each folder a kustomize.dir. It reports
// whether the elements then fit into one Application.
func splitFolders(merged *draft, all []generated) (fit bool) {
	parent := merged.spec.Source.Path()
	for _, g := range all {
		for parent != "" && !strings.HasPrefix(g.spec.Source.Path()+"/", parent+"/") {
			parent = sourcePath(path.Dir(parent))
		}
	}
	if merged.spec.Source.Git != nil {
		merged.spec.Source.Git.Path = parent
	}
	seen := map[string]bool{}
	fit = true
	for _, g := range all {
		if git := g.spec.Source.Git; git != nil && git.Path != parent {
			g.spec.Kustomize.Dir = relativePath("/"+parent, "/"+git.Path)
			git.Path = parent
		}
		isAlike := reflect.DeepEqual(g.spec.Source, merged.spec.Source) && g.spec.Helm.SkipCRDs == merged.spec.Helm.SkipCRDs
		fit = fit && isAlike && len(g.spec.Overrides) == 0 && !seen[g.destination]
		seen[g.destination] = true
	}
	return fit
}

func destinationName(destination *field) string {
	return cmp.Or(destination.at("name").text(), destination.at("server").url())
}
