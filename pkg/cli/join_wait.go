package cli

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// awaitJoin returns once the cluster's request awaits approval, or its agents work with the hub.
func (s *Session) awaitJoin(ctx context.Context, core *nucleusv1.SpokeCore, server string) error {
	namespace := core.Spec.Namespace
	progress := &joinProgress{session: s, core: core, server: server, workAgentRuns: s.running(namespace, core.Name+"-work-agent")}
	err := s.Wait(ctx,
		s.running(protocol.OperatorNamespace, spokeOperator.deployment),
		s.spokeNotFailing(core.Name),
		s.running(namespace, core.Name+"-registration-agent"),
		progress.reachesHub)
	if err != nil {
		return err
	}
	name := progress.core.Status.ClusterName
	if !awaitsApproval(progress.core) {
		s.Donef("Cluster %s has joined", name)
		return nil
	}
	s.Donef("Cluster %s has asked to join", name)
	s.pointToAccept(name)
	return nil
}

func (s *Session) pointToAccept(cluster string) {
	s.Notef("Next, against the hub: operator accept %s --wait", cluster)
	s.Notef("Add --label and --cluster-set to that command, to choose what the cluster gets.")
}

func awaitsApproval(core *nucleusv1.SpokeCore) bool {
	link := condition.Find(core.Status.Conditions, nucleusv1.ConditionHubConnectionDegraded)
	return link.Reason == nucleusv1.ReasonAwaitingApproval && core.Status.ClusterName != ""
}

// joinProgress follows a SpokeCore's agents to the hub at one address.
type joinProgress struct {
	session       *Session
	server        string
	workAgentRuns terminal.Check
	// core is the SpokeCore as it was last read.
	core *nucleusv1.SpokeCore
}

func (p *joinProgress) reachesHub(ctx context.Context) (*terminal.Pending, error) {
	core, err := p.session.wheelwright.NucleusV1().SpokeCores().Get(ctx, p.core.Name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	p.core = core
	link := meta.FindStatusCondition(core.Status.Conditions, nucleusv1.ConditionHubConnectionDegraded)
	switch {
	case link == nil || core.Status.ObservedGeneration < core.Generation:
		return terminal.Pendingf("the operator to take up SpokeCore %s", core.Name), nil
	case awaitsApproval(core):
		return nil, nil
	case link.Status != metav1.ConditionFalse:
		return pendingReason("the agent to reach the hub", link), nil
	}

	// Just after a switch, the condition still speaks of the old hub.
	joined, err := p.session.hubIn(ctx, core.Spec.Namespace, protocol.HubSecret)
	if err != nil {
		return nil, err
	}
	if joined.Server != p.server {
		return terminal.Pendingf("the agent to turn to %s", p.server), nil
	}
	if pending := pendingCondition("SpokeCore", core, core.Status.CoreStatus, nucleusv1.ConditionApplied); pending != nil {
		return pending, nil
	}
	if !nucleusv1.Enabled(core.Spec.Features.Work) {
		return nil, nil
	}
	return p.workAgentRuns(ctx)
}

// spokeNotFailing gives the operator's own explanation when there is no agent to wait for.
func (s *Session) spokeNotFailing(name string) terminal.Check {
	return func(ctx context.Context) (*terminal.Pending, error) {
		core, err := s.wheelwright.NucleusV1().SpokeCores().Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		if condition.Find(core.Status.Conditions, nucleusv1.ConditionApplied).Reason == nucleusv1.ReasonWaitingForHubKubeconfig {
			return nil, nil
		}
		return pendingCondition("SpokeCore", core, core.Status.CoreStatus, nucleusv1.ConditionApplied), nil
	}
}
