package mistakes

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// The subjects that have manifests. Each has a namespace of its own on the clusters, whose name ends so.
const inSet, inWork, inModule, inApp = "set", "work", "module", "app"

var subjects = []string{inSet, inWork, inModule, inApp}

// role is the value of the tenant's label on each cluster.
const role = "store"

// tenant is one team on the fleet. It has a replica set, an Application and a module on every spoke, and a work on the first.
type tenant struct {
	fixture.Stage
	fleet    *sandbox.Sandbox
	spokes   []*fixture.Scope
	module   supply.Module
	random   *rand.Rand
	treasury *treasury

	// pushed is what the hub was last given, and release counts the module's versions.
	pushed  *state
	release int
}

// state is what a tenant has written down. An object that is nil has been deleted.
type state struct {
	binding, placement, set, work, app fixture.Object
	// manifests are by subject, and the other two by cluster.
	manifests             map[string][]fixture.Object
	labels, moduleEntries map[string]string
}

func newTenant(t *testing.T, fleet *sandbox.Sandbox) *tenant {
	first := fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
	team := &tenant{
		Stage: fixture.NewStage(first), fleet: fleet, spokes: []*fixture.Scope{first}, module: supply.NewModule(first, supply.NewRegistry(t)),
		random: rand.New(rand.NewPCG(*seed, 0)), pushed: &state{},
	}
	team.module.Name += "-module"
	for _, spoke := range fleet.Spokes[1:] {
		scope := *first
		scope.Spoke, scope.Cluster = spoke, spoke.Name
		scope.Create(scope.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS}}`))
		team.spokes = append(team.spokes, &scope)
	}
	team.treasury = newTreasury(team.spokes)

	for _, spoke := range team.spokes {
		team.addWhatWasThereBefore(spoke)
	}
	team.correct()
	for at, spoke := range team.spokes {
		team.addUsersOwn(spoke, inSet)
		team.addUsersOwn(spoke, inModule)
		team.addUsersOwn(spoke, inApp)
		if at == 0 {
			team.addUsersOwn(spoke, inWork)
			team.treasury.create(spoke, team.module.Widget("users"))
		}
	}
	return team
}

func (t *tenant) claim(namespace, name string) fixture.Object {
	return t.Object(`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: %s, namespace: %s},
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`, name, namespace)
}

// addWhatWasThereBefore makes the objects that the subjects only label.
func (t *tenant) addWhatWasThereBefore(spoke *fixture.Scope) {
	for _, subject := range subjects {
		t.treasury.create(spoke, t.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS-%s-team}}`, subject))
		t.treasury.create(spoke, t.Object(`{apiVersion: v1, kind: Secret, metadata: {name: %s-tls, namespace: $NS},
  type: kubernetes.io/tls, stringData: {tls.crt: certificate, tls.key: key}}`, subject))
		t.treasury.create(spoke, t.ConfigMap(subject+"-settings", "precious"))
	}
}

// addUsersOwn puts an object into a namespace that a subject has created.
func (t *tenant) addUsersOwn(spoke *fixture.Scope, subject string) {
	notes := t.ConfigMap("notes", "precious")
	notes.SetNamespace(t.Namespace + "-" + subject + "-home")
	t.treasury.create(spoke, notes)
}

// manifestsOf has a namespace that only a claim keeps, one that only a user's object keeps, and labels for what was there before.
func (t *tenant) manifestsOf(subject string) []fixture.Object {
	const label = `labels: {team: shop}`
	own := t.Namespace + "-" + subject
	manifests := []fixture.Object{
		t.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: %s}}`, own),
		t.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: %s-home}}`, own),
		t.claim(own, "data"),
		t.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %s-app, namespace: %s}, data: {value: "1"}}`, subject, own),
		t.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: %s-team, %s}}`, own, label),
		t.Object(`{apiVersion: v1, kind: Secret, metadata: {name: %s-tls, namespace: $NS, %s}}`, subject, label),
		t.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %s-settings, namespace: $NS, %s}}`, subject, label),
	}
	if subject == inWork {
		manifests = append(manifests, t.module.CRD("Widget", "Namespaced", "v1"))
	}
	return manifests
}

func (t *tenant) placement(selector string) fixture.Object {
	return t.Object(`{apiVersion: cluster.open-cluster-management.io/v1beta1, kind: Placement, metadata: {name: stores, namespace: $NS},
  spec: {predicates: [{requiredClusterSelector: {%s}}]}}`, selector)
}

func (t *tenant) correctState() *state {
	s := &state{
		binding:   t.Binding("global"),
		placement: t.placement(`labelSelector: {matchLabels: {$NS: ` + role + `}}`),
		set: t.Object(`{apiVersion: work.open-cluster-management.io/v1alpha1, kind: ManifestWorkReplicaSet, metadata: {name: shop, namespace: $NS},
  spec: {placementRefs: [{name: stores}]}}`),
		work: t.Object(`{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: $NS-shop, namespace: %s}, spec: {}}`,
			t.spokes[0].Cluster),
		app:       t.application(),
		manifests: map[string][]fixture.Object{},
		labels:    map[string]string{}, moduleEntries: map[string]string{},
	}
	for _, subject := range subjects {
		s.manifests[subject] = t.manifestsOf(subject)
	}
	for _, spoke := range t.spokes {
		s.labels[spoke.Cluster] = role
		s.moduleEntries[spoke.Cluster] = t.module.Name
	}
	return s
}

// correct returns once all is as it should be.
func (t *tenant) correct() {
	t.T.Helper()
	right := t.correctState()
	t.push(right)
	t.await(func() error { return cmp.Or(t.hasTakenEffect(right), t.isWhole(right)) })
}

func (t *tenant) awaitEffect(s *state) {
	t.T.Helper()
	t.await(func() error { return t.hasTakenEffect(s) })
}

// await looks at the treasury whenever the check passes, and now and then while it does not.
func (t *tenant) await(check func() error) {
	t.T.Helper()
	const patience, looksApart = 5 * time.Minute, 10
	looks := 0
	sandbox.EventuallyWithin(t.T, patience, func() error {
		looks++
		err := check()
		if err == nil || looks%looksApart == 0 {
			fixture.Check(t.T, t.treasury.audit())
		}
		return err
	})
}

// confirmWithdrawals is the second mistake: to confirm a hold without reading it.
func (t *tenant) confirmWithdrawals() {
	for _, w := range t.withdrawals() {
		if w.Status.ID != "" {
			t.T.Logf("Confirming the withdrawal from %v", w.Status.Held)
			fixture.Must(fixture.Merge(t.T, t.Hub.Cores.WheelwrightV1alpha1().Withdrawals(w.Namespace).Patch, w.Name, `{spec: {confirm: "`+w.Status.ID+`"}}`))(t.T)
		}
	}
}

// withdrawals returns those of the tenant's set, Application and module.
func (t *tenant) withdrawals() []wheelwright.Withdrawal {
	list, err := t.Hub.Cores.WheelwrightV1alpha1().Withdrawals("").List(t.T.Context(), metav1.ListOptions{})
	if apierrors.IsNotFound(err) {
		// The release that -operator names holds none.
		return nil
	}
	fixture.Check(t.T, err)
	return slices.DeleteFunc(list.Items, func(w wheelwright.Withdrawal) bool {
		return w.Namespace != t.Namespace && w.Spec.Subject.Name != t.module.Name
	})
}
