package hub

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	credentialissuer "github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/invitation"
)

// In these tables, the agent "a" has the key that repeats that letter, and so has "b".
func agentNamed(name string) wheelwright.EnrolledAgent {
	return wheelwright.EnrolledAgent{Name: name, Key: "sha256:" + strings.Repeat(name, 64)}
}

// These are a ManagedCluster's fields.
const (
	isOpen     = `spec: {hubAcceptsClient: true}`
	hasJoined  = `status: {conditions: [{type: HubAcceptedManagedCluster}, {type: Enrolled, reason: AgentEnrolled}]}`
	isMember   = isOpen + "," + hasJoined
	isDeleted  = `metadata: {deletionTimestamp: "2030-01-01T00:00:00Z"}, ` + isMember
	isEarlier  = isOpen + `, status: {conditions: [{type: HubAcceptedManagedCluster}]}`
	hasKnownOf = `metadata: {name: edge, annotations: {` + identity.KeyAnnotation + `: "sha256:%s"}}, `
)

var (
	earlierWithKeyA = fmt.Sprintf(hasKnownOf, strings.Repeat("a", 64)) + isEarlier

	enrolledA = &wheelwright.ClusterEnrolmentSpec{Agent: agentNamed("a")}
	servedA   = &wheelwright.ClusterEnrolmentSpec{Agent: agentNamed("a"), Site: "here"}
	revokedA  = &wheelwright.ClusterEnrolmentSpec{Revoked: []wheelwright.EnrolledAgent{agentNamed("a")}}
	replacedA = &wheelwright.ClusterEnrolmentSpec{Agent: agentNamed("b"), Revoked: revokedA.Revoked}
)

func standing(t *testing.T, fields string, spec *wheelwright.ClusterEnrolmentSpec) (*clusterv1.ManagedCluster, identity.Enrolment) {
	cluster := &clusterv1.ManagedCluster{}
	if err := yaml.UnmarshalStrict([]byte("{"+fields+"}"), cluster); err != nil {
		t.Fatal(err)
	}
	cluster.Name = "edge"
	cluster.CreationTimestamp = metav1.Unix(100, 0)
	var record *wheelwright.ClusterEnrolment
	if spec != nil {
		record = &wheelwright.ClusterEnrolment{Spec: *spec}
	}
	return cluster, identity.EnrolmentOf(cluster, record)
}

func asks(agent, user string) applicant {
	csr := &certificatesv1.CertificateSigningRequest{ObjectMeta: metav1.ObjectMeta{Name: agent}}
	csr.Spec.Username = user
	return applicant{Request: identity.Request{CertificateSigningRequest: csr, Agent: identity.Agent{Cluster: "edge", Name: agent}, Key: agentNamed(agent).Key}}
}

func (a applicant) answered(answer certificatesv1.RequestConditionType, at int64) applicant {
	a.Status.Conditions = []certificatesv1.CertificateSigningRequestCondition{{Type: answer, Status: corev1.ConditionTrue, LastUpdateTime: metav1.Unix(at, 0)}}
	return a
}

func (a applicant) approvedAt(at int64) applicant {
	return a.answered(certificatesv1.CertificateApproved, at)
}

func invited(agent string, terms invitation.Terms, usedBy string) applicant {
	one := asks(agent, "bound")
	one.invitation = &invitation.Invitation{Terms: terms}
	if usedBy != "" {
		one.invitation.UsedBy = invitation.Use("edge", agentNamed(usedBy).Key)
	}
	return one
}

func (p approvalPlan) String() string {
	var steps []string
	add := func(isTaken bool, step string) {
		if isTaken {
			steps = append(steps, step)
		}
	}
	add(p.spend != nil, "spend")
	if p.enrol != nil {
		add(true, "enrol "+p.enrol.Agent.Name)
	}
	add(p.accept, "accept")
	add(len(p.labels) > 0, "label "+p.labels.String())
	add(p.joins != nil, "join")
	add(p.renewals != nil, "renew")
	add(p.conflicts != nil, "conflict")
	for _, denied := range p.denials {
		add(true, denied.reason)
	}
	return strings.Join(steps, ", ")
}

func TestApprovalPlan(t *testing.T) {
	const agentA = "system:open-cluster-management:edge:a"
	once := invitation.Terms{SingleUse: true}
	replacing := invitation.Terms{Cluster: "edge", SingleUse: true, Accept: true, Replaces: true}
	ordinary := invitation.Terms{Cluster: "edge", SingleUse: true, Accept: true}
	labelling := invitation.Terms{Labels: labels.Set{"tier": "gold", "zone": "a"}, Accept: true}
	const bronze = `metadata: {labels: {tier: bronze}}`
	for name, c := range map[string]struct {
		cluster    string
		record     *wheelwright.ClusterEnrolmentSpec
		applicants []applicant
		confirms   bool
		want       string
	}{
		"a trusted user's new cluster":      {applicants: []applicant{asks("a", "trusted"), asks("b", "trusted")}, want: "enrol a"},
		"once it is enrolled":               {record: enrolledA, applicants: []applicant{asks("a", "trusted"), asks("b", "trusted")}, want: "accept, conflict"},
		"once it is accepted":               {cluster: isOpen, record: enrolledA, applicants: []applicant{asks("a", "trusted")}, want: "join"},
		"another user's":                    {applicants: []applicant{asks("a", "stranger")}},
		"a name that joined before records": {cluster: isEarlier, applicants: []applicant{asks("a", "trusted")}, want: "conflict"},
		"its known key":                     {cluster: earlierWithKeyA, applicants: []applicant{asks("a", "stranger")}, want: "enrol a"},
		"its known key, where one confirms": {cluster: earlierWithKeyA, applicants: []applicant{asks("a", "stranger")}, confirms: true},
		"a known key whose site is known":   {cluster: isMember, record: servedA, applicants: []applicant{asks("a", "stranger")}},
		"the same with a trusted token":     {cluster: isMember, record: servedA, applicants: []applicant{asks("a", "trusted")}, confirms: true},
		"a denied cluster":                  {cluster: hasJoined, record: enrolledA, applicants: []applicant{asks("a", "trusted")}},
		"a renewal":                         {cluster: isMember, record: enrolledA, applicants: []applicant{asks("a", agentA)}, want: "renew"},
		"a denied cluster's renewal":        {cluster: hasJoined, record: enrolledA, applicants: []applicant{asks("a", agentA)}},

		"a person's approval":                  {applicants: []applicant{asks("a", "stranger").approvedAt(100)}, want: "enrol a"},
		"one for an earlier cluster":           {applicants: []applicant{asks("a", "stranger").approvedAt(99)}},
		"a later one for another agent":        {cluster: isMember, record: servedA, applicants: []applicant{asks("a", "u").approvedAt(100), asks("b", "u").approvedAt(100)}, want: "enrol b"},
		"an earlier one for another agent":     {cluster: isMember, record: servedA, applicants: []applicant{asks("a", "u").approvedAt(101), asks("b", "u").approvedAt(100)}},
		"a revoked agent's approval":           {cluster: isMember, record: revokedA, applicants: []applicant{asks("a", "u").approvedAt(200)}},
		"a revoked agent's request":            {cluster: isMember, record: revokedA, applicants: []applicant{asks("a", "trusted")}, want: "Revoked"},
		"a revoked agent's renewal":            {cluster: isMember, record: replacedA, applicants: []applicant{asks("a", agentA)}, want: "Revoked"},
		"a revoked name, with a plain token":   {cluster: isMember, record: revokedA, applicants: []applicant{asks("b", "trusted")}, want: "conflict"},
		"with a token that accepts any name":   {cluster: isMember, record: revokedA, applicants: []applicant{invited("b", labelling, "")}, want: "conflict"},
		"with an ordinary token for that name": {cluster: isMember, record: revokedA, applicants: []applicant{invited("b", ordinary, "b")}, want: "conflict"},
		"with the token that replaces":         {cluster: isMember, record: revokedA, applicants: []applicant{invited("b", replacing, "b")}, want: "enrol b"},
		"which undoes a denial":                {cluster: hasJoined, record: replacedA, applicants: []applicant{invited("b", replacing, "b")}, want: "accept"},
		"and does not displace a living agent": {cluster: isMember, record: servedA, applicants: []applicant{invited("b", replacing, "b")}, want: "conflict"},

		"a single-use token's first use":  {applicants: []applicant{invited("a", once, "")}, want: "spend"},
		"which still needs a person":      {applicants: []applicant{invited("a", once, "a")}},
		"its second use":                  {applicants: []applicant{invited("b", once, "a")}, want: "TokenSpent"},
		"a token's labels":                {cluster: bronze, record: enrolledA, applicants: []applicant{invited("a", labelling, "")}, want: "accept, label tier=gold,zone=a"},
		"those of another's spent token":  {cluster: isOpen, record: enrolledA, applicants: []applicant{invited("a", invitation.Terms{SingleUse: true, Labels: labelling.Labels}, "b")}, want: "TokenSpent"},
		"on a cluster that is accepted":   {cluster: bronze + "," + isOpen, record: enrolledA, applicants: []applicant{invited("a", labelling, "")}, want: "label zone=a, join"},
		"after the agent's first request": {cluster: isMember, record: servedA, applicants: []applicant{invited("a", labelling, "").approvedAt(100)}},
	} {
		cluster, enrolment := standing(t, c.cluster, c.record)
		options := Options{AutoApproveUsers: []string{"trusted"}, ConfirmReturns: c.confirms}
		if got := (approvalInput{cluster: cluster, enrolment: enrolment, applicants: c.applicants, options: options}).plan().String(); got != c.want {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}

func TestWhoGetsACredential(t *testing.T) {
	const admitted, joinToken, recoveryToken, ownCredential = "admitted", protocol.InvitationNamespace, protocol.IdentityNamespace, "edge"
	for name, c := range map[string]struct {
		cluster, agent, with, site string
		record                     *wheelwright.ClusterEnrolmentSpec
		applicants                 []applicant
		confirms, isConfirmed      bool
		want                       string
	}{
		"a stranger":                      {with: joinToken, want: "UnknownKey"},
		"one that has asked":              {with: joinToken, applicants: []applicant{asks("a", "u")}, want: "AwaitingAcceptance"},
		"one that is denied":              {with: joinToken, applicants: []applicant{asks("a", "u").answered(certificatesv1.CertificateDenied, 100)}, want: "Refused"},
		"approved, not accepted":          {with: joinToken, record: enrolledA, want: "AwaitingAcceptance"},
		"a first credential":              {cluster: isMember, record: enrolledA, with: joinToken, confirms: true, want: admitted},
		"a renewal":                       {cluster: isMember, record: servedA, with: ownCredential, confirms: true, want: admitted},
		"a return":                        {cluster: isMember, record: servedA, with: recoveryToken, want: admitted},
		"one to be confirmed":             {cluster: isMember, record: servedA, with: recoveryToken, confirms: true, want: "ReturnUnconfirmed"},
		"even with a join token":          {cluster: isMember, record: servedA, with: joinToken, confirms: true, want: "ReturnUnconfirmed"},
		"one that is confirmed":           {cluster: isMember, record: servedA, with: recoveryToken, confirms: true, isConfirmed: true, want: admitted},
		"from another site":               {cluster: isMember, record: servedA, with: ownCredential, site: "there", want: "OtherSite"},
		"confirmed there":                 {cluster: isMember, record: servedA, with: recoveryToken, site: "there", isConfirmed: true, want: admitted},
		"a denied cluster":                {cluster: hasJoined, record: servedA, with: recoveryToken, want: "Refused"},
		"a revoked agent":                 {cluster: isMember, record: revokedA, with: recoveryToken, isConfirmed: true, want: "Revoked"},
		"another key":                     {cluster: isMember, record: servedA, agent: "b", with: ownCredential, want: "UnknownKey"},
		"an earlier cluster's record":     {cluster: isMember, record: &wheelwright.ClusterEnrolmentSpec{Agent: agentNamed("a"), ClusterUID: "earlier"}, with: recoveryToken, want: "UnknownKey"},
		"a cluster that is being deleted": {cluster: isDeleted, record: servedA, with: recoveryToken, want: admitted},
		"a stranger meanwhile":            {cluster: isDeleted, record: servedA, agent: "b", with: joinToken, want: "Refused"},
		"a record that is gone":           {cluster: isMember, with: ownCredential, want: "UnknownKey"},

		"an earlier release's agent":          {cluster: earlierWithKeyA, with: ownCredential, confirms: true, want: admitted},
		"whose key is not known":              {cluster: isEarlier, with: ownCredential, want: admitted},
		"whose key is not the known one":      {cluster: earlierWithKeyA, agent: "b", with: ownCredential, want: "OtherSite"},
		"a stranger with that cluster's name": {cluster: isEarlier, with: joinToken, want: "UnknownKey"},
	} {
		cluster, enrolment := standing(t, c.cluster, c.record)
		request := &wheelwright.CredentialRequest{ObjectMeta: metav1.ObjectMeta{Namespace: c.with}, Spec: wheelwright.CredentialRequestSpec{Site: cmp.Or(c.site, "here")}}
		if c.isConfirmed {
			request.Status.Conditions = []metav1.Condition{{Type: wheelwright.ConditionConfirmed, Status: metav1.ConditionTrue}}
		}
		verdict, isAdmitted := admissionInput{
			request: credentialissuer.Request{CredentialRequest: request, ConfirmsReturns: c.confirms},
			agent:   agentNamed(cmp.Or(c.agent, "a")), cluster: cluster, enrolment: enrolment, applicants: c.applicants,
		}.decide()
		if isAdmitted {
			verdict.Reason = admitted
		}
		if verdict.Reason != c.want {
			t.Errorf("%s: %q, want %q", name, verdict.Reason, c.want)
		}
	}
}
