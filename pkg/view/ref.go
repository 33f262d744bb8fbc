package view

import (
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
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// Kind is a kind of object that people can ask about.
type Kind struct {
	// Word is what the commands print. They also take the API's names, and the alias.
	Word     string
	Resource schema.GroupVersionResource
	// IsClusterScoped means that objects of the kind have no namespace.
	IsClusterScoped bool

	alias   string
	apiKind string
}

// The kinds.
var (
	Cluster = &Kind{
		Word: "cluster", alias: "mcl", apiKind: "ManagedCluster", IsClusterScoped: true,
		Resource: schema.GroupVersion(clusterv1.GroupVersion).WithResource("managedclusters"),
	}
	Work = &Kind{
		Word: "work", alias: "mw", apiKind: "ManifestWork",
		Resource: schema.GroupVersion(workv1.GroupVersion).WithResource("manifestworks"),
	}
	Application = &Kind{
		Word: "app", alias: "app", apiKind: "Application",
		Resource: wheelwright.SchemeGroupVersion.WithResource("applications"),
	}
	ReplicaSet = &Kind{
		Word: "replicaset", alias: "mwrs", apiKind: "ManifestWorkReplicaSet",
		Resource: schema.GroupVersion(workv1alpha1.GroupVersion).WithResource("manifestworkreplicasets"),
	}
	Placement = &Kind{
		Word: "placement", alias: "placement", apiKind: "Placement",
		Resource: schema.GroupVersion(clusterv1beta1.GroupVersion).WithResource("placements"),
	}
	Subscription = &Kind{
		Word: "subscription", alias: "coms", apiKind: "ComponentSubscription",
		Resource: deliveryv1alpha1.SchemeGroupVersion.WithResource("componentsubscriptions"),
	}
	Module = &Kind{
		Word: "module", alias: "mrm", apiKind: "ModuleReleaseMeta",
		Resource: kymav1beta2.SchemeGroupVersion.WithResource("modulereleasemetas"),
	}
	Template = &Kind{
		Word: "template", alias: "mt", apiKind: "ModuleTemplate",
		Resource: kymav1beta2.SchemeGroupVersion.WithResource("moduletemplates"),
	}
	Kyma = &Kind{
		Word: "kyma", alias: "kyma", apiKind: "Kyma",
		Resource: kymav1beta2.SchemeGroupVersion.WithResource("kymas"),
	}
	Driver = &Kind{
		Word: "driver", alias: "mcm", apiKind: "ManagedClusterModule", IsClusterScoped: true,
		Resource: kmmhubv1beta1.SchemeGroupVersion.WithResource("managedclustermodules"),
	}
	Machine = &Kind{
		Word: "machine", alias: "machine", apiKind: "MachineInventory",
		Resource: elemental.SchemeGroupVersion.WithResource("machineinventories"),
	}
	MachinePlan = &Kind{
		Word: "machineplan", alias: "plan", apiKind: "MachinePlan",
		Resource: wheelwright.SchemeGroupVersion.WithResource("machineplans"),
	}

	kinds = []*Kind{Application, Cluster, Work, ReplicaSet, Placement, Subscription, Module, Template, Kyma, Driver, Machine, MachinePlan}
)

// KindWords returns the word of each kind.
func KindWords() []string {
	words := make([]string, len(kinds))
	for i, kind := range kinds {
		words[i] = kind.Word
	}
	return words
}

// KindNames lists the kinds for a person.
func KindNames() string { return strings.Join(KindWords(), ", ") }

// KindNamed takes any spelling of a kind, and returns nil for another word.
func KindNamed(name string) *Kind {
	// kubectl prints a kind with its group.
	name, _, _ = strings.Cut(strings.ToLower(name), ".")
	for _, kind := range kinds {
		spellings := []string{kind.Word, kind.Word + "s", kind.alias, strings.ToLower(kind.apiKind), kind.Resource.Resource}
		if slices.Contains(spellings, name) {
			return kind
		}
	}
	return nil
}

// Ref names an object. With no namespace, the object can be in any.
type Ref struct {
	Kind      *Kind
	Namespace string
	Name      string
}

// String returns KIND/NAME or KIND/NAMESPACE/NAME, as the commands take it.
func (r Ref) String() string {
	word := "unknown"
	if r.Kind != nil {
		word = r.Kind.Word
	}
	return path.Join(word, r.Namespace, r.Name)
}

// RefOf names an object of a kind.
func RefOf(kind *Kind, object metav1.Object) Ref {
	return Ref{Kind: kind, Namespace: object.GetNamespace(), Name: object.GetName()}
}

// SubjectOf names what a Rollout rolls out. The kind is nil for a Rollout that the hub has not made.
func SubjectOf(r *wheelwright.Rollout) Ref {
	return subjectNamed(r.Spec.Subject.Kind, r.Namespace, r.Spec.Subject.Name)
}

// SubjectOfWithdrawal names what a Withdrawal withdraws. The kind is nil for a Withdrawal that the hub has not made.
func SubjectOfWithdrawal(w *wheelwright.Withdrawal) Ref {
	return subjectNamed(w.Spec.Subject.Kind, w.Namespace, w.Spec.Subject.Name)
}

func subjectNamed(kind, namespace, name string) Ref {
	ref := Ref{Kind: KindNamed(kind), Namespace: namespace, Name: name}
	if ref.Kind != nil && ref.Kind.IsClusterScoped {
		ref.Namespace = ""
	}
	return ref
}

// ParseRef reads KIND/NAME or KIND/NAMESPACE/NAME, with a space or a slash after the kind.
// The namespace is for a namespaced kind in the first form.
func ParseRef(args []string, namespace string) (Ref, error) {
	parts := strings.Split(strings.Join(args, "/"), "/")
	if len(parts) < 2 || len(parts) > 3 || slices.Contains(parts, "") {
		return Ref{}, errors.New("name one object, as KIND/NAME or KIND/NAMESPACE/NAME; the kinds are " + KindNames())
	}
	ref := Ref{Kind: KindNamed(parts[0]), Namespace: namespace, Name: parts[len(parts)-1]}
	hasNamespace := len(parts) == 3
	switch {
	case ref.Kind == nil:
		return ref, fmt.Errorf("there is no kind %q: use one of %s", parts[0], KindNames())
	case ref.Kind.IsClusterScoped && hasNamespace:
		return ref, fmt.Errorf("a %s has no namespace: use %[1]s/NAME", ref.Kind.Word)
	case ref.Kind.IsClusterScoped:
		ref.Namespace = ""
	case hasNamespace:
		ref.Namespace = parts[1]
	}
	return ref, nil
}

// AmbiguousError is the error for a Ref without a namespace whose name is in several.
func AmbiguousError(ref Ref, namespaces []string) error {
	return fmt.Errorf("%s is in the namespaces %s: choose one with --namespace", ref, messages.List(namespaces))
}
