package chaos

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kyma "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// leftovers names something of Wheelwright's own that should be gone by now, or has not come to rest.
func (f *fleet) leftovers(ctx context.Context) error {
	for _, spoke := range f.Spokes {
		if err := f.leftoversOf(ctx, spoke); err != nil {
			return fmt.Errorf("%s: %w", spoke.Name, err)
		}
	}
	clusters, clustersErr := f.Hub.Clusters.ClusterV1().ManagedClusters().List(ctx, metav1.ListOptions{})
	bindings, bindingsErr := f.Hub.Kube.RbacV1().ClusterRoleBindings().List(ctx, metav1.ListOptions{})
	requests, requestsErr := f.Hub.Kube.CertificatesV1().CertificateSigningRequests().List(ctx, metav1.ListOptions{})
	rollouts, rolloutsErr := f.Hub.Cores.WheelwrightV1alpha1().Rollouts("").List(ctx, metav1.ListOptions{})
	if err := cmp.Or(clustersErr, bindingsErr, requestsErr, rolloutsErr, f.drivers.leftovers(), f.applications.leftovers(ctx)); err != nil {
		return err
	}
	for _, cluster := range clusters.Items {
		if strings.HasPrefix(cluster.Name, "passerby") && cluster.Name != f.members.passerbyName() {
			return fmt.Errorf("cluster %s is still there, with finalizers %v", cluster.Name, cluster.Finalizers)
		}
	}
	for _, binding := range bindings.Items {
		if strings.Contains(binding.Name, "passerby") && !strings.HasSuffix(binding.Name, f.members.passerbyName()) {
			return fmt.Errorf("a deleted cluster keeps its access: %s", binding.Name)
		}
	}
	for _, request := range requests.Items {
		if (identity.Request{CertificateSigningRequest: &request}).IsPending() {
			return fmt.Errorf("certificate request %s is pending", request.Name)
		}
	}
	for _, rollout := range rollouts.Items {
		if err := fixture.Same("the state of rollout "+rollout.Name, string(rollout.Status.State), "Complete"); err != nil {
			return fmt.Errorf("%w: %+v", err, rollout.Status)
		}
	}
	const subjects = 4
	return fixture.Same("the number of rollouts", len(rollouts.Items), subjects)
}

func (f *fleet) leftoversOf(ctx context.Context, spoke *sandbox.Cluster) error {
	var want, onHub, recorded []string
	for _, work := range f.works.all {
		if work.spoke == spoke.Name {
			want = append(want, work.name)
		}
	}
	for feature, work := range map[string]string{
		placed: f.site.Namespace + ".chaos", moduleName: kyma.WorkPrefix + moduleName, driven: driverName,
		applicationName: wheelwright.ApplicationWorkPrefix + f.applications.installation(),
	} {
		if f.members.has(spoke.Name, feature) {
			want = append(want, work)
		}
	}
	works, worksErr := f.Hub.Works.WorkV1().ManifestWorks(spoke.Name).List(ctx, metav1.ListOptions{})
	records, recordsErr := spoke.Works.WorkV1().AppliedManifestWorks().List(ctx, metav1.ListOptions{})
	workers, workersErr := spoke.Kube.CoreV1().Pods(workerNamespace).List(ctx, metav1.ListOptions{})
	if err := cmp.Or(worksErr, recordsErr, workersErr); err != nil {
		return err
	}
	for _, work := range works.Items {
		if state, why := health.OfWork(&work); !state.IsReady() {
			return fmt.Errorf("work %s is %s, with finalizers %v: %s", work.Name, state, work.Finalizers, why)
		}
		onHub = append(onHub, work.Name)
	}
	for _, record := range records.Items {
		if record.DeletionTimestamp != nil || record.Status.EvictionStartTime != nil {
			return fmt.Errorf("the record of %s is being deleted or evicted", record.Spec.ManifestWorkName)
		}
		recorded = append(recorded, record.Spec.ManifestWorkName)
	}
	slices.Sort(want)
	return cmp.Or(fixture.Same("the list of works", onHub, want), fixture.Same("the list of records", recorded, want), fixture.Same("the number of worker pods", len(workers.Items), 0))
}

var (
	crashed    = regexp.MustCompile(`(?m)^panic: |^fatal error: |Observed a panic|internal error: |WARNING: DATA RACE`)
	goroutines = regexp.MustCompile(`(?m)^go_goroutines (\d+)$`)
)

// checkProcesses looks for panics and races in the logs, and for goroutines that pile up beyond those of the first settle.
func (f *fleet) checkProcesses() {
	logs := map[string]*sandbox.Process{}
	for _, host := range f.machines.hosts {
		logs[host.name] = host.agent
	}
	for _, name := range f.servers() {
		logs[name] = f.Process(name)
		f.await(func(ctx context.Context) error {
			count, err := countGoroutines(ctx, f.Process(name))
			if err == nil && f.goroutines[name] == 0 {
				f.goroutines[name] = count
			}
			if first := f.goroutines[name]; count > first+first/4+30 {
				return fmt.Errorf("%s has %d goroutines, and had %d", name, count, first)
			}
			return err
		})
	}
	for name, process := range logs {
		log := process.Log()
		if at := crashed.FindStringIndex(log); at != nil {
			f.t.Fatalf("%s: %s says: %s", f.round.name, name, log[at[0]:min(len(log), at[0]+4000)])
		}
	}
}

func countGoroutines(ctx context.Context, process *sandbox.Process) (int, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, process.URL()+"/metrics", nil)
	if err != nil {
		return 0, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	metrics, err := io.ReadAll(response.Body)
	found := goroutines.FindSubmatch(metrics)
	if found == nil {
		return 0, cmp.Or(err, fmt.Errorf("no go_goroutines at %s", request.URL))
	}
	return strconv.Atoi(string(found[1]))
}
