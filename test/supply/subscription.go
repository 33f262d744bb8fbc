package supply

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilrand "k8s.io/apimachinery/pkg/util/rand"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	client "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// Subscription is a ComponentSubscription to Greeter. Its interval is an hour, so that whatever happens in a test was woken.
type Subscription struct {
	// Scope has a namespace on the hub.
	*fixture.Scope
	Name string
}

// NewSubscription makes a namespace, and no subscription yet.
func NewSubscription(t testing.TB, hub *sandbox.Cluster) Subscription {
	t.Helper()
	return Subscription{Scope: fixture.NewScope(t, hub, hub)}.Sibling()
}

// Sibling names another subscription in the same namespace.
func (s Subscription) Sibling() Subscription {
	s.Name = "s" + utilrand.String(8)
	return s
}

// Client reaches the namespace's subscriptions.
func (s Subscription) Client() client.ComponentSubscriptionInterface {
	return s.Hub.Cores.DeliveryV1alpha1().ComponentSubscriptions(s.Namespace)
}

// VendorVerifies is the spec's field that demands the vendor's signature.
func VendorVerifies() string {
	return fmt.Sprintf(`verify: [{name: %s, publicKey: {value: %s}}]`, SignatureName, base64.StdEncoding.EncodeToString(signature.PublicPEM(&VendorKey().PublicKey)))
}

// Subscribe creates it with more fields of the spec, in YAML's flow style.
func (s Subscription) Subscribe(fields string, args ...any) Subscription {
	s.T.Helper()
	s.Create(s.Object(`{apiVersion: delivery.ocm.software/v1alpha1, kind: ComponentSubscription, metadata: {name: %s, namespace: $NS},
  spec: {component: %s, interval: 1h, %s}}`, s.Name, Greeter, fmt.Sprintf(fields, args...)))
	// The test's registries end with it, and another's may get their ports.
	s.T.Cleanup(func() {
		if err := s.Client().Delete(context.Background(), s.Name, metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
			fixture.Check(s.T, err)
		}
	})
	return s
}

// Change merges fields into the spec.
func (s Subscription) Change(fields string, args ...any) Subscription {
	s.T.Helper()
	fixture.Must(fixture.Merge(s.T, s.Client().Patch, s.Name, "{spec: {"+fmt.Sprintf(fields, args...)+"}}"))(s.T)
	return s
}

// CheckNow asks for a check, and waits for its end.
func (s Subscription) CheckNow() Subscription {
	s.T.Helper()
	mark := utilrand.String(8)
	fixture.Must(fixture.Merge(s.T, s.Client().Patch, s.Name, fmt.Sprintf(`{metadata: {annotations: {%s: %q}}}`, api.ReconcileNowAnnotation, mark)))(s.T)
	s.Until(func(status api.ComponentSubscriptionStatus) error {
		return fixture.Same("the handled request", status.LastHandledReconcileNow, mark)
	})
	return s
}

// Until waits for a status about the present spec that passes a check.
func (s Subscription) Until(check func(api.ComponentSubscriptionStatus) error) (status api.ComponentSubscriptionStatus) {
	s.T.Helper()
	sandbox.Eventually(s.T, func() error {
		live, err := s.Client().Get(s.T.Context(), s.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		status = live.Status
		return cmp.Or(check(status), fixture.Same("the observed generation", status.ObservedGeneration, live.Generation))
	})
	return status
}

// Await waits for HasCondition.
func (s Subscription) Await(conditionType, want string, parts ...string) api.ComponentSubscriptionStatus {
	s.T.Helper()
	return s.Until(func(status api.ComponentSubscriptionStatus) error {
		return fixture.HasCondition(status.Conditions, conditionType, want, parts...)
	})
}

// AwaitVersion waits until it is Ready, and nothing else, with a version.
func (s Subscription) AwaitVersion(version string, parts ...string) api.ComponentSubscriptionStatus {
	s.T.Helper()
	return s.Until(func(status api.ComponentSubscriptionStatus) error {
		return cmp.Or(fixture.HasCondition(status.Conditions, api.ConditionReady, "True/Succeeded", parts...),
			fixture.Same("the applied version", status.LastAppliedVersion, version), fixture.Same("the number of conditions", len(status.Conditions), 1))
	})
}

// PutSecret creates a Secret, or replaces its data, from keys and values in turn.
func (s Subscription) PutSecret(name string, pairs ...string) {
	t := s.T
	t.Helper()
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string][]byte{}}
	for ; len(pairs) > 0; pairs = pairs[2:] {
		secret.Data[pairs[0]] = []byte(pairs[1])
	}
	secrets := s.Hub.Kube.CoreV1().Secrets(s.Namespace)
	_, err := secrets.Create(t.Context(), secret, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		_, err = secrets.Update(t.Context(), secret, metav1.UpdateOptions{})
	}
	fixture.Check(t, err)
}
