package executor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

const (
	podSecurityLabel = "pod-security.kubernetes.io/enforce"
	// podSecurityLevel forbids what would let a pod take over its node.
	podSecurityLevel = "baseline"
	// grantTimeout is how long a new RoleBinding may take to reach the API server's authorizer.
	grantTimeout = 10 * time.Second
)

// reservedPrefixes begin the namespaces of Kubernetes, of OpenShift and of the agents.
var reservedPrefixes = []string{"kube-", "openshift-", protocol.DefaultAgentNamespace}

// IsConfined reports whether the executor is one that the agent sets up itself.
func (e Executor) IsConfined() bool { return e.name == wheelwright.ConfinedServiceAccount }

// Confine sets up a confined executor: its namespace, that namespace's Pod Security level, its ServiceAccount, and its binding
// to the ClusterRole admin. Where all of that is there, it only reads. It returns the inventory's entry for the namespace.
func (e Executor) Confine(ctx context.Context, engine *objects.Engine, agent objects.Agent) (apply.Entry, error) {
	namespace, err := e.kube.CoreV1().Namespaces().Get(ctx, e.namespace, metav1.GetOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return apply.Entry{}, err
	}
	exists := err == nil
	hasReservedName := slices.ContainsFunc(reservedPrefixes, func(prefix string) bool { return strings.HasPrefix(e.namespace, prefix) })
	if hasReservedName || e.namespace == "openshift" || agent.NeedsNamespace(e.namespace) || exists && protocol.IsOurs(namespace) {
		return apply.Entry{}, denied("namespace %s is the cluster's or its agents' own, so nothing is confined to it: use another", e.namespace)
	}

	manifest := objects.Stub("v1", "Namespace", "", e.namespace)
	manifest.SetLabels(map[string]string{podSecurityLabel: podSecurityLevel})
	entry, err := engine.CreateIfMissing(ctx, objects.NamespaceRef(e.namespace), manifest)
	if err != nil {
		return apply.Entry{}, err
	}
	// Somebody else may have made the namespace just now.
	if !exists {
		namespace, err = e.kube.CoreV1().Namespaces().Get(ctx, e.namespace, metav1.GetOptions{})
		if err != nil {
			return apply.Entry{}, err
		}
	}
	if err := e.enforcePodSecurity(ctx, namespace); err != nil {
		return apply.Entry{}, err
	}
	return entry, e.bind(ctx, engine)
}

// CheckSetUp takes the place of Confine where nothing may be written. It fails for a confined executor that has no rights yet.
func (e Executor) CheckSetUp(ctx context.Context) error {
	if !e.IsConfined() {
		return nil
	}
	_, err := e.kube.RbacV1().RoleBindings(e.namespace).Get(ctx, e.name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return fmt.Errorf("%w: namespace %s gets its confined identity with its first delivery", ErrNotSetUp, e.namespace)
	}
	return err
}

// ErrNotSetUp says nothing against what was to be tried.
var ErrNotSetUp = errors.New("nothing can be tried yet")

// enforcePodSecurity leaves a level that the cluster's administrator has chosen. It sets none that a pod there would fail,
// as that pod could not be started again.
func (e Executor) enforcePodSecurity(ctx context.Context, namespace *corev1.Namespace) error {
	if namespace.Labels[podSecurityLabel] != "" {
		return nil
	}
	patch := fmt.Appendf(nil, `{"metadata":{"resourceVersion":%q,"labels":{%q:%q}}}`,
		namespace.ResourceVersion, podSecurityLabel, podSecurityLevel)
	trial := e.kube.CoreV1().RESTClient().Patch(types.MergePatchType).Resource("namespaces").Name(e.namespace).
		Param("dryRun", metav1.DryRunAll).Body(patch).Do(ctx)
	if err := trial.Error(); err != nil {
		return err
	}
	if warnings := trial.Warnings(); len(warnings) > 0 {
		return denied("namespace %s enforces no Pod Security level, and setting %s draws a warning (%s): "+
			"choose another namespace, or give this one the label %s on the cluster",
			e.namespace, podSecurityLevel, warnings[len(warnings)-1].Text, podSecurityLabel)
	}
	if _, err := e.kube.CoreV1().Namespaces().Patch(ctx, e.namespace, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		return err
	}
	klog.InfoS("Set the Pod Security level of a confined namespace", "namespace", e.namespace, "level", podSecurityLevel)
	return nil
}

// bind leaves an existing RoleBinding of the account's name as it is, so that an administrator can bind a narrower role.
func (e Executor) bind(ctx context.Context, engine *objects.Engine) error {
	account := apply.Ref{ID: apply.ID{Resource: "serviceaccounts", Namespace: e.namespace, Name: e.name}, Version: "v1"}
	if _, err := engine.CreateIfMissing(ctx, account, objects.Stub("v1", "ServiceAccount", e.namespace, e.name)); err != nil {
		return err
	}
	bindings := e.kube.RbacV1().RoleBindings(e.namespace)
	binding, err := bindings.Get(ctx, e.name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		klog.InfoS("Binding a confined namespace's ServiceAccount to the ClusterRole admin", "namespace", e.namespace)
		binding, err = bindings.Create(ctx, &rbacv1.RoleBinding{
			ObjectMeta: metav1.ObjectMeta{Name: e.name},
			RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: "admin"},
			Subjects:   []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: e.namespace, Name: e.name}},
		}, metav1.CreateOptions{})
	}
	if err != nil {
		return err
	}
	if binding.RoleRef.Name == "admin" && time.Since(binding.CreationTimestamp.Time) < grantTimeout {
		// A refusal in the first moments would count as a lasting failure. One that outlasts the wait is reported as such.
		_ = wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, grantTimeout, true, func(ctx context.Context) (bool, error) {
			return e.CheckAccess(ctx, "get", account) == nil, nil
		})
	}
	return nil
}
