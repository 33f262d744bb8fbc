package e2e

import (
	"context"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// newModule returns one whose catalogue is removed with the test.
func (f *fleet) newModule(t *testing.T) supply.Module {
	m := supply.NewModule(fixture.NewScope(t, f.hub, f.spoke), nil)
	t.Cleanup(func() {
		ctx := context.Background()
		fixture.Check(t, f.spoke.Kube.CoreV1().Namespaces().Delete(ctx, m.Namespace, metav1.DeleteOptions{}))
		fixture.Check(t, f.hub.Kube.CoreV1().Namespaces().Delete(ctx, supply.Catalogue, metav1.DeleteOptions{}))
		sandbox.Eventually(t, func() error {
			return fixture.Gone(f.hub.Kube.CoreV1().Namespaces().Get(ctx, supply.Catalogue, metav1.GetOptions{}))
		})
	})
	return m
}

func catalogueOf(m supply.Module) supply.Subscription {
	return supply.Subscription{Scope: &fixture.Scope{T: m.T, Hub: m.Hub, Spoke: m.Hub, Namespace: supply.Catalogue}}.Sibling()
}

// subscribe brings the vendor's releases into the module's channel regular.
func subscribe(m supply.Module) supply.Subscription {
	return catalogueOf(m).Subscribe(`source: {url: "http://%s/%s/vendor"}, destination: {url: "http://%[1]s/%[2]s/mirror"}, module: {name: %[2]s, channel: regular}, %[3]s`,
		*podRegistryFlag, m.Name, supply.VendorVerifies())
}

func (f *fleet) vendorsModuleRuns(t *testing.T) {
	m := f.newModule(t)
	// The name leads nowhere, so the pod runs only if it is pointed at the private copy.
	operator := m.Deployment("operator", "vendor.invalid/idle:1", 1)
	crd, old, users := m.CRD("Widget", "Namespaced", "v1"), m.ConfigMap("old", "1"), m.Widget("users")
	release := func(version, flags string, objects ...fixture.Object) {
		componentInPod(catalogueOf(m), []string{"module.yaml", supply.YAML(t, objects...), "default.yaml", supply.YAML(t, m.Widget("default"))},
			"push http://%s/%s/vendor %s:%s --module module.yaml --file default-cr=default.yaml --image operator=http://%s %s",
			*podRegistryFlag, m.Name, supply.Greeter, version, strings.Replace(f.idleImage, *registryFlag, *podRegistryFlag, 1), flags)
	}
	running := func() []string { return containers(pods(t, f.spoke, m.Namespace, "")) }

	t.Log("Install")
	release("1.0.0", supply.Signed, operator, crd, old)
	s := subscribe(m)
	m.List("")
	m.Await(kymav1beta2.StateReady, "1.0.0")
	first := running()
	fixture.Equal(t, "the number of containers", len(first), 1)
	fixture.Check(t, fixture.Mentions(pods(t, f.spoke, m.Namespace, "")[0].Spec.Containers[0].Image, *podRegistryFlag+"/"+m.Name+"/mirror/", "@sha256:"))
	intact := m.Guard(operator, crd, m.Widget("default"))

	t.Log("Upgrade, with pruning")
	release("1.1.0", supply.Signed, m.Deployment("operator", "vendor.invalid/idle:1", 2), crd)
	s.CheckNow()
	m.Await(kymav1beta2.StateReady, "1.1.0")
	both := running()
	fixture.Equal(t, "whether a second container has joined the first", len(both) == 2 && slices.Contains(both, first[0]), true)
	m.Absent(old)

	t.Log("An unsigned release and a downgrade change nothing")
	release("1.2.0", "", old)
	s.CheckNow().Await(deliveryv1alpha1.ConditionReady, "False/VerificationFailed")
	m.List("version: 1.0.0")
	m.Await(kymav1beta2.StateWarning, "1.1.0", "downgrade")

	t.Log("A removal is blocked, and then finishes")
	m.Create(users)
	fixture.Check(t, m.Unlist())
	m.Await(kymav1beta2.StateDeleting, "1.1.0", "Widget "+m.Namespace+"/users")
	intact()
	fixture.Equal(t, "the containers", running(), both)
	m.Delete(users)
	m.AwaitGone()
	m.Absent(operator, crd, m.Manifest())
	sandbox.Eventually(t, func() error { return fixture.Same("the number of pods", len(pods(t, f.spoke, m.Namespace, "")), 0) })
}

func (f *fleet) largeModuleIsInstalled(t *testing.T) {
	m := f.newModule(t)
	objects := m.Bulk()
	desk := supply.NewDesk(t)
	desk.Write("module.yaml", supply.YAML(t, objects...))
	fixture.Must(desk.Run("operator", "component push %s/%s/vendor %s:1.0.0 --module module.yaml %s", *registryFlag, m.Name, supply.Greeter, supply.Signed))(t)
	subscribe(m)
	m.List("")
	m.Await(kymav1beta2.StateReady, "1.0.0", "500 objects")
	m.Tamper(objects[len(objects)-1])
	fixture.Check(t, m.Unlist())
	m.AwaitGone()
	m.Absent(objects[1], objects[len(objects)-1])
}
