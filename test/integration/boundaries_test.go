package integration

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509/pkix"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	certutil "k8s.io/client-go/util/cert"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// These tables are what docs/operations/security.md promises.

// certificateRequest is for an agent's subject, under a cluster's label.
func (a actor) certificateRequest(name, cluster string, subject pkix.Name) fixture.Object {
	request := base64.StdEncoding.EncodeToString(fixture.Must(certutil.MakeCSR(supply.VendorKey(), &subject, nil, nil))(a.T))
	return a.object("CertificateSigningRequest", "", name, fmt.Sprintf(`metadata: {labels: {%s: %s}}, spec: {request: %s, signerName: kubernetes.io/kube-apiserver-client, usages: [client auth]}`,
		clusterv1.ClusterNameLabelKey, cluster, request))
}

func (a actor) credentialRequest(namespace string, fields ...string) fixture.Object {
	return a.object("CredentialRequest", namespace, strings.Repeat("0", 32), append(fields, `spec: {request: x, signature: x}`)...)
}

// numbered formats a text for each number below the count, and joins them for YAML's flow style.
func numbered(count int, format string) string {
	items := make([]string, count)
	for n := range items {
		items[n] = fmt.Sprintf(format, n)
	}
	return strings.Join(items, ", ")
}

// conditionAt is a list of one condition.
func conditionAt(time string, fields ...string) string {
	return fmt.Sprintf(`[{type: Odd, status: "True", reason: Odd, message: "", lastTransitionTime: %q, %s}]`, time, strings.Join(fields, ", "))
}

const someTime, nearlyOne = "2030-01-01T00:00:00Z", "1.0000000001"

func TestWhatAJoinTokenMayDo(t *testing.T) {
	s := shared(t)
	a := actor{s, as(t, s.Hub, &clientcmdapi.AuthInfo{Token: fixture.Must(fleet.Invite(t.Context()))(t).Token})}
	asking := func(fields string) error { return a.create(a.object("ManagedCluster", "", s.Namespace, fields)) }
	joined, work := a.object("ManagedCluster", "", s.Cluster), a.object("ManifestWork", s.Cluster, "w")
	request := a.certificateRequest(s.Namespace, s.Namespace, identity.Agent{Cluster: s.Namespace, Name: "a"}.Subject())
	fixture.Must(fixture.Resource(a.client, request).Create(t.Context(), request, metav1.CreateOptions{}))(t)

	asksToJoin := []string{"certificatesigningrequests create", "managedclusters create"}
	a.hasOnly(s.Cluster, asksToJoin...)
	a.hasOnly(protocol.IdentityNamespace, asksToJoin...)
	a.hasOnly(protocol.InvitationNamespace, append(asksToJoin, "credentialrequests create,get")...)
	a.expect([]attempt{
		{"ask to join", asking(`spec: {managedClusterClientConfigs: [{url: "https://api.example.com", caBundle: YQ==}]}`), allowed},
		{"ask for a credential", a.create(a.credentialRequest(protocol.InvitationNamespace)), allowed},

		{"read a certificate request", a.get(request), lacksRight},
		{"read a cluster", a.get(joined), lacksRight},
		{"list clusters", a.list(joined), lacksRight},
		{"watch clusters", a.watch(joined), lacksRight},
		{"list requests for credentials", a.list(a.credentialRequest(protocol.InvitationNamespace)), lacksRight},
		{"pass for an agent that has a credential", a.create(a.credentialRequest(s.Cluster)), lacksRight},
		{"keep its request for good", a.create(a.credentialRequest(protocol.InvitationNamespace, `metadata: {finalizers: [example.org/held]}`)), "cannot have"},
		{"accept itself", asking(`spec: {hubAcceptsClient: true}`), "denied request"},
		{"choose labels", asking(`metadata: {labels: {tier: production}}`), "cannot set its cluster's labels"},
		{"claim a recorded key", asking(`metadata: {annotations: {` + identity.KeyAnnotation + `: x}}`), "only annotations that start with"},
		{"resist its deletion", asking(`metadata: {finalizers: [example.org/held]}`), "finalizers or owners"},
		{"choose its lease's length", asking(`spec: {leaseDurationSeconds: 60.00000001}`), "only managedClusterClientConfigs"},
		{"take a reserved name", a.create(a.object("ManagedCluster", "", "managed-clusters")), "reserved"},
		{"put a control character into an address", asking(`spec: {managedClusterClientConfigs: [{url: "https://a/\x9b2J"}]}`), "ASCII characters"},
		{"approve its request", a.update(request, `{}`, "approval"), lacksRight},
		{"change a joined cluster", a.update(joined, `{}`), lacksRight},
		{"report for a joined cluster", a.update(joined, `{}`, "status"), lacksRight},
		{"delete a joined cluster", a.delete(joined), lacksRight},
		{"list works", a.list(work), lacksRight},
		{"list Secrets", a.list(a.object("Secret", protocol.HubNamespace, "")), lacksRight},
	})
}

func TestWhatABoundTokenMayDo(t *testing.T) {
	s := shared(t)
	a := actor{s, as(t, s.Hub, &clientcmdapi.AuthInfo{Token: fixture.Must(fleet.Invite(t.Context(), "--cluster-name", s.Namespace))(t).Token})}
	requestAs := func(cluster string) error {
		return a.create(a.certificateRequest(s.Namespace, cluster, identity.Agent{Cluster: cluster, Name: "a"}.Subject()))
	}
	a.hasOnly(protocol.InvitationNamespace, "certificatesigningrequests create", "managedclusters create", "credentialrequests create,get")
	a.expect([]attempt{
		{"ask under its name", a.create(a.object("ManagedCluster", "", s.Namespace)), allowed},
		{"file a request under its name", requestAs(s.Namespace), allowed},
		{"ask under another name", a.create(a.object("ManagedCluster", "", "other")), "for the cluster " + s.Namespace + " alone"},
		{"file a request under another name", requestAs(s.Cluster), "for the cluster " + s.Namespace + " alone"},
		{"choose labels", a.create(a.object("ManagedCluster", "", s.Namespace, `metadata: {labels: {tier: production}}`)), "cannot set its cluster's labels"},
	})
}

func TestWhatARecoveryTokenMayDo(t *testing.T) {
	s := shared(t)
	a := actor{s, as(t, s.Hub, &clientcmdapi.AuthInfo{Token: fixture.Must(fixture.Credential(t.Context(), s.Spoke))(t).RecoveryToken})}
	a.hasOnly(s.Cluster)
	a.hasOnly(protocol.ContentNamespace)
	a.hasOnly(protocol.IdentityNamespace, "credentialrequests create,get")

	t.Log("Without the key, it gets no credential")
	secret := fixture.Must(s.Spoke.Kube.CoreV1().Secrets(protocol.DefaultAgentNamespace).Get(t.Context(), protocol.HubSecret, metav1.GetOptions{}))(t)
	question := credential.Question{
		Namespace: protocol.IdentityNamespace, Key: fixture.Must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))(t),
		Subject: identity.Agent{Cluster: s.Cluster, Name: string(secret.Data[protocol.AgentNameKey])}.Subject(), Site: "here",
	}
	sandbox.Eventually(t, func() error {
		answer, err := question.Ask(t.Context(), a.client.Cores.WheelwrightV1alpha1())
		return cmp.Or(err, fixture.Same("the answer", answer.Reason, wheelwright.ReasonUnknownKey))
	})
}

// An agent that has never asked for a credential, as Open Cluster Management's never does, renews by certificate request.
func TestWhatAnUpstreamAgentMayDoBesides(t *testing.T) {
	s := shared(t)
	token := actor{s, as(t, s.Hub, &clientcmdapi.AuthInfo{Token: fixture.Must(fleet.Invite(t.Context(), "--open-cluster-management"))(t).Token})}
	token.hasOnly(s.Cluster, "certificatesigningrequests create,get,list,watch", "managedclusters create,get")
	agent := identity.Agent{Cluster: s.Namespace, Name: "a"}
	for _, object := range []fixture.Object{token.object("ManagedCluster", "", agent.Cluster), token.certificateRequest(s.Namespace, agent.Cluster, agent.Subject())} {
		fixture.Must(fixture.Resource(token.client, object).Create(t.Context(), object, metav1.CreateOptions{}))(t)
	}
	mustOperator(t, s.Hub, "accept", agent.Cluster)
	fixture.AwaitCluster(t, s.Hub, agent.Cluster, wheelwright.ConditionEnrolled, "True/AgentEnrolled")

	a := actor{s, withCertificate(t, agent.User(), agent.Subject().Organization...)}
	sandbox.Eventually(t, func() error { return a.create(a.certificateRequest("renewal", agent.Cluster, agent.Subject())) })
	a.expect([]attempt{{"ask for another's certificate", a.create(a.certificateRequest("renewal", s.Cluster, agent.Subject())), "its own cluster's name"}})
	namesake := identity.Agent{Cluster: agent.Cluster, Name: "b"}
	actor{s, withCertificate(t, namesake.User(), namesake.Subject().Organization...)}.hasOnly(agent.Cluster)
}

func TestWhatAJoinedClusterMayDo(t *testing.T) {
	s := shared(t)
	checkClusterBoundaries(t, s, agentOf(t, s.Spoke))
}

// checkClusterBoundaries takes the clients of the scope's agent, which has a certificate or a token.
func checkClusterBoundaries(t *testing.T, s *fixture.Scope, client *sandbox.Cluster) {
	a, stage := actor{s, client}, fixture.NewStage(s)
	other := stage.AddClusters("other", 1)[0]
	own, lease := a.object("ManagedCluster", "", s.Cluster), a.object("Lease", s.Cluster, protocol.HeartbeatLease)
	work := a.object("ManifestWork", s.Cluster, s.Deliver("w", "", s.ConfigMap("c", "1")).Name)
	theirWork := a.object("ManifestWork", other, stage.WorkOn(other, "").Submit("w", "", s.ConfigMap("c", "1")).Name)
	request := a.certificateRequest(s.Namespace, other, identity.Agent{Cluster: other, Name: "a"}.Subject())
	report := func(fields string) error { return a.patch(own, `{status: {`+fields+`}}`, "status") }
	// The hub's own conditions must stay.
	const accepted = `{type: HubAcceptedManagedCluster, status: "True", reason: A, message: "", lastTransitionTime: "` + someTime + `"}`
	enrolled := fixture.Must(json.Marshal(condition.Find(fixture.AwaitCluster(t, s.Hub, s.Cluster, wheelwright.ConditionEnrolled, "True").Status.Conditions, wheelwright.ConditionEnrolled)))(t)
	reportCondition := func(list string) error {
		return report(fmt.Sprintf(`conditions: [%s, %s, %s`, accepted, enrolled, list[1:]))
	}
	reportWork := func(fields string) error { return a.patch(work, `{status: {`+fields+`}}`, "status") }
	reportManifest := func(ordinal, conditions, integer string) error {
		return reportWork(fmt.Sprintf(`resourceStatus: {manifests: [{resourceMeta: {ordinal: %s}, conditions: %s, statusFeedback: {values: [{name: a, fieldValue: {type: Integer, integer: %s}}]}}]}`, ordinal, conditions, integer))
	}
	owner := `ownerReferences: [{apiVersion: v1, kind: Namespace, name: x, uid: x}]`

	everywhere := []string{
		"managedclusters=" + s.Cluster + " get,list,update,watch", "managedclusters/status=" + s.Cluster + " patch,update",
	}
	a.hasOnly(other, everywhere...)
	a.hasOnly(protocol.ContentNamespace, append(everywhere, "secrets get")...)
	a.hasOnly(s.Cluster, append(everywhere, "manifestworks get,list,patch,update,watch", "manifestworks/status patch,update", "leases=managed-cluster-lease get,list,update,watch",
		"managedclusteraddons get,list,watch", "managedclusteraddons/status patch,update", "events create,patch,update",
		"previews delete,list,watch", "previews/status update", "credentialrequests create,get")...)
	a.expect([]attempt{
		{"watch its works", a.watch(work), allowed},
		{"let go of a work", a.patch(work, `{metadata: {finalizers: null}}`), allowed},
		{"report on a work", reportManifest("0", conditionAt("2030-01-01T00:00:00.5+01:00", "observedGeneration: 1"), "9223372036854775807"), allowed},
		{"report on 1500 manifests", reportWork(`resourceStatus: {manifests: [` + numbered(1500, `{resourceMeta: {ordinal: %d}, conditions: `+conditionAt(someTime, "observedGeneration: 1")+`}`) + `]}`), allowed},
		{"report its facts", report(`capacity: {cpu: 8, memory: 1.5Gi, a: 500m, b: "1e3"}, clusterClaims: [` + numbered(90, `{name: c%d, value: `+strings.Repeat("x", 1024)+`}`) + `]`), allowed},
		{"report a condition", reportCondition(conditionAt(someTime)), allowed},
		{"publish its address", a.update(own, `{metadata: {annotations: {agent.open-cluster-management.io/a: b}}, spec: {managedClusterClientConfigs: [{url: "https://api.example.com"}]}}`), allowed},
		{"renew its Lease", a.update(lease, `{spec: {renewTime: "2030-01-01T00:00:00.000000Z"}}`), allowed},
		{"ask for a credential", a.create(a.credentialRequest(s.Cluster)), allowed},

		{"read another's work", a.get(theirWork), lacksRight},
		{"list another's works", a.list(theirWork), lacksRight},
		{"watch another's works", a.watch(theirWork), lacksRight},
		{"list all works", a.list(a.object("ManifestWork", "", "")), lacksRight},
		{"report on another's work", a.patch(theirWork, `{}`, "status"), lacksRight},
		{"read another cluster", a.get(stage.ClusterRef(other)), lacksRight},
		{"list clusters", a.list(own), lacksRight},
		{"renew another's Lease", a.update(a.object("Lease", other, protocol.HeartbeatLease), `{}`), lacksRight},
		{"ask as another cluster", a.create(a.credentialRequest(other)), lacksRight},
		{"file a certificate request", a.create(request), lacksRight},
		{"read a certificate request", a.get(request), lacksRight},
		{"list certificate requests", a.list(request), lacksRight},
		{"list requests for credentials", a.list(a.credentialRequest(protocol.IdentityNamespace)), lacksRight},
		{"read its enrolment", a.get(a.object("ClusterEnrolment", "", s.Cluster)), lacksRight},
		{"list Secrets", a.list(a.object("Secret", s.Cluster, "")), lacksRight},

		{"create a work", a.create(work), lacksRight},
		{"delete a work", a.delete(work), lacksRight},
		{"change a work's spec", a.patch(work, `{spec: {deleteOption: {propagationPolicy: Orphan}}}`), "cannot change a work's spec"},
		{"pass a work off as a replica set's", a.patch(work, `{metadata: {labels: {work.open-cluster-management.io/manifestworkreplicaset: a.b}}}`), "only its own finalizer"},
		{"annotate a work", a.patch(work, `{metadata: {annotations: {a: b}}}`), "only its own finalizer"},
		{"give a work an owner", a.patch(work, `{metadata: {`+owner+`}}`), "only its own finalizer"},
		{"hold a work past its release", a.patch(work, `{metadata: {finalizers: [example.org/held]}}`), "only its own finalizer"},

		{"label itself", a.update(own, `{metadata: {labels: {tier: production}}}`), "cannot set its cluster's labels"},
		{"change its set", a.update(own, `{metadata: {labels: {cluster.open-cluster-management.io/clusterset: production}}}`), "denied request"},
		{"change its recorded key", a.update(own, `{metadata: {annotations: {`+identity.KeyAnnotation+`: x}}}`), "only annotations that start with"},
		{"ask for its workloads' removal", a.update(own, `{metadata: {annotations: {wheelwright.io/deletion: delete}}}`), "only annotations that start with"},
		{"confirm an eviction", a.update(own, `{metadata: {annotations: {wheelwright.io/evict: "1"}}}`), "only annotations that start with"},
		{"drop its finalizers", a.update(own, `{metadata: {finalizers: null}}`), "finalizers or owners"},
		{"taint itself", a.update(own, `{spec: {taints: [{key: a, effect: NoSelect}]}}`), "only managedClusterClientConfigs"},
		{"change its lease's length", a.update(own, `{spec: {leaseDurationSeconds: 9999}}`), "only managedClusterClientConfigs"},
		{"erase that it was accepted", report(`conditions: []`), "only the hub says"},
		{"erase who is enrolled", report(`conditions: [` + accepted + `]`), "only the hub says"},
		{"have a namespace managed", report(`managedNamespaces: [{clusterSet: a, name: b}]`), "only the hub says"},
		{"hide its Lease", a.update(lease, `{metadata: {labels: null}}`), "a heartbeat cannot"},
		{"hold its Lease", a.update(lease, `{metadata: {finalizers: [example.org/held]}}`), "a heartbeat cannot"},
		{"store data in its Lease", a.update(lease, `{spec: {holderIdentity: data}}`), "a heartbeat cannot"},

		// Each of these would end the hub's watch of the whole kind, or every write of the hub's to the object.
		{"report a quantity that cannot be decoded", report(`capacity: {cpu: "1e1.5"}`), "need quantities"},
		{"report a quantity that takes hours to decode", report(`allocatable: {cpu: "1e-999999999"}`), "need quantities"},
		{"report a time in lower case", reportCondition(conditionAt("2030-01-01t00:00:00z")), "needs a time"},
		{"report a time that is written back as null", reportCondition(conditionAt("0001-01-01T00:00:00Z")), "needs a time"},
		{"report a generation that is nearly whole", reportCondition(conditionAt(someTime, "observedGeneration: "+nearlyOne)), "whole number"},
		{"report a work's time in no zone", reportWork(`conditions: ` + conditionAt("2030-01-01T00:00:00+99:99")), "needs a time"},
		{"report a work's generation that is nearly whole", reportWork(`conditions: ` + conditionAt(someTime, "observedGeneration: "+nearlyOne)), "whole numbers"},
		{"report a manifest's time with a tail", reportManifest("0", conditionAt(someTime+"Tail"), "1"), "needs a time"},
		{"report an ordinal beyond int32", reportManifest("2147483648", "[]", "1"), "whole numbers"},
		{"report an ordinal that is nearly whole", reportManifest(nearlyOne, "[]", "1"), "whole numbers"},
		{"report feedback that is nearly whole", reportManifest("0", "[]", nearlyOne), "whole numbers"},
		{"report too many claims", report(`clusterClaims: [` + numbered(501, `{name: c%d, value: x}`) + `]`), "at most 500"},
		{"report too many resources", report(`capacity: {` + numbered(501, `r%d: 1`) + `}`), "at most 500"},
		{"report too many conditions", reportCondition(`[` + numbered(500, `{type: C%d, status: "True", reason: A, message: "", lastTransitionTime: "`+someTime+`"}`) + `]`), "at most 500"},
		{"report too much text", report(`version: {kubernetes: ` + strings.Repeat("x", 100_001) + `}`), "at most 100000 characters"},
		{"fill its annotations", a.update(own, `{metadata: {annotations: {agent.open-cluster-management.io/a: `+strings.Repeat("x", 16_000)+`}}}`), "at most 16000 characters"},
		{"publish as many addresses as a SpokeCore takes", a.update(own, `{spec: {managedClusterClientConfigs: [`+numbered(32, `{url: "https://a%d"}`)+`]}}`), allowed},
		{"publish too many addresses", a.update(own, `{spec: {managedClusterClientConfigs: [`+numbered(33, `{url: "https://a%d"}`)+`]}}`), "32 addresses"},
		{"publish too large a CA", a.update(own, `{spec: {managedClusterClientConfigs: [{url: "https://a", caBundle: `+strings.Repeat("AAAA", 100_001)+`}]}}`), "300 KB"},
	})
}

// tenantOf returns a user who may write all that users write in a namespace, but for the catalogue, and read the Secret "mine".
func tenantOf(s *fixture.Scope) actor {
	t := s.T.(*testing.T)
	s.Create(s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: tenant, namespace: $NS}, rules: [{apiGroups: [""], resources: [secrets], resourceNames: [mine], verbs: [get]},
  {apiGroups: ["*"], verbs: [get, list, create, update, patch, delete], resources: [manifestworks, manifestworkreplicasets, placements, managedclustersetbindings, rollouts,
    applications, rolloutrevisions, componentsubscriptions, kymas, modulereleasemetas, machineregistrations, machineinventories, machineplans, machineenrolments]}]}`))
	s.Create(s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: tenant, namespace: $NS}, roleRef: {kind: Role, name: tenant}, subjects: [{kind: User, name: $NS}]}`))
	a := actor{s, withCertificate(t, s.Namespace)}
	sandbox.Eventually(t, func() error { return a.list(a.object("Placement", s.Namespace, "")) })
	return a
}

func TestWhatANamespacesUserMayDo(t *testing.T) {
	s := hubStage(t)
	a, cluster := tenantOf(s.Scope), fleet.Spokes[0].Name
	const manifests = `workload: {manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: c}}]}`
	subscribe := func(fields string) error {
		return a.create(a.object("ComponentSubscription", s.Namespace, "new", `spec: {component: example.org/a, interval: 1h, `+fields+`}`))
	}
	theirs := s.Create(a.object("ComponentSubscription", s.Namespace, "theirs", `spec: {component: example.org/a, interval: 1h, suspend: true, source: {url: "127.0.0.1:1/a", secretRef: {name: theirs}}}`))
	const source = `source: {url: "127.0.0.1:1/a"}`

	a.hasOnly(cluster)
	a.expect([]attempt{
		{"place works on the bound sets", a.create(s.ReplicaSet("", s.ConfigMap("c", "1"))), allowed},
		{"write a plan for the namespace's machines", a.create(a.object("MachinePlan", s.Namespace, "p", `spec: {selector: {}, plan: {}}`)), allowed},
		{"subscribe with a Secret that they can read", subscribe(`source: {url: "127.0.0.1:1/a", secretRef: {name: mine}}`), allowed},
		{"narrow a colleague's subscription", a.patch(theirs, `{spec: {semver: "<2"}}`), allowed},
		{"give it a Secret that they can read", a.patch(theirs, `{spec: {source: {secretRef: {name: mine}}}}`), allowed},

		{"list a cluster's works", a.list(a.object("ManifestWork", cluster, "")), lacksRight},
		{"write a cluster's work", a.create(a.object("ManifestWork", cluster, "w", `spec: {`+manifests+`}`)), lacksRight},
		{"list clusters", a.list(s.ClusterRef(cluster)), lacksRight},
		{"label a cluster", a.patch(s.ClusterRef(cluster), `{metadata: {labels: {a: b}}}`), lacksRight},
		{"write a cluster's Kyma", a.create(a.object("Kyma", supply.Catalogue, cluster)), lacksRight},
		{"load a kernel module", a.create(a.object("ManagedClusterModule", "", s.Namespace)), lacksRight},
		{"write a status", a.patch(theirs, `{}`, "status"), lacksRight},
		{"bind a set", a.create(s.Binding("default")), "managedclustersets/bind"},
		{"act as a ServiceAccount", a.create(a.object("ManifestWork", s.Namespace, "w", `spec: {`+manifests+`, `+asDeployer+`}`)), "execute-as"},
		{"send a colleague's Secret elsewhere", a.patch(theirs, `{spec: {source: {url: "127.0.0.1:2/a"}}}`), "spec.source.secretRef needs the verb get"},
		{"push with a Secret that they cannot read", subscribe(source + `, destination: {url: "127.0.0.1:1/b", secretRef: {name: theirs}}`), "spec.destination.secretRef needs the verb get"},
		{"use a ServiceAccount's pull secrets", subscribe(source + `, serviceAccountName: default`), "serviceAccountName needs the verb get"},
		{"write the catalogue through a subscription", subscribe(source + `, destination: {url: "127.0.0.1:1/b"}, module: {name: m, channel: regular}, ` + supply.VendorVerifies()), "moduletemplates"},
		{"enrol a machine without a token", a.create(a.object("MachineEnrolment", s.Namespace, "x", `spec: {registration: r, request: x}`)), "only a registration's token"},
	})
}
