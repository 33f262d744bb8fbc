package hub

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	rbacinformers "k8s.io/client-go/informers/rbac/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// A grant is a RoleBinding that gives the controller one feature's rights in one namespace, for as long as that namespace has
// an object of the feature. The controller can create neither such a binding nor, without one, such an object.

// grantedFor has the kinds whose objects call for each grant. A grant's ClusterRole is in manifests/hub/*/clusterrole-grant-*.yaml.
var grantedFor = map[string][]schema.GroupVersionResource{
	"applications": {wheelwright.SchemeGroupVersion.WithResource("applications")},
	"components":   {deliveryv1alpha1.SchemeGroupVersion.WithResource("componentsubscriptions")},
	"notifiers":    {wheelwright.SchemeGroupVersion.WithResource("notifiers")},
	"machines": {
		elemental.SchemeGroupVersion.WithResource("machineinventories"),
		elemental.SchemeGroupVersion.WithResource("machineregistrations"),
		wheelwright.SchemeGroupVersion.WithResource("machineplans"),
	},
}

// grantListTimeout bounds the wait for the first list of a grant's kinds.
const grantListTimeout = 30 * time.Second

// neededGrants names the grants of the features that run.
func neededGrants(core *nucleusv1.HubCore, idle []string) []string {
	names := []string{"notifiers"}
	for _, feature := range features(core) {
		if feature.enabled && !slices.Contains(idle, feature.name) && grantedFor[feature.name] != nil {
			names = append(names, feature.name)
		}
	}
	return names
}

// grantKeeper keeps the grants. Its queue's keys are NAMESPACE/GRANT.
type grantKeeper struct {
	metadata metadata.Interface
	queue    server.Queue
	informer caches.Informer[*rbacv1.RoleBinding]
	bindings *store.Keeper[*rbacv1.RoleBinding]

	// mutex guards the rest, and is held throughout a sync.
	mutex sync.Mutex
	// controller names the ServiceAccount. It is empty until a HubCore has been read, and until then nothing is changed.
	controller string
	// users has an entry for each grant that is needed.
	users map[string]*grantUsers
	// isSweepDue holds from a change of the two fields above until every key has been looked at.
	isSweepDue bool
}

func newGrantKeeper(runtime *server.Runtime, client metadata.Interface) *grantKeeper {
	k := &grantKeeper{metadata: client, queue: runtime.NewQueue("Grant"), users: map[string]*grantUsers{}}
	areGrants := func(options *metav1.ListOptions) {
		options.LabelSelector = protocol.OursSelector + "," + protocol.GrantLabel
	}
	k.informer = caches.Of[*rbacv1.RoleBinding](rbacinformers.NewFilteredRoleBindingInformer(runtime.Kube, "", 0, nil, areGrants))
	caches.DropManagedFields(k.informer)
	copyBody := func(from, to *rbacv1.RoleBinding) {
		to.RoleRef = from.RoleRef
		to.Subjects = from.Subjects
	}
	changed := func(binding metav1.Object) { k.queue.Add(grantKeyOf(binding)) }
	k.bindings = store.NewKeeper("RoleBinding", k.informer, runtime.Kube.RbacV1().RoleBindings, copyBody, changed)
	return k
}

func grantKeyOf(binding metav1.Object) string {
	return binding.GetNamespace() + "/" + binding.GetLabels()[protocol.GrantLabel]
}

func (k *grantKeeper) run(ctx context.Context) {
	go k.informer.RunWithContext(ctx)
	k.queue.Await(k.informer)
	k.queue.Run(ctx, 1, k.sync)
}

// follow keeps the named grants for a controller from now on, and takes all others away. The namespaces that need one
// already have it on return, so that an upgrade gives the controller its new rights before it takes the old ones.
func (k *grantKeeper) follow(ctx context.Context, controller string, needed []string) error {
	keys, err := k.watchUsers(ctx, controller, needed)
	for _, key := range keys {
		// One namespace's quota or policy must not hold up the hub's installation. The queue logs the error.
		if k.sync(ctx, key) != nil {
			k.queue.Add(key)
		}
	}
	return err
}

// watchUsers starts and stops informers, and returns the keys that this concerns.
func (k *grantKeeper) watchUsers(ctx context.Context, controller string, needed []string) (keys []string, _ error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.isSweepDue = k.isSweepDue || k.controller != controller
	for name, users := range k.users {
		if !slices.Contains(needed, name) {
			users.stop()
			delete(k.users, name)
			k.isSweepDue = true
		}
	}
	for _, name := range needed {
		if k.users[name] == nil {
			k.users[name] = watchGrantUsers(ctx, k.metadata, grantedFor[name], func(namespace string) { k.queue.Add(namespace + "/" + name) })
			k.isSweepDue = true
		}
	}
	k.controller = controller

	listing, cancel := context.WithTimeout(ctx, grantListTimeout)
	defer cancel()
	for name, users := range k.users {
		if !users.hasSynced() && !cache.WaitForCacheSync(listing.Done(), users.hasSynced, k.informer.HasSynced) {
			return nil, fmt.Errorf("cannot tell which namespaces use %s; run `operator init` again, which renews the operator's rights", name)
		}
	}
	if !k.isSweepDue {
		return nil, nil
	}
	k.isSweepDue = false
	return k.allKeys(), nil
}

// allKeys returns the keys of the grants that exist, and of those that are called for.
func (k *grantKeeper) allKeys() (keys []string) {
	for _, binding := range k.informer.List() {
		keys = append(keys, grantKeyOf(binding))
	}
	for name, users := range k.users {
		for _, namespace := range users.namespaces() {
			keys = append(keys, namespace+"/"+name)
		}
	}
	return keys
}

func (k *grantKeeper) sync(ctx context.Context, key string) error {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.controller == "" {
		return nil
	}
	namespace, name, _ := strings.Cut(key, "/")
	binding := grantBinding(k.controller, namespace, name)
	users := k.users[name]
	if users != nil && users.areIn(namespace) {
		return k.give(ctx, binding)
	}
	if !k.bindings.Has(binding) {
		return nil
	}
	if users != nil {
		// A cache that lists again can miss an object altogether, so its going may wake nobody.
		if isUsed, err := k.isUsedLive(ctx, namespace, name); isUsed || err != nil {
			k.queue.AddAfter(key, grantListTimeout)
			return err
		}
	}
	return k.bindings.Remove(ctx, caches.KeyOf(binding))
}

func (k *grantKeeper) give(ctx context.Context, binding *rbacv1.RoleBinding) error {
	isNew := !k.bindings.Has(binding)
	err := k.bindings.Ensure(ctx, binding)
	// A namespace that is being deleted takes no new binding. The controller needs none to remove its finalizers.
	if apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
		return nil
	}
	if err == nil && isNew {
		klog.InfoS("Granted the controller a feature's rights in a namespace", "roleBinding", klog.KObj(binding))
	}
	return err
}

func (k *grantKeeper) isUsedLive(ctx context.Context, namespace, name string) (bool, error) {
	for _, resource := range grantedFor[name] {
		list, err := k.metadata.Resource(resource).Namespace(namespace).List(ctx, metav1.ListOptions{Limit: 1})
		if err != nil && !apierrors.IsNotFound(err) {
			return false, fmt.Errorf("cannot tell whether namespace %s has %s: %w", namespace, resource.Resource, err)
		}
		if err == nil && len(list.Items) > 0 {
			return true, nil
		}
	}
	return false, nil
}

// removeAll returns nil once no grant is left.
func (k *grantKeeper) removeAll(ctx context.Context, controller string) error {
	if !cache.WaitForCacheSync(ctx.Done(), k.informer.HasSynced) {
		return ctx.Err()
	}
	_, err := k.watchUsers(ctx, controller, nil)
	for _, binding := range k.informer.List() {
		err = errors.Join(err, k.sync(ctx, grantKeyOf(binding)))
	}
	return err
}

// grantBinding has the name of its ClusterRole.
func grantBinding(controller, namespace, name string) *rbacv1.RoleBinding {
	role := "wheelwright:" + controller + ":grant:" + name
	return &rbacv1.RoleBinding{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: namespace,
			Name:      role,
			Labels:    labels.Merge(protocol.OursLabels(), labels.Set{protocol.GrantLabel: name}),
		},
		RoleRef:  rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: role},
		Subjects: []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: protocol.HubNamespace, Name: controller}},
	}
}
