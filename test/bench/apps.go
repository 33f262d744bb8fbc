package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

const (
	// appsRun has one spoke for the floor, one for Helm, and one for Wheelwright.
	appsRun = "apps"
	// chartPatience is far above what a chart needs. One that passes it waits for a pod, and no pod runs.
	chartPatience = 5 * time.Minute
)

// appSettings say what the run apps installs.
type appSettings struct {
	// folder has a folder for each chart, and beside it NAME.values.yaml if the chart needs values.
	folder, helm string
	concurrency  int
}

// chart is served by a Helm repository of its own. Its release and its namespace have the name of its folder.
type chart struct {
	release, name, repository string
	// valuesFile exists, and values is its content as JSON.
	valuesFile string
	values     []byte
}

// appFigures are of the same charts on two new spokes.
type appFigures struct {
	charts            int
	floor, helm, ours time.Duration
	// helmObjects is what Helm has installed, to show that both have done the same.
	helmObjects []string
	largestWork int
	atRest      sandbox.Requests
	// These are both agents' anonymous MiB at rest.
	anonymousBefore, anonymousAfter float64
}

func (s appSettings) helmCommand(ctx context.Context, home string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, s.helm, args...)
	command.Env = []string{"HOME=" + home}
	return command
}

func (s appSettings) runHelm(ctx context.Context, home string, args ...string) error {
	command := s.helmCommand(ctx, home, args...)
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", command, err, output)
	}
	return nil
}

// withCharts packs the charts, and serves them on loopback while use runs.
func (s appSettings) withCharts(ctx context.Context, use func(home string, charts []chart) error) error {
	entries, err := os.ReadDir(s.folder)
	if err != nil {
		return err
	}
	home, err := os.MkdirTemp("", "wheelwright-charts-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	server := httptest.NewServer(http.FileServer(http.Dir(home)))
	defer server.Close()

	var charts []chart
	for _, entry := range entries {
		if !entry.IsDir() {
			continue
		}
		packed, err := s.pack(ctx, home, entry.Name())
		if err != nil {
			return err
		}
		packed.repository = server.URL + "/" + entry.Name()
		charts = append(charts, packed)
	}
	if len(charts) == 0 {
		return fmt.Errorf("%s has no chart's folder", s.folder)
	}
	return use(home, charts)
}

func (s appSettings) pack(ctx context.Context, home, release string) (packed chart, _ error) {
	source, target := filepath.Join(s.folder, release), filepath.Join(home, release)
	values, err := os.ReadFile(source + ".values.yaml")
	if errors.Is(err, fs.ErrNotExist) {
		values, err = []byte("{}"), nil
	}
	description, descriptionErr := os.ReadFile(filepath.Join(source, "Chart.yaml"))
	var metadata struct{ Name string }
	if err := cmp.Or(err, descriptionErr, yaml.Unmarshal(description, &metadata)); err != nil {
		return packed, err
	}
	packed = chart{release: release, name: metadata.Name, valuesFile: target + ".values.yaml"}
	packed.values, err = yaml.YAMLToJSON(values)
	return packed, cmp.Or(err, os.WriteFile(packed.valuesFile, values, 0o600),
		s.runHelm(ctx, home, "package", source, "--destination", target), s.runHelm(ctx, home, "repo", "index", target))
}

// timeCharts starts the next chart whenever one is installed.
func (s appSettings) timeCharts(ctx context.Context, charts []chart, install func(context.Context, chart) error) (time.Duration, error) {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(s.concurrency)
	started := time.Now()
	for _, c := range charts {
		group.Go(func() error {
			ctx, cancel := context.WithTimeout(ctx, chartPatience)
			defer cancel()
			began := time.Now()
			if err := install(ctx, c); err != nil {
				return fmt.Errorf("%s: %w", c.release, err)
			}
			log.Printf("  %s took %s", c.release, brief(time.Since(began)))
			return nil
		})
	}
	err := group.Wait()
	return time.Since(started), err
}

func (f *appFigures) measureHelm(ctx context.Context, fleet *sandbox.Sandbox, s appSettings) error {
	spoke := fleet.Spokes[0]
	return s.withCharts(ctx, func(home string, charts []chart) (err error) {
		f.helm, err = s.timeCharts(ctx, charts, func(ctx context.Context, c chart) error {
			return s.runHelm(ctx, home, "install", c.release, c.name, "--repo", c.repository, "--values", c.valuesFile, "--devel",
				"--namespace", c.release, "--create-namespace", "--no-hooks", "--kubeconfig", spoke.Kubeconfig)
		})
		if err == nil {
			f.helmObjects, err = installedObjects(ctx, spoke, charts)
		}
		return err
	})
}

func (f *appFigures) measureOurs(ctx context.Context, fleet *sandbox.Sandbox, s settings) error {
	agents, err := joinOurs(ctx, fleet)
	if err != nil {
		return err
	}
	_, err = createFromYAML(ctx, fleet.Hub, `{apiVersion: cluster.open-cluster-management.io/v1beta2, kind: ManagedClusterSetBinding,
  metadata: {name: global, namespace: `+namespace+`}, spec: {clusterSet: global}}`)
	if err = cmp.Or(err, awaitGarbageCollectors(ctx, fleet), sleep(ctx, s.rest)); err != nil {
		return err
	}
	if _, f.anonymousBefore, err = residentMiB(agents); err != nil {
		return err
	}
	return s.apps.withCharts(ctx, func(_ string, charts []chart) (err error) {
		f.ours, err = s.apps.timeCharts(ctx, charts, func(ctx context.Context, c chart) error { return ship(ctx, fleet, c) })
		if err != nil {
			return err
		}
		if err := inOrder(
			func() error { return f.compareWithHelm(ctx, fleet.Spokes[0], charts) },
			func() error { return f.measureWorks(ctx, fleet) },
			func() error { return f.measureRest(ctx, fleet, s.rest) },
		); err != nil {
			return err
		}
		f.charts = len(charts)
		_, f.anonymousAfter, err = residentMiB(agents)
		return err
	})
}

// ship returns once all of a chart's objects are applied, as `helm install` does.
func ship(ctx context.Context, fleet *sandbox.Sandbox, c chart) error {
	application := &wheelwright.Application{ObjectMeta: metav1.ObjectMeta{Name: c.release}}
	application.Spec.Source.Helm = &wheelwright.HelmSource{Repository: c.repository, Chart: c.name, Version: ">=0.0.0-0"}
	application.Spec.ClusterSelector = &metav1.LabelSelector{}
	application.Spec.Namespace = c.release
	application.Spec.Helm.DisableHooks = true
	application.Spec.Helm.Values = &runtime.RawExtension{Raw: c.values}

	installations := fleet.Spokes[0].Cores.WheelwrightV1alpha1().Installations()
	own := "metadata.name=" + wheelwright.InstallationName(namespace, c.release)
	list, err := installations.List(ctx, metav1.ListOptions{FieldSelector: own})
	if err != nil {
		return err
	}
	open := func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
		options.FieldSelector = own
		return installations.Watch(ctx, options)
	}
	last := &metav1.Condition{Message: "The spoke has not reported on it."}
	isApplied := func(event watch.Event) bool {
		last = cmp.Or(meta.FindStatusCondition(event.Object.(*wheelwright.Installation).Status.Conditions, wheelwright.ConditionReady), last)
		return last.Reason == wheelwright.ReasonReady || last.Reason == wheelwright.ReasonWorkloadsStarting
	}
	if _, err := watchUntil(ctx, open, list.ResourceVersion, 1, isApplied, func() error {
		_, err := fleet.Hub.Cores.WheelwrightV1alpha1().Applications(namespace).Create(ctx, application, metav1.CreateOptions{})
		return err
	}); err != nil {
		return fmt.Errorf("%w; %s", err, last.Message)
	}
	return nil
}

// installedObjects names the workloads, Services and ConfigMaps in the charts' namespaces, and the CRDs that are not Wheelwright's.
func installedObjects(ctx context.Context, spoke *sandbox.Cluster, charts []chart) (names []string, _ error) {
	for _, resource := range []schema.GroupVersionResource{
		{Group: "apps", Version: "v1", Resource: "deployments"}, {Group: "apps", Version: "v1", Resource: "statefulsets"},
		{Group: "apps", Version: "v1", Resource: "daemonsets"}, {Version: "v1", Resource: "services"}, {Version: "v1", Resource: "configmaps"},
		{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"},
	} {
		list, err := spoke.Dynamic.Resource(resource).List(ctx, metav1.ListOptions{})
		if err != nil {
			return nil, err
		}
		for _, object := range list.Items {
			isOwn := slices.ContainsFunc(charts, func(c chart) bool { return c.release == object.GetNamespace() })
			isCRD := object.GetNamespace() == "" && !protocol.IsOurs(&object)
			if isCRD || isOwn && object.GetName() != "kube-root-ca.crt" {
				names = append(names, resource.Resource+" "+object.GetNamespace()+"/"+object.GetName())
			}
		}
	}
	return names, nil
}

func (f *appFigures) compareWithHelm(ctx context.Context, spoke *sandbox.Cluster, charts []chart) error {
	ours, err := installedObjects(ctx, spoke, charts)
	if difference := sets.New(ours...).SymmetricDifference(sets.New(f.helmObjects...)); err == nil && difference.Len() > 0 {
		return fmt.Errorf("only one of the two spokes has %s", strings.Join(sets.List(difference), ", "))
	}
	return err
}

func (f *appFigures) measureWorks(ctx context.Context, fleet *sandbox.Sandbox) error {
	works, err := fleet.Hub.Works.WorkV1().ManifestWorks(fleet.Spokes[0].Name).List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	for _, work := range works.Items {
		whole, err := json.Marshal(work)
		if err != nil {
			return err
		}
		f.largestWork = max(f.largestWork, len(whole))
	}
	return nil
}

// measureRest counts by identity on the spoke, whose own controllers stay busy with workloads that never start.
func (f *appFigures) measureRest(ctx context.Context, fleet *sandbox.Sandbox, rest time.Duration) error {
	const lastReports = 15 * time.Second
	if err := sleep(ctx, lastReports); err != nil {
		return err
	}
	before, beforeErr := fleet.Spokes[0].AgentRequests("")
	onHub, hubErr := countRequests(ctx, fleet.Hub, []string{"applications", "manifestworks", "rollouts", "secrets"}, func() error { return sleep(ctx, rest) })
	after, afterErr := fleet.Spokes[0].AgentRequests("")
	if err := cmp.Or(beforeErr, hubErr, afterErr); err != nil {
		return err
	}
	all := after.Since(before)
	for request, count := range onHub {
		all[request] += count
	}
	f.atRest = all.Where(func(request sandbox.Request) bool {
		isHealthCheck := strings.HasPrefix(request.Resource, "/") && !strings.HasPrefix(request.Resource, "/api")
		return !strings.EqualFold(request.Verb, "watch") && request.Resource != "leases" && !isHealthCheck
	})
	return nil
}

func (f *appFigures) print(out io.Writer, s settings) {
	if f.charts == 0 {
		return
	}
	printHeading(out, "Measure", "Result")
	printRow(out, fmt.Sprintf("%d charts, %d at a time, with Wheelwright", f.charts, s.apps.concurrency), brief(f.ours))
	printRow(out, "The same with Helm", brief(f.helm))
	printRow(out, "The floor: creating their objects, rendered beforehand", brief(f.floor))
	printRow(out, "The largest work, with its status", fmt.Sprint(f.largestWork, " bytes"))
	printRow(out, fmt.Sprintf("Requests in %s of rest", brief(s.rest)), fmt.Sprint(f.atRest.Total()))
	printRow(out, "Both agents' anonymous memory, with no Application", fmt.Sprintf("%.1f MiB", f.anonymousBefore))
	printRow(out, "The same with the charts", fmt.Sprintf("%.1f MiB", f.anonymousAfter))
	printGoals(out, []goal{ratioGoal("Helm's time, to ours", f.helm.Seconds(), f.ours.Seconds(), "≥", 2)})
	fmt.Fprintf(out, "\nAt rest:\n%s\n", cmp.Or(f.atRest.String(), "none"))
}
