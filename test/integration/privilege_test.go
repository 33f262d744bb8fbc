package integration

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	authenticationv1 "k8s.io/api/authentication/v1"
	batchv1 "k8s.io/api/batch/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// These tests hold the hub's controller to the table of its rights, and a cluster to the limits of its kernel claims, in
// docs/operations/security.md.

func controllerIn(s *fixture.Scope) actor {
	t := s.T.(*testing.T)
	accounts := s.Hub.Kube.CoreV1().ServiceAccounts(protocol.HubNamespace)
	token := fixture.Must(accounts.CreateToken(t.Context(), "hub-controller", &authenticationv1.TokenRequest{}, metav1.CreateOptions{}))(t)
	return actor{s, as(t, s.Hub, &clientcmdapi.AuthInfo{Token: token.Status.Token})}
}

// secretUsers returns an object of each kind for which the controller reads the Secret "login".
func secretUsers(a actor) map[string]fixture.Object {
	return map[string]fixture.Object{
		"Application": a.object("Application", a.Namespace, "a",
			`spec: {source: {git: {url: "https://127.0.0.1:1/a.git"}, secretRef: {name: login}}, clusterSelector: {}}`),
		"ComponentSubscription": a.object("ComponentSubscription", a.Namespace, "s",
			`spec: {component: example.org/a, interval: 1h, source: {url: "127.0.0.1:1/a", secretRef: {name: login}}}`),
		"Notifier":       a.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Notifier, metadata: {name: hook, namespace: $NS}, spec: {secretRef: {name: login}}}`),
		inventoryKind:    a.object(inventoryKind, a.Namespace, "new", `spec: {}`),
		registrationKind: a.object(registrationKind, a.Namespace, "new", `spec: {}`),
		planKind: a.object(planKind, a.Namespace, "new",
			`spec: {selector: {matchLabels: {plan: new}}, plan: {files: [{path: /f, contentFrom: {secretKeyRef: {name: login, key: username}}}]}}`),
	}
}

const loginSecret = `{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: $NS, labels: {wheelwright.io/plan-source: "true"}},
  stringData: {username: first, password: of-the-test, url: "http://127.0.0.1:1/hook"}}`

func TestTheControllerReadsSecretsOnlyWhereAFeatureIsUsed(t *testing.T) {
	s := newSite(t)
	c := controllerIn(s.Scope)
	login, users := s.Create(s.Object(loginSecret)), secretUsers(c)
	mayRead := func(want bool) {
		t.Helper()
		sandbox.Eventually(t, func() error {
			isRefused := apierrors.IsForbidden(c.get(login)) && apierrors.IsForbidden(c.list(login))
			return fixture.Same("whether the controller may read the namespace's Secrets", !isRefused, want)
		})
	}
	bind := func(name, role string) error {
		return c.create(s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: %q, namespace: $NS},
  roleRef: {kind: ClusterRole, name: %q}, subjects: [{kind: ServiceAccount, name: hub-controller, namespace: %s}]}`, name, role, protocol.HubNamespace))
	}
	const grantRole = "wheelwright:hub-controller:grant:machines"
	account := s.Create(s.Object(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: reader, namespace: $NS}}`))
	token := func() error {
		return second(c.client.Kube.CoreV1().ServiceAccounts(s.Namespace).CreateToken(t.Context(), "reader", &authenticationv1.TokenRequest{}, metav1.CreateOptions{}))
	}
	inventory := users[inventoryKind]
	applyInventory := second(fixture.Resource(c.client, inventory).Apply(t.Context(), "new", inventory, metav1.ApplyOptions{FieldManager: "test", DryRun: dryRun}))
	attempts := []attempt{
		{"read a Secret", c.get(login), lacksRight},
		{"list Secrets", c.list(login), lacksRight},
		{"watch Secrets", c.watch(login), lacksRight},
		{"list all Secrets", c.list(c.object("Secret", "", "")), lacksRight},
		{"list the operator's Secrets", c.list(c.object("Secret", "wheelwright-system", "")), lacksRight},
		{"list a cluster's Secrets", c.list(c.object("Secret", fleet.Spokes[0].Name, "")), lacksRight},
		{"list ConfigMaps", c.list(s.ConfigMap("c", "1")), lacksRight},
		{"write a plan's Secret", c.create(c.object("Secret", s.Namespace, "m", `type: elemental.cattle.io/plan`)), lacksRight},
		{"create a ServiceAccount", c.create(account), lacksRight},
		{"ask for a token", token(), lacksRight},
		{"run a Job", c.create(s.Object(`{apiVersion: batch/v1, kind: Job, metadata: {name: j, namespace: $NS}}`)), lacksRight},
		{"create an enrolment", c.create(c.object("MachineEnrolment", s.Namespace, "e", `spec: {request: x}`)), lacksRight},
		{"create an inventory with a patch", fixture.Same("whether it is forbidden", apierrors.IsForbidden(applyInventory), true), allowed},
		{"write a machine's Role", c.create(s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: "wheelwright:machine:m", namespace: $NS},
  rules: [{apiGroups: [""], resources: [secrets], resourceNames: [login], verbs: [get]}]}`)), lacksRight},
		{"write its own grant", bind(grantRole, grantRole), "only a cluster's own roles"},
		{"write a grant under a machine's name", bind("wheelwright:machine:m", grantRole), "only to a machine"},
	}
	for kind, user := range users {
		attempts = append(attempts, attempt{"create a " + kind, c.create(user), lacksRight})
	}
	c.expect(attempts)

	for kind, user := range users {
		t.Logf("A %s brings the grant, and takes it along", kind)
		s.Create(user)
		mayRead(true)
		c.expect([]attempt{{"list another namespace's Secrets", c.list(c.object("Secret", "kube-system", "")), lacksRight}})
		s.Delete(user)
		s.AwaitAbsent(user)
		mayRead(false)
	}

	t.Log("A grant opens no way to a ServiceAccount's rights, and stays until the last object has gone")
	machine := s.Create(inventory)
	s.Create(users[planKind])
	s.AwaitField(machine, "status.plan.secretRef.name", "new")
	s.Delete(users[planKind])
	c.expect([]attempt{
		{"ask for a token", token(), lacksRight},
		{"have a token stored", c.create(c.object("Secret", s.Namespace, "t",
			`type: kubernetes.io/service-account-token, metadata: {annotations: {kubernetes.io/service-account.name: reader}}`)), "only plans"},
	})
	answer(s, "new")
	s.Await(machine, machineReady, "True")

	t.Log("The finalizers go with a deleted namespace, whose grant may go first")
	s.Patch(machine, `{metadata: {annotations: {elemental.cattle.io/resettable: "true"}}}`)
	withholdGrants(s.Scope)
	mayRead(false)
	namespace := s.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS}}`)
	s.Delete(namespace)
	s.AwaitAbsent(machine)
}

// withholdGrants takes a namespace's grants away, and keeps the operator from making any until the returned policy is deleted.
func withholdGrants(s *fixture.Scope) (policy fixture.Object) {
	s.Create(s.Object(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: $NS}, spec: {validations: [{expression: "false"}],
  matchConstraints: {namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}}, objectSelector: {matchExpressions: [{key: %s, operator: Exists}]},
    resourceRules: [{apiGroups: [rbac.authorization.k8s.io], apiVersions: [v1], resources: [rolebindings], operations: [CREATE]}]}}}`, protocol.GrantLabel))
	policy = s.Create(s.Object(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: $NS}, spec: {policyName: $NS, validationActions: [Deny]}}`))
	probe := s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: probe, namespace: $NS, labels: {%s: probe}}, roleRef: {kind: Role, name: none}}`, protocol.GrantLabel)
	sandbox.Eventually(s.T, func() error {
		return fixture.Same("whether the policy refuses a grant", apierrors.IsInvalid(actor{s, s.Hub}.create(probe)), true)
	})
	fixture.Check(s.T, s.Hub.Kube.RbacV1().RoleBindings(s.Namespace).DeleteCollection(s.T.Context(), metav1.DeleteOptions{}, metav1.ListOptions{LabelSelector: protocol.GrantLabel}))
	return policy
}

// readyReasons returns each reason that an object's condition Ready has had since a version of it, up to one that it must reach.
func readyReasons(s *fixture.Scope, since fixture.Object, until string) []string {
	s.T.Helper()
	options := metav1.ListOptions{ResourceVersion: since.GetResourceVersion(), FieldSelector: "metadata.name=" + since.GetName(), TimeoutSeconds: new(int64(60))}
	changes := fixture.Must(fixture.Resource(s.Hub, since).Watch(s.T.Context(), options))(s.T)
	defer changes.Stop()
	reasons := sets.New[string]()
	for change := range changes.ResultChan() {
		conditions, _, _ := unstructured.NestedSlice(change.Object.(*unstructured.Unstructured).Object, "status", "conditions")
		for _, item := range conditions {
			if fields := item.(map[string]any); fields["type"] == "Ready" {
				reasons.Insert(fields["reason"].(string))
			}
		}
		if reasons.Has(until) {
			return sets.List(reasons.Delete(until))
		}
	}
	s.T.Fatalf("%s %s has had the reasons %v, and never %s", since.GetKind(), since.GetName(), sets.List(reasons), until)
	return nil
}

func TestAMissingGrantIsAWaitAndNoFailure(t *testing.T) {
	s := newSite(t)
	c := controllerIn(s.Scope)
	login := s.Create(s.Object(loginSecret))
	running := s.Put(inventoryKind, "running", "plan: p", "")
	s.PutPlan("p", `plan: {files: [{path: $DIR/f, contentFrom: {secretKeyRef: {name: login, key: username}}}]}`)
	const first, second = `"content":"Zmlyc3Q="`, `"content":"c2Vjb25k"`
	s.AwaitKey("running", plan.Key, first)
	answer(s, "running")
	s.Await(running, machineReady, "True")

	policy := withholdGrants(s.Scope)
	sandbox.Eventually(t, func() error {
		return fixture.Same("whether the grant is gone", apierrors.IsForbidden(c.get(login)), true)
	})
	running = s.Live(running)
	s.Patch(login, `{stringData: {username: second}}`)
	users := secretUsers(c)
	// The plan is left out, as the controller's open watch still serves its source.
	delete(users, planKind)
	for kind, user := range users {
		users[kind] = s.Create(user)
	}
	for kind, user := range users {
		before := sets.New(readyReasons(s.Scope, user, "WaitingForAccess")...).Delete("Progressing")
		fixture.Equal(t, "the earlier reasons of the "+kind, sets.List(before), []string{})
		s.Await(user, "Ready", "Unknown/WaitingForAccess", s.Namespace, "logs deployment/wheelwright-hub-operator")
	}
	fixture.Equal(t, "the earlier reasons of the running machine", readyReasons(s.Scope, running, "WaitingForAccess"), []string{})
	s.AwaitField(running, "status.plan.state", "Applied")
	s.AwaitKey("running", plan.Key, first)

	t.Log("All go on by themselves once the grant is there")
	s.Delete(policy)
	s.AwaitKey("running", plan.Key, second)
	s.Await(users[inventoryKind], "Ready", "False/WaitingForPlan")
	s.Await(users[registrationKind], "Ready", "True")
	s.Await(users["Notifier"], "Ready", "True")
	s.Await(users["Application"], "Ready", "False", "127.0.0.1:1")
	s.Await(users["ComponentSubscription"], "Ready", "False", "127.0.0.1:1")
	for _, user := range users {
		s.Delete(user)
	}
}

func TestOneClustersKernelsDoNotHarmAnothers(t *testing.T) {
	f := newFactory(shared(t))
	repository := f.Namespace + "-drivers/gpu"
	f.PutInput("ConfigMap", "$NS", "dockerfile", "FROM scratch\n")
	f.rekey(supply.VendorKey())
	honest, liar := f.addCluster(0, amd64("6.1.0+")), f.addCluster(1)
	claim := func(cluster string, kernels ...string) {
		var platforms []kernelclaims.Platform
		for _, kernel := range kernels {
			platforms = append(platforms, amd64(kernel))
		}
		claims := fixture.Must(json.Marshal(kernelclaims.Encode(platforms)))(t)
		enrolment := f.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: ClusterEnrolment, metadata: {name: %s}, spec: {agent: {name: a, key: "sha256:%s"}}}`,
			cluster, strings.Repeat("a", 64))
		fixture.Must(fixture.Resource(f.Hub, enrolment).Apply(t.Context(), cluster, enrolment, metav1.ApplyOptions{FieldManager: "test", Force: true}))(t)
		subject := identity.Agent{Cluster: cluster, Name: "a"}.Subject()
		agent := withCertificate(t, subject.CommonName, subject.Organization...)
		sandbox.Eventually(t, func() error {
			return second(agent.Clusters.ClusterV1().ManagedClusters().Patch(t.Context(), cluster, types.MergePatchType,
				fmt.Appendf(nil, `{"status": {"clusterClaims": %s}}`, claims), metav1.PatchOptions{}, "status"))
		})
	}
	digestOf := func(tag string) string {
		return fixture.Must(fixture.Must(f.registry.Driver(repository+":"+tag, "amd64"))(t).Digest())(t).String()
	}
	checkOwnImages := func(rows []kmmhubv1beta1.KernelStatus) {
		t.Helper()
		for _, row := range rows {
			_, digest, _ := strings.Cut(row.Pin.Image, "@")
			files := supply.FilesOf(t, fixture.Must(f.registry.Driver(repository+"@"+digest, "amd64"))(t))
			fixture.Equal(t, "the files for "+row.Kernel, slices.Collect(maps.Keys(files)), []string{"/opt/lib/modules/" + row.Kernel + "/gpu.ko"})
		}
	}
	f.Put("test: $NS", builtAndSigned, f.registry.Host, "a")
	first := f.awaitJobs("Ready", "build 6.1.0+", "sign")[0]
	f.awaitSent(honest, first)
	untouched := fixture.Untouched(f.workOn(honest))

	t.Log("Kernels that are named after another's tags replace none of them")
	tags := map[string]string{}
	for _, tag := range f.registry.Tags(repository) {
		tags[tag] = digestOf(tag)
	}
	fixture.Equal(t, "the number of tags", len(tags), 3)
	namesakes := slices.Sorted(maps.Keys(tags))
	claim(liar, namesakes...)
	rows := f.awaitJobs("Ready Ready Ready Ready", "build "+namesakes[0], "build "+namesakes[1], "build "+namesakes[2], "sign", "sign", "sign")
	checkOwnImages(rows)
	fixture.Equal(t, "the first kernel", rows[0], first)
	fixture.Check(t, fixture.Mentions(rows[1].Message, "is left to the kernel 6.1.0+"))
	for tag, digest := range tags {
		fixture.Equal(t, "the image of "+tag, digestOf(tag), digest)
	}
	untouched()

	t.Log("A kernel whose tag was taken before it came gets its own image, and keeps a tag on it")
	claim(liar, "6.2.0~")
	f.awaitJobs("Ready Ready", "build 6.2.0~", "sign")
	claim(honest, "6.2.0+")
	rows = f.awaitJobs("Ready Ready", "build 6.2.0+", "sign")
	checkOwnImages(rows)
	f.awaitSent(honest, rows[0])
	ownTag := strings.TrimSuffix(rows[0].Message[strings.LastIndex(rows[0].Message, ":")+1:], ".")
	f.registry.Delete(repository + ":" + ownTag)
	f.recheck()
	sandbox.Eventually(t, func() error { return second(f.registry.Driver(repository+":"+ownTag, "amd64")) })
	fixture.Check(t, fixture.Mentions(rows[0].Pin.Image, digestOf(ownTag)))

	t.Log("A kernel whose image is to come ready-made does not get what was built for another")
	const readyMade = `selector: {}, moduleLoader: {container: {modprobe: {moduleName: gpu}, containerImage: "%s/$MOD_NAMESPACE/gpu:$KERNEL_FULL_VERSION",
  kernelMappings: [{regexp: "^6", registryTLS: {insecure: true}}]}}`
	claim(liar)
	claim(honest, "6.2.0_")
	f.Until(sandbox.Patience, func(status kmmhubv1beta1.ManagedClusterModuleStatus) error {
		return fixture.Same("the first kernel", status.Kernels[0].Kernel, "6.2.0_")
	})
	f.Put("test: $NS", readyMade, f.registry.Host)
	f.Await(imagesReady, "False/Failed", "has no image")
	claim(honest)
	f.Await(imagesReady, "True")
	f.Put("test: $NS", builtAndSigned, f.registry.Host, "a")

	t.Log("A flood of kernels whose Jobs never end leaves room for another cluster's")
	claim(liar, strings.Split(numbered(20, "6.0.%d"), ", ")...)
	awaitJobsFor := func(prefix string, want int) {
		sandbox.Eventually(t, func() error {
			isOther := func(job batchv1.Job) bool {
				return !strings.HasPrefix(job.Annotations["nucleus.open-cluster-management.io/kernel"], prefix)
			}
			return fixture.Same("the number of Jobs for "+prefix, len(slices.DeleteFunc(f.Jobs(), isOther)), want)
		})
	}
	awaitJobsFor("6.0.", 4)
	claim(honest, "6.3.0", "6.3.1")
	awaitJobsFor("6.3.", 2)
	awaitJobsFor("6.0.", 4)
	fixture.Check(t, f.Client().Delete(t.Context(), f.Name, metav1.DeleteOptions{}))
}
