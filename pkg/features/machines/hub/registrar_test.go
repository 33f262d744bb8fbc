package hub

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential/issuer"
)

func TestAKeyInAnotherNamespaceDoesNotBlockAReturn(t *testing.T) {
	inventory := func(namespace string, created int64, hash string) *elemental.MachineInventory {
		return &elemental.MachineInventory{
			ObjectMeta: metav1.ObjectMeta{Namespace: namespace, CreationTimestamp: metav1.Unix(created, 0)},
			Spec:       elemental.MachineInventorySpec{MachineHash: hash},
		}
	}
	machines := []*elemental.MachineInventory{inventory("own", 2, "here"), inventory("older", 1, "there")}
	for site, want := range map[string]string{"here": "own", "elsewhere": "older"} {
		request := issuer.Request{CredentialRequest: &wheelwright.CredentialRequest{Spec: wheelwright.CredentialRequestSpec{Site: site}}}
		if got := returningMachine(machines, request).Namespace; got != want {
			t.Errorf("from %s, the key returns to %s, want %s", site, got, want)
		}
	}
}
