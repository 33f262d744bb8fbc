package supply

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilrand "k8s.io/apimachinery/pkg/util/rand"
	"sigs.k8s.io/yaml"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// Catalogue is the namespace whose Kymas count on a hub with default settings.
const Catalogue = nucleusv1.DefaultModuleNamespace

// Module is one test's module, named after its scope's namespace, on the scope's spoke. It owns one entry
// of the spoke's Kyma, so that tests can share that.
type Module struct {
	*fixture.Scope
	Name     string
	Registry *Registry
}

// NewModule makes the catalogue's namespace, and nothing in it yet.
func NewModule(s *fixture.Scope, registry *Registry) Module {
	s.T.Helper()
	_, err := s.Hub.Kube.CoreV1().Namespaces().Create(s.T.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: Catalogue}}, metav1.CreateOptions{})
	if !apierrors.IsAlreadyExists(err) {
		fixture.Check(s.T, err)
	}
	return Module{Scope: s, Name: s.Namespace, Registry: registry}
}

// Sibling is another module of the same scope.
func (m Module) Sibling(suffix string) Module {
	m.Name += "-" + suffix
	return m
}

// Component names a version's component.
func (m Module) Component(version string) components.ID {
	return components.ID{Name: "example.org/" + m.Name, Version: version}
}

// YAML joins objects as a module's file does.
func YAML(t testing.TB, objects ...fixture.Object) string {
	var text strings.Builder
	for _, object := range objects {
		text.WriteString("---\n" + string(fixture.Must(yaml.Marshal(object))(t)))
	}
	return text.String()
}

// Push writes a version's component below the path vendor, and returns its descriptor.
func (m Module) Push(version string, objects ...fixture.Object) string {
	m.T.Helper()
	text := YAML(m.T, objects...)
	descriptor := Descriptor(m.Component(version), Resources(Resource("raw-manifest", Local(text))),
		fmt.Sprintf(`repositoryContexts: [{type: OCIRegistry, baseUrl: %q, subPath: vendor}]`, m.Registry.Host))
	m.Registry.PutVersion("vendor", m.Component(version), descriptor, text)
	return descriptor
}

// Put applies an object of a module kind to the catalogue, from its fields in YAML's flow style.
func (m Module) Put(kind, name, metadata, spec string) {
	m.T.Helper()
	m.put(m.Name, kind, name, metadata, spec)
}

func (m Module) put(manager, kind, name, metadata, spec string) {
	m.T.Helper()
	fixture.Check(m.T, m.tryPut(manager, kind, name, metadata, spec))
}

func (m Module) tryPut(manager, kind, name, metadata, spec string) error {
	object := m.Object(`{apiVersion: operator.kyma-project.io/v1beta2, kind: %s, metadata: {name: %s, namespace: %s, %s}, spec: {%s}}`, kind, name, Catalogue, metadata, spec)
	_, err := fixture.Resource(m.Hub, object).Apply(m.T.Context(), name, object, metav1.ApplyOptions{FieldManager: manager, Force: true})
	return err
}

// Publish pushes a version, and makes its template with more fields of the spec.
func (m Module) Publish(version, fields string, objects ...fixture.Object) {
	m.T.Helper()
	m.Put("ModuleTemplate", m.Name+"-"+version, "", fmt.Sprintf("moduleName: %s, version: %s, descriptor: %s, %s", m.Name, version, m.Push(version, objects...), fields))
}

// Release gives the channel regular a version.
func (m Module) Release(version string) {
	m.T.Helper()
	m.Put("ModuleReleaseMeta", m.Name, "", fmt.Sprintf("moduleName: %s, channels: [{channel: regular, version: %s}]", m.Name, version))
}

// List puts the module into the spoke's Kyma, with more fields of its entry.
func (m Module) List(fields string) {
	m.T.Helper()
	m.put(m.Name+"-entry", "Kyma", m.Cluster, "", fmt.Sprintf("modules: [{name: %s, %s}]", m.Name, fields))
}

// Unlist takes it out again.
func (m Module) Unlist() error {
	return m.tryPut(m.Name+"-entry", "Kyma", m.Cluster, "", "modules: []")
}

// UntilKyma waits for a status about the Kyma's present spec that passes a check.
func (m Module) UntilKyma(check func(kymav1beta2.KymaStatus) error) (status kymav1beta2.KymaStatus) {
	m.T.Helper()
	sandbox.Eventually(m.T, func() error {
		kyma, err := m.Hub.Cores.KymaV1beta2().Kymas(Catalogue).Get(m.T.Context(), m.Cluster, metav1.GetOptions{})
		if err != nil {
			return err
		}
		status = kyma.Status
		return cmp.Or(check(status), fixture.Same("the observed generation", status.ObservedGeneration, kyma.Generation))
	})
	return status
}

func (m Module) row(status kymav1beta2.KymaStatus) (row kymav1beta2.ModuleStatus) {
	if at := slices.IndexFunc(status.Modules, func(row kymav1beta2.ModuleStatus) bool { return row.Name == m.Name }); at >= 0 {
		row = status.Modules[at]
	}
	return row
}

// Await waits until the module's status has the state and version, and its message the parts.
func (m Module) Await(state kymav1beta2.State, version string, parts ...string) kymav1beta2.ModuleStatus {
	m.T.Helper()
	return m.row(m.UntilKyma(func(status kymav1beta2.KymaStatus) error {
		row := m.row(status)
		if row.State != state || row.Version != version {
			return fmt.Errorf("module %s is %s at %q, want %s at %q: %s", m.Name, row.State, row.Version, state, version, row.Message)
		}
		return fixture.Mentions(row.Message, parts...)
	}))
}

// AwaitGone waits until the Kyma's status no longer has the module.
func (m Module) AwaitGone() {
	m.T.Helper()
	m.Await("", "")
}

// Work is the one that carries the module.
func (m Module) Work() fixture.Work {
	return fixture.Work{Scope: m.Scope, Name: "kyma-module-" + m.Name}
}

// Manifest names the module's on the spoke.
func (m Module) Manifest() fixture.Object {
	return m.Object(`{apiVersion: operator.kyma-project.io/v1beta2, kind: Manifest, metadata: {name: %s}}`, m.Name)
}

// CRD defines a kind, in the scope's own API group, that serves these versions and stores the first.
func (m Module) CRD(kind, scope string, versions ...string) fixture.Object {
	var served []string
	for at, version := range versions {
		served = append(served, fmt.Sprintf(`{name: %s, served: true, storage: %t, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}`, version, at == 0))
	}
	return m.Object(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[1]ss.$NS.example.org},
  spec: {group: $NS.example.org, scope: %[3]s, names: {kind: %[2]s, plural: %[1]ss}, versions: [%[4]s]}}`, strings.ToLower(kind), kind, scope, strings.Join(served, ", "))
}

// Widget is an object of the kind of that name.
func (m Module) Widget(name string) fixture.Object {
	return m.Object(`{apiVersion: $NS.example.org/v1, kind: Widget, metadata: {name: %s, namespace: $NS}, spec: {size: small}}`, name)
}

// Bulk returns 500 objects of 5 MB: 10 CRDs, an object of each, and ConfigMaps.
func (m Module) Bulk() (objects []fixture.Object) {
	const kinds, total, valueSize = 10, 500, 10_500
	for i := range kinds {
		kind := fmt.Sprintf("Bulk%dItem", i)
		objects = append(objects, m.Object(`{apiVersion: $NS.example.org/v1, kind: %s, metadata: {name: first, namespace: $NS}}`, kind), m.CRD(kind, "Namespaced", "v1"))
	}
	for len(objects) < total {
		objects = append(objects, m.ConfigMap(fmt.Sprintf("bulk-%d", len(objects)), utilrand.String(valueSize)))
	}
	return objects
}

// On is the same module on another cluster.
func (m Module) On(cluster string) Module {
	scope := *m.Scope
	scope.Cluster, m.Scope = cluster, &scope
	return m
}

// ReleaseRef names its ModuleReleaseMeta.
func (m Module) ReleaseRef() fixture.Object {
	return m.Object(`{apiVersion: operator.kyma-project.io/v1beta2, kind: ModuleReleaseMeta, metadata: {name: %s, namespace: %s}}`, m.Name, Catalogue)
}
