package integration

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func TestAGroupWaitsForItsCanaryAndForApproval(t *testing.T) {
	s := hubStage(t)
	u := newShipper(t, s.Namespace)
	canary, rest := s.AddClusters("canary", 1)[0], s.AddClusters("rest", 1)[0]
	app := stageApp(s, "shop", `helm: {values: {colour: green}}, rollout: {type: ProgressivePerGroup, groups: [
  {name: canary, selector: {matchLabels: {$NS: canary}}, waitForAll: true}, {name: stores, selector: {matchLabels: {$NS: rest}}, requireApproval: true}]}`)
	app.succeed(canary, "green")
	app.await("RolledOut", "False/AwaitingApproval", "stores")
	u.says("why app/$NS/shop", "operator rollout approve")
	u.fails("rollout approve app/$NS/shop --revision other", "nothing was approved")
	u.says("rollout approve app/$NS/shop", "for group stores")
	app.succeed(rest, "green")
	app.await("RolledOut", "True")
	u.fails("rollout approve app/$NS/shop", "awaits no approval")

	t.Log("The next revision waits for the canary that is offline, and needs an approval of its own")
	untouched := fixture.Untouched(app.on(rest))
	s.SetAvailable(canary, metav1.ConditionUnknown)
	app.edit(`helm: {values: {colour: blue}}`)
	u.eventuallySays("why app/$NS/shop", canary, "waitForAll")
	u.fails("rollout approve app/$NS/shop", "awaits no approval")
	s.SetAvailable(canary, metav1.ConditionTrue)
	app.succeed(canary, "blue")
	app.await("RolledOut", "False/AwaitingApproval")
	untouched()
	u.says("rollout approve app/$NS/shop")
	app.sent(rest, "blue")
}

func TestAPlacementsGroupWaitsForApproval(t *testing.T) {
	s := hubStage(t)
	u := newShipper(t, s.Namespace)
	canary := s.WorkOn(s.AddClusters("canary", 1)[0], s.Namespace+".web")
	s.Place("p", "")
	set := s.ReplicaSet("type: ProgressivePerGroup", s.ConfigMap("c", "1"))
	set.SetAnnotations(map[string]string{wheelwright.RequireApprovalAnnotation: "canary"})
	s.Create(set)
	awaitCounts(t, "replicaset/"+s.Namespace+"/web", wheelwright.RolloutAwaitingApproval, wheelwright.RolloutCounts{Total: 1, Waiting: 1})
	u.says("rollout approve replicaset/$NS/web")
	canary.AwaitSent(`"1"`)
}

func TestHistoryLeadsBackToAnEarlierRevision(t *testing.T) {
	s := hubStage(t)
	u := newShipper(t, s.Namespace)
	cluster := s.AddClusters("rest", 1)[0]
	valuesSecret(s, "values", "password: "+supply.Password)
	app := stageGitApp(s, "colour: shade-1", `helm: {valuesFiles: [{path: ../values/all.yaml}], valuesFrom: [{secretRef: {name: values}}]}`)
	const revisions = 14
	for number := 1; number <= revisions; number++ {
		if number > 1 {
			app.edit(`helm: {values: {colour: shade-%d-}}`, number)
		}
		app.succeed(cluster, fmt.Sprint("shade-", number))
		app.await("RolledOut", "True")
	}

	var history []wheelwright.HistoryEntry
	fixture.Check(t, json.Unmarshal([]byte(u.says("rollout history app/$NS/shop -o json")), &history))
	fixture.Equal(t, "the length of the history", len(history), 12)
	fixture.Equal(t, "the latest entry", []any{history[0].Number, history[0].Outcome}, []any{int64(revisions), wheelwright.RolloutComplete})
	u.says("rollout history app/$NS/shop", "STARTED BY", "main@", "Complete")
	shown := u.says("rollout history app/$NS/shop --revision 5", "- colour: shade-4-", "+ colour: shade-5-")
	fixture.Check(t, findSecret("the history", shown))
	u.fails("rollout undo app/$NS/shop --to-revision 1", "has no revision 1")
	u.says("__complete rollout undo app/$NS/shop --to-revision=1", "12")

	t.Log("A rollback outlasts a check that finds nothing new")
	u.says("rollout undo app/$NS/shop --to-revision 4")
	app.succeed(cluster, "shade-4-")
	untouched := fixture.Untouched(app.on(cluster))
	app.push("README.md", "Nothing that is rendered.")
	app.await("RolledOut", "False/RolledBack")
	untouched()
	app.push("values/all.yaml", "size: large")
	app.succeed(cluster, "large")
	app.await("RolledOut", "True")
}

// receiver is a webhook that keeps what it is sent, unless it is down.
type receiver struct {
	*httptest.Server
	isDown atomic.Bool
	mutex  sync.Mutex
	posts  []string
}

func newReceiver(t *testing.T) *receiver {
	r := &receiver{}
	r.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, err := io.ReadAll(request.Body)
		if err != nil || r.isDown.Load() {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		r.mutex.Lock()
		defer r.mutex.Unlock()
		r.posts = append(r.posts, fmt.Sprint(request.URL.Path, " ", request.Header.Get("Authorization"), " ", string(body)))
	}))
	t.Cleanup(r.Close)
	return r
}

func (r *receiver) await(t *testing.T, parts ...string) {
	t.Helper()
	sandbox.Eventually(t, func() error {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		for _, post := range r.posts {
			if fixture.Mentions(post, parts...) == nil {
				return nil
			}
		}
		return fmt.Errorf("no post has %q:\n%s", parts, strings.Join(r.posts, "\n"))
	})
}

func TestMilestonesReachAWebhookThatWasDown(t *testing.T) {
	s := hubStage(t)
	hook, cluster := newReceiver(t), s.AddClusters("rest", 1)[0]
	s.Create(s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: hook, namespace: $NS}, stringData: {url: "%s/%s\n", token: t0ken}}`, hook.URL, supply.Password))
	notifier := s.Create(s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Notifier, metadata: {name: all, namespace: $NS}, spec: {secretRef: {name: hook}}}`))
	slack := s.Create(s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Notifier, metadata: {name: slack, namespace: $NS},
  spec: {url: "%s/slack", format: Slack, milestones: [RolledBack]}}`, hook.URL))
	s.Await(notifier, "Ready", "True")
	s.Await(slack, "Ready", "True")

	hook.isDown.Store(true)
	app := stageApp(s, "shop", `helm: {values: {colour: green}}, rollout: {type: Progressive, rollback: true}`)
	app.succeed(cluster, "green")
	app.await("RolledOut", "True")
	s.Await(notifier, "Ready", "False/WebhookFailed", "503")
	fixture.Check(t, findSecret("the Notifier", fmt.Sprint(s.Live(notifier))))
	app.edit(`helm: {values: {colour: purple}}`)
	app.sent(cluster, "purple")
	app.on(cluster).Answer("Installation", "ready", "False", "stalled", "True", "message", "Job migrate has failed.")
	app.sent(cluster, "green")

	hook.isDown.Store(false)
	hook.await(t, "Bearer t0ken", `"milestone":"Complete"`, `"subject":"`+app.ref()+`"`)
	hook.await(t, `"milestone":"RolledBack"`, cluster)
	hook.await(t, `/slack  {"text":"Revision`, "is rolled back")
	s.Await(notifier, "Ready", "True")
}

func TestGetAndWhySayWhatRunsWhere(t *testing.T) {
	s := shared(t)
	app, u := supply.NewApplication(s, "shop"), newShipper(t, s.Namespace)
	app.Install(supply.Files{"all.yaml": supply.YAML(t, s.ConfigMap("c", "1"))}, "")
	app.Stage.Await(app.Ref(), "Ready", "True")
	revision := fixture.Field(app.Stage.Live(app.Ref()), "status.revision")

	var rows []view.DeliveryRow
	fixture.Check(t, json.Unmarshal([]byte(u.says("get apps -n $NS -l $NS=target -o json")), &rows))
	fixture.Equal(t, "the number of rows", len(rows), 1)
	fixture.Equal(t, "the row", []any{rows[0].Cluster, rows[0].Wanted, rows[0].Running, rows[0].State, rows[0].Since != nil},
		[]any{s.Cluster, revision, revision, "ready", true})
	u.says("get apps -n $NS -l $NS=other", "Nothing matches")
	u.says("get objects app/$NS/shop --cluster "+s.Cluster, "ConfigMap "+s.Namespace+" c created")
	u.says("__complete get apps -n $NS sh", "shop")
	output, _ := u.try("get apps -n $NS --watch --timeout 3s")
	fixture.Check(t, fixture.Mentions(output, revision))

	t.Log("A pod's own reason reaches the hub")
	app.Ship(supply.Files{"all.yaml": supply.YAML(t, s.Deployment("web", "example.com/none:1", 1))}, "")
	// The sandbox has no controller for Deployments.
	pod := *fixture.Must(s.Spoke.Kube.CoreV1().Pods(s.Namespace).Create(t.Context(), &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: "web-1", Labels: map[string]string{"app": "web"}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "main", Image: "example.com/none:1"}}},
	}, metav1.CreateOptions{}))(t)
	fixture.SetPodStatus(t, s.Spoke, pod, corev1.PodStatus{Phase: corev1.PodPending, ContainerStatuses: []corev1.ContainerStatus{{
		Name: "main", Image: "example.com/none:1",
		State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "ImagePullBackOff", Message: "manifest unknown"}},
	}}})
	u.eventuallySays("why app/$NS/shop", "cannot pull the image example.com/none:1", "manifest unknown")
}
