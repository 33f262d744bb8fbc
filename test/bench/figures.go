package main

import (
	"context"
	"errors"
	"log"
	"os"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"
	workv1client "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

const (
	warmUpWorks = 10
	// probes is the number of samples behind each median.
	probes = 9
)

// figures are one contender's measurements.
type figures struct {
	delivery, feedback, drift, deletion time.Duration
	requests, atRest                    sandbox.Requests
	// memory is the agents' resident MiB, and anonymous the part that is not the program's file.
	memory, anonymous float64
	// cpu is each process's seconds during the delivery.
	cpu map[string]float64

	fleet  *sandbox.Sandbox
	agents []*sandbox.Process
	works  workv1client.ManifestWorkInterface
}

func (f *figures) all(ctx context.Context, fleet *sandbox.Sandbox, join joiner, s settings) error {
	return inOrder(
		func() error { return f.setUp(ctx, fleet, join) },
		func() error { return f.measureDelivery(ctx, s.works) },
		func() error { return f.measureRest(ctx, s.rest) },
		func() error { return f.measureFeedback(ctx) },
		func() error { return f.measureDrift(ctx, s.works) },
		func() error { return f.measureDeletion(ctx, s.works) })
}

func (f *figures) deliveryOnly(ctx context.Context, fleet *sandbox.Sandbox, works int) error {
	return inOrder(func() error { return f.setUp(ctx, fleet, joinOurs) }, func() error { return f.measureDelivery(ctx, works) })
}

func (f *figures) amongUnrelated(ctx context.Context, fleet *sandbox.Sandbox, s settings) error {
	core := fleet.Spokes[0].Kube.CoreV1()
	crowd := func(i int) (err error) {
		object := configMap(objectName("unrelated", i))
		if i%2 == 0 {
			_, err = core.ConfigMaps(namespace).Create(ctx, object, metav1.CreateOptions{})
		} else {
			_, err = core.Secrets(namespace).Create(ctx, &corev1.Secret{ObjectMeta: object.ObjectMeta, StringData: object.Data}, metav1.CreateOptions{})
		}
		return err
	}
	return inOrder(
		func() error { return each(s.unrelated, crowd) },
		func() error { return f.deliveryOnly(ctx, fleet, s.works) },
		func() error { return f.measureRest(ctx, s.rest) })
}

func inOrder(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// setUp ends with a few works delivered, so that no start-up is measured. They carry the feedback probes.
func (f *figures) setUp(ctx context.Context, fleet *sandbox.Sandbox, join joiner) (err error) {
	f.fleet, f.works = fleet, fleet.Hub.Works.WorkV1().ManifestWorks(fleet.Spokes[0].Name)
	if f.agents, err = join(ctx, fleet); err != nil {
		return err
	}
	if err := awaitGarbageCollectors(ctx, fleet); err != nil {
		return err
	}
	_, err = f.untilWorks(ctx, warmUpWorks, delivered, func() error {
		return each(warmUpWorks, func(i int) error {
			work := newWork(objectName("probe", i))
			work.Spec.ManifestConfigs = []workv1.ManifestConfigOption{{
				ResourceIdentifier: workv1.ResourceIdentifier{Resource: "configmaps", Namespace: namespace, Name: objectName(work.Name, 0)},
				UpdateStrategy:     &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeCreateOnly},
				FeedbackRules:      []workv1.FeedbackRule{{Type: workv1.JSONPathsType, JsonPaths: []workv1.JsonPath{{Name: "value", Path: ".data.value"}}}},
			}}
			_, err := f.works.Create(ctx, work, metav1.CreateOptions{})
			return err
		})
	})
	return err
}

// awaitGarbageCollectors waits until each has discovered the new CRDs, whose lists would count as
// requests. Only then does one finish the orphaning deletion of a custom object.
func awaitGarbageCollectors(ctx context.Context, fleet *sandbox.Sandbox) error {
	probes := map[*sandbox.Cluster]string{fleet.Hub: `{apiVersion: cluster.open-cluster-management.io/v1beta2, kind: ManagedClusterSet, metadata: {name: probe}}`}
	for _, spoke := range fleet.Spokes {
		probes[spoke] = `{apiVersion: cluster.open-cluster-management.io/v1alpha1, kind: ClusterClaim, metadata: {name: probe}}`
	}
	for cluster, text := range probes {
		created, err := createFromYAML(ctx, cluster, text)
		if err != nil {
			return err
		}
		client := fixture.Resource(cluster, created)
		_, err = watchUntil(ctx, client.Watch, created.GetResourceVersion(), 1, func(event watch.Event) bool { return event.Type == watch.Deleted }, func() error {
			return client.Delete(ctx, created.GetName(), metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationOrphan)})
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func createFromYAML(ctx context.Context, cluster *sandbox.Cluster, text string) (*unstructured.Unstructured, error) {
	object := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(text), object); err != nil {
		return nil, err
	}
	return fixture.Resource(cluster, object).Create(ctx, object, metav1.CreateOptions{})
}

func delivered(event watch.Event) bool {
	conditions := event.Object.(*workv1.ManifestWork).Status.Conditions
	return meta.IsStatusConditionTrue(conditions, workv1.WorkApplied) && meta.IsStatusConditionTrue(conditions, workv1.WorkAvailable)
}

func (f *figures) untilWorks(ctx context.Context, count int, passes func(watch.Event) bool, start func() error) (map[string]time.Time, error) {
	list, err := f.works.List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return nil, err
	}
	return watchUntil(ctx, f.works.Watch, list.ResourceVersion, count, passes, start)
}

// timeWorks sends a request for each work, and measures until all have passed the test.
func (f *figures) timeWorks(ctx context.Context, works int, passes func(watch.Event) bool, request func(name string) error) (time.Duration, error) {
	var started time.Time
	_, err := f.untilWorks(ctx, works, func(event watch.Event) bool {
		return strings.HasPrefix(event.Object.(metav1.Object).GetName(), "work-") && passes(event)
	}, func() error {
		started = time.Now()
		return each(works, func(i int) error { return request(workName(i)) })
	})
	return time.Since(started), err
}

// counting returns both API servers' requests, other than watches, while do ran.
func (f *figures) counting(ctx context.Context, do func() error) (sandbox.Requests, error) {
	read := func() (sandbox.Requests, error) {
		hub, hubErr := f.fleet.Hub.Requests(ctx)
		spoke, spokeErr := f.fleet.Spokes[0].Requests(ctx)
		both := sandbox.Requests{}
		for _, requests := range []sandbox.Requests{hub, spoke} {
			for request, count := range requests {
				both[request] += count
			}
		}
		return both.Where(func(request sandbox.Request) bool { return request.Verb != "WATCH" }), errors.Join(hubErr, spokeErr)
	}
	before, err := read()
	if err == nil {
		err = do()
	}
	if err != nil {
		return nil, err
	}
	after, err := read()
	return after.Since(before), err
}

func (f *figures) measureDelivery(ctx context.Context, works int) error {
	processes := map[string]int{"work agent": f.agents[1].PID(), "this benchmark": os.Getpid()}
	for _, name := range []string{"hub-apiserver", "hub-etcd", "hub-controller-manager", "hub-controller", "spoke-1-apiserver", "spoke-1-etcd", "spoke-1-controller-manager"} {
		if pid := f.fleet.Process(name).PID(); pid != 0 {
			processes[name] = pid
		}
	}
	f.cpu = map[string]float64{}
	addCPU := func(sign float64) error {
		for name, pid := range processes {
			seconds, err := cpuSeconds(pid)
			if err != nil {
				return err
			}
			f.cpu[name] += sign * seconds
		}
		return nil
	}
	deliver := func() (err error) {
		log.Printf("  delivering %d works", works)
		f.delivery, err = f.timeWorks(ctx, works, delivered, func(name string) error {
			_, err := f.works.Create(ctx, newWork(name), metav1.CreateOptions{})
			return err
		})
		return err
	}
	requests, err := f.counting(ctx, func() error {
		return inOrder(func() error { return addCPU(-1) }, deliver, func() error { return addCPU(1) })
	})
	f.requests = requests.For("manifestworks", "appliedmanifestworks", "configmaps", "secrets")
	return err
}

// housekeeping is what is asked at rest whoever the agents are: lease renewals, health checks, and the API servers' own upkeep.
var housekeeping = []string{"leases", "", "endpoints", "endpointslices", "services", "ipaddresses", "servicecidrs", "flowschemas", "prioritylevelconfigurations"}

func (f *figures) measureRest(ctx context.Context, rest time.Duration) error {
	requests, err := f.counting(ctx, func() error { return sleep(ctx, rest) })
	if err != nil {
		return err
	}
	f.atRest = requests.Where(func(request sandbox.Request) bool { return !slices.Contains(housekeeping, request.Resource) })
	f.memory, f.anonymous, err = residentMiB(f.agents)
	return err
}

// probe edits one object of each named work, a little apart, and returns the median time until the wait has seen its effect.
func (f *figures) probe(ctx context.Context, work func(int) string, await func(start func() error) (map[string]time.Time, error), seenAs func(work string) string) (time.Duration, error) {
	edited := map[string]time.Time{}
	seen, err := await(func() error {
		for i := range probes {
			time.Sleep(100 * time.Millisecond)
			edited[seenAs(work(i))] = time.Now()
			_, err := f.fleet.Spokes[0].Kube.CoreV1().ConfigMaps(namespace).
				Patch(ctx, objectName(work(i), 0), types.MergePatchType, []byte(`{"data":{"value":"edited"}}`), metav1.PatchOptions{})
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	var delays []time.Duration
	for name, at := range seen {
		delays = append(delays, at.Sub(edited[name]))
	}
	return median(delays), nil
}

func (f *figures) measureFeedback(ctx context.Context) (err error) {
	reported := func(event watch.Event) bool {
		return fixture.Feedback(event.Object.(*workv1.ManifestWork))["value"] == "edited"
	}
	f.feedback, err = f.probe(ctx, func(i int) string { return objectName("probe", i) },
		func(start func() error) (map[string]time.Time, error) {
			return f.untilWorks(ctx, probes, reported, start)
		},
		func(work string) string { return work })
	return err
}

func (f *figures) measureDrift(ctx context.Context, works int) error {
	configMaps := f.fleet.Spokes[0].Kube.CoreV1().ConfigMaps(namespace)
	list, err := configMaps.List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return err
	}
	edited := sets.New[string]()
	repaired := func(event watch.Event) bool {
		object := event.Object.(*corev1.ConfigMap)
		if object.Data["value"] == "edited" {
			edited.Insert(object.Name)
			return false
		}
		return edited.Has(object.Name)
	}
	f.drift, err = f.probe(ctx, func(i int) string { return workName(i * works / probes) },
		func(start func() error) (map[string]time.Time, error) {
			return watchUntil(ctx, configMaps.Watch, list.ResourceVersion, probes, repaired, start)
		},
		func(work string) string { return objectName(work, 0) })
	return err
}

func (f *figures) measureDeletion(ctx context.Context, works int) (err error) {
	log.Printf("  deleting them; delivery took %s, feedback %s and repair %s", brief(f.delivery), brief(f.feedback), brief(f.drift))
	f.deletion, err = f.timeWorks(ctx, works, func(event watch.Event) bool { return event.Type == watch.Deleted },
		func(name string) error { return f.works.Delete(ctx, name, metav1.DeleteOptions{}) })
	if err != nil {
		return err
	}
	left, err := f.fleet.Spokes[0].Kube.CoreV1().ConfigMaps(namespace).List(ctx, metav1.ListOptions{})
	if err == nil && slices.ContainsFunc(left.Items, func(object corev1.ConfigMap) bool { return strings.HasPrefix(object.Name, "work-") }) {
		return errors.New("the works are gone, and some of their objects are not")
	}
	return err
}

// median is 0 for no times.
func median(times []time.Duration) time.Duration {
	if len(times) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(times))[len(times)/2]
}
