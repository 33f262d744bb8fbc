package integration

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1informers "k8s.io/client-go/informers/core/v1"
	rbacinformers "k8s.io/client-go/informers/rbac/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// The informers of these tests never run, so whatever a store knows, it knows from its own writes.

func TestStoreReadsItsOwnWritesAndLosesToOthers(t *testing.T) {
	t.Parallel()
	s := fixture.NewScope(t, fleet.Hub, fleet.Hub)
	ctx, client := t.Context(), s.Hub.Kube.CoreV1()
	informer := corev1informers.NewServiceInformer(s.Hub.Kube, "", 0, nil)
	services := store.New(store.NewOverlay(informer, func(*corev1.Service) {}), client.Services)
	key := s.Namespace + "/a"
	created := fixture.Must(client.Services(s.Namespace).Create(ctx, &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: "a"}, Spec: corev1.ServiceSpec{Type: corev1.ServiceTypeExternalName, ExternalName: "a.example"},
	}, metav1.CreateOptions{}))(t)

	unchanged := fixture.Must(services.UpdateStatus(ctx, created, created.DeepCopy()))(t)
	fixture.Equal(t, "whether an equal status is written", unchanged != created || services.Get(key) != nil, false)

	changed := created.DeepCopy()
	condition.Writer{Conditions: &changed.Status.Conditions}.Set("Tested", true, "Tested", "")
	written := fixture.Must(services.UpdateStatus(ctx, created, changed))(t)
	fixture.Equal(t, "the conditions that are read back", len(services.Get(key).Status.Conditions), 1)

	fixture.Must(client.Services(s.Namespace).Patch(ctx, "a", types.MergePatchType, []byte(`{"metadata": {"labels": {"a": "b"}}}`), metav1.PatchOptions{}))(t)
	_, err := services.AddFinalizer(ctx, written, "example.com/test")
	fixture.Equal(t, "whether a write on an old revision conflicts", apierrors.IsConflict(err), true)
	fixture.Equal(t, "whether the store's own write outlasts a conflict", services.Get(key) == written, true)

	_, err = services.InvalidatingOnError().AddFinalizer(ctx, written, "example.com/test")
	fixture.Equal(t, "whether a store that invalidates has dropped it", err != nil && services.Get(key) == nil, true)
}

func TestKeeperTakesOverOnlyWhatItMay(t *testing.T) {
	t.Parallel()
	s := fixture.NewScope(t, fleet.Hub, fleet.Hub)
	ctx, rbac := t.Context(), s.Hub.Kube.RbacV1()
	client := rbac.RoleBindings(s.Namespace)
	copyRole := func(from, to *rbacv1.RoleBinding) { to.RoleRef = from.RoleRef }
	informer := rbacinformers.NewRoleBindingInformer(s.Hub.Kube, "", 0, nil)
	keeper := store.NewKeeper("RoleBinding", informer, rbac.RoleBindings, copyRole, func(metav1.Object) {})
	binding := func(role string) *rbacv1.RoleBinding {
		return &rbacv1.RoleBinding{
			ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: "b"}, RoleRef: rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: role},
		}
	}
	liveRole := func() string { return fixture.Must(client.Get(ctx, "b", metav1.GetOptions{}))(t).RoleRef.Name }
	fixture.Must(client.Create(ctx, binding("theirs"), metav1.CreateOptions{}))(t)

	owned := binding("ours")
	owned.OwnerReferences = []metav1.OwnerReference{{APIVersion: "v1", Kind: "ConfigMap", Name: "owner", UID: "1", Controller: new(true)}}
	fixture.Fails(t, keeper.Ensure(ctx, owned), "RoleBinding b belongs to someone else")
	fixture.Equal(t, "the role after a refusal", liveRole(), "theirs")

	fixture.Check(t, keeper.Ensure(ctx, binding("ours")))
	fixture.Equal(t, "the role, which cannot be changed in place", liveRole(), "ours")

	fixture.Check(t, keeper.Remove(ctx, s.Namespace+"/b"))
	_, err := client.Get(ctx, "b", metav1.GetOptions{})
	fixture.Equal(t, "whether it is gone", apierrors.IsNotFound(err), true)
}
