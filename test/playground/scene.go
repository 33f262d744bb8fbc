package playground

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
)

// These clusters have a part of their own in the scene.
const (
	HeldCluster    = "sim-eu-07"
	WaitingCluster = "sim-eu-new"
)

// OfflineSite has the clusters that are out of reach.
var OfflineSite = []string{"sim-apac-05", "sim-apac-06"}

const clustersPerRegion = 20

// SetScene makes the fleet of `make playground`: 60 simulated stores beside the real spokes, five Applications, a rollout under
// way, one that has halted, one that awaits approval, a hold, an offline site and a cluster that waits to join. The rollout
// under way takes the soak for each two clusters.
func (p *Playground) SetScene(ctx context.Context, progress io.Writer, soak time.Duration) error {
	for _, step := range []struct {
		title string
		do    func(context.Context) error
	}{
		{"Adding simulated clusters", p.addStores},
		{"Shipping Applications", p.shipApplications},
		{"Enrolling machines", p.enrolMachines},
		{"Taking a site offline", p.addTrouble},
		{"Starting rollouts", func(ctx context.Context) error { return p.startRollouts(ctx, soak) }},
	} {
		fmt.Fprintln(progress, step.title)
		if err := step.do(ctx); err != nil {
			return fmt.Errorf("%s: %w", step.title, err)
		}
	}
	return nil
}

func (p *Playground) addStores(ctx context.Context) error {
	var names []string
	for _, region := range []string{"eu", "us", "apac"} {
		for number := 1; number <= clustersPerRegion; number++ {
			store := labels.Set{"kind": "store", "region": region, "size": "small"}
			if number%4 == 0 {
				store["size"] = "large"
			}
			if number == 1 {
				store["stage"] = "canary"
			}
			names = append(names, fmt.Sprintf("sim-%s-%02d", region, number))
			if err := p.Add(ctx, names[len(names)-1], store); err != nil {
				return err
			}
		}
	}
	for _, spoke := range p.Spokes {
		patch := []byte(`{"metadata": {"labels": {"kind": "lab", "region": "lab"}}}`)
		if _, err := p.Hub.Clusters.ClusterV1().ManagedClusters().Patch(ctx, spoke.Name, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
			return err
		}
	}
	return p.AwaitClusters(ctx, membership.Available, names...)
}

func (p *Playground) shipApplications(ctx context.Context) error {
	if err := cmp.Or(p.AddNamespace(ctx, "retail"), p.AddNamespace(ctx, "platform")); err != nil {
		return err
	}
	var group errgroup.Group
	for _, application := range []struct{ namespace, name, selector string }{
		{"retail", "shop", "kind in (store, lab)"},
		{"retail", "checkout", "kind=store"},
		{"retail", "loyalty", "kind=store,region in (eu, us)"},
		{"platform", "monitoring", "kind in (store, lab)"},
		{"platform", "video", "size=large"},
	} {
		group.Go(func() error { return p.Ship(ctx, application.namespace, application.name, application.selector) })
	}
	return group.Wait()
}

// enrolMachines runs real agents, each below a folder that stands for its host.
func (p *Playground) enrolMachines(ctx context.Context) error {
	err := p.Apply(ctx, `{apiVersion: v1, kind: Namespace, metadata: {name: hosts}}`,
		`{apiVersion: elemental.cattle.io/v1beta1, kind: MachineRegistration, metadata: {name: tills, namespace: hosts},
  spec: {machineName: "${Runtime/Hostname}", machineInventoryLabels: {kind: till, simulated: "true"}}}`,
		`{apiVersion: wheelwright.io/v1alpha1, kind: MachinePlan, metadata: {name: greet, namespace: hosts},
  spec: {selector: {matchLabels: {kind: till}}, rollout: {type: Progressive},
    plan: {instructions: [{name: greet, command: /bin/echo, args: [This till is managed from the hub.], saveOutput: true}]}}}`)
	if err != nil {
		return err
	}
	invitation, err := p.Command(ctx, "machine", "token", "hosts/tills")
	if err != nil {
		return err
	}
	command, _, _ := strings.Cut(invitation, "\n")
	flags := strings.Fields(strings.TrimPrefix(command, "operator machine install"))
	return cmp.Or(p.startMachine("sim-till-1", flags), p.startMachine("sim-till-2", flags))
}

func (p *Playground) startMachine(name string, flags []string) error {
	root, err := os.MkdirTemp(p.StateDir(), name)
	if err != nil {
		return err
	}
	err = os.CopyFS(root, fstest.MapFS{"proc/sys/kernel/hostname": {Data: []byte(name)}, "etc/machine-id": {Data: []byte(name)}})
	operator, pathErr := p.OperatorPath()
	if err := cmp.Or(err, pathErr); err != nil {
		return err
	}
	_, err = p.Run(name, operator, append([]string{"agent", "machine", "--host-root", root, "--state-dir", filepath.Join(root, "state")}, flags...)...)
	return err
}

func (p *Playground) addTrouble(ctx context.Context) error {
	for _, name := range OfflineSite {
		if err := p.Disconnect(ctx, name); err != nil {
			return err
		}
	}
	_, holdErr := p.Command(ctx, "hold", HeldCluster, "--reason", "Stocktaking until Monday")
	return cmp.Or(holdErr,
		p.Simulator.AskToJoin(ctx, WaitingCluster, labels.Set{"kind": "store", "region": "eu", "size": "small"}),
		p.AwaitClusters(ctx, membership.Unreachable, OfflineSite...))
}

const canary = `{name: canary, selector: {matchLabels: {stage: canary}}}`

func (p *Playground) startRollouts(ctx context.Context, soak time.Duration) error {
	const regions = `{name: eu, selector: {matchLabels: {region: eu}}}, {name: us, selector: {matchLabels: {region: us}}}`
	changed := cmp.Or(
		p.Change(ctx, "retail", "shop", "Move the shop to port 8080", `{helm: {values: {port: 8080}}, rollout: {type: Progressive,
  progressive: {mandatoryDecisionGroups: [{groupName: canary}], maxConcurrency: 12}, groups: [`+canary+`,
    {name: eu, selector: {matchLabels: {region: eu}}}, {name: us, selector: {matchLabels: {region: us}}, requireApproval: true}]}}`),
		p.Change(ctx, "retail", "checkout", "Release 2.1", `{helm: {values: {image: "`+BrokenImage+`"}}, rollout: {type: Progressive,
  progressive: {mandatoryDecisionGroups: [{groupName: canary}], maxConcurrency: 3, progressDeadline: 5s}, groups: [`+canary+`, `+regions+`]}}`),
		p.Change(ctx, "retail", "loyalty", "Run two replicas", `{helm: {values: {replicas: 2}}, rollout: {type: ProgressivePerGroup,
  groups: [`+canary+`, {name: stores, selector: {matchLabels: {kind: store}}, requireApproval: true}]}}`))
	if changed != nil {
		return changed
	}
	reached := cmp.Or(
		p.AwaitRollout(ctx, "retail", "shop", wheelwright.RolloutAwaitingApproval),
		p.AwaitRollout(ctx, "retail", "checkout", wheelwright.RolloutHalted),
		p.AwaitRollout(ctx, "retail", "loyalty", wheelwright.RolloutAwaitingApproval))
	if reached != nil {
		return reached
	}
	// The first two waves were quick. The rest is slow, so that people can watch it.
	return p.Change(ctx, "retail", "shop", "Move the shop to port 8080",
		`{rollout: {progressive: {maxConcurrency: 2, minSuccessTime: `+soak.String()+`}, groups: [`+canary+`, `+regions+`]}}`)
}
