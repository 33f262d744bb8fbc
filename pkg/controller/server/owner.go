package server

import (
	"context"
	"fmt"
	"sync"

	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
)

// ownAccount remembers the answer of Owners.
type ownAccount struct {
	mutex   sync.Mutex
	isKnown bool
	owners  []metav1.OwnerReference
}

// Owners returns the owner references for an object of the process's namespace that is to go when the process is uninstalled.
// They name its ServiceAccount, and are empty if it runs as somebody else. Only the first call makes a request.
func (r *Runtime) Owners(ctx context.Context) ([]metav1.OwnerReference, error) {
	account := &r.account
	account.mutex.Lock()
	defer account.mutex.Unlock()
	if account.isKnown {
		return account.owners, nil
	}
	review, err := r.Kube.AuthenticationV1().SelfSubjectReviews().Create(ctx, &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
	if err != nil {
		return nil, fmt.Errorf("cannot find this process's own ServiceAccount: %w", err)
	}
	user := review.Status.UserInfo
	namespace, name, err := serviceaccount.SplitUsername(user.Username)
	if err == nil && namespace == r.Namespace && user.UID != "" {
		account.owners = []metav1.OwnerReference{{APIVersion: "v1", Kind: "ServiceAccount", Name: name, UID: types.UID(user.UID)}}
	}
	account.isKnown = true
	return account.owners, nil
}
