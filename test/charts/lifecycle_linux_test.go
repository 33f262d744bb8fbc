package charts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/client-go/metadata"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

const (
	namespacePrefix = "chart-"
	// patience is for all charts together on a busy machine.
	patience = 4 * time.Minute
	// restWindow is how long the agent is watched at rest. That nothing happens is no condition to wait on.
	restWindow = 20 * time.Second
)

var (
	applications  = wheelwright.SchemeGroupVersion.WithResource("applications")
	installations = wheelwright.SchemeGroupVersion.WithResource("installations")
	// awaitsOnlyAnAPIService is as far as a chart with an aggregated API gets without a pod.
	awaitsOnlyAnAPIService = regexp.MustCompile(`^Waiting for APIService [^;]*$`)
)

// release is one chart on the spoke.
type release struct {
	fleet       *sandbox.Sandbox
	objects     metadata.Interface
	name, chart string
	inventory   []wheelwright.InventoryObject
}

func TestChartsLifecycle(t *testing.T) {
	charts := foldersIn(t, "CHARTS")
	// The API server calls the charts' webhooks at their cluster IPs, which must not be tried on the machine's network.
	if !fixture.Isolate(t) {
		return
	}
	fleet := fixture.Sandbox(t, sandbox.Options{Spokes: 1, Operator: operator, Audited: true})
	spoke := fleet.Spokes[0]
	go wait.UntilWithContext(t.Context(), func(ctx context.Context) { standInForNodes(ctx, spoke) }, time.Second)
	var releases []*release
	for _, chart := range charts {
		objects := fixture.Must(metadata.NewForConfig(spoke.Config))(t)
		releases = append(releases, &release{fleet: fleet, objects: objects, name: filepath.Base(chart), chart: chart})
	}
	// A step begins for all charts before it is checked for any. A chart that fails takes no further step.
	step := func(name string, begin, check func(*release, *testing.T, time.Time)) {
		deadline := time.Now().Add(patience)
		for at, part := range []func(*release, *testing.T, time.Time){begin, check} {
			releases = slices.DeleteFunc(releases, func(r *release) bool {
				return !t.Run(fmt.Sprintf("%s/%s/%d", name, r.name, at+1), func(t *testing.T) { part(r, t, deadline) })
			})
		}
	}
	step("install", (*release).install, (*release).awaitInstalled)
	step("upgrade", (*release).upgrade, (*release).awaitUpgraded)
	t.Run("rest", func(t *testing.T) { checkRest(t, fleet) })
	t.Run("restart", func(t *testing.T) { checkRestart(t, fleet, releases) })
	step("uninstall", (*release).uninstall, (*release).awaitUninstalled)
}

func (r *release) ship(t *testing.T, chart string) {
	_, _, err := r.fleet.Operator(t.Context(), "ship", r.name, "--kubeconfig", r.fleet.Hub.Kubeconfig, "--from", chart,
		"--target-namespace", namespacePrefix+r.name, "--values", temporaryFile(t, valuesOf(t, r.chart)))
	fixture.Check(t, err)
}

func (r *release) install(t *testing.T, _ time.Time) { r.ship(t, r.chart) }

func (r *release) awaitInstalled(t *testing.T, deadline time.Time) {
	r.inventory = r.awaitRevision(t, deadline, 1)
}

// upgrade ships the chart under a higher version, which most charts put into the labels of all their objects.
func (r *release) upgrade(t *testing.T, _ time.Time) {
	next := t.TempDir()
	fixture.Check(t, os.CopyFS(next, os.DirFS(r.chart)))
	path := filepath.Join(next, "Chart.yaml")
	raised := regexp.MustCompile(`(?m)^version:.*`).ReplaceAll(fixture.Must(os.ReadFile(path))(t), []byte("version: 999.0.0"))
	fixture.Check(t, os.WriteFile(path, raised, 0o600))
	r.ship(t, next)
}

func (r *release) awaitUpgraded(t *testing.T, deadline time.Time) {
	before := r.inventory
	r.inventory = r.awaitRevision(t, deadline, 2)
	for _, object := range before {
		if !object.Hook {
			fixture.Equal(t, "the UID of "+describe(object), fixture.Must(r.get(t, object))(t).UID, object.UID)
		}
	}
}

func (r *release) awaitRevision(t *testing.T, deadline time.Time, number int32) (inventory []wheelwright.InventoryObject) {
	sandbox.EventuallyWithin(t, time.Until(deadline), func() error {
		installation, err := r.installation(t)
		if err != nil {
			application, _ := r.fleet.Hub.Dynamic.Resource(applications).Namespace(metav1.NamespaceDefault).Get(t.Context(), r.name, metav1.GetOptions{})
			return fmt.Errorf("%w; the Application is %v", err, application)
		}
		status := installation.Status
		inventory = status.Inventory
		ready := meta.FindStatusCondition(status.Conditions, wheelwright.ConditionReady)
		if ready == nil || status.Current == nil || status.Current.Number != number || status.ObservedGeneration != installation.Generation {
			return fmt.Errorf("revision %d is not the current one: %v", number, ready)
		}
		if ready.Status != metav1.ConditionTrue && !awaitsOnlyAnAPIService.MatchString(ready.Message) {
			return errors.New(ready.Message)
		}
		return nil
	})
	if len(inventory) == 0 {
		t.Fatal("the inventory is empty")
	}
	return inventory
}

// agentWrites counts those of the work agent so far, but for its lease's.
func agentWrites(t *testing.T, fleet *sandbox.Sandbox) sandbox.Requests {
	agent := serviceaccount.MakeUsername(protocol.DefaultAgentNamespace, "spoke-work")
	return fixture.Must(fleet.Spokes[0].AgentRequests(agent))(t).Where(func(request sandbox.Request) bool {
		return !slices.Contains([]string{"GET", "LIST", "WATCH"}, request.Verb) && request.Resource != "leases"
	})
}

func checkRest(t *testing.T, fleet *sandbox.Sandbox) {
	before := agentWrites(t, fleet)
	if before.Total() == 0 {
		t.Fatal("the audit log has no write of the work agent")
	}
	time.Sleep(restWindow)
	if writes := agentWrites(t, fleet).Since(before); writes.Total() > 0 {
		t.Errorf("the work agent has written:\n%s", writes)
	}
}

// checkRestart allows the one server-side apply by which a new agent compares each object. None may change anything.
func checkRestart(t *testing.T, fleet *sandbox.Sandbox, releases []*release) {
	versions := func() map[string]string {
		all := map[string]string{}
		for _, r := range releases {
			for _, object := range r.inventory {
				// The API server stores a claim's default phase at its first update, whatever that is.
				if !object.Hook && object.Kind != "Namespace" && object.Kind != "PersistentVolumeClaim" {
					all[describe(object)] = fixture.Must(r.get(t, object))(t).ResourceVersion
				}
			}
		}
		return all
	}
	before, writes := versions(), agentWrites(t, fleet)
	fleet.Process(fleet.Spokes[0].Name + "-work").Kill()
	sandbox.EventuallyWithin(t, patience, func() error {
		if compared := agentWrites(t, fleet).Since(writes).Total(); compared < len(before) {
			return fmt.Errorf("the new agent has compared %d of %d objects", compared, len(before))
		}
		return nil
	})
	time.Sleep(restWindow)
	for object, version := range versions() {
		if version != before[object] {
			t.Errorf("%s has changed from resourceVersion %s to %s", object, before[object], version)
		}
	}
}

func (r *release) uninstall(t *testing.T, _ time.Time) {
	fixture.Check(t, r.fleet.Hub.Dynamic.Resource(applications).Namespace(metav1.NamespaceDefault).Delete(t.Context(), r.name, metav1.DeleteOptions{}))
}

func (r *release) awaitUninstalled(t *testing.T, deadline time.Time) {
	sandbox.EventuallyWithin(t, time.Until(deadline), func() error {
		if installation, err := r.installation(t); !apierrors.IsNotFound(err) {
			return cmp.Or(err, fmt.Errorf("the Installation is still there: %v", installation.Status.Conditions))
		}
		return fixture.Gone(r.fleet.Hub.Dynamic.Resource(applications).Namespace(metav1.NamespaceDefault).Get(t.Context(), r.name, metav1.GetOptions{}))
	})
	for _, object := range r.inventory {
		left, err := r.get(t, object)
		if apierrors.IsNotFound(err) {
			continue
		}
		fixture.Check(t, err)
		holdsData := slices.Contains([]string{"CustomResourceDefinition", "Namespace", "PersistentVolumeClaim"}, object.Kind)
		if !holdsData && left.Annotations["helm.sh/resource-policy"] != "keep" && left.DeletionTimestamp == nil {
			t.Errorf("%s is left over", describe(object))
		}
	}
}

func (r *release) installation(t *testing.T) (installation wheelwright.Installation, err error) {
	name := wheelwright.InstallationName(metav1.NamespaceDefault, r.name)
	found, err := r.fleet.Spokes[0].Dynamic.Resource(installations).Get(t.Context(), name, metav1.GetOptions{})
	if err == nil {
		err = runtime.DefaultUnstructuredConverter.FromUnstructured(found.Object, &installation)
	}
	return installation, err
}

func (r *release) get(t *testing.T, object wheelwright.InventoryObject) (*metav1.PartialObjectMetadata, error) {
	resource := schema.GroupVersionResource{Group: object.Group, Version: object.Version, Resource: object.Resource}
	return r.objects.Resource(resource).Namespace(object.Namespace).Get(t.Context(), object.Name, metav1.GetOptions{})
}

func describe(object wheelwright.InventoryObject) string {
	return object.Kind + " " + object.Namespace + "/" + object.Name
}

// standInForNodes reports that the charts' workloads are available, and that their Jobs' pods have succeeded.
// What fails is tried again in the next round.
func standInForNodes(ctx context.Context, spoke *sandbox.Cluster) {
	for _, resource := range []schema.GroupVersionResource{
		appsv1.SchemeGroupVersion.WithResource("deployments"),
		appsv1.SchemeGroupVersion.WithResource("statefulsets"),
		corev1.SchemeGroupVersion.WithResource("pods"),
	} {
		list, err := spoke.Dynamic.Resource(resource).List(ctx, metav1.ListOptions{})
		if err != nil {
			continue
		}
		for _, object := range list.Items {
			if status := statusFor(&object); status != "" && strings.HasPrefix(object.GetNamespace(), namespacePrefix) {
				_, _ = spoke.Dynamic.Resource(resource).Namespace(object.GetNamespace()).Patch(ctx, object.GetName(),
					types.MergePatchType, []byte(`{"status": `+status+`}`), metav1.PatchOptions{}, "status")
			}
		}
	}
}

// statusFor returns nothing for an object whose status is already written.
func statusFor(object fixture.Object) string {
	switch {
	case object.GetKind() == "Pod" && fixture.Field(object, "status.phase") == string(corev1.PodPending):
		return `{"phase": "Succeeded"}`
	case object.GetKind() != "Pod" && fixture.Field(object, "status.observedGeneration") != fmt.Sprint(object.GetGeneration()):
		return fmt.Sprintf(`{"observedGeneration": %d, "replicas": %[2]s, "updatedReplicas": %[2]s, "readyReplicas": %[2]s, "availableReplicas": %[2]s}`,
			object.GetGeneration(), fixture.Field(object, "spec.replicas"))
	}
	return ""
}
