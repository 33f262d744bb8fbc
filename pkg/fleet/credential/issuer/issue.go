package issuer

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

const (
	// kubernetesTimeout is how long Kubernetes' own controllers get to sign a certificate, or to fill in a token.
	kubernetesTimeout = 15 * time.Second

	// shortestLifetime is the least that Kubernetes gives a token or a certificate.
	shortestLifetime = 10 * time.Minute
	// tokenLifetime is the default, and also the most that an agent can ask for.
	tokenLifetime = time.Hour
)

// Order asks for the credential of a key that has been admitted.
type Order struct {
	// ID is the UID of the object with which the agent has asked.
	ID      types.UID
	Account credential.Account
	// CertificateRequest is in PEM. The caller has checked its subject and its signature.
	CertificateRequest string
	// Lifetime of zero leaves the choice to the hub.
	Lifetime  time.Duration
	TokenOnly bool
	// Wake is called when an order that was not ready is worth repeating.
	Wake func()
}

// Issue returns a credential, or nil while Kubernetes is still at work on it. A hub that does not sign gives a token instead.
func (i *Issuer) Issue(ctx context.Context, order Order) (*credential.Grant, error) {
	grant := &credential.Grant{}
	var isSigning, isFilling bool
	var err error
	if !order.TokenOnly && !i.options.TokensOnly {
		grant.Certificate, isSigning, err = i.certificate(ctx, order)
		if err != nil {
			return nil, fmt.Errorf("cannot get a certificate for %s: %w", order.Account, err)
		}
	}
	grant.RecoveryToken, isFilling, err = i.recoveryToken(ctx, order)
	if err != nil {
		return nil, fmt.Errorf("cannot get a recovery token for %s: %w", order.Account, err)
	}
	if isSigning || isFilling {
		return nil, nil
	}
	if grant.Certificate != "" {
		return grant, nil
	}
	grant.Token, err = i.token(ctx, order)
	if err != nil {
		return nil, fmt.Errorf("cannot get a token for %s: %w", order.Account, err)
	}
	return grant, nil
}

// certificate has the hub's cluster sign an order. It returns none, and does not wait, if the cluster does not sign.
func (i *Issuer) certificate(ctx context.Context, order Order) (_ string, isPending bool, err error) {
	client := i.runtime.Kube.CertificatesV1().CertificateSigningRequests()
	name := "wheelwright-" + string(order.ID)
	i.awaitChange(name, order)
	signing := i.signings.Get(name)
	if signing == nil {
		signing, err = client.Create(ctx, newSigningRequest(name, order), metav1.CreateOptions{})
		if err := i.signings.RecordResult(signing, err); err != nil {
			return "", false, err
		}
	}

	switch {
	case string(signing.Spec.Request) != order.CertificateRequest:
		return "", false, store.ForeignError{Kind: "CertificateSigningRequest", Name: name}
	case len(signing.Status.Certificate) > 0:
		return string(signing.Status.Certificate), false, nil
	case len(signing.Status.Conditions) == 0:
		approved := signing.DeepCopy()
		approved.Status.Conditions = []certificatesv1.CertificateSigningRequestCondition{{
			Type: certificatesv1.CertificateApproved, Status: corev1.ConditionTrue,
			Reason: "KeyEnrolled", Message: "The request is for an enrolled key's own name.",
		}}
		return "", true, i.signings.RecordResult(client.UpdateApproval(ctx, name, approved, metav1.UpdateOptions{}))
	case time.Since(signing.CreationTimestamp.Time) < kubernetesTimeout:
		return "", true, nil
	default:
		klog.InfoS("The hub's cluster has not signed a certificate, so the agent gets a token", "request", name, "account", order.Account)
		return "", false, nil
	}
}

func newSigningRequest(name string, order Order) *certificatesv1.CertificateSigningRequest {
	signing := &certificatesv1.CertificateSigningRequest{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{credential.IssuedLabel: "true"}},
		Spec: certificatesv1.CertificateSigningRequestSpec{
			Request:    []byte(order.CertificateRequest),
			SignerName: certificatesv1.KubeAPIServerClientSignerName,
			Usages:     []certificatesv1.KeyUsage{certificatesv1.UsageDigitalSignature, certificatesv1.UsageClientAuth},
		},
	}
	if order.Lifetime > 0 {
		seconds := max(order.Lifetime, shortestLifetime).Seconds()
		signing.Spec.ExpirationSeconds = new(int32(min(seconds, math.MaxInt32)))
	}
	return signing
}

func (i *Issuer) token(ctx context.Context, order Order) (string, error) {
	if err := i.accounts.Ensure(ctx, newAccount(string(order.Account))); err != nil {
		return "", err
	}
	lifetime := min(max(cmp.Or(order.Lifetime, tokenLifetime), shortestLifetime), tokenLifetime)
	request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(lifetime.Seconds()))}}
	accounts := i.runtime.Kube.CoreV1().ServiceAccounts(protocol.IdentityNamespace)
	issued, err := accounts.CreateToken(ctx, string(order.Account), request, metav1.CreateOptions{})
	if err != nil {
		return "", err
	}
	return issued.Status.Token, nil
}

// recoveryToken comes from a Secret, because managed services cap the life of every other kind of token at a day or two.
func (i *Issuer) recoveryToken(ctx context.Context, order Order) (_ string, isPending bool, _ error) {
	wanted := newAccount(order.Account.RecoveryName())
	if err := i.accounts.Ensure(ctx, wanted); err != nil {
		return "", false, err
	}
	account := i.accounts.Get(wanted.Namespace + "/" + wanted.Name)
	if account == nil {
		return "", false, fmt.Errorf("ServiceAccount %s has just been deleted", wanted.Name)
	}

	secrets := i.runtime.Kube.CoreV1().Secrets(account.Namespace)
	i.awaitChange(account.Name, order)
	secret, err := secrets.Get(ctx, account.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		secret, err = secrets.Create(ctx, newTokenSecret(account, order), metav1.CreateOptions{})
	}
	if err != nil {
		return "", false, err
	}
	if secret.Annotations[corev1.ServiceAccountUIDKey] != string(account.UID) {
		// Kubernetes is about to delete the Secret of an earlier account of this name.
		return "", true, nil
	}
	token := string(secret.Data[corev1.ServiceAccountTokenKey])
	if token == "" {
		return "", time.Since(secret.CreationTimestamp.Time) < kubernetesTimeout, nil
	}
	if secret.Annotations[orderAnnotation] == string(order.ID) {
		// No token is newer than the one that this order has had made.
		return token, false, nil
	}
	isDiscarded, err := i.discardIfRefused(ctx, secret)
	return token, isDiscarded, err
}

// discardIfRefused deletes the Secret of a token that the API server no longer takes, as after its signing key is retired.
func (i *Issuer) discardIfRefused(ctx context.Context, secret *corev1.Secret) (isDiscarded bool, _ error) {
	review := &authenticationv1.TokenReview{Spec: authenticationv1.TokenReviewSpec{Token: string(secret.Data[corev1.ServiceAccountTokenKey])}}
	review, err := i.runtime.Kube.AuthenticationV1().TokenReviews().Create(ctx, review, metav1.CreateOptions{})
	if err != nil || review.Status.Authenticated {
		return false, err
	}
	klog.InfoS("Replacing a recovery token that the API server refuses", "secret", klog.KObj(secret))
	sameInstance := metav1.NewPreconditionDeleteOptions(string(secret.UID))
	return true, store.IgnoreOvertaken(i.runtime.Kube.CoreV1().Secrets(secret.Namespace).Delete(ctx, secret.Name, *sameInstance))
}

// orderAnnotation, on a recovery token's Secret, has the ID of the order for which it was made.
const orderAnnotation = wheelwright.GroupName + "/credential-order"

func newTokenSecret(account *corev1.ServiceAccount, order Order) *corev1.Secret {
	return &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{
			Name: account.Name,
			Annotations: map[string]string{
				corev1.ServiceAccountNameKey: account.Name,
				corev1.ServiceAccountUIDKey:  string(account.UID),
				orderAnnotation:              string(order.ID),
			},
			OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "ServiceAccount", Name: account.Name, UID: account.UID}},
		},
		Type: corev1.SecretTypeServiceAccountToken,
	}
}
