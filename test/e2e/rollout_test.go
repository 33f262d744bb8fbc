package e2e

import (
	"context"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// newStage makes the real cluster the canary, before one that has no agent.
func newStage(t *testing.T, spoke *fixture.Scope) (s fixture.Stage, rest string) {
	s = fixture.NewStage(spoke)
	s.Cast(spoke.Cluster, "canary")
	rest = s.AddClusters("rest", 1)[0]
	t.Cleanup(func() {
		ctx, clusters := context.Background(), s.Hub.Clusters.ClusterV1().ManagedClusters()
		fixture.Check(t, clusters.Delete(ctx, rest, metav1.DeleteOptions{}))
		sandbox.Eventually(t, func() error { return fixture.Gone(clusters.Get(ctx, rest, metav1.GetOptions{})) })
		for _, namespace := range []string{rest, s.Namespace} {
			fixture.Check(t, s.Hub.Kube.CoreV1().Namespaces().Delete(ctx, namespace, metav1.DeleteOptions{}))
		}
	})
	return s, rest
}

// impatient has Kubernetes give up on a Deployment's new pods within seconds.
func impatient(t *testing.T, deployment fixture.Object) fixture.Object {
	fixture.Check(t, unstructured.SetNestedField(deployment.Object, int64(5), "spec", "progressDeadlineSeconds"))
	return deployment
}

func (f *fleet) brokenImageStopsAtTheCanary(t *testing.T) {
	spoke := fixture.NewScope(t, f.hub, f.spoke)
	s, rest := newStage(t, spoke)
	const strategy, rolledOut = "type: ProgressivePerGroup", workv1alpha1.ManifestWorkReplicaSetConditionPlacementRolledOut
	s.Place("p", "")
	web, other := spoke.Deployment("web", f.idleImage, 1), s.WorkOn(rest, s.Namespace+".web")
	set := s.Replicate(strategy, web)
	other.Answer(f.idleImage)
	s.Await(set, rolledOut, "True")
	running, untouched := containers(pods(t, f.spoke, spoke.Namespace, "")), fixture.Untouched(other)
	fixture.Equal(t, "the number of containers when the next cluster's turn came", len(running), 1)

	s.Patch(set, `{metadata: {annotations: {wheelwright.io/rollback: "true"}}}`)
	s.Replicate(strategy, impatient(t, spoke.Deployment("web", f.idleImage+"-missing", 1)))
	s.Await(set, rolledOut, "False/RolledBack", "At "+clusterName, "Deployment")
	sandbox.Eventually(t, func() error { return fixture.Same("the number of pods", len(pods(t, f.spoke, spoke.Namespace, "")), 1) })
	fixture.Equal(t, "the containers", containers(pods(t, f.spoke, spoke.Namespace, "")), running)
	untouched()
	s.Delete(set)
	spoke.AwaitAbsent(web)
	spoke.Delete(spoke.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS}}`))
}

func (f *fleet) brokenModuleStopsAtTheCanary(t *testing.T) {
	m := f.newModule(t)
	s, rest := newStage(t, m.Scope)
	other := m.On(rest)
	release := func(version string, operator fixture.Object) {
		componentInPod(catalogueOf(m), []string{"module.yaml", supply.YAML(t, operator)}, "push http://%s/%s/vendor %s:%s --module module.yaml --image operator=http://%s %s",
			*podRegistryFlag, m.Name, supply.Greeter, version, strings.Replace(f.idleImage, *registryFlag, *podRegistryFlag, 1), supply.Signed)
	}
	release("1.0.0", m.Deployment("operator", "vendor.invalid/idle:1", 1))
	subscription := subscribe(m)
	m.List("")
	other.List("")
	other.Work().Answer("1.0.0", "state", "Ready")
	m.Await(kymav1beta2.StateReady, "1.0.0")
	s.Patch(m.ReleaseRef(), s.CanaryFirst("rollback: true"))
	s.Await(m.ReleaseRef(), wheelwright.ConditionRolledOut, "True")

	untouched, broken := fixture.Untouched(other.Work()), impatient(t, m.Deployment("operator", "vendor.invalid/idle:1", 1))
	fixture.Check(t, unstructured.SetNestedField(broken.Object, "none", "spec", "template", "spec", "nodeSelector", "example.org/hardware"))
	release("1.1.0", broken)
	subscription.CheckNow()
	s.Await(m.ReleaseRef(), wheelwright.ConditionRolledOut, "False/RolledBack", "1.1.0", "At "+clusterName)
	m.Await(kymav1beta2.StateReady, "1.0.0", "rolled back")
	untouched()
	fixture.Check(t, m.Unlist())
	m.AwaitGone()
}
