// Package resolve works out what one cluster gets of an Application: its files, its values and its patches. The hub and
// `operator render` both go by it. It reads only what it is given, and renders nothing. Each of its errors is a clause,
// and none quotes a secret value.
package resolve

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"unicode/utf8"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/sops"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve/expression"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/instance"
)

// maxReleaseName is Helm's limit.
const maxReleaseName = 53

// Subject is an Application with its gathered files.
type Subject struct {
	Namespace, Name string
	Settings        *wheelwright.ApplicationSettings
	Files           filetree.Tree
	// Folder is the source's path.
	Folder string
	// Pins has the files of each version that an override pins.
	Pins map[string]Pinned
}

// Cluster is what expressions and selectors see of a cluster.
type Cluster = expression.Cluster

// ClusterOf reads a ManagedCluster.
func ClusterOf(cluster *clusterv1.ManagedCluster) Cluster {
	claims := make(map[string]string, len(cluster.Status.ClusterClaims))
	for _, claim := range cluster.Status.ClusterClaims {
		claims[claim.Name] = claim.Value
	}
	return Cluster{Name: cluster.Name, Labels: cluster.Labels, Annotations: instance.WithoutMarks(cluster.Annotations), Claims: claims}
}

// Objects reads the Application's namespace on the hub. Each method returns nil for an object that does not exist.
// A ConfigMap can have any key in Data or in BinaryData.
type Objects interface {
	Secret(name string) (*corev1.Secret, error)
	ConfigMap(name string) (*corev1.ConfigMap, error)
}

// Resolver resolves one Subject. It is not safe for concurrent use.
type Resolver struct {
	subject Subject
	files   fs.FS
	layout  *layout
	keys    sops.Keys

	namespace, releaseName field
	dependsOn              []wheelwright.Dependency
	// layers are the Application's own settings, followed by its overrides.
	layers []*layer

	// These hold what has been worked out for one cluster and serves others too.
	folders     map[string]folderContent
	opened      map[string]sops.File
	valuesFiles map[string]parsedValues
	valuesFrom  map[valuesKey]parsedValues
	pinned      map[string]*Resolver
}

// New finds the faults that concern every cluster, such as an expression that cannot be parsed. It reads the keys for decryption.
func New(subject Subject, objects Objects) (*Resolver, error) {
	r, err := newWithoutKeys(subject)
	if err != nil {
		return nil, err
	}
	if err := r.readKeys(objects); err != nil {
		return nil, err
	}
	return r, nil
}

func newWithoutKeys(subject Subject) (_ *Resolver, err error) {
	r := &Resolver{
		subject:     subject,
		files:       subject.Files.FS(),
		folders:     map[string]folderContent{},
		opened:      map[string]sops.File{},
		valuesFiles: map[string]parsedValues{},
		valuesFrom:  map[valuesKey]parsedValues{},
		pinned:      map[string]*Resolver{},
	}
	r.layout, err = newLayout(r.files, subject.Folder, subject.Settings)
	if err != nil {
		return nil, err
	}
	if err := r.parseSettings(); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Resolver) parseSettings() error {
	settings := r.subject.Settings
	var p parser
	r.namespace = p.field("spec.namespace", cmp.Or(settings.Namespace, r.subject.Namespace))
	r.releaseName = p.field("spec.helm.releaseName", cmp.Or(settings.Helm.ReleaseName, r.subject.Name))
	for where, override := range layersOf(settings) {
		parsed := p.layer(where, override, r.layout.folder)
		if parsed.hasValues() && !r.layout.isChart {
			p.fail(where+".helm", fmt.Errorf("only a chart takes values, and %s has no Chart.yaml: "+
				"correct the source's path, or use kustomize.patches instead", describeFolder(r.layout.folder)))
		}
		r.layers = append(r.layers, parsed)
	}
	for _, dependency := range settings.DependsOn {
		dependency.Kind = cmp.Or(dependency.Kind, wheelwright.DependsOnApplication)
		if dependency.Kind == wheelwright.DependsOnApplication {
			dependency.Namespace = cmp.Or(dependency.Namespace, r.subject.Namespace)
		} else if dependency.Namespace != "" {
			p.fail("spec.dependsOn", fmt.Errorf("the module %s has no namespace: remove that field", dependency.Name))
		}
		r.dependsOn = append(r.dependsOn, dependency)
	}
	return p.err
}

// Resolved is what one cluster gets.
type Resolved struct {
	// Spec lacks only Content, Settings and StoredSettings. Its defaults are filled in, Helm.ReleaseName among them.
	Spec wheelwright.InstallationSpec
	// Pin is the version that an override pins the cluster to, or empty.
	Pin string
	// Files are the same for all clusters that have the same Pin and Spec.Folder, and must not be modified.
	Files    filetree.Tree
	Settings render.Settings
	// HasSecrets means that some of the Settings come from a Secret or an encrypted file.
	HasSecrets bool
}

// resolution is one call of For.
type resolution struct {
	*Resolver
	objects Objects
	scope   *expression.Scope
	// matching are the layers that apply to the cluster.
	matching []*layer
	result   Resolved
}

// For gives the same answer for the same inputs. It reads each Secret and ConfigMap that the answer rests on at every call.
func (r *Resolver) For(cluster Cluster, objects Objects) (*Resolved, error) {
	s := &resolution{Resolver: r, objects: objects, scope: expression.NewScope(cluster), matching: r.layersFor(cluster)}
	s.result.Pin = pinOf(s.matching)
	if s.result.Pin != "" {
		pinned, err := r.pinnedResolver(s.result.Pin)
		if err != nil {
			return nil, err
		}
		s.Resolver = pinned
		s.matching = pinned.layersFor(cluster)
	}
	for _, step := range []func() error{s.resolveSpec, s.resolveFiles, s.resolveValues, s.resolvePatches, s.resolveImages, s.copySecrets} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	// A copy keeps the rest of the resolution from living as long as the result.
	result := s.result
	slices.Sort(result.Settings.Sensitive)
	result.Settings.Sensitive = slices.Compact(result.Settings.Sensitive)
	return &result, nil
}

func (r *Resolver) layersFor(cluster Cluster) []*layer {
	return slices.DeleteFunc(slices.Clone(r.layers), func(candidate *layer) bool { return !candidate.matches(cluster) })
}

func (s *resolution) resolveSpec() error {
	namespace, err := s.namespace.name(s.scope, validation.IsDNS1123Label)
	if err != nil {
		return err
	}
	release := *s.subject.Settings.Helm.HelmRelease.DeepCopy()
	release.ReleaseName, err = s.releaseName.name(s.scope, isReleaseName)
	s.result.Spec = wheelwright.InstallationSpec{
		Namespace: namespace,
		Confined:  s.subject.Settings.Confined,
		Helm:      release,
		DependsOn: slices.Clone(s.dependsOn),
	}
	return err
}

func isReleaseName(name string) []string {
	if len(name) > maxReleaseName {
		return []string{validation.MaxLenError(maxReleaseName)}
	}
	return validation.IsDNS1123Subdomain(name)
}

func (s *resolution) resolveImages() error {
	for _, l := range s.matching {
		for _, image := range l.images {
			newName, nameErr := image.newName.text(s.scope)
			newTag, tagErr := image.newTag.text(s.scope)
			digest, digestErr := image.digest.text(s.scope)
			if err := cmp.Or(nameErr, tagErr, digestErr); err != nil {
				return err
			}
			resolved := wheelwright.Image{Name: image.name, NewName: newName, NewTag: newTag, Digest: digest}
			s.result.Settings.Images = append(s.result.Settings.Images, resolved)
		}
	}
	return nil
}

// markSensitive notes texts that the cluster gets, and that no message may quote.
func (s *resolution) markSensitive(texts ...string) {
	for _, text := range texts {
		// JSON cannot carry other bytes, and no message would show them as they are.
		if text != "" && utf8.ValidString(text) {
			s.result.HasSecrets = true
			s.result.Settings.Sensitive = append(s.result.Settings.Sensitive, text)
		}
	}
}
