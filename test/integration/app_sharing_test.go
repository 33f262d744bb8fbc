package integration

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func TestACopiedSecretIsSharedAndItsRotationIsNoUpgrade(t *testing.T) {
	a := supply.NewApplication(shared(t), "a")
	b, copied := a.Named("b"), coreObject(a.Scope, "Secret", "token")
	valuesSecret(a.Stage, "token", "first")
	a.Install(supply.Chart(supply.Files{
		"release.yaml": releaseTemplate, "password.yaml": passwordTemplate, "migrate.yaml": hookJob("migrate", "pre-upgrade", 0, ""),
	}), "secrets: [{name: token}]")
	b.Install(supply.Chart(supply.Files{"b.yaml": configMapTemplate("b", "")}), "secrets: [{name: token}]")
	fixture.Equal(t, "the release that the copy names", a.Live(copied).GetAnnotations()["meta.helm.sh/release-name"], "")
	stays, password := a.Guard(copied), passwordOf(a.Scope)
	b.Remove()

	a.Stage.Patch(copied, `{stringData: {rotated: "yes"}}`)
	a.AwaitField(copied, "data.rotated", "eWVz")
	a.AwaitReady("True", "revision 1")
	fixture.Equal(t, "the password", passwordOf(a.Scope), password)
	a.Absent(jobOf(a.Scope, "migrate", ""))
	stays()
}

func TestAChartsCRDNeverUndoesAnothers(t *testing.T) {
	a := supply.NewApplication(shared(t), "a")
	b := a.Named("b")
	crdWith := func(fields ...string) fixture.Object {
		return a.Object(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: gears.$NS.example.com},
  spec: {group: $NS.example.com, scope: Namespaced, names: {plural: gears, kind: Gear}, versions: [{name: v1, served: true, storage: true,
    schema: {openAPIV3Schema: {type: object, properties: {%s: {type: string}}}}}]}}`, strings.Join(fields, ": {type: string}, "))
	}
	install := func(application supply.Application, fields ...string) {
		application.Install(supply.Chart(nil).With("crds/gears.yaml", supply.YAML(t, crdWith(fields...))), "")
	}
	has := func(fields ...string) func() error {
		return func() error {
			const path = "spec.versions"
			return fixture.Same("the CRD", fixture.Field(a.Live(crdWith("any")), path), fixture.Field(crdWith(fields...), path))
		}
	}
	a.Create(crdWith("size", "colour"))
	install(a, "size")
	fixture.Check(t, has("size", "colour")())

	t.Log("A CRD that loses nothing is taken up, and from then on follows its chart.")
	install(a, "size", "colour", "weight")
	fixture.Check(t, has("size", "colour", "weight")())
	install(a, "size", "weight")
	fixture.Check(t, has("size", "weight")())

	t.Log("A second chart waits until the first is gone.")
	install(b, "size", "weight", "speed")
	fixture.Check(t, has("size", "weight")())
	a.Remove()
	sandbox.Eventually(t, has("size", "weight", "speed"))
}

func TestAReleaseIsHandedToATeam(t *testing.T) {
	old := supply.NewApplication(shared(t), "shop")
	teams := *old.Scope
	teams.Namespace += "-team"
	team := supply.NewApplication(&teams, "shop")
	chart := supply.Chart(supply.Files{"password.yaml": passwordTemplate, "farewell.yaml": hookJob("farewell", "pre-delete", 0, "")})
	old.Install(chart, "")
	password, survivors := passwordOf(old.Scope), old.Guard(coreObject(old.Scope, "Secret", "password"))
	team.Ship(chart, fmt.Sprint("confined: true, namespace: ", old.Namespace))
	team.AwaitReady("False/Waiting", "Delete one of the two")
	old.Remove()
	team.AwaitReady("True")
	survivors()
	fixture.Equal(t, "the password", passwordOf(old.Scope), password)
	old.Absent(jobOf(old.Scope, "farewell", ""))
}
