package integration

import (
	"fmt"
	"strings"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// hookJob is the template of a Job that shows the revision in its image.
func hookJob(name, events string, weight int, policies string) string {
	annotations := fmt.Sprintf(`helm.sh/hook: %q, helm.sh/hook-weight: "%d"`, events, weight)
	if policies != "" {
		annotations += fmt.Sprintf(`, helm.sh/hook-delete-policy: %q`, policies)
	}
	return fmt.Sprintf(`{apiVersion: batch/v1, kind: Job, metadata: {name: %s, annotations: {%s}},
  spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, containers: [{name: main, image: "hook:{{ .Release.Revision }}"}]}}}}`, name, annotations)
}

// finishHook ends the pod of a hook's Job, once the Installation waits for it. The agent may delete the Job at once.
func finishHook(a supply.Application, event, name string, phase corev1.PodPhase) {
	a.T.Helper()
	a.AwaitReady("False/HookRunning", "Waiting for the "+event+" hook Job "+a.Namespace+"/"+name, "has not completed")
	selector := metav1.ListOptions{LabelSelector: batchv1.ControllerUidLabel + "=" + string(a.Live(jobOf(a.Scope, name, "")).GetUID())}
	sandbox.Eventually(a.T, func() error {
		pods := fixture.Must(a.Spoke.Kube.CoreV1().Pods(a.Namespace).List(a.T.Context(), selector))(a.T).Items
		for _, pod := range pods {
			a.Patch(coreObject(a.Scope, "Pod", pod.Name), `{status: {phase: `+string(phase)+`}}`, "status")
		}
		return fixture.Same("the number of the Job's pods", len(pods), 1)
	})
}

func TestHooksRunInOrderAroundEachRevision(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	release, script, web := a.ConfigMap("release", "1"), a.ConfigMap("script", ""), a.Deployment("web", "web:1", 1)
	migrate, seed, check := jobOf(a.Scope, "migrate", ""), jobOf(a.Scope, "seed", ""), coreObject(a.Scope, "Pod", "check")
	chart := supply.Chart(supply.Files{
		"release.yaml": releaseTemplate, "web.yaml": supply.YAML(t, web),
		"script.yaml":  configMapTemplate("script", `helm.sh/hook: "pre-install,pre-upgrade", helm.sh/hook-weight: "-1", helm.sh/hook-delete-policy: hook-succeeded`),
		"migrate.yaml": hookJob("migrate", "pre-install,pre-upgrade", 0, ""),
		"seed.yaml":    hookJob("seed", "post-install", 0, "hook-succeeded"),
		"check.yaml":   `{apiVersion: v1, kind: Pod, metadata: {name: check, annotations: {helm.sh/hook: test}}, spec: {restartPolicy: Never, containers: [{name: main, image: check}]}}`,
	})
	valuesSecret(a.Stage, "copied", "a: b")
	a.Ship(chart, `secrets: [{name: copied}], helm: {test: true, values: {value: "1"}}`)
	a.AwaitField(migrate, "kind", "Job")
	a.Guard(script, coreObject(a.Scope, "Secret", "copied"))()
	a.Absent(release)
	finishHook(a, "pre-install", "migrate", corev1.PodSucceeded)

	t.Log("The post-install hook does not wait for the workload, and the test does.")
	finishHook(a, "post-install", "seed", corev1.PodSucceeded)
	a.AwaitReady("False/WorkloadsStarting", "Deployment "+a.Namespace+"/web")
	a.Absent(script, seed, check)
	a.Patch(web, `{status: {observedGeneration: 99, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}}`, "status")
	a.AwaitReady("False/HookRunning", "test hook Pod", "not ready")
	a.Patch(check, `{status: {phase: Succeeded}}`, "status")
	a.AwaitReady("True")

	t.Log("A failed hook leaves the revision before in place, and is retried on request.")
	a.Ship(chart, withValue("2"))
	finishHook(a, "pre-upgrade", "migrate", corev1.PodFailed)
	a.AwaitReady("False/HookFailed", "pre-upgrade hook Job "+a.Namespace+"/migrate has failed", "BackoffLimitExceeded", wheelwright.RetryAnnotation)
	a.Stage.Await(a.Ref(), wheelwright.ConditionReady, "False", "BackoffLimitExceeded")
	a.Tamper(release)
	a.Patch(a.Installation(), `{metadata: {annotations: {wheelwright.io/retry: "1"}}}`)
	a.AwaitField(script, "kind", "ConfigMap")
	finishHook(a, "pre-upgrade", "migrate", corev1.PodSucceeded)
	a.AwaitReady("True")
	fixture.Equal(t, "the release", fixture.Field(a.Live(release), "data.release"), "2 upgrade")
	a.Absent(seed)

	t.Log("Going back from a revision that was never applied runs no hook.")
	a.Ship(chart, withValue("3"))
	finishHook(a, "pre-upgrade", "migrate", corev1.PodFailed)
	a.AwaitReady("False/HookFailed")
	a.Install(chart, withValue("2"))
	fixture.Equal(t, "the release", fixture.Field(a.Live(release), "data.release"), "2 upgrade")

	a.Install(chart, `helm: {disableHooks: true, values: {value: "4"}}`)
	a.Remove()
	a.Absent(release, migrate, check)
}

func TestARevisionAfterAFailedInstallationIsAnInstallation(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	chart := supply.Chart(supply.Files{
		"release.yaml": releaseTemplate, "password.yaml": passwordTemplate,
		"seed.yaml": hookJob("seed", "post-install", 0, "hook-failed"), "migrate.yaml": hookJob("migrate", "pre-upgrade", 0, ""),
	})
	a.Ship(chart, withValue("1"))
	finishHook(a, "post-install", "seed", corev1.PodFailed)
	a.AwaitReady("False/HookFailed", "BackoffLimitExceeded")
	a.AwaitAbsent(jobOf(a.Scope, "seed", ""))
	password := passwordOf(a.Scope)
	a.Ship(chart, withValue("2"))
	finishHook(a, "post-install", "seed", corev1.PodSucceeded)
	a.AwaitReady("True")
	fixture.Equal(t, "the release", fixture.Field(a.Live(a.ConfigMap("release", "")), "data.release"), "1 install")
	fixture.Equal(t, "the password", passwordOf(a.Scope), password)
}

func TestAHookSparesWhatItHasNotCreated(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	job, settings := a.Create(jobOf(a.Scope, "migrate", "theirs")), a.Create(a.ConfigMap("settings", "theirs"))
	survivors := a.Guard(settings)
	a.Ship(supply.Chart(supply.Files{
		"release.yaml": releaseTemplate, "migrate.yaml": hookJob("migrate", "pre-install", 1, ""),
		"settings.yaml": configMapTemplate("settings", `helm.sh/hook: pre-install, helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"`),
	}), "")
	a.AwaitReady("False/HookFailed", "Job "+a.Namespace+"/migrate cannot run", "Delete that object")
	fixture.Equal(t, "the Job's UID", a.Live(job).GetUID(), job.GetUID())
	fixture.Check(t, a.Spoke.Kube.BatchV1().Jobs(a.Namespace).Delete(t.Context(), "migrate", metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}))
	finishHook(a, "pre-install", "migrate", corev1.PodSucceeded)
	a.AwaitReady("True")
	a.Remove()
	survivors()
}

func TestDeleteHooksRunAroundTheRemoval(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	release, secret := a.ConfigMap("release", "1"), coreObject(a.Scope, "Secret", "made-once")
	a.Install(supply.Chart(supply.Files{
		"release.yaml": releaseTemplate, "backup.yaml": hookJob("backup", "pre-delete", 0, ""), "sweep.yaml": hookJob("sweep", "post-delete", 0, ""),
		"secret.yaml": `{apiVersion: v1, kind: Secret, metadata: {name: made-once, annotations: {helm.sh/hook: pre-install}}}`,
	}), withValue("1"))
	survivors := a.Guard(secret)
	a.StartRemoval()
	a.AwaitReady("False/HookRunning", "pre-delete", wheelwright.UninstallSkipHooks)
	finishHook(a, "pre-delete", "backup", corev1.PodFailed)
	a.AwaitReady("False/HookFailed", "pre-delete", wheelwright.UninstallSkipHooks)
	a.Tamper(release)
	a.Patch(a.Installation(), `{metadata: {annotations: {wheelwright.io/retry: "1"}}}`)
	finishHook(a, "pre-delete", "backup", corev1.PodSucceeded)
	finishHook(a, "post-delete", "sweep", corev1.PodFailed)
	a.Absent(release)
	a.AwaitReady("False/HookFailed", "post-delete")
	a.Patch(a.Installation(), `{metadata: {annotations: {wheelwright.io/uninstall: skip-hooks}}}`)
	a.AwaitAbsent(a.Installation())
	a.Absent(jobOf(a.Scope, "backup", ""), jobOf(a.Scope, "sweep", ""))
	survivors()
}

func TestANewRevisionWaitsForARunningHook(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	chart := supply.Chart(supply.Files{"release.yaml": releaseTemplate, "migrate.yaml": `{apiVersion: v1, kind: Pod, metadata: {name: migrate,
  annotations: {helm.sh/hook: pre-install}}, spec: {restartPolicy: Never, containers: [{name: main, image: "migrate:{{ .Values.value }}"}]}}`})
	pod := coreObject(a.Scope, "Pod", "migrate")
	awaitImage := func(image string) {
		t.Helper()
		sandbox.Eventually(t, func() error {
			live, err := a.Spoke.Kube.CoreV1().Pods(a.Namespace).Get(t.Context(), "migrate", metav1.GetOptions{})
			if err != nil {
				return err
			}
			return fixture.Same("the image", live.Spec.Containers[0].Image, image)
		})
	}
	a.Ship(chart, withValue("unpullable"))
	awaitImage("migrate:unpullable")
	a.Ship(chart, withValue("1"))
	awaitImage("migrate:1")
	a.Patch(pod, `{status: {phase: Running}}`, "status")
	running := a.Guard(pod)
	a.Ship(chart, withValue("2"))
	a.AwaitReady("False/HookRunning", "of the one before to end")
	running()
	a.Patch(pod, `{status: {phase: Succeeded}}`, "status")
	awaitImage("migrate:2")
}

func TestARevisionThatArrivesDuringThePostInstallHookIsAnUpgrade(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	chart := supply.Chart(supply.Files{"release.yaml": releaseTemplate, "seed.yaml": `{apiVersion: v1, kind: Pod, metadata: {name: seed,
  annotations: {helm.sh/hook: post-install}}, spec: {restartPolicy: Never, containers: [{name: main, image: seed}]}}`})
	pod := coreObject(a.Scope, "Pod", "seed")
	a.Ship(chart, withValue("1"))
	a.AwaitField(pod, "kind", "Pod")
	a.Patch(pod, `{status: {phase: Running}}`, "status")
	a.Ship(chart, withValue("2"))
	a.AwaitReady("False/HookRunning", "of the one before to end")
	a.Patch(pod, `{status: {phase: Succeeded}}`, "status")
	a.AwaitReady("True")
	fixture.Equal(t, "the release", fixture.Field(a.Live(a.ConfigMap("release", "")), "data.release"), "2 upgrade")
}

func TestHooksThatOthersHaveLeftOrThatHaveNoName(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	const pod = `{apiVersion: v1, kind: Pod, metadata: {%s, annotations: {helm.sh/hook: %s}},
  spec: {restartPolicy: Never, containers: [{name: main, image: hook}]}}`
	left := a.Create(a.Object(pod, "name: migrate, namespace: "+a.Namespace, "pre-install"))
	a.Patch(left, `{status: {phase: Succeeded}}`, "status")
	shortLived := strings.Replace(hookJob("seed", "post-install", 0, ""), "backoffLimit", "ttlSecondsAfterFinished: 0, backoffLimit", 1)
	a.Ship(supply.Chart(supply.Files{
		"migrate.yaml": fmt.Sprintf(pod, "name: migrate", "pre-install"), "seed.yaml": shortLived,
		"check.yaml": fmt.Sprintf(pod, "generateName: check-", "test"),
	}), "helm: {test: true}")
	a.AwaitReady("False/HookRunning", "pre-install hook Pod", "not ready")
	a.Patch(left, `{status: {phase: Succeeded}}`, "status")

	seed := jobOf(a.Scope, "seed", "")
	a.AwaitField(seed, "kind", "Job")
	_, hasTTL := a.Live(seed).Object["spec"].(map[string]any)["ttlSecondsAfterFinished"]
	fixture.Equal(t, "whether the Job could go unseen", hasTTL, false)
	finishHook(a, "post-install", "seed", corev1.PodSucceeded)
	a.AwaitAbsent(seed)

	t.Log("A failed test fails the cluster.")
	a.AwaitReady("False/HookRunning", "test hook Pod "+a.Namespace+"/check-", "not ready")
	for _, each := range fixture.Must(a.Spoke.Kube.CoreV1().Pods(a.Namespace).List(t.Context(), metav1.ListOptions{}))(t).Items {
		if strings.HasPrefix(each.Name, "check-") {
			a.Patch(coreObject(a.Scope, "Pod", each.Name), `{status: {phase: Failed}}`, "status")
		}
	}
	a.AwaitReady("False/HookFailed", "test hook Pod")
}

func TestPostHooksWaitForEveryWebhookButTheChartsOwn(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	const webhook = `{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: %s},
  webhooks: [{name: %[1]s.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: {namespace: %[2]s, name: none}},
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %[2]s}},
    rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [podtemplates]}]}]}`
	const checked = `{apiVersion: v1, kind: PodTemplate, metadata: {name: checked, namespace: %s},
  template: {spec: {containers: [{name: main, image: any}]}}}`
	theirs, seed := a.Create(a.Object(webhook, a.Namespace, a.Namespace)), jobOf(a.Scope, "seed", "")
	sandbox.Eventually(t, func() error {
		probe := a.Object(checked, a.Namespace)
		_, err := fixture.Resource(a.Spoke, probe).Create(t.Context(), probe, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return fixture.Mentions(fmt.Sprint(err), "failed calling webhook")
	})
	chart := supply.Chart(supply.Files{"checked.yaml": fmt.Sprintf(checked, a.Namespace), "seed.yaml": hookJob("seed", "post-install", 0, "")})
	a.Ship(chart, "")
	a.AwaitReady("False/Applying", "failed calling webhook")
	a.Absent(seed)

	a.Ship(chart.With("templates/webhook.yaml", fmt.Sprintf(webhook, a.Namespace, a.Namespace)), "")
	finishHook(a, "post-install", "seed", corev1.PodSucceeded)
	a.StartRemoval()
	a.AwaitAbsent(a.Installation())
	a.Delete(theirs)
}
