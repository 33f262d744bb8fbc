package why

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Kind is one that can be asked about.
type Kind struct {
	// Word is what the commands print. They also take the API's names, and the alias.
	Word, alias, apiKind string
	Resource             schema.GroupVersionResource
	isClusterScoped      bool
}

// The kinds.
var (
	Cluster      = &Kind{"cluster", "mcl", "ManagedCluster", schema.GroupVersion(clusterv1.GroupVersion).WithResource("managedclusters"), true}
	Work         = &Kind{"work", "mw", "ManifestWork", schema.GroupVersion(workv1.GroupVersion).WithResource("manifestworks"), false}
	ReplicaSet   = &Kind{"replicaset", "mwrs", "ManifestWorkReplicaSet", schema.GroupVersion(workv1alpha1.GroupVersion).WithResource("manifestworkreplicasets"), false}
	Placement    = &Kind{"placement", "placement", "Placement", schema.GroupVersion(clusterv1beta1.GroupVersion).WithResource("placements"), false}
	Subscription = &Kind{"subscription", "coms", "ComponentSubscription", deliveryv1alpha1.SchemeGroupVersion.WithResource("componentsubscriptions"), false}
	Module       = &Kind{"module", "mrm", "ModuleReleaseMeta", kymav1beta2.SchemeGroupVersion.WithResource("modulereleasemetas"), false}
	Template     = &Kind{"template", "mt", "ModuleTemplate", kymav1beta2.SchemeGroupVersion.WithResource("moduletemplates"), false}
	Kyma         = &Kind{"kyma", "kyma", "Kyma", kymav1beta2.SchemeGroupVersion.WithResource("kymas"), false}
	Driver       = &Kind{"driver", "mcm", "ManagedClusterModule", kmmhubv1beta1.SchemeGroupVersion.WithResource("managedclustermodules"), true}
	Machine      = &Kind{"machine", "machine", "MachineInventory", elemental.SchemeGroupVersion.WithResource("machineinventories"), false}
	MachinePlan  = &Kind{"machineplan", "plan", "MachinePlan", wheelwright.SchemeGroupVersion.WithResource("machineplans"), false}

	kinds = []*Kind{Cluster, Work, ReplicaSet, Placement, Subscription, Module, Template, Kyma, Driver, Machine, MachinePlan}
)

// KindNames lists them for a person.
func KindNames() string {
	words := make([]string, len(kinds))
	for at, kind := range kinds {
		words[at] = kind.Word
	}
	return strings.Join(words, ", ")
}

func kindNamed(name string) *Kind {
	// kubectl prints a kind with its group.
	name, _, _ = strings.Cut(strings.ToLower(name), ".")
	for _, kind := range kinds {
		if slices.Contains([]string{kind.Word, kind.Word + "s", kind.alias, strings.ToLower(kind.apiKind), kind.Resource.Resource}, name) {
			return kind
		}
	}
	return nil
}

// Ref names an object. With no namespace, it can be in any.
type Ref struct {
	Kind            *Kind
	Namespace, Name string
}

func (r Ref) String() string {
	return path.Join(cmp.Or(r.Kind, &Kind{Word: "unknown"}).Word, r.Namespace, r.Name)
}

func refOf(kind *Kind, object metav1.Object) Ref {
	return Ref{kind, object.GetNamespace(), object.GetName()}
}

// SubjectOf has no kind for a Rollout that the hub has not made.
func SubjectOf(r *wheelwright.Rollout) Ref {
	return subjectNamed(r.Spec.Subject.Kind, r.Namespace, r.Spec.Subject.Name)
}

// SubjectOfWithdrawal has no kind for a Withdrawal that the hub has not made.
func SubjectOfWithdrawal(w *wheelwright.Withdrawal) Ref {
	return subjectNamed(w.Spec.Subject.Kind, w.Namespace, w.Spec.Subject.Name)
}

func subjectNamed(kind, namespace, name string) Ref {
	ref := Ref{kindNamed(kind), namespace, name}
	if ref.Kind != nil && ref.Kind.isClusterScoped {
		ref.Namespace = ""
	}
	return ref
}

// ParseRef reads KIND/NAME or KIND/NAMESPACE/NAME, with a space or a slash after the kind.
func ParseRef(args []string, namespace string) (Ref, error) {
	parts := strings.Split(strings.Join(args, "/"), "/")
	if len(parts) < 2 || len(parts) > 3 || slices.Contains(parts, "") {
		return Ref{}, errors.New("name one object, as KIND/NAME or KIND/NAMESPACE/NAME; the kinds are " + KindNames())
	}
	ref := Ref{kindNamed(parts[0]), namespace, parts[len(parts)-1]}
	switch {
	case ref.Kind == nil:
		return ref, fmt.Errorf("there is no kind %q: use one of %s", parts[0], KindNames())
	case ref.Kind.isClusterScoped && len(parts) == 3:
		return ref, fmt.Errorf("a %s has no namespace: use %[1]s/NAME", ref.Kind.Word)
	case ref.Kind.isClusterScoped:
		ref.Namespace = ""
	case len(parts) == 3:
		ref.Namespace = parts[1]
	}
	return ref, nil
}
