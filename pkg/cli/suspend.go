package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	utilrand "k8s.io/apimachinery/pkg/util/rand"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/suspension"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// suspensionLabel, on the work that carries a Suspension, has a hash of what is suspended.
const suspensionLabel = wheelwright.GroupName + "/suspension"

// SuspendOptions say whose drift is to stand on one cluster.
type SuspendOptions struct {
	Cluster string
	// Either Object is set, or Subject is an Application, a module, a driver, a replica set or a work.
	Object  *wheelwright.SuspendedObject
	Subject view.Ref
	Until   time.Time
	Reason  string
}

// Suspend sends a cluster a Suspension, and returns once that is in force. It takes the place of any earlier one.
func (s *Session) Suspend(ctx context.Context, options SuspendOptions) error {
	cluster, spec, err := s.suspensionFor(ctx, options)
	if err != nil {
		return err
	}
	spec.Until = metav1.NewTime(options.Until)
	spec.Reason = options.Reason
	earlier, err := s.suspensionWorks(ctx, cluster.Name, spec)
	if err != nil {
		return err
	}
	client := s.works.WorkV1().ManifestWorks(cluster.Name)
	work, err := client.Create(ctx, suspensionWork(spec), metav1.CreateOptions{})
	if err != nil {
		return err
	}

	if membership.AgentCanAct(cluster) {
		if err := s.Wait(ctx, s.suspended(work)); err != nil {
			return err
		}
		s.Donef("Cluster %s does not repair %s %s", cluster.Name, suspension.Target(spec), describeEnd(&spec.Until, ""))
	} else {
		s.Warnf("Cluster %s is offline, and goes on repairing until it returns. On the cluster itself, you can create a Suspension.",
			cluster.Name)
	}
	for _, each := range earlier {
		if err := client.Delete(ctx, each.Name, onlyThisUID(&each)); ignoreNotFound(err) != nil {
			return err
		}
	}
	return nil
}

// suspended holds once the agent has the work's Suspension, and has said so.
func (s *Session) suspended(work *workv1.ManifestWork) terminal.Check {
	client := s.works.WorkV1().ManifestWorks(work.Namespace)
	return func(ctx context.Context) (*terminal.Pending, error) {
		live, err := client.Get(ctx, work.Name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		state, message := health.OfWork(live)
		if state == health.WorkFailed {
			err := fmt.Errorf("cluster %s has not taken the suspension: %s", work.Namespace, message)
			return nil, cmp.Or(client.Delete(ctx, live.Name, onlyThisUID(live)), terminal.Advise(err, "Check that its agent is of this release."))
		}
		cluster, err := s.findCluster(ctx, work.Namespace)
		if err != nil || state.IsReady() && meta.IsStatusConditionTrue(cluster.Status.Conditions, wheelwright.ConditionRepairSuspended) {
			return nil, err
		}
		return terminal.Pendingf("cluster %s to take the suspension", work.Namespace), nil
	}
}

// Unsuspend deletes what Suspend has sent, and returns once the cluster repairs again.
func (s *Session) Unsuspend(ctx context.Context, options SuspendOptions) error {
	cluster, spec, err := s.suspensionFor(ctx, options)
	if err != nil {
		return err
	}
	works, err := s.suspensionWorks(ctx, cluster.Name, spec)
	if err != nil {
		return err
	}
	if len(works) == 0 {
		return terminal.Advise(fmt.Errorf("the hub has sent cluster %s no suspension of %s", cluster.Name, suspension.Target(spec)),
			"`operator status` lists the suspensions. Delete one that was made on the cluster there, with `kubectl delete suspension`.")
	}
	var checks []terminal.Check
	for _, work := range works {
		if err := s.works.WorkV1().ManifestWorks(cluster.Name).Delete(ctx, work.Name, onlyThisUID(&work)); ignoreNotFound(err) != nil {
			return err
		}
		checks = append(checks, s.gone(view.Work.Resource, &work))
	}
	if !membership.AgentCanAct(cluster) {
		s.Warnf("Cluster %s is offline, and ends the suspension when it returns, or when the time is up.", cluster.Name)
		return nil
	}
	if err := s.Wait(ctx, checks...); err != nil {
		return err
	}
	s.Donef("Cluster %s repairs %s again", cluster.Name, suspension.Target(spec))
	return nil
}

// suspensionFor returns a spec without its end and its reason. It refuses a subject that the cluster has not been sent.
func (s *Session) suspensionFor(
	ctx context.Context, options SuspendOptions,
) (*clusterv1.ManagedCluster, wheelwright.SuspensionSpec, error) {
	spec := wheelwright.SuspensionSpec{Object: options.Object}
	cluster, err := s.findCluster(ctx, options.Cluster)
	if err != nil || spec.Object != nil {
		return cluster, spec, err
	}
	work, err := s.snapshot(ctx, view.Scope{Cluster: cluster.Name, TrimWorks: true}).WorkOf(options.Subject)
	if err != nil {
		return nil, spec, err
	}
	switch options.Subject.Kind {
	case view.Application:
		spec.Installation = strings.TrimPrefix(work.Name, wheelwright.ApplicationWorkPrefix)
	case view.Module:
		spec.Module = strings.TrimPrefix(work.Name, kymav1beta2.WorkPrefix)
	default:
		spec.Work = work.Name
	}
	return cluster, spec, nil
}

func suspensionLabels(spec wheelwright.SuspensionSpec) labels.Set {
	return labels.Set{suspensionLabel: rollout.Hash([]byte(strings.ToLower(suspension.Target(spec))))}
}

func (s *Session) suspensionWorks(ctx context.Context, cluster string, spec wheelwright.SuspensionSpec) ([]workv1.ManifestWork, error) {
	list, err := s.works.WorkV1().ManifestWorks(cluster).List(ctx, metav1.ListOptions{LabelSelector: suspensionLabels(spec).String()})
	if err != nil {
		return nil, err
	}
	return list.Items, nil
}

// suspensionWork is complete as soon as it is applied, so that the hub deletes it once the suspension has ended.
func suspensionWork(spec wheelwright.SuspensionSpec) *workv1.ManifestWork {
	// The margin is for a cluster whose clock is behind.
	const margin = time.Minute
	name := "suspension-" + utilrand.String(8)
	carried := &wheelwright.Suspension{
		TypeMeta:   metav1.TypeMeta{APIVersion: wheelwright.SchemeGroupVersion.String(), Kind: "Suspension"},
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec:       spec,
	}
	return &workv1.ManifestWork{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: suspensionLabels(spec)},
		Spec: workv1.ManifestWorkSpec{
			Workload: workv1.ManifestsTemplate{Manifests: []workv1.Manifest{{RawExtension: runtime.RawExtension{Object: carried}}}},
			ManifestConfigs: []workv1.ManifestConfigOption{{
				ResourceIdentifier: workv1.ResourceIdentifier{Group: wheelwright.GroupName, Resource: "suspensions", Name: name},
				ConditionRules: []workv1.ConditionRule{
					{Condition: workv1.ManifestComplete, Type: workv1.CelConditionExpressionsType, CelExpressions: []string{"true"}},
				},
			}},
			DeleteOption: &workv1.DeleteOption{
				PropagationPolicy:       workv1.DeletePropagationPolicyTypeForeground,
				TTLSecondsAfterFinished: new(int64((time.Until(spec.Until.Time) + margin).Seconds())),
			},
		},
	}
}
