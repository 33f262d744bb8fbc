package mistakes

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// hasTakenEffect returns nil once the hub and the agents have done all that they are going to about a state.
func (t *tenant) hasTakenEffect(s *state) error {
	if err := t.hasSentApp(s); err != nil {
		return err
	}
	held := sets.New[string]()
	for _, w := range t.withdrawals() {
		if w.Status.ObservedGeneration != w.Generation {
			return fmt.Errorf("the hub has yet to see the confirmation of %s", w.Name)
		}
		for _, cluster := range w.Status.Held {
			held.Insert(cluster + "/" + w.Spec.Subject.Name)
		}
	}
	for _, spoke := range t.spokes {
		if err := t.checkWorks(s, spoke, held); err != nil {
			return fmt.Errorf("on %s: %w", spoke.Cluster, err)
		}
	}
	return nil
}

// checkWorks compares the tenant's works for one cluster with those that the state calls for.
func (t *tenant) checkWorks(s *state, spoke *fixture.Scope, held sets.Set[string]) error {
	// wanted has a check for each work's manifests.
	wanted := map[string]func(*workv1.ManifestWork) error{}
	if s.work != nil && s.work.GetNamespace() == spoke.Cluster {
		wanted[s.work.GetName()] = t.lists(s.manifests[inWork])
	}
	if s.set != nil && (held.Has(spoke.Cluster+"/"+s.set.GetName()) || t.keepsSet(s, spoke.Cluster)) {
		wanted[t.Namespace+"."+s.set.GetName()] = t.lists(s.manifests[inSet])
	}
	if s.app != nil && (held.Has(spoke.Cluster+"/"+s.app.GetName()) || t.choosesForApp(s, spoke.Cluster)) {
		wanted[wheelwright.ApplicationWorkPrefix+wheelwright.InstallationName(t.Namespace, s.app.GetName())] = t.hasInstalled(spoke)
	}
	// Under a misspelt entry it waits for its successor.
	wanted[t.module.Work().Name] = t.hasReportedOnRelease

	for _, work := range t.worksOn(spoke) {
		check := wanted[work.Name]
		delete(wanted, work.Name)
		if check == nil || work.DeletionTimestamp != nil {
			return fmt.Errorf("work %s is still there: %v", work.Name, work.Status.Conditions)
		}
		reported := workstatus.Condition(&work, workv1.WorkApplied).ObservedGeneration
		if err := cmp.Or(fixture.Same("the reported generation", reported, work.Generation), check(&work)); err != nil {
			return fmt.Errorf("work %s: %w", work.Name, err)
		}
	}
	return fixture.Same("the missing works", slices.Sorted(maps.Keys(wanted)), nil)
}

func (t *tenant) worksOn(spoke *fixture.Scope) []workv1.ManifestWork {
	all := fixture.Must(spoke.Works().List(t.T.Context(), metav1.ListOptions{}))(t.T).Items
	return slices.DeleteFunc(all, func(work workv1.ManifestWork) bool { return !strings.Contains(work.Name, t.Namespace) })
}

// keepsSet reports whether a cluster is placed, or the hub has said that it cannot tell.
func (t *tenant) keepsSet(s *state, cluster string) bool {
	right := t.correctState()
	refs := func(s *state) string { return fixture.Field(s.set, "spec.placementRefs") }
	if s.binding != nil && reflect.DeepEqual(s.placement, right.placement) && refs(s) == refs(right) {
		return s.labels[cluster] == role
	}
	set := fixture.Must(t.Hub.Works.WorkV1alpha1().ManifestWorkReplicaSets(t.Namespace).Get(t.T.Context(), s.set.GetName(), metav1.GetOptions{}))(t.T)
	verdict := condition.Find(set.Status.Conditions, workv1alpha1.ManifestWorkReplicaSetConditionPlacementVerified).Message
	return strings.Contains(verdict, "There is no Placement") || strings.Contains(verdict, "is misconfigured")
}

func (t *tenant) lists(manifests []fixture.Object) func(*workv1.ManifestWork) error {
	return func(work *workv1.ManifestWork) error {
		var listed []fixture.Object
		fixture.Check(t.T, json.Unmarshal(fixture.Must(json.Marshal(work.Spec.Workload.Manifests))(t.T), &listed))
		return fixture.Same("whether it has the manifests", reflect.DeepEqual(listed, manifests), true)
	}
}

func (t *tenant) hasReportedOnRelease(work *workv1.ManifestWork) error {
	fed := workstatus.FeedbackOf(work)
	isSettled := fed.IsCurrent() && fed.Text("state") != string(kymav1beta2.StateProcessing)
	return cmp.Or(
		fixture.Mentions(string(work.Spec.Workload.Manifests[0].Raw), `"version":"`+t.version()+`"`),
		fixture.Same("whether the module has settled ("+fed.Text("message")+")", isSettled, true))
}

// isWhole returns nil once every work is ready, and has taken up again all that was retained of its objects.
func (t *tenant) isWhole(s *state) error {
	for _, spoke := range t.spokes {
		for _, work := range t.worksOn(spoke) {
			if state, why := health.OfWork(&work); !state.IsReady() {
				return fmt.Errorf("work %s/%s is %s: %s", work.Namespace, work.Name, state, why)
			}
		}
		present := []string{inSet, inModule, inApp}
		if s.work.GetNamespace() == spoke.Cluster {
			present = append(present, inWork)
		}
		for _, subject := range present {
			labels := spoke.Live(t.claim(t.Namespace+"-"+subject, "data")).GetLabels()
			if labels[wheelwright.RetainedLabel] != "" || labels[wheelwright.OriginLabel] == string(wheelwright.OriginAdopted) {
				return fmt.Errorf("the %s on %s has not taken its claim up as its own: %v", subject, spoke.Cluster, labels)
			}
		}
	}
	return nil
}
