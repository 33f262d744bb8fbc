package credential

import (
	"context"
	"crypto/ecdsa"
	"crypto/hmac"
	"crypto/sha256"
	"crypto/x509/pkix"
	"fmt"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authenticationv1client "k8s.io/client-go/kubernetes/typed/authentication/v1"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	wheelwrightclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// ParseKey reads an agent's private key in PEM.
func ParseKey(text []byte) (*ecdsa.PrivateKey, error) {
	parsed, err := keyutil.ParsePrivateKeyPEM(text)
	if err != nil {
		return nil, err
	}
	key, ok := parsed.(*ecdsa.PrivateKey)
	if !ok {
		return nil, errUnfitKey
	}
	return key, nil
}

// Question is what an agent asks its hub for.
type Question struct {
	// Namespace is one in which the client may ask. It tells the hub what kind of credential the agent asks with.
	Namespace string
	Key       *ecdsa.PrivateKey
	Subject   pkix.Name
	Site      string
	// Lifetime of zero leaves the choice to the hub.
	Lifetime  time.Duration
	TokenOnly bool
	// Replaces is the certificate or the token that the agent has, if any.
	Replaces []byte
}

// Answer is the state of a request. Its Reason is empty until the hub has looked at the request.
type Answer struct {
	Request string
	Reason  string
	Message string
	// Grant is nil until the hub has issued it.
	Grant *Grant
}

// NeedsConfirmation reports whether a request with this reason waits for a person.
func NeedsConfirmation(reason string) bool {
	return reason == wheelwright.ReasonReturnUnconfirmed || reason == wheelwright.ReasonOtherSite
}

// Ask files a question unless it is filed already, and returns its state. It does not wait.
func (q Question) Ask(ctx context.Context, client wheelwrightclient.CredentialRequestsGetter) (Answer, error) {
	name, err := q.requestName()
	if err != nil {
		return Answer{}, err
	}
	requests := client.CredentialRequests(q.Namespace)
	request, err := requests.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return Answer{Request: name}, q.file(ctx, requests, name)
	}
	if err != nil {
		return Answer{}, err
	}

	ready := condition.Find(request.Status.Conditions, wheelwright.ConditionReady)
	answer := Answer{Request: name, Reason: ready.Reason, Message: ready.Message}
	if ready.Status == metav1.ConditionTrue {
		answer.Grant, err = Open(request.Status.Sealed, q.Key)
	}
	return answer, err
}

// requestName follows from what the agent has stored, so that no retry or restart files a second request. Nobody can
// guess it without the key.
func (q Question) requestName() (string, error) {
	secret, err := q.Key.Bytes()
	if err != nil {
		return "", err
	}
	mac := hmac.New(sha256.New, secret)
	mac.Write(fmt.Appendf(nil, "%q %q %d %t %q", q.Subject.CommonName, q.Site, q.Lifetime, q.TokenOnly, q.Replaces))
	return fmt.Sprintf("%.16x", mac.Sum(nil)), nil
}

func (q Question) file(ctx context.Context, requests wheelwrightclient.CredentialRequestInterface, name string) error {
	text, err := certutil.MakeCSR(q.Key, &q.Subject, nil, nil)
	if err != nil {
		return err
	}
	request := &wheelwright.CredentialRequest{
		ObjectMeta: metav1.ObjectMeta{Namespace: q.Namespace, Name: name},
		Spec:       wheelwright.CredentialRequestSpec{Request: string(text), Site: q.Site, TokenOnly: q.TokenOnly},
	}
	if q.Lifetime > 0 {
		request.Spec.Lifetime = q.Lifetime.String()
	}
	if err := sign(request, q.Key); err != nil {
		return err
	}
	_, err = requests.Create(ctx, request, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}

// IsSeenAs reports whether the hub takes a client for a user. A certificate is not seen through a proxy that ends TLS, or
// by an API server that has no client CA.
func IsSeenAs(ctx context.Context, client authenticationv1client.SelfSubjectReviewsGetter, user string) (bool, error) {
	self, err := client.SelfSubjectReviews().Create(ctx, &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
	if apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	return self.Status.UserInfo.Username == user, nil
}
