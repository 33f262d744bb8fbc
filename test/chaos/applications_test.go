package chaos

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

const applicationName = "shop"

// shopTemplates have the objects of objectsAt, a password that the chart makes once, and a hook. The password is in a
// ConfigMap, as the ledger watches those.
const shopTemplates = `
{{- $revision := int .Values.revision }}
{{- $earlier := lookup "v1" "ConfigMap" .Release.Namespace "shop-password" }}
apiVersion: v1
kind: ConfigMap
metadata: {name: shop-password}
data: {value: "{{ .Chart.Version }}", password: "{{ dig "data" "password" (randAlphaNum 20) $earlier }}"}
{{- range $name, $value := dict "shop" $revision (print "shop-" $revision) 0 (print "shop-" (add1 $revision)) 0 }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: {{ $name }}}
data: {value: "{{ $value }}"}
{{- end }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate-{{ .Release.Revision }}-{{ $revision }}-{{ .Chart.Version | replace "." "-" }}
  annotations: {helm.sh/hook: "pre-install,pre-upgrade", helm.sh/hook-delete-policy: hook-succeeded}
spec:
  template:
    spec: {restartPolicy: Never, containers: [{name: migrate, image: example.invalid/migrate}]}
`

// applications is the feature of a chart whose values change, at times together with its version, and whose clusters come and go.
type applications struct {
	*fleet
	charts    *supply.HelmRepository
	revision  int
	published string
	// hookRuns has the Job that has run under each name, since the fleet last converged.
	hookRuns map[entryKey]types.UID
}

func newApplications(f *fleet) *applications {
	return &applications{fleet: f, charts: supply.NewHelmRepository(f.t), hookRuns: map[entryKey]types.UID{}}
}

func (a *applications) version() string { return fmt.Sprint("1.0.", a.revision/2) }

func (a *applications) advance() { a.revision++ }

func (a *applications) change() {
	fixture.Pick(a.changes, a.advance, func() { a.members.toggle(applicationName) })()
}

func (a *applications) settled() { clear(a.hookRuns) }

// act publishes the chart, and runs the hooks' pods.
func (a *applications) act(ctx context.Context) error {
	if a.published != a.version() {
		a.charts.PutChart(applicationName, a.version(), map[string]string{"templates/all.yaml": shopTemplates})
		a.published = a.version()
	}
	for _, spoke := range a.Spokes {
		pods := spoke.Kube.CoreV1().Pods(a.site.Namespace)
		waiting, err := pods.List(ctx, metav1.ListOptions{LabelSelector: batchv1.JobNameLabel, FieldSelector: "status.phase=" + string(corev1.PodPending)})
		if err != nil {
			return err
		}
		for _, pod := range waiting.Items {
			pod.Status.Phase = corev1.PodSucceeded
			if _, err := pods.UpdateStatus(ctx, &pod, metav1.UpdateOptions{}); err != nil {
				return err
			}
			a.noteRun(spoke.Name, metav1.GetControllerOf(&pod))
		}
	}
	return nil
}

// noteRun takes a Job that is nil for a pod that has outlived it.
func (a *applications) noteRun(spoke string, job *metav1.OwnerReference) {
	if job == nil {
		return
	}
	key := entryKey{spoke, job.Name}
	// A hub that has lost its key gives the same chart another digest, which is another revision.
	if earlier := a.hookRuns[key]; earlier != "" && earlier != job.UID && !a.round.hubLost {
		a.ledger.addHarm(fmt.Errorf("the hook %s has run twice on %s", job.Name, spoke))
	}
	a.hookRuns[key] = job.UID
}

func (a *applications) declare() []fixture.Object {
	return []fixture.Object{a.site.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: %[1]s, namespace: $NS},
  spec: {source: {helm: {repository: %[2]q, chart: %[1]s, version: %[3]q}, interval: 5s}, clusterSelector: {matchLabels: {%[1]s: "true"}},
    helm: {values: {revision: %[4]d}}, rollout: %[5]s}}`, applicationName, a.charts.URL, a.version(), a.revision, oneByOne)}
}

func (a *applications) installation() string {
	return wheelwright.InstallationName(a.site.Namespace, applicationName)
}

func (a *applications) wants(spoke string) wishes {
	if !a.members.has(spoke, applicationName) {
		return nil
	}
	wanted := wishesFor(objectsAt(applicationName, a.revision)...)
	wanted["ConfigMap shop-password"] = a.version()
	wanted["Installation "+a.installation()] = ""
	return wanted
}

// isCurrent reports whether a work's manifest is the Installation as it is wanted on a spoke.
func (a *applications) isCurrent(spoke, manifest string) bool {
	return a.members.has(spoke, applicationName) && strings.Contains(manifest, fmt.Sprintf(`{\"revision\":%d}`, a.revision))
}

func (a *applications) converged(ctx context.Context) error {
	live, err := a.Hub.Cores.WheelwrightV1alpha1().Applications(a.site.Namespace).Get(ctx, applicationName, metav1.GetOptions{})
	if err != nil {
		return err
	}
	want := int32(a.members.count(applicationName))
	if err := cmp.Or(
		fixture.Same("the Application's generation", live.Status.ObservedGeneration, live.Generation),
		fixture.Mentions(live.Status.Source.Version, a.version()),
		fixture.Same("its clusters", live.Status.Clusters, want),
		fixture.Same("its ready clusters", live.Status.Ready, want),
	); err != nil {
		return fmt.Errorf("%w: %+v", err, live.Status)
	}
	return nil
}

func (a *applications) leftovers(ctx context.Context) error {
	for _, spoke := range a.Spokes {
		jobs, err := spoke.Kube.BatchV1().Jobs(a.site.Namespace).List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		if len(jobs.Items) > 0 {
			return fmt.Errorf("the hook %s is still on %s", jobs.Items[0].Name, spoke.Name)
		}
	}
	return nil
}
