package cli

import (
	"cmp"
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

// JoinOptions say how to join a cluster to a hub.
type JoinOptions struct {
	Hub HubAccess
	// SkipHubCheck is for a terminal that cannot reach the hub. It needs Hub.CA.
	SkipHubCheck bool
	// SwitchHub lets a joined cluster move to another hub address.
	SwitchHub bool
	// Core names the SpokeCore. Empty means the only one, else a new one with the default name.
	Core string
	// Image is the operator's image. Empty means the installed one, else the default.
	Image string
	// Configure sets the fields that the user gave, and leaves the others.
	Configure func(*nucleusv1.SpokeCoreSpec)
	Wait      bool
}

func (o JoinOptions) newCore() *nucleusv1.SpokeCore {
	return &nucleusv1.SpokeCore{
		TypeMeta:   metav1.TypeMeta{APIVersion: nucleusv1.SchemeGroupVersion.String(), Kind: "SpokeCore"},
		ObjectMeta: metav1.ObjectMeta{Name: cmp.Or(o.Core, spokeOperator.side)},
		Spec:       nucleusv1.SpokeCoreSpec{Namespace: protocol.DefaultAgentNamespace},
	}
}

// PrintJoin writes what Join would install on an empty cluster. It contacts the hub only to fetch its CA.
func PrintJoin(ctx context.Context, out console.Console, format console.Format, o JoinOptions) error {
	if err := o.Hub.establishTrust(ctx); err != nil {
		return err
	}
	core := o.newCore()
	o.Configure(&core.Spec)
	objects, err := spokeOperator.objects(o.Image, core.Spec.PodSettings)
	if err != nil {
		return err
	}
	secret, err := o.Hub.secret(core.Spec.Namespace, "")
	if err != nil {
		return err
	}
	out.Warnf("The Secret %s holds the token: encrypt it before you commit it.", secret.Name)
	return printManifests(out, format, objects, newNamespace(core.Spec.Namespace), secret, core)
}

// Join installs the spoke operator, the bootstrap Secret and a SpokeCore, or updates them.
// It changes nothing until the hub has passed its checks.
func (s *Session) Join(ctx context.Context, o JoinOptions) error {
	core, err := s.planJoin(ctx, o)
	if err != nil {
		return err
	}
	if err := o.Hub.establishTrust(ctx); err != nil {
		return err
	}
	if !o.SkipHubCheck {
		if err := s.checkHub(ctx, o.Hub, core); err != nil {
			return err
		}
	}

	if err := s.installOperator(ctx, spokeOperator, o.Image, core.Spec.PodSettings); err != nil {
		return err
	}
	cores, edit := s.nucleus.NucleusV1().SpokeCores(), func(core *nucleusv1.SpokeCore) { o.Configure(&core.Spec) }
	// A setting that the API server refuses must not leave the agents with a new Secret and an old spec.
	if _, err := saveCore(ctx, s, cores, core, edit, metav1.DryRunAll); err != nil {
		return err
	}
	if err := s.saveBootstrapSecret(ctx, o.Hub, core.Spec.Namespace); err != nil {
		return err
	}
	if core, err = saveCore(ctx, s, cores, core, edit); err != nil {
		return err
	}
	s.Donef("Applied SpokeCore %s and its bootstrap Secret", core.Name)

	if !o.Wait {
		s.Notef("Next, against the hub: operator accept %s --wait", cmp.Or(core.Spec.ClusterName, core.Status.ClusterName, "NAME"))
		return nil
	}
	return s.awaitJoin(ctx, core, o.Hub.URL)
}

// planJoin returns the SpokeCore as it will be, unless the change would put delivered workloads at risk.
func (s *Session) planJoin(ctx context.Context, o JoinOptions) (*nucleusv1.SpokeCore, error) {
	core, err := s.findSpokeCore(ctx, o.Core)
	if err != nil {
		return nil, err
	}
	if core == nil {
		core = o.newCore()
		o.Configure(&core.Spec)
		return core, nil
	}
	if core.DeletionTimestamp != nil {
		return nil, console.Advise(fmt.Errorf("SpokeCore %s is being deleted", core.Name), "Let that finish with `operator unjoin --wait`, then join again.")
	}
	joined, err := s.hubIn(ctx, core.Spec.Namespace, protocol.HubSecret)
	if err != nil {
		return nil, err
	}
	name := cmp.Or(core.Spec.ClusterName, core.Status.ClusterName)
	o.Configure(&core.Spec)

	const eviction = "what the hub does not ask for stays until you run `operator evict`"
	switch {
	case joined.Server == "":
	case core.Spec.ClusterName != "" && core.Spec.ClusterName != name:
		return nil, console.Advise(fmt.Errorf("this cluster has already joined as %s", name),
			"Check --kubeconfig and --context. To rename the cluster, run `operator unjoin --wait` first, which leaves its workloads running.")
	case joined.Server != o.Hub.URL && !o.SwitchHub:
		return nil, console.Advise(fmt.Errorf("this cluster has already joined the hub at %s", joined.Server),
			"Check --kubeconfig and --context. To move the cluster, add --switch-hub; "+eviction+".")
	}
	return core, nil
}

func (s *Session) checkHub(ctx context.Context, access HubAccess, core *nucleusv1.SpokeCore) error {
	hub, err := access.connect(ctx, s.Console)
	if err != nil {
		return err
	}
	s.Donef("Verified the hub's CA and the token at %s", access.URL)

	name := core.Spec.ClusterName
	if name == "" || name == core.Status.ClusterName {
		return nil
	}
	// This is only a courtesy: the hub itself keeps the name from being taken.
	if cluster, err := hub.clusters.ClusterV1().ManagedClusters().Get(ctx, name, metav1.GetOptions{}); err == nil && hasJoined(cluster) {
		s.Warnf("A cluster has already joined as %s. Unless this one replaces it, run join again with another --cluster-name.", name)
	}
	return nil
}

func hasJoined(cluster *clusterv1.ManagedCluster) bool {
	return meta.IsStatusConditionTrue(cluster.Status.Conditions, clusterv1.ManagedClusterConditionJoined)
}

func (s *Session) saveBootstrapSecret(ctx context.Context, access HubAccess, namespace string) error {
	if err := s.ensureNamespace(ctx, namespace); err != nil {
		return err
	}
	previous, err := s.hubIn(ctx, namespace, protocol.BootstrapSecret)
	if err != nil {
		return err
	}
	secret, err := access.secret(namespace, previous.ProxyURL)
	if err != nil {
		return err
	}
	manifest, err := render.Manifest(secret)
	if err != nil {
		return err
	}
	return s.apply(ctx, manifest)
}

// awaitJoin returns once the cluster's request awaits approval, or its agents work with the hub.
func (s *Session) awaitJoin(ctx context.Context, core *nucleusv1.SpokeCore, server string) error {
	name, namespace := core.Name, core.Spec.Namespace
	workAgent := s.running(namespace, name+"-work-agent")
	var awaitsApproval bool

	connected := func(ctx context.Context) (_ *console.Pending, err error) {
		if core, err = s.nucleus.NucleusV1().SpokeCores().Get(ctx, name, metav1.GetOptions{}); err != nil {
			return nil, err
		}
		link := meta.FindStatusCondition(core.Status.Conditions, nucleusv1.ConditionHubConnectionDegraded)
		if link == nil || core.Status.ObservedGeneration < core.Generation {
			return console.Pendingf("the operator to take up SpokeCore %s", name), nil
		}
		if awaitsApproval = link.Reason == nucleusv1.ReasonAwaitingApproval && core.Status.ClusterName != ""; awaitsApproval {
			return nil, nil
		}
		if link.Status != metav1.ConditionFalse {
			return pendingReason("the agent to reach the hub", link), nil
		}
		// Just after a switch, the condition still speaks of the old hub.
		if joined, err := s.hubIn(ctx, namespace, protocol.HubSecret); err != nil || joined.Server != server {
			return console.Pendingf("the agent to turn to %s", server), err
		}
		pending := pendingCondition("SpokeCore", core, core.Status.CoreStatus, nucleusv1.ConditionApplied)
		if pending != nil || !nucleusv1.Enabled(core.Spec.Features.Work) {
			return pending, nil
		}
		return workAgent(ctx)
	}
	err := s.Wait(ctx,
		s.running(protocol.OperatorNamespace, spokeOperator.deployment),
		s.spokeNotFailing(name),
		s.running(namespace, name+"-registration-agent"),
		connected)
	if err != nil {
		return err
	}
	if awaitsApproval {
		s.Donef("Cluster %s has asked to join", core.Status.ClusterName)
		s.Notef("Next, against the hub: operator accept %s --wait", core.Status.ClusterName)
	} else {
		s.Donef("Cluster %s has joined", core.Status.ClusterName)
	}
	return nil
}

// spokeNotFailing gives the operator's own explanation when there is no agent to wait for.
func (s *Session) spokeNotFailing(name string) console.Check {
	return func(ctx context.Context) (*console.Pending, error) {
		core, err := s.nucleus.NucleusV1().SpokeCores().Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		if condition.Find(core.Status.Conditions, nucleusv1.ConditionApplied).Reason == nucleusv1.ReasonWaitingForHubKubeconfig {
			return nil, nil
		}
		return pendingCondition("SpokeCore", core, core.Status.CoreStatus, nucleusv1.ConditionApplied), nil
	}
}
