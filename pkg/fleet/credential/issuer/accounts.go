package issuer

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

func newAccount(name string) *corev1.ServiceAccount {
	return &corev1.ServiceAccount{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: protocol.IdentityNamespace,
			Name:      name,
			Labels:    map[string]string{credential.IssuedLabel: "true"},
		},
		AutomountServiceAccountToken: new(false),
	}
}

// syncAccount deletes a ServiceAccount whose key is no longer enrolled, which ends all of its tokens.
func (i *Issuer) syncAccount(ctx context.Context, key string) error {
	stored := i.accounts.Get(key)
	if stored == nil {
		return nil
	}
	account := credential.AccountOf(stored.Name)
	registrar, isKnown := i.registrars[account.Holder().Kind]
	if !isKnown {
		// The feature is switched off, and its agents keep their access.
		return nil
	}
	isEnrolled, err := registrar.IsEnrolled(ctx, account)
	if isEnrolled || err != nil {
		return err
	}
	return i.accounts.Remove(ctx, key)
}
