package integration

import (
	"fmt"
	"slices"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// actor makes requests to the hub under one identity. All of its writes are dry runs.
type actor struct {
	*fixture.Scope
	client *sandbox.Cluster
}

var dryRun = []string{metav1.DryRunAll}

// The verdicts that are no part of a policy's message.
const allowed, lacksRight = "", "RBAC"

// attempt is a row of an identity's table. Its verdict is allowed, lacksRight, or a part of the message of the policy that denies it.
type attempt struct {
	what    string
	err     error
	verdict string
}

func (a actor) expect(attempts []attempt) {
	a.T.Helper()
	for _, row := range attempts {
		message, met := fmt.Sprint(row.err), row.err == nil
		switch row.verdict {
		case allowed:
		case lacksRight:
			met = apierrors.IsForbidden(row.err) && strings.Contains(message, "is forbidden: User ")
		default:
			met = (apierrors.IsForbidden(row.err) || apierrors.IsInvalid(row.err)) && fixture.Mentions(message, "ValidatingAdmissionPolicy 'wheelwright-", row.verdict) == nil
		}
		if !met {
			a.T.Errorf("to %s gives %.400s, want the verdict %q", row.what, message, row.verdict)
		}
	}
}

// hasOnly compares all that RBAC grants in a namespace, beyond what every user has, with lines of "RESOURCE[=NAME] VERB,VERB".
func (a actor) hasOnly(namespace string, want ...string) {
	a.T.Helper()
	review := &authorizationv1.SelfSubjectRulesReview{Spec: authorizationv1.SelfSubjectRulesReviewSpec{Namespace: namespace}}
	verbs := map[string]sets.Set[string]{}
	for _, rule := range fixture.Must(a.client.Kube.AuthorizationV1().SelfSubjectRulesReviews().Create(a.T.Context(), review, metav1.CreateOptions{}))(a.T).Status.ResourceRules {
		for _, resource := range rule.Resources {
			if !strings.HasPrefix(resource, "selfsubject") && resource != "clustertrustbundles" {
				key := strings.Join(append([]string{resource}, rule.ResourceNames...), "=")
				verbs[key] = verbs[key].Union(sets.New(rule.Verbs...))
			}
		}
	}
	var got []string
	for key, set := range verbs {
		got = append(got, key+" "+strings.Join(sets.List(set), ","))
	}
	fixture.Equal(a.T, "the list of rights in "+namespace, slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
}

var groupVersions = map[string]string{
	"Secret": "v1", "Lease": "coordination.k8s.io/v1", "CertificateSigningRequest": "certificates.k8s.io/v1",
	"ManagedCluster": "cluster.open-cluster-management.io/v1", "ManagedClusterSetBinding": "cluster.open-cluster-management.io/v1beta2", "Placement": "cluster.open-cluster-management.io/v1beta1",
	"ManifestWork": "work.open-cluster-management.io/v1", "ManifestWorkReplicaSet": "work.open-cluster-management.io/v1alpha1",
	"ComponentSubscription": "delivery.ocm.software/v1alpha1", "Kyma": "operator.kyma-project.io/v1beta2", "ModuleReleaseMeta": "operator.kyma-project.io/v1beta2",
	"ManagedClusterModule": "hub.kmm.sigs.x-k8s.io/v1beta1", "MachineInventory": "elemental.cattle.io/v1beta1", "MachineRegistration": "elemental.cattle.io/v1beta1",
	"MachinePlan": "wheelwright.io/v1alpha1", "MachineEnrolment": "wheelwright.io/v1alpha1", "Rollout": "wheelwright.io/v1alpha1",
	"Application": "wheelwright.io/v1alpha1", "RolloutRevision": "wheelwright.io/v1alpha1", "Hold": "wheelwright.io/v1alpha1",
	"CredentialRequest": "wheelwright.io/v1alpha1", "ClusterEnrolment": "wheelwright.io/v1alpha1",
	"Freeze": "wheelwright.io/v1alpha1", "Exemption": "wheelwright.io/v1alpha1", "Preview": "wheelwright.io/v1alpha1",
}

// object takes more fields in YAML's flow style, among which metadata adds to the name.
func (a actor) object(kind, namespace, name string, fields ...string) fixture.Object {
	a.T.Helper()
	object := a.Object(`{apiVersion: %s, kind: %s, %s}`, groupVersions[kind], kind, strings.Join(fields, ", "))
	object.SetNamespace(namespace)
	object.SetName(name)
	return object
}

func (a actor) get(object fixture.Object) error {
	return second(fixture.Resource(a.client, object).Get(a.T.Context(), object.GetName(), metav1.GetOptions{}))
}

func (a actor) list(like fixture.Object) error {
	return second(fixture.Resource(a.client, like).List(a.T.Context(), metav1.ListOptions{Limit: 1}))
}

func (a actor) watch(like fixture.Object) error {
	stream, err := fixture.Resource(a.client, like).Watch(a.T.Context(), metav1.ListOptions{})
	if err == nil {
		stream.Stop()
	}
	return err
}

func (a actor) create(object fixture.Object) error {
	return second(fixture.Resource(a.client, object).Create(a.T.Context(), object, metav1.CreateOptions{DryRun: dryRun}))
}

func (a actor) delete(object fixture.Object) error {
	return fixture.Resource(a.client, object).Delete(a.T.Context(), object.GetName(), metav1.DeleteOptions{DryRun: dryRun})
}

func (a actor) merged(by *sandbox.Cluster, object fixture.Object, change string, subresource ...string) (fixture.Object, error) {
	patch := fixture.Must(yaml.YAMLToJSON([]byte(change)))(a.T)
	return fixture.Resource(by, object).Patch(a.T.Context(), object.GetName(), types.MergePatchType, patch, metav1.PatchOptions{DryRun: dryRun}, subresource...)
}

// patch merges YAML.
func (a actor) patch(object fixture.Object, change string, subresource ...string) error {
	return second(a.merged(a.client, object, change, subresource...))
}

// update makes the same change with the other verb.
func (a actor) update(object fixture.Object, change string, subresource ...string) error {
	a.T.Helper()
	return retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		changed := fixture.Must(a.merged(a.Hub, object, change, subresource...))(a.T)
		return second(fixture.Resource(a.client, object).Update(a.T.Context(), changed, metav1.UpdateOptions{DryRun: dryRun}, subresource...))
	})
}
