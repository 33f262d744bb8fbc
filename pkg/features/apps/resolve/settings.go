package resolve

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve/expression"
)

// layersOf gives an Application's own settings as an override for all clusters, and then the real overrides.
// Each comes with its place in the Application.
func layersOf(settings *wheelwright.ApplicationSettings) iter.Seq2[string, wheelwright.Override] {
	return func(yield func(string, wheelwright.Override) bool) {
		own := wheelwright.Override{
			ClusterSelector: &metav1.LabelSelector{},
			Helm:            settings.Helm.HelmValues,
			Kustomize:       settings.Kustomize,
			Secrets:         settings.Secrets,
		}
		if !yield("spec", own) {
			return
		}
		for i, override := range settings.Overrides {
			if !yield(fmt.Sprintf("spec.overrides[%d]", i), override) {
				return
			}
		}
	}
}

// layer is a parsed override.
type layer struct {
	selector     labels.Selector
	clusterNames []string
	version      string

	valuesFiles []valuesFile
	valuesFrom  []valuesReference
	// values has a field in the place of each string with an expression.
	values map[string]any
	// dir is nil if the layer chooses no folder.
	dir     *pathField
	patches []*patch
	images  []image
	secrets []secretCopy
}

type image struct {
	name                    string
	newName, newTag, digest field
}

func (l *layer) matches(cluster Cluster) bool {
	isNamed := len(l.clusterNames) == 0 || slices.Contains(l.clusterNames, cluster.Name)
	return isNamed && l.selector.Matches(labels.Set(cluster.Labels))
}

func (l *layer) hasValues() bool { return len(l.valuesFiles)+len(l.valuesFrom)+len(l.values) > 0 }

// parser keeps the first fault of the settings. What it has returned is of no use once there is one.
type parser struct{ err error }

func (p *parser) fail(where string, err error) {
	if p.err == nil && err != nil {
		p.err = fmt.Errorf("%s: %w", where, err)
	}
}

func (p *parser) layer(where string, override wheelwright.Override, folder string) *layer {
	// A generator that has found no cluster writes one of these, and does not mean all clusters.
	switch {
	case override.ClusterNames != nil && len(override.ClusterNames) == 0:
		p.fail(where+".clusterNames", errors.New("the list is empty: name a cluster, or remove the override"))
	case override.ClusterNames == nil && override.ClusterSelector == nil:
		p.fail(where, errors.New("set clusterSelector or clusterNames; clusterSelector: {} matches every cluster"))
	}
	selector, err := metav1.LabelSelectorAsSelector(cmp.Or(override.ClusterSelector, &metav1.LabelSelector{}))
	p.fail(where+".clusterSelector", err)
	l := &layer{
		selector:     selector,
		clusterNames: override.ClusterNames,
		version:      override.Version,
		valuesFiles:  p.valuesFiles(where, override, folder),
		values:       p.values(where+".helm.values", override.Helm.Values),
		dir:          p.dir(where, override, folder),
	}
	for i, reference := range override.Helm.ValuesFrom {
		l.valuesFrom = append(l.valuesFrom, p.valuesReference(fmt.Sprintf("%s.helm.valuesFrom[%d]", where, i), reference))
	}
	for i, written := range override.Kustomize.Patches {
		l.patches = append(l.patches, p.patch(fmt.Sprintf("%s.kustomize.patches[%d].patch", where, i), written))
	}
	for i, written := range override.Kustomize.Images {
		place := fmt.Sprintf("%s.kustomize.images[%d]", where, i)
		l.images = append(l.images, image{
			name:    written.Name,
			newName: p.field(place+".newName", written.NewName),
			newTag:  p.field(place+".newTag", written.NewTag),
			digest:  p.field(place+".digest", written.Digest),
		})
	}
	for i, written := range override.Secrets {
		place := fmt.Sprintf("%s.secrets[%d]", where, i)
		name := p.choice(place+".name", written.Name)
		copied := secretCopy{name: name, targetName: name}
		if written.TargetName != "" {
			copied.targetName = p.field(place+".targetName", written.TargetName)
		}
		l.secrets = append(l.secrets, copied)
	}
	return l
}

// field is a string of the settings that can hold expressions.
type field struct {
	// where is its path in the Application.
	where    string
	template *expression.Template
}

func (p *parser) field(where, text string) field {
	template, err := expression.Parse(text)
	p.fail(where, err)
	return field{where: where, template: template}
}

// choice is a field that chooses a Secret, a ConfigMap, a file or a folder. It cannot read what a cluster says of itself,
// or the cluster could ask for another's.
func (p *parser) choice(where, text string) field {
	parsed := p.field(where, text)
	if parsed.template != nil {
		parsed.template = parsed.template.WithoutAgentFacts()
	}
	return parsed
}

func (f field) value(scope *expression.Scope) (any, error) {
	value, err := scope.Value(f.template)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.where, err)
	}
	return value, nil
}

// text refuses an expression that gives nothing, which would read as a field that is not set.
func (f field) text(scope *expression.Scope) (string, error) {
	text, err := scope.Text(f.template)
	if err != nil {
		return "", fmt.Errorf("%s: %w", f.where, err)
	}
	if text == "" && !f.template.IsLiteral() {
		return "", fmt.Errorf("%s is empty for this cluster: end the expression with `| default \"VALUE\"`", f.where)
	}
	return text, nil
}

// name takes one of the checks of package validation.
func (f field) name(scope *expression.Scope, check func(string) []string) (string, error) {
	name, err := f.text(scope)
	if err != nil {
		return "", err
	}
	if faults := check(name); len(faults) > 0 {
		rule, _, _ := strings.Cut(faults[0], " (e.g.")
		return "", fmt.Errorf("%s is %.260q, which is not a valid name: %s", f.where, name, rule)
	}
	return name, nil
}
