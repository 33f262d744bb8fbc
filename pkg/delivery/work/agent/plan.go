package agent

import (
	"cmp"
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/uuid"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// planWork says what a sync would do if a work had this spec, or with nil, if it were deleted. It writes nothing.
func (c *controller) planWork(ctx context.Context, name string, spec *workv1.ManifestWorkSpec) ([]objects.Step, error) {
	key := c.hub.keyOf(name)
	work := cmp.Or(c.hub.workOf(key).DeepCopy(), &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Name: name}})
	if spec != nil {
		work.Spec = *spec
		if len(spec.Workload.Manifests) == 0 {
			return nil, errNoManifests
		}
	}
	appliedWork := cmp.Or(c.appliedWorks.Get(key), &workv1.AppliedManifestWork{
		ObjectMeta: metav1.ObjectMeta{Name: key, UID: uuid.NewUUID(), CreationTimestamp: metav1.Now()},
		Spec:       workv1.AppliedManifestWorkSpec{HubHash: c.hub.hash, ManifestWorkName: name},
	})
	s := &workSync{controller: c, work: work, appliedWork: appliedWork, spec: c.readSpec(ctx, &work.Spec), reported: reportedByObject(work)}
	policy, err := c.policyOfWork(ctx, work, appliedWork, s.spec)
	if err != nil {
		return nil, err
	}
	input := s.engineInput(ctx)
	if spec == nil {
		followDeletionAnnotations(input.Inventory, s.spec)
		input.Objects = nil
	}
	if work.Spec.Executor != nil && spec != nil {
		account, err := c.executorOf(work)
		if err != nil {
			return nil, err
		}
		if err := account.CheckSetUp(ctx); err != nil {
			return nil, err
		}
		input.Authorize = account.Authorize
	}
	return c.engine.Plan(ctx, input, policy), nil
}

// Forecast is how a cluster would take a work's spec, as far as that can be told without the cluster.
type Forecast struct {
	Objects []objects.Wanted
	// Orphans reports whether the spec has an object stay when its manifest has gone.
	Orphans func(apply.ID) bool
}

// ForecastOf reads a spec by the agent's own code. The earlier manifests, which the spec's rules may be about, can be nil.
func ForecastOf(spec *workv1.ManifestWorkSpec, earlier []objects.Wanted) Forecast {
	documents := make([]*unstructured.Unstructured, len(spec.Workload.Manifests))
	namespaced := sets.New[schema.GroupVersionKind]()
	for at, manifest := range spec.Workload.Manifests {
		documents[at] = &unstructured.Unstructured{}
		// A manifest that cannot be read gets its fault below.
		_ = utiljson.Unmarshal(manifest.Raw, &documents[at].Object)
		if documents[at].GetNamespace() != "" {
			namespaced.Insert(documents[at].GroupVersionKind())
		}
	}
	all := identifyAll(spec, objects.GuessKinds(documents, namespaced.Has))
	var known []metav1.APIResource
	for _, wanted := range earlier {
		known = append(known, metav1.APIResource{Group: wanted.Ref.Group, Name: wanted.Ref.Resource, Kind: wanted.Content.GetKind()})
	}
	rules := newRules(spec, all, func(name resourceName) (resourceMatcher, bool, error) {
		// Only the cluster knows whether it serves a resource that no manifest has. Such a rule is about none of these objects.
		matcher, _ := name.among(known)
		return matcher, true, nil
	})
	all.follow(rules)
	return Forecast{Objects: all.wanted(), Orphans: rules.orphans}
}
