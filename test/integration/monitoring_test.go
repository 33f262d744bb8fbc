package integration

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func readMonitoring(t *testing.T, file string, into any) {
	t.Helper()
	fixture.Check(t, yaml.Unmarshal(fixture.Must(os.ReadFile("../../deploy/monitoring/"+file))(t), into))
}

var (
	metricSelector = regexp.MustCompile(`\b([a-z]+_[a-z_]+)(?:\{(.*?)\})?`)
	labelMatcher   = regexp.MustCompile(`(\w+)=~?"(.*?)"`)
	labelUse       = regexp.MustCompile(`by \((.*?)\)|\$labels\.(\w+)`)
)

// seriesOf returns what one line of a scrape must have, for each series that an alert selects or speaks of.
func seriesOf(expression, summary string) (series [][]string) {
	for _, selector := range metricSelector.FindAllStringSubmatch(expression, -1) {
		name := "\n" + selector[1]
		series = append(series, []string{name})
		for _, matcher := range labelMatcher.FindAllStringSubmatch(selector[2], -1) {
			for value := range strings.SplitSeq(matcher[2], "|") {
				series = append(series, []string{name, fmt.Sprintf(",%s=%q", matcher[1], value)})
			}
		}
		for _, use := range labelUse.FindAllStringSubmatch(expression+summary, -1) {
			for label := range strings.SplitSeq(use[1]+use[2], ", ") {
				// Prometheus adds this one.
				if label != "job" {
					series = append(series, []string{name, "," + label + "="})
				}
			}
		}
	}
	return series
}

func TestAlertsSelectSeriesThatExist(t *testing.T) {
	// Only a module that fails has the series for that state.
	m := supply.NewModule(shared(t), supply.NewRegistry(t))
	m.Put("ModuleTemplate", m.Name+"-1.0.0", "", fmt.Sprintf("moduleName: %s, version: 1.0.0", m.Name))
	m.Release("1.0.0")
	m.List("")
	m.Await(kymav1beta2.StateError, "")

	var rules struct {
		Groups []struct {
			Rules []struct {
				Alert, Expr string
				Annotations struct{ Summary string }
			}
		}
	}
	readMonitoring(t, "alerts.yaml", &rules)
	// The libraries name these, and docs/reference/metrics.md promises them.
	wanted := seriesOf(`max by (name) (workqueue_depth + workqueue_retries_total + workqueue_work_duration_seconds_count)`, "")
	wanted = append(wanted, seriesOf(`max by (method, code, host) (rest_client_requests_total)`, "")...)
	fixture.Equal(t, "whether there are alerts", len(rules.Groups) > 0, true)
	for _, group := range rules.Groups {
		for _, rule := range group.Rules {
			series := seriesOf(rule.Expr, rule.Annotations.Summary)
			fixture.Equal(t, "whether "+rule.Alert+" names a metric", len(series) > 0, true)
			wanted = append(wanted, series...)
		}
	}
	sandbox.Eventually(t, func() error {
		var lines []string
		for _, process := range []string{"hub-controller", m.Cluster + "-registration", m.Cluster + "-work"} {
			text, err := scrape(t, fleet.Process(process), "/metrics")
			if err != nil {
				return err
			}
			for line := range strings.Lines(text) {
				lines = append(lines, "\n"+strings.Replace(line, "{", " ,", 1))
			}
		}
		for _, parts := range wanted {
			if !slices.ContainsFunc(lines, func(line string) bool {
				return strings.HasPrefix(line, parts[0]+" ") && fixture.Mentions(line, parts...) == nil
			}) {
				return fmt.Errorf("no server has a series with %q", parts)
			}
		}
		return nil
	})
	fixture.Check(t, m.Unlist())
	m.AwaitGone()
}

func TestPodMonitorFindsEveryServer(t *testing.T) {
	t.Parallel()
	var monitor struct {
		Spec struct {
			JobLabel            string
			Selector            metav1.LabelSelector
			PodMetricsEndpoints []struct{ Port string }
		}
	}
	readMonitoring(t, "podmonitor.yaml", &monitor)
	selector := fixture.Must(metav1.LabelSelectorAsSelector(&monitor.Spec.Selector))(t)
	// The work agent is installed only after its cluster has joined.
	sandbox.Eventually(t, func() error {
		var jobs []string
		for _, cluster := range []*sandbox.Cluster{fleet.Hub, fleet.Spokes[0]} {
			for _, deployment := range fixture.Must(cluster.Kube.AppsV1().Deployments("").List(t.Context(), metav1.ListOptions{}))(t).Items {
				pod := deployment.Spec.Template
				if selector.Matches(labels.Set(pod.Labels)) && slices.ContainsFunc(pod.Spec.Containers[0].Ports, func(port corev1.ContainerPort) bool { return port.Name == monitor.Spec.PodMetricsEndpoints[0].Port }) {
					jobs = append(jobs, pod.Labels[monitor.Spec.JobLabel])
				}
			}
		}
		slices.Sort(jobs)
		return fixture.Same("the jobs", jobs, []string{"hub-controller", "spoke-registration-agent", "spoke-work-agent", "wheelwright-hub-operator", "wheelwright-spoke-operator"})
	})
}
