package main

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"strings"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/test/playground"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// The originals' names have one length, as their copies' do, and are no part of any other text.
const (
	healthyOriginal = "store-good"
	failingOriginal = "store-fail"
	offlineOriginal = "store-lost"
)

var originals = []string{healthyOriginal, failingOriginal, offlineOriginal}

// originalOf makes one cluster in a hundred fail, and another offline.
func originalOf(index int) string {
	switch index % 100 {
	case 17:
		return failingOriginal
	case 71:
		return offlineOriginal
	}
	return healthyOriginal
}

// plantFleet has the hub ship every Application to three simulated clusters. It then stops the hub's controller, and copies those
// clusters with their Leases and works.
func plantFleet(ctx context.Context, fleet *sandbox.Sandbox, clusters int) error {
	if err := shipToOriginals(ctx, fleet); err != nil {
		return err
	}
	fleet.Process("hub-operator").Hold()
	fleet.Process("hub-controller").Hold()

	stored := map[string]map[string][]byte{}
	for _, name := range originals {
		var err error
		if stored[name], err = storedObjectsOf(ctx, fleet.Hub, name); err != nil {
			return err
		}
	}
	for index := range clusters - len(originals) {
		original, name := originalOf(index), fmt.Sprintf("store-%04d", index)
		copier := strings.NewReplacer(original, name, `"region":"original"`, fmt.Sprintf(`"region":"region-%02d"`, index/250))
		copies := map[string][]byte{}
		for key, object := range stored[original] {
			copies[copier.Replace(key)] = []byte(copier.Replace(string(object)))
		}
		if err := fleet.Hub.Plant(ctx, copies); err != nil {
			return err
		}
	}
	// The API server needs a while to take so many changes into its cache.
	_, _, err := fleet.Operator(ctx, "status", "--kubeconfig", fleet.Hub.Kubeconfig)
	return cmp.Or(err, sleep(ctx, time.Minute))
}

func shipToOriginals(ctx context.Context, fleet *sandbox.Sandbox) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	scene := playground.New(ctx, fleet, "examples/shop")
	steps := []func() error{func() error { return scene.AddNamespace(ctx, consoleNamespace) }}
	for _, name := range originals {
		steps = append(steps, func() error { return scene.Add(ctx, name, labels.Set{"kind": "store", "region": "original"}) })
	}
	steps = append(steps, func() error { return scene.AwaitClusters(ctx, membership.Available, originals...) })
	for number := 1; number <= consoleApplications; number++ {
		steps = append(steps, func() error { return scene.Ship(ctx, consoleNamespace, fmt.Sprintf("app-%02d", number), "kind=store") })
	}
	breakOne := `{overrides: [{clusterNames: [` + failingOriginal + `], helm: {values: {image: "` + playground.BrokenImage + `"}}}],
  rollout: {all: {progressDeadline: 2s}}}`
	return inOrder(append(steps,
		func() error { return scene.Change(ctx, consoleNamespace, "app-01", "A typo", breakOne) },
		func() error { return scene.AwaitRollout(ctx, consoleNamespace, "app-01", wheelwright.RolloutFailing) },
		func() error { return scene.Disconnect(ctx, offlineOriginal) },
		func() error { return scene.AwaitClusters(ctx, membership.Unreachable, offlineOriginal) },
	)...)
}

// storedObjectsOf returns a cluster's objects by their keys in etcd.
func storedObjectsOf(ctx context.Context, hub *sandbox.Cluster, name string) (map[string][]byte, error) {
	cluster, clusterErr := hub.Dynamic.Resource(view.Cluster.Resource).Get(ctx, name, metav1.GetOptions{})
	lease, leaseErr := hub.Dynamic.Resource(coordinationv1.SchemeGroupVersion.WithResource("leases")).Namespace(name).
		Get(ctx, protocol.HeartbeatLease, metav1.GetOptions{})
	works, worksErr := hub.Dynamic.Resource(view.Work.Resource).Namespace(name).List(ctx, metav1.ListOptions{})
	if err := cmp.Or(clusterErr, leaseErr, worksErr); err != nil {
		return nil, err
	}
	byKey := map[string]*unstructured.Unstructured{
		path.Join(view.Cluster.Resource.Group, "managedclusters", name): cluster,
		path.Join("leases", name, lease.GetName()):                      lease,
	}
	for _, work := range works.Items {
		byKey[path.Join(view.Work.Resource.Group, "manifestworks", name, work.GetName())] = &work
	}
	stored := map[string][]byte{}
	for key, object := range byKey {
		object.SetResourceVersion("")
		var err error
		if stored[key], err = object.MarshalJSON(); err != nil {
			return nil, err
		}
	}
	return stored, nil
}
