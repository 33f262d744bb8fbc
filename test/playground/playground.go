// Package playground fills a sandbox's hub with a fleet that has something of everything, for people who try the console, and for
// its tests, its screenshots and its benchmark.
package playground

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// patience is far above what a busy machine needs for one step.
const patience = 5 * time.Minute

// Playground is a sandbox with simulated clusters.
type Playground struct {
	*sandbox.Sandbox
	*Simulator
	// chart is the folder of examples/shop, which every Application ships under its own name.
	chart string
}

// New simulates clusters for a sandbox's hub until the context ends.
func New(ctx context.Context, fleet *sandbox.Sandbox, chart string) *Playground {
	return &Playground{Sandbox: fleet, Simulator: Simulate(ctx, fleet.Hub), chart: chart}
}

// Command runs the operator binary against the hub.
func (p *Playground) Command(ctx context.Context, args ...string) (stdout string, err error) {
	stdout, _, err = p.Operator(ctx, append(args, "--kubeconfig", p.Hub.Kubeconfig)...)
	return stdout, err
}

// Apply creates or changes objects on the hub. Each document is whole.
func (p *Playground) Apply(ctx context.Context, documents ...string) error {
	for _, document := range documents {
		object := &unstructured.Unstructured{}
		if err := yaml.Unmarshal([]byte(document), object); err != nil {
			return err
		}
		_, err := fixture.Resource(p.Hub, object).Apply(ctx, object.GetName(), object, metav1.ApplyOptions{FieldManager: "playground", Force: true})
		if err != nil {
			return err
		}
	}
	return nil
}

// AddNamespace makes one from which Applications reach every cluster.
func (p *Playground) AddNamespace(ctx context.Context, name string) error {
	return p.Apply(ctx, `{apiVersion: v1, kind: Namespace, metadata: {name: `+name+`}}`,
		`{apiVersion: cluster.open-cluster-management.io/v1beta2, kind: ManagedClusterSetBinding,
  metadata: {name: global, namespace: `+name+`}, spec: {clusterSet: global}}`)
}

// Ship sends an Application to the clusters of a selector, and waits until they are ready.
func (p *Playground) Ship(ctx context.Context, namespace, name, selector string) error {
	_, err := p.Command(ctx, "ship", name, "-n", namespace, "--from", p.chart, "-l", selector, "--wait",
		"--target-namespace", namespace, "--set", "region=${ .Cluster.Labels.region }")
	return err
}

// Change merges some YAML into an Application's spec, with a cause for its history.
func (p *Playground) Change(ctx context.Context, namespace, name, cause, spec string) error {
	patch, err := yaml.YAMLToJSON(fmt.Appendf(nil, `{metadata: {annotations: {%s: %q}}, spec: %s}`, wheelwright.ChangeCauseAnnotation, cause, spec))
	if err != nil {
		return err
	}
	_, err = p.Hub.Cores.WheelwrightV1alpha1().Applications(namespace).Patch(ctx, name, types.MergePatchType, patch, metav1.PatchOptions{})
	return err
}

// AwaitRollout returns once an Application's rollout is about its present spec, and has a state.
func (p *Playground) AwaitRollout(ctx context.Context, namespace, name string, state wheelwright.RolloutState) error {
	return await(ctx, func(ctx context.Context) error {
		output, err := p.Command(ctx, "rollout", "status", "app/"+namespace+"/"+name, "--watch=false", "-o", "json")
		var rows []view.RolloutRow
		if json.Unmarshal([]byte(output), &rows) != nil || len(rows) != 1 || rows[0].State != state || rows[0].Revision == "" {
			return errors.Join(fmt.Errorf("the rollout of %s is not %s: %s", name, state, output), err)
		}
		return nil
	})
}

// AwaitClusters returns once the hub has some clusters in a state.
func (p *Playground) AwaitClusters(ctx context.Context, state membership.State, names ...string) error {
	for _, name := range names {
		err := await(ctx, func(ctx context.Context) error {
			cluster, err := p.Hub.Clusters.ClusterV1().ManagedClusters().Get(ctx, name, metav1.GetOptions{})
			if err != nil {
				return err
			}
			return fixture.Same("the state of "+name, membership.Of(cluster), state)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// await returns the check's last error if it never passes.
func await(ctx context.Context, check func(context.Context) error) (last error) {
	ended := wait.PollUntilContextTimeout(ctx, retryPause, patience, true, func(ctx context.Context) (bool, error) {
		last = check(ctx)
		return last == nil, nil
	})
	return cmp.Or(last, ended)
}
