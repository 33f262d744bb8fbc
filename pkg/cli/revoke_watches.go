package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/util/retry"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// watchedByAgents are the kinds through which a watch that is open would go on telling a revoked agent of its cluster.
var watchedByAgents = []schema.GroupVersionResource{
	schema.GroupVersion(workv1.GroupVersion).WithResource("manifestworks"),
	schema.GroupVersion(clusterv1.GroupVersion).WithResource("managedclusters"),
	wheelwright.SchemeGroupVersion.WithResource("previews"),
}

// endWatches ends every watch of the kinds that agents watch. Kubernetes checks a watch's rights only when it opens, but
// every API server closes all watches of a kind when its CRD's spec changes. The other agents then open theirs again.
func (s *Session) endWatches(ctx context.Context) {
	if err := s.tryToEndWatches(ctx); err != nil {
		s.Warnf("A watch that the old agent has open may go on showing it the cluster's works: %v", err)
		s.Notef("To end such watches, run `operator revoke` with the right to update CRDs, or restart the hub's API servers.")
	}
}

func (s *Session) tryToEndWatches(ctx context.Context) error {
	// An API server gives a kind's other requests up to two minutes to finish first.
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute+10*time.Second)
	defer cancel()
	var witnesses []watch.Interface
	for _, resource := range watchedByAgents {
		// Without a resourceVersion, the client tries again while the API server is still loading the kind.
		witness, err := s.metadata.Resource(resource).Watch(ctx, metav1.ListOptions{FieldSelector: "metadata.name=-"})
		if err != nil {
			return err
		}
		defer witness.Stop()
		witnesses = append(witnesses, witness)
		if err := retry.RetryOnConflict(retry.DefaultRetry, func() error { return s.touchCRD(ctx, resource) }); err != nil {
			return err
		}
	}
	for _, witness := range witnesses {
		for range witness.ResultChan() {
			// No object has the witness's name, so only its end matters.
			continue
		}
	}
	return ctx.Err()
}

// touchCRD adds a space to the end of a CRD's description, or takes it away. The hub operator restores the text.
func (s *Session) touchCRD(ctx context.Context, resource schema.GroupVersionResource) error {
	crds := s.dynamic.Resource(crdResource)
	crd, err := crds.Get(ctx, resource.GroupResource().String(), metav1.GetOptions{})
	if err != nil {
		return err
	}
	versions, _, err := unstructured.NestedSlice(crd.Object, "spec", "versions")
	if err != nil || len(versions) == 0 {
		return fmt.Errorf("CustomResourceDefinition %s has no versions", crd.GetName())
	}
	first, _ := versions[0].(map[string]any)
	path := []string{"schema", "openAPIV3Schema", "description"}
	description, _, _ := unstructured.NestedString(first, path...)
	touched, hadSpace := strings.CutSuffix(description, " ")
	if !hadSpace {
		touched += " "
	}
	if err := unstructured.SetNestedField(first, touched, path...); err != nil {
		return err
	}
	if err := unstructured.SetNestedSlice(crd.Object, versions, "spec", "versions"); err != nil {
		return err
	}
	_, err = crds.Update(ctx, crd, metav1.UpdateOptions{FieldManager: applyOptions.FieldManager})
	return err
}

// enrolledIs waits for a cluster's condition Enrolled. It holds for a cluster that is gone, whose rights went first.
func (s *Session) enrolledIs(name, awaited string, holds func(metav1.Condition) bool) terminal.Check {
	return func(ctx context.Context) (*terminal.Pending, error) {
		cluster, err := s.clusters.ClusterV1().ManagedClusters().Get(ctx, name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) || err == nil && holds(condition.Find(cluster.Status.Conditions, wheelwright.ConditionEnrolled)) {
			return nil, nil
		}
		if err != nil {
			return nil, err
		}
		const advice = "The old agent keeps its rights until that controller runs. Check it with `operator init --wait`."
		return terminal.Pendingf("%s", awaited).Advise(advice), nil
	}
}
