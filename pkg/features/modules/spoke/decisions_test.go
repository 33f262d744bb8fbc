package spoke

import (
	"io/fs"
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestWhichObjectsAreTheUsersOwn(t *testing.T) {
	widget := func(name string) api.Object {
		return api.Object{GroupVersionKind: metav1.GroupVersionKind{Group: "example.org", Version: "v2", Kind: "Widget"}, Namespace: "ns", Name: name}
	}
	ownedBy := func(name, owner string, controller bool) instance {
		return instance{Object: widget(name), owners: []metav1.OwnerReference{{APIVersion: "example.org/v1", Kind: "Widget", Name: owner, Controller: &controller}}}
	}
	inOldVersion := widget("default")
	inOldVersion.Version = "v1"
	var got []string
	for _, user := range ownedByUsers([]instance{
		{Object: widget("default")}, ownedBy("operand", "default", true), ownedBy("operand-child", "operand", true), ownedBy("attached", "default", false),
		{Object: widget("users")}, ownedBy("users-child", "users", true), ownedBy("foreign", "unknown", true),
		ownedBy("egg", "hen", true), ownedBy("hen", "egg", true),
	}, []api.Object{inOldVersion}) {
		got = append(got, user.Name)
	}
	if want := []string{"attached", "users", "foreign", "egg", "hen"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestInventoryKnowsAnObjectInAnyVersion(t *testing.T) {
	documents, err := rawmanifest.Parse([]byte(`
{apiVersion: example.org/v2, kind: Widget, metadata: {name: kept}}
---
{apiVersion: example.org/v2, kind: Widget, metadata: {name: kept, namespace: default}, spec: last}
---
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.example.org},
  spec: {group: example.org, scope: Namespaced, names: {kind: Widget, plural: widgets}, versions: [{name: v2, served: true}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	wanted := newPayload(payloadSource{}, documents).Wanted(func(kind schema.GroupVersionKind) (apply.Mapping, error) {
		if kind.Kind == "Widget" {
			return apply.Mapping{}, &apply.UnknownKindError{Kind: kind}
		}
		return apply.Mapping{Resource: "customresourcedefinitions"}, nil
	}, apply.Owner{})
	old := func(name string) api.Object {
		return api.Object{GroupVersionKind: metav1.GroupVersionKind{Group: "example.org", Version: "v1", Kind: "Widget"}, Resource: "widgets", Namespace: "default", Name: name}
	}
	kept := old("kept")
	kept.UID, kept.Origin = "one", wheelwright.OriginAdopted
	listed, unwanted := intendedInventory(wanted, []api.Object{kept, old("dropped")})
	if listed[1].UID != kept.UID || listed[1].Origin != kept.Origin {
		t.Errorf("the object has lost its origin: %v", listed[1])
	}
	if len(listed) != 2 || listed[1].Version != "v2" || !slices.Equal(unwanted, []api.Object{old("dropped")}) || wanted[1].Load().Object["spec"] != "last" {
		t.Errorf("listed %v, unwanted %v", listed, unwanted)
	}
}

func TestAStoredPayloadOpensWhole(t *testing.T) {
	data, err := fs.ReadFile(compat.Folder(t, "formats"), "module-payload")
	compat.Check(t, err)
	stored, err := decodePayload(data)
	compat.Check(t, err)
	compat.Same(t, "the payload", string(stored.encode()), string(data))
	documents, err := rawmanifest.Unpack(stored.file, stored.Source.Type)
	compat.Check(t, err)
	compat.Same(t, "the number of objects", len(documents), 1)
}
