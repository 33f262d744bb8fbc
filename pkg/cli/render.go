package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"helm.sh/helm/v4/pkg/chart/common"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/appinput"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

// ExampleCluster is the name of the cluster that Render renders for, unless it is given one.
const ExampleCluster = "example"

// RenderOptions say what to render, and for which cluster.
type RenderOptions struct {
	File *appinput.File
	// Name chooses among the file's Applications, and Namespace is for one that has none.
	Name, Namespace string
	// Source, if set, is a local stand-in for the Application's source. No hub is asked then.
	Source string
	// Cluster has what the person says of the cluster, which counts over what the file or the hub has.
	Cluster     resolve.Cluster
	KubeVersion string
	// APIVersions are added to those that `helm template` assumes.
	APIVersions []string
	// ShowSecrets allows output that rests on the hub's Secrets.
	ShowSecrets bool
	// Connect is called only when something is needed from the hub, and then returns the same session each time.
	Connect func() (*Session, error)
}

// preview is one run of Render.
type preview struct {
	terminal.Terminal
	RenderOptions
	application *wheelwright.Application
}

// Render prints what one cluster would get of an Application, as a YAML stream. It changes nothing.
func Render(ctx context.Context, out terminal.Terminal, options RenderOptions) error {
	application, err := options.File.Application(options.Name)
	if err != nil {
		return err
	}
	if len(options.File.Ignored) > 0 {
		out.Notef("These objects of the file play no part: %s", messages.List(options.File.Ignored))
	}
	application.Namespace = cmp.Or(application.Namespace, options.Namespace)
	p := &preview{Terminal: out, RenderOptions: options, application: application}

	cluster, kubeVersion, err := p.readCluster(ctx)
	if err != nil {
		return err
	}
	resolved, err := p.resolve(ctx, cluster)
	if err != nil {
		return err
	}
	result, err := render.Run(ctx, render.Request{
		Files:       resolved.Files,
		Folder:      resolved.Spec.Folder,
		Settings:    resolved.Settings,
		Release:     render.Release{Name: resolved.Spec.Helm.ReleaseName, Namespace: resolved.Spec.Namespace, Revision: 1},
		KubeVersion: cmp.Or(options.KubeVersion, kubeVersion),
		APIVersions: slices.Concat([]string(common.DefaultVersionSet), options.APIVersions),
	}, nil)
	if err != nil {
		return fmt.Errorf("cannot render %s: %w", application.Name, err)
	}
	return p.print(result, resolved.Spec.Helm)
}

// readCluster returns the cluster's facts, and its version of Kubernetes if that is known.
func (p *preview) readCluster(ctx context.Context) (_ resolve.Cluster, kubeVersion string, _ error) {
	stored, err := p.findCluster(ctx)
	if err != nil {
		return resolve.Cluster{}, "", err
	}
	isDescribed := stored != nil || len(p.Cluster.Labels) > 0
	stored = cmp.Or(stored, &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Name: cmp.Or(p.Cluster.Name, ExampleCluster)}})
	cluster := resolve.ClusterOf(stored)
	cluster.Labels = labels.Merge(cluster.Labels, p.Cluster.Labels)
	cluster.Annotations = labels.Merge(cluster.Annotations, p.Cluster.Annotations)
	cluster.Claims = labels.Merge(cluster.Claims, p.Cluster.Claims)

	if chooser := p.application.Spec.ClusterSelector; isDescribed && chooser != nil {
		selector, err := metav1.LabelSelectorAsSelector(chooser)
		if err != nil {
			return cluster, "", fmt.Errorf("correct the Application's clusterSelector: %w", err)
		}
		if !selector.Matches(labels.Set(cluster.Labels)) {
			p.Warnf("The clusterSelector %s does not match cluster %s, which would get none of this.", selector, cluster.Name)
		}
	}
	return cluster, stored.Status.Version.Kubernetes, nil
}

// findCluster returns nil if only the flags tell of the cluster.
func (p *preview) findCluster(ctx context.Context) (*clusterv1.ManagedCluster, error) {
	name := p.Cluster.Name
	if inFile := p.File.Cluster(name); inFile != nil || name == "" || p.Source != "" {
		return inFile, nil
	}
	hub, err := p.Connect()
	if err != nil {
		return nil, err
	}
	cluster, err := hub.clusters.ClusterV1().ManagedClusters().Get(ctx, name, metav1.GetOptions{})
	switch {
	case apierrors.IsForbidden(err):
		p.Warnf("You may not read cluster %s, so only --label, --annotation, --claim and --kube-version say what it is like.", name)
		return nil, nil
	case apierrors.IsNotFound(err):
		return nil, hub.Advise(ctx, hub.orNotAHub(ctx, noSuchCluster(name)))
	}
	return cluster, hub.Advise(ctx, err)
}

func (p *preview) resolve(ctx context.Context, cluster resolve.Cluster) (*resolve.Resolved, error) {
	subject, err := p.fetchSubject(ctx)
	if err != nil {
		return nil, err
	}
	objects := p.objects(ctx)
	resolver, err := resolve.New(subject, objects)
	if err != nil {
		return nil, cmp.Or(objects.failure, fmt.Errorf("no cluster can get %s: %w", subject.Name, err))
	}
	resolved, err := resolver.For(cluster, objects)
	if err != nil {
		return nil, cmp.Or(objects.failure, p.adviseOnCluster(fmt.Errorf("cluster %s cannot get %s: %w", cluster.Name, subject.Name, err)))
	}
	// A chart can put a value anywhere and in any encoding, so no filter could take it out of the output for sure.
	if len(objects.hubSecrets) > 0 && !p.ShowSecrets {
		names := messages.List(sets.List(objects.hubSecrets))
		return nil, terminal.Advise(errors.New("the output would show values from these Secrets of the hub: "+names),
			"To print them, add --show-secrets. To keep them out, put Secrets of the same names, with dummy values, into the file.")
	}
	return resolved, nil
}

func (p *preview) adviseOnCluster(err error) error {
	if p.Source == "" && p.Cluster.Name != "" {
		return err
	}
	advice := []string{"Describe the cluster with --cluster, --label, --annotation and --claim."}
	if p.Source != "" {
		advice = append(advice, "With --source, Secrets and ConfigMaps are read from further documents of the file.")
	}
	return terminal.Advise(err, advice...)
}

// print keeps the order of `helm template --include-crds`, and leaves out what the Application has switched off.
func (p *preview) print(result *render.Result, helm wheelwright.HelmRelease) error {
	objects := result.Objects
	if !helm.SkipCRDs {
		objects = slices.Concat(result.CRDs, objects)
	}
	for _, hook := range result.Hooks {
		if !helm.DisableHooks || slices.Contains(hook.Events, "test") {
			objects = append(objects, hook.Object)
		}
	}
	for _, object := range objects {
		if err := p.Encode(terminal.YAML, object); err != nil {
			return err
		}
	}
	return nil
}
