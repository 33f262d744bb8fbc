package spoke

import (
	"cmp"
	"context"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	apiversion "k8s.io/apimachinery/pkg/version"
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
)

const (
	probeTimeout  = 4 * time.Second
	probeInterval = 10 * time.Second
	// unhealthyAfter lets an API server restart without the cluster turning unavailable.
	unhealthyAfter = 20 * time.Second
	// versionInterval is how stale the version can get if an upgrade fails no probe.
	versionInterval = 10 * time.Minute

	reasonJoined                = "ManagedClusterJoined"
	conditionCertificateRotated = "ClusterCertificateRotated"
)

// facts are what the agent knows of its own cluster.
type facts struct {
	runtime *server.Runtime
	queue   server.Queue
	nodes   cache.SharedIndexInformer
	// claims is nil if they are not published.
	claims cache.SharedIndexInformer

	// Only the health controller touches these.
	failingSince, versionRead time.Time

	mutex    sync.Mutex
	changed  func()
	version  string
	fault    error
	rotation *metav1.Condition
}

func newFacts(runtime *server.Runtime, withClaims bool) (*facts, error) {
	f := &facts{runtime: runtime, queue: runtime.NewQueue("ClusterHealth"), nodes: corev1informers.NewNodeInformer(runtime.Kube, 0, nil), changed: func() {}}
	if withClaims {
		client, err := clusterclient.NewForConfig(runtime.Config)
		if err != nil {
			return nil, err
		}
		f.claims = clusterv1alpha1informers.NewClusterClaimInformer(client, 0, nil)
	}
	return f, f.nodes.SetTransform(trimNode)
}

// trimNode drops all but the resources: a node's list of images alone is many kilobytes.
func trimNode(object any) (any, error) {
	node, ok := object.(*corev1.Node)
	if !ok {
		return object, nil
	}
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: node.Name, UID: node.UID, ResourceVersion: node.ResourceVersion},
		Spec:       corev1.NodeSpec{Unschedulable: node.Spec.Unschedulable},
		Status:     corev1.NodeStatus{Capacity: node.Status.Capacity, Allocatable: node.Status.Allocatable},
	}, nil
}

// start starts the watches, and returns the controller that checks the API server once they have synced.
func (f *facts) start(ctx context.Context) server.Controller {
	f.queue.Wake()
	for _, informer := range []cache.SharedIndexInformer{f.nodes, f.claims} {
		if informer != nil {
			caches.OnChange(informer, func(metav1.Object) { f.update(func() {}) })
			f.queue.Await(informer)
			go informer.RunWithContext(ctx)
		}
	}
	return f.queue.Controller(1, f.checkHealth)
}

func (f *facts) onChange(changed func()) {
	f.update(func() { f.changed = changed })
}

func (f *facts) update(change func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	change()
	f.changed()
}

func (f *facts) get(ctx context.Context, path string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	return f.runtime.Kube.Discovery().RESTClient().Get().AbsPath(path).DoRaw(ctx)
}

func (f *facts) probe(ctx context.Context) error {
	_, err := f.get(ctx, "/livez")
	return err
}

func (f *facts) checkHealth(ctx context.Context, key string) error {
	f.queue.AddAfter(key, probeInterval)
	if err := f.probe(ctx); err != nil {
		f.failingSince, f.versionRead = cmp.Or(f.failingSince, time.Now()), time.Time{}
		if time.Since(f.failingSince) >= unhealthyAfter {
			f.update(func() { f.fault = err })
		}
		return nil
	}
	f.failingSince = time.Time{}
	if time.Since(f.versionRead) < versionInterval {
		return nil
	}
	var info apiversion.Info
	answer, err := f.get(ctx, "/version")
	if err = cmp.Or(err, json.Unmarshal(answer, &info)); err != nil {
		return fmt.Errorf("cannot read this cluster's version: %w", err)
	}
	f.versionRead = time.Now()
	f.update(func() { f.version, f.fault = info.GitVersion, nil })
	return nil
}

func (f *facts) setRotation(certificate *x509.Certificate, failure error) {
	expires := certificate.NotAfter.UTC().Format(time.RFC3339)
	condition := metav1.Condition{
		Type: conditionCertificateRotated, Status: metav1.ConditionTrue, Reason: "ClientCertificateUpdated",
		Message: "The agent's certificate is valid until " + expires + ".",
	}
	if failure != nil {
		condition.Status, condition.Reason = metav1.ConditionFalse, "ClientCertificateUpdateFailed"
		condition.Message = messages.Clip(fmt.Sprintf("The agent's certificate expires at %s, and renewing it failed: %v", expires, innermost(failure)), 1024)
	}
	f.update(func() { f.rotation = &condition })
}

// describe writes the facts into a status, and tells whether they are known yet.
func (f *facts) describe(status *clusterv1.ManagedClusterStatus) bool {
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

func availability(fault error) metav1.Condition {
	if fault != nil {
		return metav1.Condition{
			Type: clusterv1.ManagedClusterConditionAvailable, Status: metav1.ConditionFalse, Reason: "ManagedClusterKubeAPIServerUnavailable",
			Message: messages.Clip(fmt.Sprintf("The cluster's API server fails its health check: %v", innermost(fault)), 1024),
		}
	}
	return metav1.Condition{
		Type: clusterv1.ManagedClusterConditionAvailable, Status: metav1.ConditionTrue, Reason: "ManagedClusterAvailable", Message: "The cluster's API server is healthy.",
	}
}
