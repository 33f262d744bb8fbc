package spoke

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	clusterv1alpha1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1alpha1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
)

const (
	reasonJoined                = "ManagedClusterJoined"
	conditionCertificateRotated = "ClusterCertificateRotated"
)

// clusterFacts are what the agent knows of its own cluster. They outlast a session.
type clusterFacts struct {
	apiServer apiServer
	nodes     cache.SharedIndexInformer
	// claims is nil if they are not published.
	claims cache.SharedIndexInformer

	// mutex guards the fields below.
	mutex sync.Mutex
	// listener is called after each change.
	listener func()
	version  string
	// fault is why the API server counts as unhealthy, or nil.
	fault error
	// rotation is nil until the certificate's renewal has been looked at.
	rotation *metav1.Condition
}

func newClusterFacts(runtime *server.Runtime, withClaims bool) (*clusterFacts, error) {
	f := &clusterFacts{
		apiServer: apiServer{client: runtime.Kube.Discovery().RESTClient()},
		nodes:     corev1informers.NewNodeInformer(runtime.Kube, 0, nil),
		listener:  func() {},
	}
	if withClaims {
		client, err := clusterclient.NewForConfig(runtime.Config)
		if err != nil {
			return nil, err
		}
		f.claims = clusterv1alpha1informers.NewClusterClaimInformer(client, 0, nil)
	}
	return f, f.nodes.SetTransform(trimNode)
}

// startInformers makes the health controller's queue wait for the informers. No fact is published before that controller's
// first result, so the hub never sees a cluster without its nodes and claims.
func (f *clusterFacts) startInformers(ctx context.Context, healthQueue server.Queue) {
	for _, informer := range []cache.SharedIndexInformer{f.nodes, f.claims} {
		if informer == nil {
			continue
		}
		caches.OnChange(informer, func(metav1.Object) { f.notify() })
		healthQueue.Await(informer)
		go informer.RunWithContext(ctx)
	}
}

// update makes a change under the mutex, and tells the listener.
func (f *clusterFacts) update(change func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	change()
	f.listener()
}

func (f *clusterFacts) notify() { f.update(func() {}) }

// setListener replaces the listener, and calls the new one at once.
func (f *clusterFacts) setListener(listener func()) {
	f.update(func() { f.listener = listener })
}

func (f *clusterFacts) setHealthy(version string) {
	f.update(func() {
		f.version = version
		f.fault = nil
	})
}

func (f *clusterFacts) setUnhealthy(fault error) {
	f.update(func() { f.fault = fault })
}

// setRotation takes the credential in use, and the reason why renewing it has failed, or nil.
func (f *clusterFacts) setRotation(credential *hubcredential.Credential, failure error) {
	expiry := credential.Validity.NotAfter.UTC().Format(time.RFC3339)
	rotation := &metav1.Condition{
		Type:    conditionCertificateRotated,
		Status:  metav1.ConditionTrue,
		Reason:  "ClientCertificateUpdated",
		Message: "The agent's certificate is valid until " + expiry + ".",
	}
	if credential.Token != "" {
		// The expiry would have the status written with every token.
		rotation.Message = "The agent uses short-lived tokens."
	}
	if failure != nil {
		message := fmt.Sprintf("The agent's credential expires at %s, and renewing it failed: %v", expiry, innermost(failure))
		rotation.Status = metav1.ConditionFalse
		rotation.Reason = "ClientCertificateUpdateFailed"
		rotation.Message = messages.Clip(message, messageLimit)
	}
	f.update(func() { f.rotation = rotation })
}

// describe writes the facts into a status. It does nothing, and returns false, before the first result of the health check.
func (f *clusterFacts) describe(status *clusterv1.ManagedClusterStatus) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.version == "" && f.fault == nil {
		return false
	}
	conditions := condition.Writer{Conditions: &status.Conditions}
	conditions.Set(clusterv1.ManagedClusterConditionJoined, true, reasonJoined, "The cluster has joined the hub.")
	conditions.Put(availability(f.fault))
	if f.rotation != nil {
		conditions.Put(*f.rotation)
	}
	status.Version.Kubernetes = cmp.Or(f.version, status.Version.Kubernetes)
	status.Capacity, status.Allocatable = sumResources(caches.Items[*corev1.Node](f.nodes))
	describeClaims(status, caches.Items[*clusterv1alpha1.ClusterClaim](f.claims))
	return true
}
