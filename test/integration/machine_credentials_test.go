package integration

import (
	"cmp"
	"crypto/x509/pkix"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	certutil "k8s.io/client-go/util/cert"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/site"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func TestWhatAMachineAndItsRegistrationsTokenMayDo(t *testing.T) {
	s := newSite(t)
	inventory, host, agent := s.StartMachine()
	agent.Hold()
	m := checkMachineBoundaries(t, s, inventory, host)

	t.Log("Removing the key ends its rights")
	s.Patch(inventory, `{spec: {agentKey: null}}`)
	sandbox.Eventually(t, func() error {
		return fixture.Same("whether it is refused", apierrors.IsForbidden(m.get(inventory)), true)
	})
}

// checkMachineBoundaries is the same for a certificate and for a token. It takes what StartMachine has made, and returns the machine.
func checkMachineBoundaries(t *testing.T, s *site.Site, inventory fixture.Object, host *site.Host) actor {
	ownKey, otherKey := fixture.Field(s.Live(inventory), "spec.agentKey"), strings.Repeat("b", 40)
	other := s.Put(inventoryKind, "other", "", `agentKey: %s`, otherKey)
	s.Put(registrationKind, "other", "", "")
	s.Secret("other")
	m, token := actor{s.Scope, machineClient(t, host)}, actor{s.Scope, as(t, s.Hub, &clientcmdapi.AuthInfo{Token: s.Invite("r")[3]})}
	secret, lease := m.object("Secret", s.Namespace, "m"), m.object("Lease", s.Namespace, machineid.Lease("m"))
	enrolment := func(name, spec string, fields ...string) fixture.Object {
		return m.object("MachineEnrolment", s.Namespace, name, append(fields, `spec: {request: x, `+spec+`}`)...)
	}

	m.hasOnly("default")
	m.hasOnly(s.Namespace, "secrets=m get,list,update,watch", "machineinventories=m get", "leases="+lease.GetName()+" patch", "machineenrolments create", "machineenrolments="+ownKey+" get")
	m.expect([]attempt{
		{"read its inventory", m.get(inventory), allowed},
		{"report", m.update(secret, `{stringData: {success-count: "7"}}`), allowed},
		{"renew its Lease", m.patch(lease, `{spec: {renewTime: "2030-01-01T00:00:00.000000Z", leaseDurationSeconds: 5}}`), allowed},
		{"renew its credential", m.create(enrolment(ownKey, "")), allowed},

		{"read another's Secret", m.get(m.object("Secret", s.Namespace, "other")), lacksRight},
		{"list Secrets", m.list(secret), lacksRight},
		{"watch Secrets", m.watch(secret), lacksRight},
		{"read another's inventory", m.get(other), lacksRight},
		{"read plans", m.list(s.Ref(planKind, "p")), lacksRight},
		{"list works", m.list(m.object("ManifestWork", "spoke-1", "")), lacksRight},
		{"label itself", m.patch(inventory, `{metadata: {labels: {a: b}}}`), lacksRight},
		{"renew another's Lease", m.patch(m.object("Lease", s.Namespace, machineid.Lease("other")), `{}`), lacksRight},
		{"accept a restore", m.update(secret, `{metadata: {annotations: {wheelwright.io/accept-restore: "1"}}}`), "cannot change labels"},
		{"delete its Secret", m.delete(secret), lacksRight},
		{"change its plan", m.update(secret, `{stringData: {plan: "{ }"}}`), "cannot change its plan"},
		{"freeze its Secret", m.update(secret, `{immutable: true}`), "cannot change its plan"},
		{"disown its Secret", m.update(secret, `{metadata: {ownerReferences: null}}`), "cannot change labels"},
		{"hide its Lease", m.patch(lease, `{metadata: {labels: null}}`), "a heartbeat cannot"},
		{"renew its Lease in the year 10000", m.patch(lease, `{spec: {renewTime: "9999-12-31T23:00:00.000000-12:00"}}`), "needs a renewTime"},
		{"replace a machine", m.create(enrolment("x", "replacement: x")), "only a replacement's token"},
		{"enrol another", m.create(enrolment("x", "registration: r")), "only a registration's token"},
		{"renew another's credential", m.create(enrolment(otherKey, "")), "only a machine can renew"},
	})

	token.hasOnly("default")
	token.hasOnly(s.Namespace, "machineenrolments create,get")
	token.expect([]attempt{
		{"enrol", token.create(enrolment("x", "registration: r")), allowed},

		{"read a Secret", token.get(secret), lacksRight},
		{"read an inventory", token.get(inventory), lacksRight},
		{"list requests", token.list(enrolment("x", "")), lacksRight},
		{"use another registration", token.create(enrolment("x", "registration: other")), "only a registration's token"},
		{"replace a machine", token.create(enrolment("x", "replacement: x")), "only a replacement's token"},
		{"replace as it enrols", token.create(enrolment("x", "registration: r, replacement: x")), "cannot name both"},
		{"renew a credential", token.create(enrolment(otherKey, "")), "only a machine can renew"},
		{"take a renewal's name", token.create(enrolment(otherKey, "registration: r")), "only a machine can renew"},
		{"make its request last", token.create(enrolment("x", "registration: r", `metadata: {finalizers: [example.org/held]}`)), "cannot have finalizers"},
	})
	fixture.Fails(t, token.create(enrolment("x", `registration: r, facts: {`+numbered(1025, "f%d: x")+`}`)), "at most 1024")
	fixture.Fails(t, token.create(enrolment("x", `registration: r, facts: {a: `+strings.Repeat("x", 257)+`}`)), "256")
	fixture.Fails(t, token.create(m.object("MachineEnrolment", s.Namespace, "x", `spec: {registration: r, request: `+strings.Repeat("x", 8193)+`}`)), "8192")

	t.Log("The hub signs no name but a key's own")
	request := fixture.Must(certutil.MakeCSR(supply.VendorKey(), &pkix.Name{CommonName: "admin", Organization: []string{"system:masters"}}, nil, nil))(t)
	greedy := m.object("MachineEnrolment", s.Namespace, "greedy", fmt.Sprintf(`spec: {registration: r, request: %q}`, request))
	fixture.Must(fixture.Resource(token.client, greedy).Create(t.Context(), greedy, metav1.CreateOptions{}))(t)
	s.Await(greedy, machineReady, "False/Refused", "more than its own key's name")

	t.Log("A recovery token can only ask for a credential")
	recovery := actor{s.Scope, as(t, s.Hub, &clientcmdapi.AuthInfo{Token: host.Read("recovery-token")})}
	recovery.hasOnly(s.Namespace)
	recovery.hasOnly(protocol.IdentityNamespace, "credentialrequests create,get")
	return m
}

// putLoggingPlan adds a word and the name of the host's folder to the file "log", on each run.
func putLoggingPlan(s *site.Site, word string) fixture.Object {
	return s.PutPlan("p", `rollout: {type: All}, plan: {instructions: [%s]}`,
		site.Shell("log", `echo `+word+` $(echo $CATTLE_AGENT_EXECUTION_PWD | sed "s|$DIR/||; s|/.*||") >>log`))
}

func awaitLog(t *testing.T, agent *sandbox.Process, parts ...string) (log string) {
	t.Helper()
	sandbox.Eventually(t, func() error {
		log = agent.Log()
		return fixture.Mentions(log, parts...)
	})
	return log
}

// awaitOther waits for a file in the agent's folder to have another content than before, and returns that.
func awaitOther(t *testing.T, host *site.Host, file, before string) (content string) {
	t.Helper()
	sandbox.Eventually(t, func() error {
		content = host.Read(file)
		return fixture.Same("whether "+file+" is new", content != "" && content != before, true)
	})
	return content
}

func awaitNoAccounts(t *testing.T, s *site.Site, fingerprint string) {
	t.Helper()
	for _, name := range []string{"machine." + fingerprint, "recovery.machine." + fingerprint} {
		s.AwaitAbsent(s.Object(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: %s, namespace: %s}}`, name, protocol.IdentityNamespace))
	}
}

func TestMachineReturnsAfterItsCertificateHasExpired(t *testing.T) {
	s := newSite(t)
	machine, host, agent := s.StartMachine()
	s.Delete(s.Ref(registrationKind, "r"))

	t.Log("A machine of an earlier release gets a recovery token by itself")
	agent.Hold()
	fixture.Check(t, os.Remove(filepath.Join(host.Folder, "recovery-token")))
	agent.Resume()
	awaitOther(t, host, "recovery-token", "")

	t.Log("It comes back with nobody's help")
	agent.Hold()
	expired := host.ExpireCertificate()
	p := putLoggingPlan(s, "one")
	agent.Resume()
	s.Await(p, machineReady, "True/Applied")
	awaitOther(t, host, "client.crt", expired)

	t.Log("On other hardware it waits for a person, who must name the request")
	agent.Hold()
	host.ExpireCertificate()
	hash := fixture.Field(s.Live(machine), "spec.machineHash")
	s.WriteFile("m/sys/class/dmi/id/product_uuid", "2\n")
	putLoggingPlan(s, "two")
	agent.Resume()
	command := regexp.MustCompile(`operator (accept \S+ --request \w+)`).FindStringSubmatch(awaitLog(t, agent, "OtherSite"))[1]
	output, err := operator(t, s.Hub, "accept", "machine/"+s.Key("m"))
	fixture.Fails(t, err, "nothing to accept")
	fixture.Check(t, fixture.Mentions(output, "another host"))
	s.AwaitFile("log", "one m\n")
	s.Operator(strings.Fields(command)...)
	s.AwaitFile("log", "one m\ntwo m\n")
	fixture.Equal(t, "whether the inventory has the old host's hash", fixture.Field(s.Live(machine), "spec.machineHash") == hash, false)
}

func TestMachineBehindAProxyThatEndsTLSUsesTokens(t *testing.T) {
	s := newSite(t)
	machine, moved, agent := s.StartMachine()
	proxy := fixture.Must(s.Hub.NewTLSProxy())(t)
	host := s.NewHost("far", "far", "2")
	host.Start(s.Invite("r", "--hub", proxy.URL, "--hub-ca-file", proxy.CAFile)...)
	s.Await(s.Ref(inventoryKind, "far"), machineReady, "True")
	fixture.Equal(t, "its certificate", host.Read("client.crt"), "")

	t.Log("A running agent changes to tokens when its certificate stops reaching the hub")
	agent.Hold()
	route := regexp.MustCompile(`(?s)certificate-authority-data: .*server: \S+`)
	moved.Write("kubeconfig", route.ReplaceAllString(moved.Read("kubeconfig"), route.FindString(host.Read("kubeconfig"))))
	p := putLoggingPlan(s, "one")
	agent.Resume()
	s.Await(p, machineReady, "True/Applied", "2 of 2")
	awaitOther(t, moved, "token", "")
	fixture.Check(t, actor{s.Scope, machineClient(t, moved)}.get(machine))
}

func TestRevokedMachineIsReplacedUnderItsName(t *testing.T) {
	s := newSite(t)
	machine, stolen, agent := s.StartMachine()
	ref := "machine/" + s.Key("m")
	s.Patch(machine, `{metadata: {labels: {site: north}, annotations: {note: kept}}}`)
	s.Await(putLoggingPlan(s, "one"), machineReady, "True/Applied")
	agent.Hold()
	before, thief := s.Live(machine), actor{s.Scope, machineClient(t, stolen)}
	oldKey, secret := fixture.Field(before, "spec.agentKey"), thief.object("Secret", s.Namespace, "m")
	fixture.Check(t, thief.get(secret))

	t.Log("A name must fit one thing")
	namesake := s.Put(inventoryKind, fleet.Spokes[0].Name, "", "")
	fixture.Fails(t, second(operator(t, s.Hub, "revoke", namesake.GetName(), "-n", s.Namespace)), "ambiguous", "cluster/"+namesake.GetName())
	fixture.Fails(t, second(operator(t, s.Hub, "revoke", "machine/"+s.Key(namesake.GetName()))), "nothing to revoke")
	fixture.Fails(t, second(operator(t, s.Hub, "revoke", "machine/"+s.Key("none"))), "has no machine/")
	s.Delete(namesake)

	t.Log("The rights are gone when the command returns, and no plan is sent to the machine or waits for it")
	s.Write("m", "filler", "x", plan.SequenceKey, "900", plan.ReporterKey, "", plan.HeldPlanKey, plan.Checksum(s.Secret("m").Data[plan.Key]))
	s.Operator("revoke", "m", "-n", s.Namespace)
	thief.expect([]attempt{{"read its plan", thief.get(secret), lacksRight}})
	awaitNoAccounts(t, s, oldKey)
	for _, command := range [][]string{{"status"}, {"get", "machines", "-o", "json"}, {"why", ref}} {
		output, _ := operator(t, s.Hub, append(command, "-n", s.Namespace)...)
		fixture.Check(t, fixture.Mentions(output, "revoked", "--replace"))
	}
	p := putLoggingPlan(s, "two")
	s.Await(p, machineReady, "False/NoMachines")
	fixture.Check(t, fixture.Mentions(string(s.Secret("m").Data[plan.Key]), "echo one"))

	t.Log("Neither the key nor a registration's token gets the inventory back")
	fixture.Fails(t, actor{s.Scope, s.Hub}.patch(machine, `{spec: {agentKey: "`+oldKey+`"}}`), "a revoked key")
	copied, successor := s.NewHost("copied", "m", "1"), s.NewHost("successor", "m", "2")
	copied.Write("client.key", stolen.Read("client.key"))
	for _, host := range []*site.Host{copied, successor} {
		fixture.Fails(t, second(host.Install(s.Invite("r")...)), "is revoked", "operator revoke "+ref+" --replace")
	}

	t.Log("The latest command gives it to exactly one host, which runs the plan")
	withdrawn, flags := s.Replace("m"), s.Replace("m")
	fixture.Fails(t, second(successor.Install(withdrawn...)), "revoked again")
	token := actor{s.Scope, as(t, s.Hub, &clientcmdapi.AuthInfo{Token: flags[3]})}
	enrolment := func(spec string) fixture.Object {
		return token.object("MachineEnrolment", s.Namespace, "x", `spec: {request: x, `+spec+`}`)
	}
	token.hasOnly(s.Namespace, "machineenrolments create,get")
	token.expect([]attempt{
		{"add a machine", token.create(enrolment("registration: r")), "only a registration's token"},
		{"replace another", token.create(enrolment("replacement: other")), "only a replacement's token"},
	})
	fixture.Must(successor.Install(flags...))(t)
	fixture.Must(successor.Install(flags...))(t)
	fixture.Fails(t, second(s.NewHost("late", "late", "3").Install(flags...)), "taken over MachineInventory m already")
	s.Await(machine, elemental.ConditionConnected, "False/NoHeartbeatYet")
	successorsAgent := successor.Start()
	s.Await(p, machineReady, "True/Applied")
	s.AwaitKey("m", plan.ReporterKey, fixture.Field(s.Live(machine), "spec.agentKey"))
	s.AwaitFile("log", "one m\ntwo successor\n")
	fixture.Equal(t, "what is left of the old host's own key", s.Secret("m").Data["filler"], nil)
	after := s.Live(machine)
	fixture.Equal(t, "the inventory's identity", []any{after.GetUID(), after.GetLabels(), after.GetAnnotations()},
		[]any{before.GetUID(), before.GetLabels(), before.GetAnnotations()})
	thief.expect([]attempt{{"read its successor's plan", thief.get(secret), lacksRight}})

	t.Log("A host that is found again gets a new key, and runs the same plan from scratch")
	successorsAgent.Hold()
	lostKey := successor.Read("client.key")
	fixture.Must(successor.Install(s.Replace("m")...))(t)
	awaitOther(t, successor, "client.key", lostKey)
	successorsAgent.Resume()
	s.AwaitFile("log", "one m\ntwo successor\ntwo successor\n")
	s.Await(machine, machineReady, "True")

	t.Log("A revoked machine is deleted without a reset")
	s.Patch(machine, `{metadata: {annotations: {`+elemental.ResettableAnnotation+`: "true"}}}`)
	s.Operator("revoke", ref)
	s.Delete(machine)
	s.AwaitAbsent(machine)
}

func TestMachinesOnAHubWithoutCertificates(t *testing.T) {
	t.Parallel()
	own := ownSandboxWith(t, sandbox.Options{HubWithoutCertificates: true})
	fixture.Check(t, own.Init(t.Context(), "--confirm-returns"))
	s := site.New(t, own)
	machine, host, agent := s.StartMachine()
	agent.Hold()
	checkMachineBoundaries(t, s, machine, host)
	shiftToken := func(by time.Duration) string {
		token := fixture.Must(s.Hub.ShiftToken(host.Read("token"), by))(t)
		host.Write("token", token)
		return token
	}

	t.Log("A token that is past half of its life is renewed")
	aged := shiftToken(-40 * time.Minute)
	agent.Resume()
	awaitOther(t, host, "token", aged)
	s.Await(putLoggingPlan(s, "one"), machineReady, "True/Applied")

	t.Log("An expired one is replaced once a person has confirmed that")
	agent.Hold()
	expired := shiftToken(-48 * time.Hour)
	putLoggingPlan(s, "two")
	agent.Resume()
	s.Await(machine, "ConfirmationNeeded", "True/ReturnUnconfirmed", "operator accept machine/"+s.Key("m"))
	fixture.Check(t, fixture.Mentions(s.Operator("status", "-o", "json"), `"state": "unconfirmed"`))
	fixture.Equal(t, "whether it has a new token", host.Read("token") != expired, false)
	for uuid, refusal := range map[string]string{"1": "confirm each return", "2": "on another host"} {
		copied := s.NewHost("copy-"+uuid, "m", uuid)
		copied.Write("client.key", host.Read("client.key"))
		fixture.Fails(t, second(copied.Install(s.Invite("r")...)), refusal, "kubectl patch")
	}
	s.Operator("accept", "machine/m", "-n", s.Namespace, "--wait")
	s.AwaitFile("log", "one m\ntwo m\n")
	sandbox.Eventually(t, func() error { return fixture.Mentions(s.Operator("status", "-o", "json"), `"state": "applied"`) })

	t.Log("Both tokens of a revoked machine end, and another host takes over")
	oldKey, thief := fixture.Field(s.Live(machine), "spec.agentKey"), actor{s.Scope, machineClient(t, host)}
	flags := s.Replace("m")
	refusal := thief.get(machine)
	fixture.Equal(t, "whether the token is refused", apierrors.IsForbidden(refusal) || apierrors.IsUnauthorized(refusal), true)
	successor := s.NewHost("successor", "other", "2")
	successorsAgent := successor.Start(flags...)
	s.AwaitFile("log", "one m\ntwo m\ntwo successor\n")
	awaitNoAccounts(t, s, oldKey)
	awaitLog(t, agent, "refuses both")

	t.Log("A hub without machines leaves no identity behind, even of one that went while its controller was down")
	agent.Hold()
	successorsAgent.Hold()
	own.Process("hub-controller").Hold()
	for _, inventory := range []fixture.Object{machine, s.Ref(inventoryKind, "other")} {
		s.Patch(inventory, `{metadata: {finalizers: null}}`)
		s.Delete(inventory)
	}
	core := s.Object(`{apiVersion: nucleus.open-cluster-management.io/v1, kind: HubCore, metadata: {name: hub}}`)
	s.Delete(core)
	s.AwaitAbsent(core)
	sandbox.Eventually(t, func() error {
		left, err := kubectl(t, s.Hub, "", "get", "serviceaccounts,secrets", "-n", protocol.IdentityNamespace, "-o", "name")
		return cmp.Or(err, fixture.Same("what is left", left, "serviceaccount/default\n"))
	})
}
