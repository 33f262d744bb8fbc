package why

import (
	"context"
	"slices"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machinestate"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// Fleet returns a tree for everything that has a fault, with the trees that are alike merged. A cluster or a machine that is out
// of reach has one tree, and is in no other, so that one lost site does not read as a fault of all that it runs.
func Fleet(ctx context.Context, fleet *view.Snapshot) ([]*Node, error) {
	e := explainer{Snapshot: fleet, ctx: ctx, isOfFleet: true}
	var trees []*Node
	for _, kind := range view.SubjectKinds {
		for _, subject := range fleet.Subjects(kind) {
			tree, err := e.explain(subject.Ref)
			if err != nil {
				return nil, err
			}
			trees = append(trees, tree)
		}
	}
	for _, subscription := range e.Subscriptions.All() {
		trees = append(trees, e.subscription(subscription))
	}
	if fleet.Namespace() == "" {
		trees = append(trees, e.clustersAlone()...)
	}
	for _, machine := range e.Machines.All() {
		state, _ := machinestate.Of(machine)
		if machine.Status.Plan.MachinePlan == "" || view.HealthOfMachine(state) == view.Offline {
			trees = append(trees, machineAlone(machine))
		}
	}

	trees = slices.DeleteFunc(trees, func(tree *Node) bool { return tree == nil || tree.Level != Fault })
	for _, tree := range trees {
		tree.writeFindings()
	}
	trees = mergeAlike(trees)
	for _, tree := range trees {
		tree.condense()
	}
	return trees, fleet.Err()
}

// InFleet is Explain for a subject, without the targets that Fleet explains by themselves.
func InFleet(ctx context.Context, fleet *view.Snapshot, subject view.Ref) (*Node, error) {
	return explainer{Snapshot: fleet, ctx: ctx, isOfFleet: true}.treeOf(subject)
}

// clustersAlone explains what no subject's tree has: the clusters' membership, and the works that people have written.
func (e explainer) clustersAlone() (trees []*Node) {
	for _, cluster := range e.Clusters.All() {
		tree := e.membershipOf(cluster.Name)
		if membership.AgentCanAct(cluster) {
			tree.because(unknownWorks(cluster))
		}
		trees = append(trees, tree)
		for _, work := range e.Works.In(cluster.Name) {
			if e.SubjectOfWork(work).Kind == view.Work {
				trees = append(trees, e.work(work))
			}
		}
	}
	return trees
}

func (e explainer) isLeftToCluster(name string) bool {
	if !e.isOfFleet {
		return false
	}
	cluster := e.Clusters.Get("", name)
	return cluster != nil && !membership.AgentCanAct(cluster)
}
