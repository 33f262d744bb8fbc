package integration

import (
	"crypto/x509/pkix"
	"fmt"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	certutil "k8s.io/client-go/util/cert"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func TestWhatAMachineAndItsRegistrationsTokenMayDo(t *testing.T) {
	s := newSite(t)
	inventory, host, agent := s.StartMachine()
	agent.Hold()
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
		{"renew its certificate", m.create(enrolment(ownKey, "")), allowed},

		{"read another's Secret", m.get(m.object("Secret", s.Namespace, "other")), lacksRight},
		{"list Secrets", m.list(secret), lacksRight},
		{"watch Secrets", m.watch(secret), lacksRight},
		{"read another's inventory", m.get(other), lacksRight},
		{"read plans", m.list(s.Ref(planKind, "p")), lacksRight},
		{"list works", m.list(m.object("ManifestWork", fleet.Spokes[0].Name, "")), lacksRight},
		{"label itself", m.patch(inventory, `{metadata: {labels: {a: b}}}`), lacksRight},
		{"renew another's Lease", m.patch(m.object("Lease", s.Namespace, machineid.Lease("other")), `{}`), lacksRight},
		{"accept a restore", m.update(secret, `{metadata: {annotations: {wheelwright.io/accept-restore: "1"}}}`), "cannot change labels"},
		{"delete its Secret", m.delete(secret), lacksRight},
		{"change its plan", m.update(secret, `{stringData: {plan: "{ }"}}`), "cannot change its plan"},
		{"freeze its Secret", m.update(secret, `{immutable: true}`), "cannot change its plan"},
		{"disown its Secret", m.update(secret, `{metadata: {ownerReferences: null}}`), "cannot change labels"},
		{"hide its Lease", m.patch(lease, `{metadata: {labels: null}}`), "a heartbeat cannot"},
		{"renew its Lease in the year 10000", m.patch(lease, `{spec: {renewTime: "9999-12-31T23:00:00.000000-12:00"}}`), "needs a renewTime"},
		{"enrol another", m.create(enrolment("x", "registration: r")), "only a registration's token"},
		{"renew another's certificate", m.create(enrolment(otherKey, "")), "only a machine can renew"},
	})

	token.hasOnly("default")
	token.hasOnly(s.Namespace, "machineenrolments create,get")
	token.expect([]attempt{
		{"enrol", token.create(enrolment("x", "registration: r")), allowed},

		{"read a Secret", token.get(secret), lacksRight},
		{"read an inventory", token.get(inventory), lacksRight},
		{"list requests", token.list(enrolment("x", "")), lacksRight},
		{"use another registration", token.create(enrolment("x", "registration: other")), "only a registration's token"},
		{"renew a certificate", token.create(enrolment(otherKey, "")), "only a machine can renew"},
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

	t.Log("Removing the key revokes it")
	s.Patch(inventory, `{spec: {agentKey: null}}`)
	sandbox.Eventually(t, func() error { return fixture.Same("whether it is refused", apierrors.IsForbidden(m.get(secret)), true) })
}
