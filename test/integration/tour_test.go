package integration

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"testing"
	"time"

	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/prometheus/client_golang/prometheus"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/utils/clock"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// This file is the feature that CONTRIBUTING.md's tour builds. A notice is a ConfigMap on the hub, and each cluster with
// a label gets a copy of it, one cluster at a time.

// notice is the feature's content: all that is needed to make what a cluster gets.
type notice struct {
	Data map[string]string `json:"data"`
}

func (n *notice) revision() string {
	// Strings always encode.
	text, _ := json.Marshal(n)
	return rollout.Hash(text)
}

const noticeRevisionLabel = "example.com/revision"

type noticeController struct {
	fleet    *hubcache.Caches
	issuer   *issuer.Issuer
	rollouts *rollout.Driver[notice]
	notices  caches.Informer[*corev1.ConfigMap]
	queue    server.Queue
}

func newNoticeController(
	runtime *server.Runtime, fleet *hubcache.Caches, works *issuer.Issuer, records *rollout.Records, notices caches.Informer[*corev1.ConfigMap],
) *noticeController {
	c := &noticeController{fleet: fleet, issuer: works, notices: notices, queue: runtime.NewQueue("Notice")}
	c.rollouts = rollout.NewDriver[notice](records, rollout.Kind{
		GVK:         corev1.SchemeGroupVersion.WithKind("ConfigMap"),
		Pace:        caches.Pace(fleet.Clusters, 200*time.Millisecond),
		WakeSubject: func(subject cache.ObjectName, delay time.Duration) { c.queue.AddAfter(subject.String(), delay) },
		WakeAll:     c.wakeAll,
	})
	c.queue.Follow(func(metav1.Object) []string { return notices.Keys() }, notices, fleet.Clusters, fleet.Works)
	c.queue.Await(c.rollouts.Informers()...)
	return c
}

func (c *noticeController) wakeAll() {
	for _, key := range c.notices.Keys() {
		c.queue.Add(key)
	}
}

func (c *noticeController) sync(ctx context.Context, key string) error {
	subject := c.notices.Get(key)
	if subject == nil {
		return nil
	}
	content := &notice{Data: subject.Data}
	strategy := wheelwright.RolloutStrategy{Rollback: true}
	strategy.Type = clusterv1alpha1.Progressive

	_, err := c.rollouts.Step(ctx, rollout.Subject{Owner: subject, Ref: "notice/" + key}, rollout.Part[notice]{
		Offer:    rollout.Offer[notice]{Revision: content.revision(), Content: content},
		Strategy: rollout.ReadOwn(strategy, time.Hour),
		Targets:  func() []rollout.Target { return c.targetsOf(subject, content) },
		Send: func(ctx context.Context, cluster string, content *notice) error {
			return c.send(ctx, subject, cluster, content)
		},
	})
	return err
}

// targetsOf returns the clusters that have a label named after the notice's namespace.
func (c *noticeController) targetsOf(subject *corev1.ConfigMap, content *notice) (targets []rollout.Target) {
	for _, cluster := range c.fleet.Clusters.List() {
		if !membership.IsMember(cluster) || !metav1.HasLabel(cluster.ObjectMeta, subject.Namespace) {
			continue
		}
		work := c.issuer.Get(cluster.Name, subject.Name)
		target := rollout.Target{Name: cluster.Name, Has: content.compareWith(work), Availability: rollout.AvailabilityOf(cluster)}
		target.ReadHealth(work)
		targets = append(targets, target)
	}
	return targets
}

func (n *notice) compareWith(work *workv1.ManifestWork) rollout.Has {
	switch {
	case work == nil:
		return rollout.Nothing
	case work.Labels[noticeRevisionLabel] == n.revision():
		return rollout.Current
	}
	return rollout.Other
}

func (c *noticeController) send(ctx context.Context, subject *corev1.ConfigMap, cluster string, content *notice) error {
	existing := c.issuer.Get(cluster, subject.Name)
	if content.compareWith(existing) == rollout.Current {
		return nil
	}
	copied := &corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: subject.Name},
		Data:       content.Data,
	}
	manifests := []workv1.Manifest{{RawExtension: runtime.RawExtension{Object: copied}}}
	_, err := c.issuer.Apply(ctx, issuer.Desired{
		Feature:  "notices",
		Cluster:  cluster,
		Name:     subject.Name,
		Labels:   labels.Set{noticeRevisionLabel: content.revision()},
		Spec:     workv1.ManifestWorkSpec{Workload: workv1.ManifestsTemplate{Manifests: manifests}},
		Existing: existing,
	}, "Notice "+caches.KeyOf(subject)+" sends its text.")
	return err
}

func runNotices(t *testing.T, s fixture.Stage) {
	process := &server.Runtime{
		Config: s.Hub.Config, Kube: s.Hub.Kube, Namespace: s.Namespace, Metrics: prometheus.NewRegistry(),
		Events: &record.FakeRecorder{}, Recorder: events.NewInMemoryRecorder("tour", clock.RealClock{}),
	}
	shared := fixture.Must(hubcache.New(process.Config, false))(t)
	works := fixture.Must(issuer.New(process, shared.Works))(t)
	records := fixture.Must(rollout.NewRecords(process, shared.Clusters))(t)
	notices := caches.Of[*corev1.ConfigMap](corev1informers.NewFilteredConfigMapInformer(s.Hub.Kube, s.Namespace, 0, nil, func(options *metav1.ListOptions) {
		options.FieldSelector = "metadata.name=" + s.Namespace
	}))
	c := newNoticeController(process, shared, works, records, notices)
	go server.RunControllers(t.Context(), shared.Run, records.Run, notices.RunWithContext, c.queue.Controller(1, c.sync))
}

func TestANewFeatureGetsRolloutsFromTheDriver(t *testing.T) {
	t.Parallel()
	s := fixture.NewStage(fixture.NewScope(t, fleet.Hub, fleet.Hub))
	clusters := s.AddClusters("store", 2)
	first, second := s.WorkOn(clusters[0], s.Namespace), s.WorkOn(clusters[1], s.Namespace)
	runNotices(t, s)
	client := s.Hub.Kube.CoreV1().ConfigMaps(s.Namespace)
	say := func(text string) *corev1.ConfigMap {
		return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: s.Namespace}, Data: map[string]string{"text": text}}
	}
	awaitState := func(want wheelwright.RolloutState) {
		sandbox.Eventually(t, func() error {
			list, err := s.Hub.Cores.WheelwrightV1alpha1().Rollouts(s.Namespace).List(t.Context(), metav1.ListOptions{})
			if err != nil || len(list.Items) != 1 {
				return cmp.Or(err, errors.New("there is no Rollout"))
			}
			return fixture.Same("the state", list.Items[0].Status.State, want)
		})
	}

	subject := fixture.Must(client.Create(t.Context(), say("open today"), metav1.CreateOptions{}))(t)
	first.AwaitSent("open today")
	second.AwaitGone()
	first.Answer("open today")
	second.Answer("open today")
	awaitState(wheelwright.RolloutComplete)

	t.Log("A change that its first cluster refuses goes no further, and is rolled back")
	untouched := fixture.Untouched(second)
	subject.Data = say("closed today").Data
	fixture.Must(client.Update(t.Context(), subject, metav1.UpdateOptions{}))(t)
	first.AwaitSent("closed today")
	work := fixture.Must(s.Hub.Works.WorkV1().ManifestWorks(clusters[0]).Get(t.Context(), s.Namespace, metav1.GetOptions{}))(t)
	condition.Writer{Conditions: &work.Status.Conditions, Generation: work.Generation}.Set(workv1.WorkApplied, false, "Refused", "No.")
	fixture.Must(s.Hub.Works.WorkV1().ManifestWorks(clusters[0]).UpdateStatus(t.Context(), work, metav1.UpdateOptions{}))(t)
	awaitState(wheelwright.RolloutRolledBack)
	first.AwaitSent("open today")
	untouched()
}
