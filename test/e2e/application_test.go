package e2e

import (
	"context"
	"path/filepath"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// hookedTemplates have a workload, a hook before it and a test after it. The last two run a command of the operator's.
const hookedTemplates = `
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}, annotations: {migration: {{ .Values.migration }}}}
    spec: {containers: [{name: web, image: "{{ .Values.idle }}"}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, annotations: {helm.sh/hook: "pre-install,pre-upgrade"}}
spec:
  backoffLimit: 0
  template:
    spec: {restartPolicy: Never, containers: [{name: migrate, image: "{{ .Values.tool }}", command: [operator, {{ .Values.migration }}]}]}
---
apiVersion: v1
kind: Pod
metadata: {name: smoke, annotations: {helm.sh/hook: test}}
spec: {restartPolicy: Never, containers: [{name: smoke, image: "{{ .Values.tool }}", command: [operator, version]}]}
`

func (f *fleet) chartRunsItsHooks(t *testing.T) {
	spoke := fixture.NewScope(t, f.hub, f.spoke)
	stage := fixture.NewStage(spoke)
	t.Cleanup(func() {
		for _, cluster := range []*sandbox.Cluster{f.hub, f.spoke} {
			fixture.Check(t, cluster.Kube.CoreV1().Namespaces().Delete(context.Background(), spoke.Namespace, metav1.DeleteOptions{}))
		}
	})
	desk := supply.Desk{T: t, Folder: t.TempDir()}
	for name, text := range supply.ChartFiles("shop", "1.0.0", map[string]string{"templates/all.yaml": hookedTemplates}) {
		desk.Write(filepath.Join("shop", name), text)
	}
	ship := func(flags ...string) {
		run(t, f.hub, "operator", append([]string{"ship", "shop", "-n", spoke.Namespace}, flags...)...)
	}
	application := stage.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: shop, namespace: $NS}}`)
	migration := spoke.Object(`{apiVersion: batch/v1, kind: Job, metadata: {name: migrate, namespace: $NS}}`)
	web := func() []string { return containers(pods(t, f.spoke, spoke.Namespace, "app=web")) }

	// The cluster is chosen only once the test is switched on.
	ship("--from", filepath.Join(desk.Folder, "shop"), "-l", spoke.Namespace+"=store", "--set", "migration=version,idle="+f.idleImage+",tool="+*imageFlag)
	stage.Patch(application, `{spec: {helm: {test: true}}}`)
	stage.Cast(clusterName, "store")
	ship("--wait", "--timeout", podPatience.String())
	running := web()
	fixture.Equal(t, "the number of the workload's containers", len(running), 1)
	fixture.Equal(t, "the hook's successes", fixture.Field(spoke.Live(migration), "status.succeeded"), "1")
	smoke := spoke.Object(`{apiVersion: v1, kind: Pod, metadata: {name: smoke, namespace: $NS}}`)
	fixture.Equal(t, "the test's phase", fixture.Field(spoke.Live(smoke), "status.phase"), "Succeeded")

	ship("--set", "migration=no-such-command")
	stage.Await(application, wheelwright.ConditionReady, "False", "pre-upgrade hook", "BackoffLimitExceeded")
	fixture.Equal(t, "the containers after a failed hook", web(), running)

	stage.Delete(application)
	stage.AwaitAbsent(application)
	spoke.AwaitAbsent(migration)
	sandbox.Eventually(t, func() error { return fixture.Same("the containers after the deletion", web(), nil) })
	stage.Cast(clusterName, "null")
}
