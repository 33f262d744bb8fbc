package integration

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

func TestJoinChecksTheHubBeforeItChangesAnything(t *testing.T) {
	t.Parallel()
	invitation, spoke := fixture.Must(fleet.Invite(t.Context()))(t), fleet.Spokes[0]
	pin := string(invitation.CAHash)
	for _, c := range []struct {
		args []string
		says string
	}{
		{[]string{"--token", invitation.Token, "--ca-hash", "sha256:" + strings.Repeat("0", 64)}, "the token was not sent"},
		{[]string{"--token", invitation.Token}, "--ca-hash or --ca-file is missing"},
		{[]string{"--token", "stale", "--ca-hash", pin}, "operator token"},
		{[]string{"--token", invitation.Token, "--ca-hash", pin, "--cluster-name", "renamed"}, "has already joined as " + spoke.Name},
		{[]string{"--token", invitation.Token, "--ca-hash", pin, "--cluster-name", "a\nb"}, "not a valid name"},
	} {
		output, err := operator(t, spoke, append([]string{"join", "--hub", spoke.HubLink.URL}, c.args...)...)
		fixture.Fails(t, err, c.says)
		fixture.Equal(t, "whether anything was installed, or the token shown", strings.Contains(output, "Installed") || strings.Contains(output, invitation.Token), false)
	}
}

func TestJoinNeedsAHubUnlessTheClusterHasOne(t *testing.T) {
	t.Parallel()
	fixture.Fails(t, second(operator(t, fleet.Hub, "join", "--cluster-name", "hub")), "has not joined a hub", "operator token")
}

func TestInitAndAcceptAgainChangeNothing(t *testing.T) {
	t.Parallel()
	generations := func() (all []int64) {
		for _, deployment := range fixture.Must(fleet.Hub.Kube.AppsV1().Deployments("").List(t.Context(), metav1.ListOptions{}))(t).Items {
			all = append(all, deployment.Generation)
		}
		return all
	}
	before := generations()
	fixture.Check(t, fixture.Mentions(mustOperator(t, fleet.Hub, "init", "--wait"), "operator join --hub"))
	mustOperator(t, fleet.Hub, "accept", fleet.Spokes[0].Name, "--wait")
	fixture.Equal(t, "the Deployments' generations", generations(), before)
	fixture.Fails(t, second(operator(t, fleet.Hub, "accept", "nobody")), "nothing to accept yet", "operator join")
}

func TestStatus(t *testing.T) {
	s := shared(t)
	good := s.Deliver("good", "", s.ConfigMap("c", "1"))
	bad := s.Submit("bad", "", s.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {name: "\e]0;title\a"}}`))
	bad.Await(workv1.WorkApplied, "False")

	table := mustOperator(t, s.Hub, "status", s.Cluster)
	fixture.Check(t, fixture.Mentions(strings.Join(strings.Fields(table), " "), s.Cluster+" available", good.Name+" ready", bad.Name+" failed"))
	fixture.Equal(t, "whether a control character reaches the terminal", strings.ContainsAny(table, "\x1b\a"), false)
	for _, format := range []string{"json", "yaml"} {
		var report view.Report
		fixture.Check(t, yaml.UnmarshalStrict([]byte(mustOperator(t, s.Hub, "status", s.Cluster, "-o", format)), &report))
		fixture.Equal(t, "whether the "+format+" lists the work", slices.Contains(report.Clusters[0].Works, view.WorkRow{Name: good.Name, State: health.WorkReady}), true)
	}
	fixture.Check(t, fixture.Mentions(mustOperator(t, s.Spoke, "status"), "SpokeCore/spoke", "HubConnectionFunctional"))
	fixture.Fails(t, second(operator(t, s.Hub, "status", "nobody")), "no cluster nobody")
	fixture.Fails(t, second(operator(t, userWith(t, "[]"), "status")), "forbidden")

	ctx, stop := context.WithTimeout(t.Context(), sandbox.Patience)
	defer stop()
	watch := fixture.Must(fleet.OperatorCommand(ctx, "status", s.Cluster, "--watch", "-o", "json", "--kubeconfig", s.Hub.Kubeconfig))(t)
	reports := json.NewDecoder(fixture.Must(watch.StdoutPipe())(t))
	fixture.Check(t, watch.Start())
	var report view.Report
	fixture.Check(t, reports.Decode(&report))
	later := s.Submit("later", "", s.ConfigMap("later", "1"))
	for !slices.Contains(report.Clusters[0].Works, view.WorkRow{Name: later.Name, State: health.WorkReady}) {
		report = view.Report{}
		fixture.Check(t, reports.Decode(&report))
	}
	fixture.Check(t, watch.Process.Signal(os.Interrupt))
	fixture.Check(t, watch.Wait())
}

func TestCompletionOffersClusters(t *testing.T) {
	t.Parallel()
	offered, _, err := fleet.Operator(t.Context(), "__complete", "status", "--kubeconfig", fleet.Hub.Kubeconfig, "spoke-")
	fixture.Check(t, cmp.Or(err, fixture.Mentions(offered, "spoke-1\n")))
}

func TestServersExposeHealthAndMetrics(t *testing.T) {
	t.Parallel()
	for name, metrics := range map[string][]string{
		"hub-operator":         {`workqueue_adds_total{name="HubCore"}`},
		"hub-controller":       {`wheelwright_managed_clusters{state="available"}`, `wheelwright_manifestworks{condition="Applied",status="True"}`},
		"spoke-1-operator":     {`workqueue_work_duration_seconds_count{name="SpokeCore"}`},
		"spoke-1-registration": {"wheelwright_hub_certificate_expiry_timestamp_seconds"},
		"spoke-1-work":         {"wheelwright_work_hub_reachable 1", `workqueue_depth{name="ManifestWork"}`},
	} {
		process := fleet.Process(name)
		awaitMetric(t, process, append(metrics, "wheelwright_leader 1", "rest_client_requests_total")...)
		fixture.Must(scrape(t, process, "/healthz"))(t)
		fixture.Must(scrape(t, process, "/readyz"))(t)
		fixture.Equal(t, "whether "+name+" lacked a right", strings.Contains(process.Log(), "is forbidden: User \"system:serviceaccount:"), false)
	}
}
