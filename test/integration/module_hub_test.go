package integration

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/client-go/util/keyutil"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// agentless gives a test a Kyma of its own, for an accepted cluster that no agent serves.
func agentless(t *testing.T) supply.Module {
	m := sharedModule(t)
	m.Cluster = m.Namespace
	cluster := &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Name: m.Cluster}}
	m.Put("Kyma", m.Cluster, "", "")
	m.UntilKyma(func(status kymav1beta2.KymaStatus) error {
		return fixture.HasCondition(status.Conditions, kymav1beta2.ConditionReady, "False/Processing", "Waiting for a ManagedCluster")
	})
	cluster.Spec.HubAcceptsClient = true
	fixture.Must(m.Hub.Clusters.ClusterV1().ManagedClusters().Create(t.Context(), cluster, metav1.CreateOptions{}))(t)
	return m
}

func awaitCarried(m supply.Module, parts ...string) {
	m.T.Helper()
	m.Work().Until(func(work *workv1.ManifestWork) error {
		return fixture.Mentions(string(work.Spec.Workload.Manifests[0].Raw), parts...)
	})
}

func TestKymaChoosesFromTheCatalogue(t *testing.T) {
	m := agentless(t)
	ctx, object := t.Context(), m.ConfigMap("c", "1")

	t.Log("The older form needs no release metadata, and one failure stops no other module")
	older, squatted := m.Sibling("older"), m.Sibling("squatted")
	for channel, version := range map[string]string{"regular": "1.0.0", "fast": "2.0.0"} {
		m.Put("ModuleTemplate", older.Name+"-"+channel, "labels: {operator.kyma-project.io/module-name: "+older.Name+"}",
			"channel: "+channel+", customStateCheck: [{jsonPath: a, value: b, mappedState: Ready}], descriptor: "+older.Push(version, object))
	}
	squatter := m.NewWork("", "", object)
	squatter.Name = squatted.Work().Name
	sandbox.Eventually(t, func() error { return second(m.Works().Create(ctx, squatter, metav1.CreateOptions{})) })
	squatted.Publish("1.0.0", "", object)
	squatted.Release("1.0.0")
	m.List("")
	older.List("controller: mine")
	older.Await(processing, "1.0.0", "not available")
	squatted.List("channel: regular")
	squatted.Await(failed, "", "somebody else's ManifestWork")
	m.Put("Kyma", m.Cluster, "", "channel: fast")
	fixture.Equal(t, "the channel", older.Await(processing, "2.0.0").Channel, "fast")
	status := m.UntilKyma(func(status kymav1beta2.KymaStatus) error {
		return fixture.HasCondition(status.Conditions, kymav1beta2.ConditionUnsupportedFields, "True", "controller of module", "spec.customStateCheck")
	})
	fixture.Equal(t, "the summary", []any{status.State, status.ActiveChannel, status.Modules[0].Name, status.Modules[1].Name, status.Modules[2].Name},
		[]any{failed, "fast", m.Name, older.Name, squatted.Name})
	fixture.Check(t, squatted.Unlist())
	squatted.AwaitGone()
	squatted.Work().Get()

	t.Log("A pin, a template that the Kyma may not see, and one that it no longer may")
	m.Publish("1.0.0", "", object)
	m.Put("ModuleTemplate", m.Name+"-1.1.0", `labels: {operator.kyma-project.io/beta: "true"}`, "moduleName: "+m.Name+", descriptor: "+m.Push("1.1.0", object))
	m.List("version: 1.0.0")
	fixture.Equal(t, "the channel of a pin", m.Await(processing, "1.0.0").Channel, "none")
	m.List("version: 1.1.0")
	m.Await(warning, "1.0.0", "beta=true")
	m.Put("Kyma", m.Cluster, `labels: {operator.kyma-project.io/beta: "true"}`, "channel: fast")
	m.Await(processing, "1.1.0")
	m.Put("Kyma", m.Cluster, "", "channel: fast")
	m.Await(warning, "", "beta=true")
	m.Work().AwaitGone()

	t.Log("An edit to a work is put back")
	older.Work().Change("", object)
	awaitCarried(older, `"version":"2.0.0"`)

	t.Log("A mandatory module is in no list, and goes with its release metadata")
	required := m.Sibling("required")
	mandate := func(version string) {
		required.Publish(version, "mandatory: true", object)
		m.Put("ModuleReleaseMeta", required.Name, "", fmt.Sprintf("mandatory: {version: %s}, kymaSelector: {matchLabels: {test: %s}}", version, m.Name))
		awaitCarried(required, `"version":"`+version+`"`)
	}
	m.Put("Kyma", m.Cluster, "labels: {test: "+m.Name+"}", "channel: fast")
	mandate("2.0.0")
	mandate("1.0.0")
	status = m.UntilKyma(func(status kymav1beta2.KymaStatus) error {
		return fixture.HasCondition(status.Conditions, kymav1beta2.ConditionMandatoryModules, "False/Processing", required.Name)
	})
	fixture.Equal(t, "the number of listed modules", len(status.Modules), 2)
	fixture.Check(t, m.Hub.Cores.KymaV1beta2().ModuleReleaseMetas(supply.Catalogue).Delete(ctx, required.Name, metav1.DeleteOptions{}))
	confirm(t, "module/"+required.Name)
	required.Work().AwaitGone()
	mandate("1.0.0")

	t.Log("A pause holds changes back, and with them the word that would let an unmanaged module leave the list")
	m.Put("Kyma", m.Cluster, `labels: {test: `+m.Name+`, operator.kyma-project.io/skip-reconciliation: "true"}`, "channel: fast")
	older.List("managed: false")
	fixture.Fails(t, older.Unlist(), "managed: false", older.Name)
	older.List("customResourcePolicy: Ignore")
	fixture.Fails(t, older.Unlist(), "Ignore", older.Name)
	older.List("")

	t.Log("It does not hold back a deletion, which waits for mandatory modules too")
	kymas := m.Hub.Cores.KymaV1beta2().Kymas(supply.Catalogue)
	fixture.Must(fixture.Merge(t, m.Works().Patch, required.Work().Name, held))(t)
	fixture.Check(t, kymas.Delete(ctx, m.Cluster, metav1.DeleteOptions{}))
	older.Work().AwaitGone()
	m.UntilKyma(func(status kymav1beta2.KymaStatus) error {
		return cmp.Or(fixture.HasCondition(status.Conditions, kymav1beta2.ConditionReady, "False/Deleting", required.Name), fixture.Same("the modules", status.Modules, nil))
	})
	fixture.Must(fixture.Merge(t, m.Works().Patch, required.Work().Name, letGo))(t)
	sandbox.Eventually(t, func() error { return fixture.Gone(kymas.Get(ctx, m.Cluster, metav1.GetOptions{})) })
}

func TestServerSideApplyRemovesTheLastModule(t *testing.T) {
	s := hubStage(t)
	kyma := s.Object(`{apiVersion: operator.kyma-project.io/v1beta2, kind: Kyma, metadata: {name: k, namespace: $NS}}`)
	s.Create(kyma.DeepCopy())
	fillAndEmpty(s.Scope, kyma, `{modules: %s}`, `{name: greeter}`)
}

func TestKymaElsewhereHasNoPower(t *testing.T) {
	m := agentless(t)
	elsewhere := fixture.NewScope(t, m.Hub, m.Hub)
	elsewhere.Create(elsewhere.Object(`{apiVersion: operator.kyma-project.io/v1beta2, kind: ModuleTemplate, metadata: {name: evil, namespace: $NS},
  spec: {moduleName: evil, channel: regular, descriptor: %s}}`, m.Push("1.0.0", m.ConfigMap("c", "1"))))
	fixture.Check(t, m.Hub.Cores.KymaV1beta2().Kymas(supply.Catalogue).Delete(t.Context(), m.Cluster, metav1.DeleteOptions{}))
	fixture.AwaitCluster(t, m.Hub, m.Cluster, clusterv1.ManagedClusterConditionHubAccepted, "True")
	kyma := elsewhere.Create(elsewhere.Object(`{apiVersion: operator.kyma-project.io/v1beta2, kind: Kyma, metadata: {name: %s, namespace: $NS}, spec: {modules: [{name: evil}]}}`, m.Cluster))
	elsewhere.AwaitField(kyma, "status.state", "Error")
	fixture.Check(t, fixture.Mentions(fixture.Field(elsewhere.Live(kyma), "status.lastOperation.operation"), "spec.modules.namespaces"))
	fixture.Equal(t, "the number of works", len(fixture.Must(m.Works().List(t.Context(), metav1.ListOptions{}))(t).Items), 0)
}

func TestDowntimeWaitsForAWindow(t *testing.T) {
	m := sharedModule(t)
	policy := func(text string) {
		settings := corev1ac.ConfigMap("maintenance-config", supply.Catalogue).WithData(map[string]string{"policy.json": text})
		fixture.Must(m.Hub.Kube.CoreV1().ConfigMaps(supply.Catalogue).Apply(t.Context(), settings, metav1.ApplyOptions{FieldManager: "test"}))(t)
	}
	window := func(begin time.Time) string {
		return fmt.Sprintf("\ufeff{\"default\": {\"begin\": %q,\r\n\"end\": %q}}\r\n", begin.Format(time.RFC3339), begin.Add(time.Hour).Format(time.RFC3339))
	}
	for _, version := range []string{"1.0.0", "1.1.0"} {
		m.Publish(version, "requiresDowntime: true", m.ConfigMap("c", version))
	}
	m.Release("1.0.0")
	m.List("")
	m.Await(ready, "1.0.0")
	m.Release("1.1.0")
	m.Await(warning, "1.0.0", "There is none")
	policy(`{"default": {"days": ["Monday"]}}`)
	m.Await(failed, "1.0.0", `"Monday" is no day`)
	policy(window(time.Now().Add(24 * time.Hour)))
	fixture.Equal(t, "whether it waits", m.Await(ready, "1.0.0", "opens at").Maintenance, true)
	policy(window(time.Now().Add(3 * time.Second)))
	fixture.Equal(t, "whether it waits", m.Await(ready, "1.1.0").Maintenance, false)
}

func TestVendorsReleaseReachesTheCluster(t *testing.T) {
	m := sharedModule(t)
	ctx, desk, mirror := t.Context(), supply.NewDesk(t), supply.NewRegistry(t)
	image := m.Registry.PutImage("build/operator:1")
	operator := m.Deployment("operator", image.Name, 1)
	desk.Do("push %s/vendor example.org/base:1.0.0 --image operator=%s", m.Registry.Host, image.Name)
	desk.Write("default.yaml", supply.YAML(t, m.Widget("default")))
	push := func(version, flags string) {
		desk.Write("module.yaml", "\ufeff# saved on Windows\r\n---\r\n"+strings.ReplaceAll(supply.YAML(t, operator, m.ConfigMap("c", version), m.CRD("Widget", "Namespaced", "v1")), "\n", "\r\n"))
		desk.Do("push %s/vendor %s:%s --module module.yaml --file default-cr=default.yaml --reference base=example.org/base:1.0.0 %s", m.Registry.Host, supply.Greeter, version, flags)
	}
	push("1.0.0", supply.Signed)
	fields := fmt.Sprintf(between+", module: {name: %s, channel: regular}", m.Registry.Host, mirror.Host, supply.VendorVerifies(), m.Name)
	s := supply.NewSubscription(t, m.Hub).Subscribe("%s", fields)
	s.Await(deliveryv1alpha1.ConditionStalled, "True/PublishingModuleFailed", "spec.modules.namespaces")
	fixture.Fails(t, second(fixture.Merge(t, s.Client().Patch, s.Name, "{spec: {verify: null}}")), "only verified copies")

	catalogue := *s.Scope
	catalogue.Namespace = supply.Catalogue
	s = supply.Subscription{Scope: &catalogue}.Sibling().Subscribe("%s", fields)
	s.AwaitVersion("1.0.0", "as module "+m.Name)
	m.List("")
	m.Await(processing, "1.0.0", "Deployment")
	fixture.Check(t, fixture.Mentions(fixture.Field(m.Live(operator), "spec.template.spec.containers"), "image:"+mirror.Host+"/mirror/build/operator:1@"+image.Digest.String()))
	m.Live(m.Widget("default"))
	roll(m, operator)

	t.Log("A check that finds nothing new writes nothing, and does not read the module again")
	templates := m.Hub.Cores.KymaV1beta2().ModuleTemplates(supply.Catalogue)
	pin := fixture.Must(templates.Get(ctx, m.Name+"-1.0.0", metav1.GetOptions{}))(t).Status.Pin
	mirror.ForgetRequests()
	s.CheckNow()
	fixture.Equal(t, "the reads of the module", len(mirror.Requests("GET", pin.Source.Ref)), 0)

	t.Log("A bad signature, and a signed file that is no module, reach no cluster")
	desk.Write("other.key", string(fixture.Must(keyutil.MarshalPrivateKeyToPEM(supply.OtherKey()))(t)))
	push("1.1.0", "--signature release --private-key other.key")
	s.CheckNow().Await(deliveryv1alpha1.ConditionReady, "False/VerificationFailed")
	desk.Do("push %s/vendor %s:1.2.0 --file raw-manifest=vendor.pub %s", m.Registry.Host, supply.Greeter, supply.Signed)
	s.CheckNow().Await(deliveryv1alpha1.ConditionReady, "False/PublishingModuleFailed", "raw-manifest: object 1")
	for _, version := range []string{"1.1.0", "1.2.0"} {
		fixture.Check(t, fixture.Gone(templates.Get(ctx, m.Name+"-"+version, metav1.GetOptions{})))
	}
	m.Await(ready, "1.0.0")

	push("1.3.0+Build.7", supply.Signed)
	s.CheckNow()
	m.Await(ready, "1.3.0+Build.7")
	m.AwaitField(m.ConfigMap("c", ""), "data.value", "1.3.0+Build.7")

	t.Log("A channel does not move back")
	s.Change(`semver: "<1.1"`).AwaitVersion("1.0.0")
	release := fixture.Must(m.Hub.Cores.KymaV1beta2().ModuleReleaseMetas(supply.Catalogue).Get(ctx, m.Name, metav1.GetOptions{}))(t)
	fixture.Equal(t, "the channels", release.Spec.Channels, []kymav1beta2.ChannelVersion{{Channel: "regular", Version: "1.3.0+Build.7"}})

	t.Log("Only one who may edit the catalogue can change such a subscription")
	const subscriber = `{apiGroups: [delivery.ocm.software], resources: [componentsubscriptions], verbs: [patch]}`
	change := func(rules string) error {
		return second(fixture.Merge(t, userWith(t, rules).Cores.DeliveryV1alpha1().ComponentSubscriptions(supply.Catalogue).Patch, s.Name, `{spec: {semver: "<9"}}`))
	}
	fixture.Fails(t, change("["+subscriber+"]"), "moduletemplates")
	fixture.Fails(t, change("["+subscriber+", {apiGroups: [operator.kyma-project.io], resources: [moduletemplates], verbs: [create, update]}]"), "modulereleasemetas")
	fixture.Check(t, change("["+subscriber+", {apiGroups: [operator.kyma-project.io], resources: [moduletemplates, modulereleasemetas], verbs: [create, update]}]"))
}

func TestModulesThroughPrivateRegistriesAndRestarts(t *testing.T) {
	t.Parallel()
	own := ownSandbox(t, 0)
	ctx, hub, desk, cache := t.Context(), own.Hub, supply.NewDesk(t), supply.NewTLSRegistry(t)
	m := supply.NewModule(fixture.NewScope(t, hub, hub), supply.NewTLSRegistry(t))
	desk.Write("ca.crt", string(m.Registry.CA))
	access := []string{"--registry-secret=login", "--registry-ca-file=" + filepath.Join(desk.Folder, "ca.crt")}
	fixture.Check(t, own.Init(ctx, append(access, "--module-registry="+m.Registry.Host+"/vendor", "--module-namespace=kcp-system", "--module-namespace=default")...))
	fixture.Check(t, own.Join(ctx, hub, append(access, "--registry-mirror="+m.Registry.Host+"="+cache.Host)...))
	login := func(namespace string) {
		m.Create(m.Object(`{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: %s}, stringData: {username: vendor, password: %s}}`, namespace, supply.Password))
	}
	settings, mirrored := m.ConfigMap("settings", "1"), m
	mirrored.Registry = cache
	m.Push("1.0.0", settings)
	mirrored.Push("1.0.0", settings)
	m.Registry.SetHook(supply.Logins)
	cache.SetHook(supply.Logins)

	t.Log("The hub reads the descriptor from its registry, and the cluster the objects from its mirror")
	m.Put("ModuleTemplate", m.Name+"-1.0.0", "", "moduleName: "+m.Name+", version: 1.0.0")
	release := func(version string) {
		m.Put("ModuleReleaseMeta", m.Name, "", "ocmComponentName: "+m.Component("").Name+", channels: [{channel: regular, version: "+version+"}]")
	}
	release("1.0.0")
	m.List("")
	m.Await(failed, "", "Secret login does not exist", protocol.HubNamespace)
	login(protocol.HubNamespace)
	m.Await(failed, "1.0.0", "Secret login does not exist")
	login(protocol.DefaultAgentNamespace)
	m.Await(ready, "1.0.0")
	fixture.Equal(t, "the pulls past the mirror", len(m.Registry.Requests(supply.Digest(supply.YAML(t, settings)))), 0)
	intact := m.Guard(settings)

	t.Log("A second Kyma of that name has no effect")
	rival := m.Create(m.Object(`{apiVersion: operator.kyma-project.io/v1beta2, kind: Kyma, metadata: {name: hub, namespace: default}}`))
	m.AwaitField(rival, "status.state", "Error")
	m.Delete(rival)

	t.Log("A moved tag changes nothing, and a restart writes nothing")
	m.Push("1.0.0", m.ConfigMap("settings", "2"))
	m.Work().Await(workv1.WorkAvailable, "True")
	writes := func() sandbox.Requests {
		return fixture.Must(hub.Requests(ctx))(t).For("kymas", "moduletemplates", "manifestworks", "manifests").Where(func(r sandbox.Request) bool { return r.Verb != "LIST" && r.Verb != "GET" })
	}
	before := writes()
	for _, process := range []*sandbox.Process{own.Process("hub-controller"), own.Process("hub-work")} {
		process.Hold()
		process.Resume()
	}
	release("0.0.1")
	m.Await(warning, "1.0.0", "no template")
	m.Tamper(settings)
	fixture.Equal(t, "the writes", writes().Since(before).String(), "kymas/status PUT 200: 1")

	t.Log("Deleting the catalogue's namespace uninstalls nothing, and nor does leaving")
	m.Delete(m.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: kcp-system}}`))
	sandbox.Eventually(t, func() error {
		return fixture.Gone(hub.Cores.KymaV1beta2().Kymas(supply.Catalogue).Get(ctx, hub.Name, metav1.GetOptions{}))
	})
	fixture.Equal(t, "the work's generation", m.Work().Get().Generation, 1)
	mustOperator(t, hub, "uninstall", "spoke")
	m.Absent(m.Object(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: manifests.operator.kyma-project.io}}`))
	fixture.Equal(t, "the marks that are left", len(m.Live(settings).GetLabels())+len(m.Live(settings).GetAnnotations()), 0)
	intact()

	t.Log("Switching the feature off takes its rights and its empty CRDs")
	fixture.Check(t, own.Init(ctx, "--modules=false"))
	m.AwaitAbsent(m.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: "wheelwright:hub-controller:modules"}}`))
	m.AwaitAbsent(m.Object(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: kymas.operator.kyma-project.io}}`))
}
