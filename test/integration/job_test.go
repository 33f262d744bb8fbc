package integration

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func jobOf(s *fixture.Scope, name, image string) fixture.Object {
	return s.Object(`{apiVersion: batch/v1, kind: Job, metadata: {name: %s, namespace: $NS},
  spec: {backoffLimit: 0, ttlSecondsAfterFinished: 60, template: {spec: {restartPolicy: Never, containers: [{name: main, image: %q}]}}}}`, name, image)
}

// finishJob plays the kubelet for the Job's present instance.
func finishJob(s *fixture.Scope, job fixture.Object, phase corev1.PodPhase) {
	s.T.Helper()
	pods := s.Spoke.Kube.CoreV1().Pods(s.Namespace)
	sandbox.Eventually(s.T, func() error {
		live := s.Live(job)
		own := fixture.Must(pods.List(s.T.Context(), metav1.ListOptions{LabelSelector: batchv1.ControllerUidLabel + "=" + string(live.GetUID())}))(s.T)
		for _, pod := range own.Items {
			s.Patch(s.Object(`{apiVersion: v1, kind: Pod, metadata: {name: %s, namespace: $NS}}`, pod.Name), `{status: {phase: `+string(phase)+`}}`, "status")
		}
		return fixture.Same("whether the Job has ended", health.Of(live).HasEnded, true)
	})
}

func TestJobRunsOnceForEachContent(t *testing.T) {
	m := supply.NewModule(ownSpoke(t), supply.NewRegistry(t))
	s, agent := m.Scope, fleet.Process(m.Cluster+"-work")
	witness, modulesWitness := s.ConfigMap("witness", "1"), s.ConfigMap("modules-witness", "1")
	jobs, works := map[string]fixture.Object{}, map[string]fixture.Work{}
	for name, updateStrategy := range writing {
		jobs[name] = jobOf(s, strings.ToLower(name), "migrate:1")
		works[name] = s.Deliver(strings.ToLower(name), forAll(updateStrategy), jobs[name], witness)
		works[name].Await(workv1.WorkProgressing, "True", "has not completed")
	}
	jobs["module"] = jobOf(s, "module", "migrate:1")
	m.Publish("1.0.0", "", jobs["module"], modulesWitness)
	m.Release("1.0.0")
	m.List("")
	m.Await(processing, "1.0.0", "has not completed")

	t.Log("One that is deleted before its end is made again, and one that has ended is not")
	for _, job := range jobs {
		first := s.Live(job).GetUID()
		fixture.Check(t, fixture.Resource(s.Spoke, job).Delete(t.Context(), job.GetName(), metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}))
		sandbox.Eventually(t, func() error {
			live, err := fixture.Resource(s.Spoke, job).Get(t.Context(), job.GetName(), metav1.GetOptions{})
			return cmp.Or(err, fixture.Same("whether it is the first", live != nil && live.GetUID() == first, false))
		})
		finishJob(s, job, corev1.PodSucceeded)
		fixture.Check(t, fixture.Resource(s.Spoke, job).Delete(t.Context(), job.GetName(), metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationForeground)}))
		s.AwaitAbsent(job)
	}
	checkDone := func(version string) {
		t.Helper()
		for name, work := range works {
			work.Change(forAll(writing[name]), jobs[name], s.ConfigMap(strings.ToLower(name), version)).Await(workv1.WorkProgressing, "False")
			work.Await(workv1.WorkAvailable, "True")
		}
		s.Tamper(modulesWitness)
		m.Await(ready, "1.0.0")
		s.Absent(slices.Collect(maps.Values(jobs))...)
	}
	checkDone("2")
	agent.Kill()
	checkDone("3")

	t.Log("Another content runs, and replaces a Job that is still there")
	for _, image := range []string{"migrate:2", "migrate:3"} {
		for name, work := range works {
			jobs[name] = jobOf(s, strings.ToLower(name), image)
			work.Change(forAll(writing[name]), jobs[name]).Await(workv1.WorkProgressing, "True", "has not completed")
			fixture.Check(t, fixture.Mentions(fixture.Field(s.Live(jobs[name]), "spec.template"), image))
		}
	}
	finishJob(s, jobs["Update"], corev1.PodFailed)
	works["Update"].Await(workv1.WorkDegraded, "True", "The Job has failed")

	t.Log("One that goes while the agent is away does not run again, and is no success")
	agent.Hold()
	s.Delete(jobs["ServerSideApply"])
	s.AwaitAbsent(jobs["ServerSideApply"])
	agent.Resume()
	works["ServerSideApply"].Await(workv1.WorkDegraded, "True", "nobody knows how it ended")
	s.Absent(jobs["ServerSideApply"])
}
