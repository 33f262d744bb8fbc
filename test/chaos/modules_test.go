package chaos

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kyma "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

const moduleName = "greeter"

// modules is the feature of a vendor's signed releases, which a subscription copies and the spokes' Kymas list or drop.
type modules struct {
	*fleet
	source             *components.Repository
	release, published int
	// frozen holds further releases back.
	frozen bool
}

func newModules(f *fleet) *modules {
	return &modules{fleet: f, source: f.vendor.At("vendor")}
}

func (m *modules) version() string { return fmt.Sprint("1.0.", m.release) }

func (m *modules) advance() {
	if !m.frozen {
		m.release++
	}
}

func (m *modules) change() {
	fixture.Pick(m.changes, m.advance, func() { m.members.toggle(moduleName) })()
}

func (m *modules) act(ctx context.Context) error {
	if m.published == m.release {
		return nil
	}
	return m.publish(ctx, "small")
}

// publish pushes and signs the present release, with a payload beside the module's objects.
func (m *modules) publish(ctx context.Context, payload string) error {
	var objects []fixture.Object
	for _, object := range objectsAt(moduleName, m.release) {
		objects = append(objects, m.site.Object("%s", manifestsOf(object)))
	}
	id, text := components.ID{Name: supply.Greeter, Version: m.version()}, supply.YAML(m.t, objects...)
	resources := supply.Resources(supply.Resource("raw-manifest", supply.Local(text)), supply.Resource("payload", supply.Local(payload)))
	m.vendor.PutVersion("vendor", id, supply.Descriptor(id, resources), text, payload)
	graph, err := supply.Resolve(ctx, m.source, id, new(oci.Progress))
	if err == nil {
		err = graph.Sign(ctx, components.Signing{Signer: signature.Signer{Name: supply.SignatureName, Key: supply.VendorKey()}})
	}
	if err == nil {
		m.published = m.release
	}
	return err
}

func (m *modules) declare() []fixture.Object {
	objects := []fixture.Object{
		m.site.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: %s}}`, supply.Catalogue),
		m.site.Object(`{apiVersion: delivery.ocm.software/v1alpha1, kind: ComponentSubscription, metadata: {name: %[1]s, namespace: %s},
  spec: {component: %s, interval: 3s, source: {url: "http://%s/vendor"}, destination: {url: "http://%s/mirror"}, %s, module: {name: %[1]s, channel: regular}}}`,
			moduleName, supply.Catalogue, supply.Greeter, m.vendor.Host, m.mirror.Host, supply.VendorVerifies()),
	}
	for _, spoke := range m.Spokes {
		listed := ""
		if m.members.has(spoke.Name, moduleName) {
			listed = "{name: " + moduleName + "}"
		}
		objects = append(objects, m.site.Object(`{apiVersion: operator.kyma-project.io/v1beta2, kind: Kyma, metadata: {name: %s, namespace: %s}, spec: {modules: [%s]}}`, spoke.Name, supply.Catalogue, listed))
	}
	return objects
}

func (m *modules) wants(spoke string) wishes {
	if !m.members.has(spoke, moduleName) {
		return nil
	}
	wanted := wishesFor(objectsAt(moduleName, m.release)...)
	wanted["Manifest "+moduleName] = ""
	return wanted
}

// isCurrent reports whether a work's manifest is the module as it is wanted on a spoke.
func (m *modules) isCurrent(spoke, manifest string) bool {
	return strings.Contains(manifest, `"version":"`+m.version()+`"`) && strings.Contains(manifest, `"removal"`) != m.members.has(spoke, moduleName)
}

func (m *modules) converged(ctx context.Context) error {
	subscription, err := m.Hub.Cores.DeliveryV1alpha1().ComponentSubscriptions(supply.Catalogue).Get(ctx, moduleName, metav1.GetOptions{})
	if err != nil {
		return err
	}
	failure := cmp.Or(fixture.HasCondition(subscription.Status.Conditions, "Ready", "True"), fixture.Same("the copied version", subscription.Status.LastAppliedVersion, m.version()))
	for _, spoke := range m.Spokes {
		live, err := m.Hub.Cores.KymaV1beta2().Kymas(supply.Catalogue).Get(ctx, spoke.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		var got, want []string
		for _, row := range live.Status.Modules {
			got = append(got, row.Version+" "+string(row.State))
		}
		if m.members.has(spoke.Name, moduleName) {
			want = []string{m.version() + " " + string(kyma.StateReady)}
		}
		if err := fixture.Same("the modules of "+spoke.Name, got, want); err != nil {
			return fmt.Errorf("%w: %+v", err, live.Status.Modules)
		}
	}
	return failure
}
