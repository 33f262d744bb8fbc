package integration

import (
	"bytes"
	"compress/gzip"
	"crypto/tls"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func agentSecret(s *fixture.Scope, name string) fixture.Object {
	return s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: %s, namespace: %s}}`, name, protocol.DefaultAgentNamespace)
}

// copyOf names the Secret with the cluster's copy of a work.
func copyOf(w fixture.Work) fixture.Object { return agentSecret(w.Scope, w.Records()[0].Name) }

// renameClusterIn makes a copy one that the cluster has had under another name.
func renameClusterIn(s *fixture.Scope, secret fixture.Object) {
	live := fixture.Must(s.Spoke.Kube.CoreV1().Secrets(secret.GetNamespace()).Get(s.T.Context(), secret.GetName(), metav1.GetOptions{}))(s.T)
	text := fixture.Must(io.ReadAll(fixture.Must(gzip.NewReader(bytes.NewReader(live.Data["work.json.gz"])))(s.T)))(s.T)
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	fixture.Must(zipper.Write(bytes.Replace(text, []byte(`"cluster":"`), []byte(`"cluster":"earlier-`), 1)))(s.T)
	fixture.Check(s.T, zipper.Close())
	s.Patch(secret, fmt.Sprintf(`{data: {work.json.gz: %q}}`, base64.StdEncoding.EncodeToString(packed.Bytes())))
}

func writesOf(requests sandbox.Requests) sandbox.Requests {
	return requests.Where(func(request sandbox.Request) bool {
		return request.Verb != "GET" && request.Verb != "LIST" && request.Verb != "WATCH"
	})
}

// localWrites has the work agent's writes to its own cluster.
func localWrites(s *fixture.Scope) sandbox.Requests {
	return writesOf(fixture.Must(s.Spoke.AgentRequests(serviceaccount.MakeUsername(protocol.DefaultAgentNamespace, "spoke-work")))(s.T))
}

// answerInHubsPlace has a server with the hub's certificate give every request of the spoke one answer.
func answerInHubsPlace(s *fixture.Scope, code int) (end func()) {
	pair := fixture.Must(s.Hub.CA.Server("127.0.0.1"))(s.T)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }))
	server.TLS = &tls.Config{Certificates: []tls.Certificate{fixture.Must(tls.X509KeyPair(pair.Certificate, pair.Key))(s.T)}}
	server.StartTLS()
	redirect := func(url string) {
		s.Spoke.HubLink.Cut()
		s.Spoke.HubLink.Redirect(strings.TrimPrefix(url, "https://"))
		s.Spoke.HubLink.Restore()
	}
	redirect(server.URL)
	return func() {
		redirect(s.Hub.Config.Host)
		server.Close()
	}
}

func TestARestartedAgentRepairsWithoutItsHub(t *testing.T) {
	s := ownSpoke(t)
	agent, link := fleet.Process(s.Cluster+"-work"), s.Spoke.HubLink
	plain, dropped, doomed := s.ConfigMap("plain", "1"), s.ConfigMap("dropped", "1"), s.ConfigMap("doomed", "1")
	work, deleted := s.Deliver("w", "", plain, dropped), s.Deliver("doomed", "", doomed)

	application := supply.NewApplication(s, "shop")
	application.Install(supply.Chart(supply.Files{"release.yaml": releaseTemplate}), withValue("1"))
	module, settings := supply.NewModule(s, supply.NewRegistry(t)), s.ConfigMap("settings", "1")
	module.Publish("1.0.0", "", settings)
	module.Release("1.0.0")
	module.List("")
	module.Await(ready, "1.0.0")
	t.Log("The module's next version cannot be pulled.")
	module.Publish("1.1.0", "", s.ConfigMap("settings", "2"))
	module.Registry.SetHook(supply.Answer(supply.Status(http.StatusNotFound), "/blobs/"))
	module.Release("1.1.0")
	s.AwaitField(module.Manifest(), "spec.version", "1.1.0")

	repaired := []fixture.Object{plain, doomed, settings, s.ConfigMap("release", "1")}
	intact := s.Guard(append(repaired, dropped)...)
	before := localWrites(s)
	powerLoss := func(outage string) {
		t.Helper()
		t.Log("The hub", outage)
		agent.Hold()
		for _, object := range repaired {
			s.Patch(object, `{data: {value: tampered}}`)
		}
		s.Patch(application.Installation(), `{spec: {helm: {test: true}}}`)
		agent.Resume()
		for _, object := range repaired {
			s.AwaitField(object, "data.value", "1")
		}
		s.AwaitField(application.Installation(), "spec.helm.test", "<nil>")
		intact()
	}

	link.Cut()
	deleted.StartDeletion()
	for _, value := range []string{"2", "3"} {
		work.Change("", s.ConfigMap("plain", value))
	}
	powerLoss("refuses connections.")
	for _, code := range []int{http.StatusUnauthorized, http.StatusForbidden, http.StatusInternalServerError} {
		end := answerInHubsPlace(s, code)
		powerLoss(fmt.Sprint("answers ", code))
		agent.Hold()
		end()
	}
	endSilence := link.Slow(sandbox.Patience * 10)
	powerLoss("is silent.")

	registration, credential := fleet.Process(s.Cluster+"-registration"), agentSecret(s, protocol.HubSecret)
	registration.Hold()
	kubeconfig := fixture.Field(s.Live(credential), "data.kubeconfig")
	s.Patch(credential, `{data: {kubeconfig: ""}}`)
	powerLoss("is not even known.")
	spent := localWrites(s).Since(before)
	fixture.Equal(t, "the writes to Secrets", spent.For("secrets").Total(), 0)
	fixture.Equal(t, "the deletions", spent.Where(func(r sandbox.Request) bool { return r.Verb == "DELETE" }).Total(), 0)

	t.Log("On its return the agent goes straight to the newest revision, and reports once.")
	reports := func() int {
		writes := writesOf(fixture.Must(s.Hub.AgentRequests(protocol.SubjectPrefix + s.Cluster + ":"))(t)).For("manifestworks")
		return writes.Where(func(r sandbox.Request) bool { return r.Subresource == "status" }).Total()
	}
	reported, doomedCopy := reports(), copyOf(deleted)
	before = localWrites(s)
	endSilence()
	s.Patch(credential, fmt.Sprintf(`{data: {kubeconfig: %q}}`, kubeconfig))
	registration.Resume()
	work.Await(workv1.WorkApplied, "True")
	deleted.AwaitGone()
	s.Absent(dropped, doomed, doomedCopy)
	spent = localWrites(s).Since(before)
	fixture.Equal(t, "the writes to Secrets, for a change and a deletion", spent.For("secrets").Total(), 2)
	fixture.Equal(t, "the writes to ConfigMaps, for a change and two deletions", spent.For("configmaps").Total(), 3)
	// The Installation has had new generations, and the module may have failed once more.
	if count := reports() - reported; count > 3 {
		t.Errorf("three works took %d writes of a status", count)
	}

	t.Log("A removed module leaves no Secret, and neither does a cluster that leaves.")
	storedFor := func(options metav1.ListOptions) func() error {
		return func() error {
			stored := fixture.Must(s.Spoke.Kube.CoreV1().Secrets(protocol.DefaultAgentNamespace).List(t.Context(), options))(t)
			return fixture.Same("the number of Secrets", len(stored.Items), 0)
		}
	}
	noModule, noWork := storedFor(metav1.ListOptions{LabelSelector: "wheelwright.io/manifest"}), storedFor(metav1.ListOptions{FieldSelector: "type=wheelwright.io/work"})
	fixture.Fails(t, noModule())
	fixture.Check(t, module.Unlist())
	module.AwaitGone()
	fixture.Check(t, noModule())
	fixture.Fails(t, noWork())
	mustOperator(t, s.Spoke, "unjoin")
	sandbox.Eventually(t, noWork)
}

func TestOnlyTheLatestCopyIsRepairedFrom(t *testing.T) {
	s := ownSpoke(t)
	agent := fleet.Process(s.Cluster + "-work")
	deliver := func(name string) fixture.Work { return s.Deliver(name, "", s.ConfigMap(name, "1")) }
	sound, stale, rewound, damaged, missing, leaving := deliver("sound"), deliver("stale"), deliver("rewound"), deliver("damaged"), deliver("missing"), deliver("leaving")
	immutable := s.Deliver("immutable", "", s.ConfigMap("immutable", "1"))
	confined := s.Deliver("confined", fmt.Sprintf(`executor: {subject: {type: ServiceAccount, serviceAccount: {namespace: %s, name: wheelwright-confined}}}`, s.Namespace), s.ConfigMap("confined", "1"))
	foreign, detached := deliver("foreign"), deliver("detached")
	complete := s.Deliver("complete", `manifestConfigs: [{resourceIdentifier: {resource: configmaps, namespace: $NS, name: once},
  conditionRules: [{condition: Complete, type: CEL, celExpressions: ["true"]}]}]`, s.ConfigMap("once", "1"), s.ConfigMap("beside", "1"))
	complete.Await(workv1.WorkComplete, "True")
	putBack := func(secret fixture.Object) {
		s.Patch(secret, fmt.Sprintf(`{data: {work.json.gz: %q}}`, secret.Object["data"].(map[string]any)["work.json.gz"]))
	}

	t.Log("A copy that is lost is written again.")
	s.Delete(copyOf(sound))
	s.AwaitField(copyOf(sound), "type", "wheelwright.io/work")

	t.Log("A detached work leaves no copy.")
	fixture.Must(fixture.Merge(t, s.Works().Patch, detached.Name, fmt.Sprintf(`{metadata: {annotations: {%s: "true"}}}`, wheelwright.DetachedAnnotation)))(t)
	s.AwaitAbsent(copyOf(detached))

	t.Log("A team can neither read nor write a copy.")
	team := "--as=" + serviceaccount.MakeUsername(s.Namespace, "wheelwright-confined")
	for _, verb := range []string{"get", "delete"} {
		fixture.Fails(t, second(kubectl(t, s.Spoke, "", team, "-n", protocol.DefaultAgentNamespace, verb, "secret", copyOf(confined).GetName())), "Forbidden")
	}

	t.Log("A work whose copy no Secret holds is delivered, and says so.")
	rules := fmt.Sprintf(`manifestConfigs: [{resourceIdentifier: {resource: configmaps, namespace: %s, name: huge},
  feedbackRules: [{type: JSONPaths, jsonPaths: [{name: a, path: ".data.%s"}]}]}]`, s.Namespace, base64.RawURLEncoding.EncodeToString(noise(700_000)))
	huge := s.Deliver("huge", rules, s.ConfigMap("huge", base64.StdEncoding.EncodeToString(noise(360_000))))
	huge.Await(workstatus.NotStored, "True/CopyFailed", "1 MiB")
	huge.Change("", s.ConfigMap("huge", "1")).Await(workv1.WorkApplied, "True")
	huge.Await(workstatus.NotStored, "")

	makeRecordLater(rewound)
	earlier := []fixture.Object{s.Live(copyOf(stale)), s.Live(copyOf(rewound))}
	stale.Change("", s.ConfigMap("stale", "2")).Await(workv1.WorkApplied, "True")
	rewound.Change("", s.ConfigMap("rewound", "2")).Await(workv1.WorkApplied, "True")
	s.Patch(s.ConfigMap("leaving", ""), held)
	leaving.StartDeletion()
	leaving.Await(workv1.WorkDeleting, "True")

	agent.Hold()
	s.Spoke.HubLink.Cut()
	for _, secret := range earlier {
		putBack(secret)
	}
	s.Patch(copyOf(damaged), `{data: {work.json.gz: H4sIAAAA}}`)
	s.Delete(copyOf(missing))
	renameClusterIn(s, copyOf(foreign))
	s.Delete(s.ConfigMap("once", ""))
	s.Patch(s.ConfigMap("leaving", ""), letGo)
	s.Patch(s.ConfigMap("immutable", ""), `{data: {value: tampered}, immutable: true}`)
	s.Patch(s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: wheelwright-confined, namespace: $NS}}`), `{subjects: []}`)
	for _, name := range []string{"damaged", "missing", "foreign", "confined"} {
		s.Patch(s.ConfigMap(name, ""), `{data: {value: tampered}}`)
	}
	intact := s.Guard(s.ConfigMap("immutable", ""))
	logged := len(agent.Log())
	agent.Resume()

	for _, work := range []fixture.Work{stale, rewound, damaged, missing, foreign, leaving} {
		awaitEvent(t, s.Spoke, work.Records()[0].Name, "NoUsableCopy")
	}
	for _, work := range []fixture.Work{immutable, confined} {
		sandbox.Eventually(t, func() error { return fixture.Mentions(agent.Log()[logged:], work.Name+`" after=`) })
	}
	s.Tamper(s.ConfigMap("sound", "1"))
	// The second repair shows that the sync of the first has ended.
	s.Tamper(s.ConfigMap("beside", "1"))
	s.Tamper(s.ConfigMap("beside", "1"))
	intact()
	s.Absent(s.ConfigMap("leaving", ""), s.ConfigMap("once", ""))
	for name, want := range map[string]string{"stale": "2", "rewound": "2", "damaged": "tampered", "missing": "tampered", "foreign": "tampered", "confined": "tampered"} {
		fixture.Equal(t, name, fixture.Field(s.Live(s.ConfigMap(name, "")), "data.value"), want)
	}

	t.Log("The hub's return mends the objects and the copies.")
	s.Spoke.HubLink.Restore()
	agent.Kill()
	for _, name := range []string{"damaged", "missing", "immutable"} {
		s.AwaitField(s.ConfigMap(name, ""), "data.value", "1")
	}
	s.Spoke.HubLink.Cut()
	agent.Kill()
	s.Tamper(s.ConfigMap("damaged", "1"))
	s.Tamper(s.ConfigMap("missing", "1"))
	s.Tamper(s.ConfigMap("rewound", "2"))
}
