package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

const (
	modulesPerKyma = 5
	rounds         = 3
	catalogue      = nucleusv1.DefaultModuleNamespace
)

// moduleFigures are of a hub whose clusters have no agents, so that all its writes are the controller's.
type moduleFigures struct {
	floors, changes []time.Duration
	// requests are those of the last change.
	requests, atRest sandbox.Requests
	// rewritten counts the works that all changes together rewrote, by module.
	rewritten         map[string]int
	memory, anonymous float64
}

func clusterName(index int) string   { return fmt.Sprintf("cluster-%d", index) }
func moduleName(index int) string    { return fmt.Sprintf("module-%d", index) }
func moduleVersion(round int) string { return fmt.Sprintf("1.%d.0", round) }

var moduleResources = []string{"kymas", "moduletemplates", "modulereleasemetas", "manifestworks"}

// measure takes turns between the controller and the floor, on the same objects.
func (f *moduleFigures) measure(ctx context.Context, fleet *sandbox.Sandbox, s settings) (err error) {
	hub, controller := fleet.Hub, fleet.Process("hub-controller")
	if err := fleet.Init(ctx); err != nil {
		return err
	}
	if err := populate(ctx, hub, s.kymas); err != nil {
		return err
	}
	f.rewritten = map[string]int{}
	for round := 1; round <= rounds; round++ {
		if err := f.change(ctx, hub, s.kymas, moduleVersion(round)); err != nil {
			return err
		}
		controller.Hold()
		took, err := writeDirectly(ctx, hub, moduleVersion(round))
		if controller.Resume(); err != nil {
			return err
		}
		f.floors = append(f.floors, took)
		// The controller puts the floor's writes back, and so shows that it is at work again.
		if _, err := awaitVersion(ctx, hub, s.kymas, moduleVersion(round), func() error { return nil }); err != nil {
			return err
		}
	}
	if f.atRest, err = countRequests(ctx, hub, moduleResources, func() error { time.Sleep(s.rest); return nil }); err != nil {
		return err
	}
	f.memory, f.anonymous, err = residentMiB([]*sandbox.Process{controller})
	return err
}

func template(module, version string) *kymav1beta2.ModuleTemplate {
	descriptor := fmt.Appendf(nil, `{"meta":{"schemaVersion":"v2"},"component":{"name":"example.org/%s","version":%q,"provider":"example.org",
"repositoryContexts":[{"type":"OCIRegistry","baseUrl":"registry.invalid"}],
"resources":[{"name":"raw-manifest","access":{"type":"localBlob","localReference":"sha256:%x"}}]}}`, module, version, sha256.Sum256([]byte(module+version)))
	return &kymav1beta2.ModuleTemplate{
		ObjectMeta: metav1.ObjectMeta{Name: module + "-" + version},
		Spec:       kymav1beta2.ModuleTemplateSpec{ModuleName: kymav1beta2.ModuleName(module), Descriptor: &runtime.RawExtension{Raw: descriptor}},
	}
}

func populate(ctx context.Context, hub *sandbox.Cluster, kymas int) error {
	client, create := hub.Cores.KymaV1beta2(), metav1.CreateOptions{}
	_, failures := hub.Kube.CoreV1().Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: catalogue}}, create)
	var modules []kymav1beta2.Module
	for i := range modulesPerKyma {
		modules = append(modules, kymav1beta2.Module{Name: moduleName(i)})
		for round := range rounds + 1 {
			_, err := client.ModuleTemplates(catalogue).Create(ctx, template(moduleName(i), moduleVersion(round)), create)
			failures = errors.Join(failures, err)
		}
		_, err := client.ModuleReleaseMetas(catalogue).Create(ctx, &kymav1beta2.ModuleReleaseMeta{
			ObjectMeta: metav1.ObjectMeta{Name: moduleName(i)},
			Spec:       kymav1beta2.ModuleReleaseMetaSpec{Channels: []kymav1beta2.ChannelVersion{{Channel: "regular", Version: kymav1beta2.Version(moduleVersion(0))}}},
		}, create)
		failures = errors.Join(failures, err)
	}
	if failures != nil {
		return failures
	}
	_, err := awaitVersion(ctx, hub, kymas, moduleVersion(0), func() error {
		return each(kymas, func(i int) error {
			err := addCluster(ctx, hub, i)
			if err == nil {
				_, err = client.Kymas(catalogue).Create(ctx, &kymav1beta2.Kyma{ObjectMeta: metav1.ObjectMeta{Name: clusterName(i)}, Spec: kymav1beta2.KymaSpec{Modules: modules}}, create)
			}
			return err
		})
	})
	return err
}

// awaitVersion returns the time from start until every Kyma has all its works, and the first module at a version.
func awaitVersion(ctx context.Context, hub *sandbox.Cluster, count int, version string, start func() error) (time.Duration, error) {
	kymas := hub.Cores.KymaV1beta2().Kymas(catalogue)
	arrived := func(kyma *kymav1beta2.Kyma) bool {
		rows := kyma.Status.Modules
		return len(rows) == modulesPerKyma && rows[0].Version == version && !slices.ContainsFunc(rows, func(row kymav1beta2.ModuleStatus) bool { return row.Manifest == nil })
	}
	list, err := kymas.List(ctx, metav1.ListOptions{})
	if err != nil {
		return 0, err
	}
	for _, kyma := range list.Items {
		if arrived(&kyma) {
			count--
		}
	}
	started := time.Now()
	_, err = watchUntil(ctx, kymas.Watch, list.ResourceVersion, count, func(event watch.Event) bool { return arrived(event.Object.(*kymav1beta2.Kyma)) }, start)
	return time.Since(started), err
}

func workGenerations(ctx context.Context, hub *sandbox.Cluster) (map[string]int, error) {
	works, err := hub.Works.WorkV1().ManifestWorks("").List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	sums := map[string]int{}
	for _, work := range works.Items {
		sums[work.Name] += int(work.Generation)
	}
	return sums, nil
}

func (f *moduleFigures) change(ctx context.Context, hub *sandbox.Cluster, kymas int, version string) error {
	generations, err := workGenerations(ctx, hub)
	if err != nil {
		return err
	}
	if f.requests, err = countRequests(ctx, hub, moduleResources, func() error {
		took, err := awaitVersion(ctx, hub, kymas, version, func() error {
			patch := fmt.Appendf(nil, `{"spec":{"channels":[{"channel":"regular","version":%q}]}}`, version)
			_, err := hub.Cores.KymaV1beta2().ModuleReleaseMetas(catalogue).Patch(ctx, moduleName(0), types.MergePatchType, patch, metav1.PatchOptions{})
			return err
		})
		f.changes = append(f.changes, took)
		return err
	}); err != nil {
		return err
	}
	now, err := workGenerations(ctx, hub)
	for work, sum := range now {
		f.rewritten[work] += sum - generations[work]
	}
	return err
}

// writeDirectly makes a change's writes with no controller running: for each Kyma, the same apply of one work, and its status.
func writeDirectly(ctx context.Context, hub *sandbox.Cluster, version string) (time.Duration, error) {
	kymas := hub.Cores.KymaV1beta2().Kymas(catalogue)
	list, err := kymas.List(ctx, metav1.ListOptions{})
	if err != nil {
		return 0, err
	}
	work, err := hub.Works.WorkV1().ManifestWorks(clusterName(0)).Get(ctx, "kyma-module-"+moduleName(0), metav1.GetOptions{})
	if err != nil {
		return 0, err
	}
	const other = "0.9.0"
	work.Spec.Workload.Manifests[0].Raw = bytes.ReplaceAll(work.Spec.Workload.Manifests[0].Raw, []byte(version), []byte(other))
	body, err := json.Marshal(workv1.ManifestWork{
		TypeMeta: metav1.TypeMeta{APIVersion: workv1.GroupName + "/v1", Kind: "ManifestWork"}, ObjectMeta: metav1.ObjectMeta{Name: work.Name, Labels: work.Labels}, Spec: work.Spec,
	})
	if err != nil {
		return 0, err
	}
	started := time.Now()
	err = each(len(list.Items), func(i int) error {
		kyma := &list.Items[i]
		_, err := hub.Works.WorkV1().ManifestWorks(kyma.Name).Patch(ctx, work.Name, types.ApplyPatchType, body, metav1.PatchOptions{FieldManager: "wheelwright-modules", Force: new(true)})
		if kyma.ManagedFields, kyma.Status.Modules[0].Version = nil, other; err == nil {
			_, err = kymas.UpdateStatus(ctx, kyma, metav1.UpdateOptions{})
		}
		return err
	})
	return time.Since(started), err
}

func (f moduleFigures) print(out io.Writer, s settings) {
	if len(f.floors) == 0 {
		return
	}
	fmt.Fprintf(out, "\nA channel's change for %d Kymas takes %v, and its floor %v. The controller holds %.0f MiB, %.0f of them anonymous.\n",
		s.kymas, f.changes, f.floors, f.memory, f.anonymous)
	fmt.Fprintf(out, "Works rewritten by %d changes: %v\nRequests for the last:\n%s\n\nAt rest:\n%s\n", rounds, f.rewritten, f.requests, cmp.Or(f.atRest.String(), "none"))
}
