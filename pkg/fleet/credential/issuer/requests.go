package issuer

import (
	"context"
	"crypto/x509"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

const (
	// issuedFor is how long a request is kept after its credential is issued.
	issuedFor = time.Minute
	// waitingFor is how long any other request is kept. An agent that still waits then files it again.
	waitingFor = time.Hour
)

var requestKind = wheelwright.SchemeGroupVersion.WithKind("CredentialRequest")

// Request is a CredentialRequest that the holder of its key has made.
type Request struct {
	*wheelwright.CredentialRequest
	// Certificate is the certificate request within it. The Registrar must check its subject.
	Certificate *x509.CertificateRequest
	// ConfirmsReturns is the hub's setting.
	ConfirmsReturns bool
}

// IsConfirmed reports whether a person has confirmed the request.
func (r Request) IsConfirmed() bool {
	return meta.IsStatusConditionTrue(r.Status.Conditions, wheelwright.ConditionConfirmed)
}

// Verdict is a Registrar's decision. One with neither an Account nor a Reason leaves the request as it is for now.
type Verdict struct {
	// Holder is for the request's status.holder. It is empty if the key is nobody's.
	Holder string
	// Account is set if the key gets a credential.
	Account credential.Account
	// Reason and Message say why it does not.
	Reason  string
	Message string
}

// Because returns the verdict with a reason why there is no credential.
func (v Verdict) Because(reason, format string, args ...any) Verdict {
	v.Reason = reason
	v.Message = fmt.Sprintf(format, args...)
	return v
}

// syncRequest keeps a request's answer current until its credential is issued, and deletes the request in time.
func (i *Issuer) syncRequest(ctx context.Context, key string) error {
	request := i.requests.Get(key)
	if request == nil {
		return nil
	}
	ready := condition.Find(request.Status.Conditions, wheelwright.ConditionReady)
	isIssued := ready.Status == metav1.ConditionTrue
	end := request.CreationTimestamp.Add(waitingFor)
	if isIssued {
		end = ready.LastTransitionTime.Add(issuedFor)
	}
	if time.Until(end) <= 0 {
		return i.deleteRequest(ctx, request)
	}
	i.requestQueue.AddAfter(key, time.Until(end))
	if isIssued {
		return nil
	}
	return i.answer(ctx, request)
}

func (i *Issuer) deleteRequest(ctx context.Context, request *wheelwright.CredentialRequest) error {
	sameInstance := metav1.NewPreconditionDeleteOptions(string(request.UID))
	err := i.client.WheelwrightV1alpha1().CredentialRequests(request.Namespace).Delete(ctx, request.Name, *sameInstance)
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

func (i *Issuer) answer(ctx context.Context, cached *wheelwright.CredentialRequest) error {
	parsed, err := credential.Verify(cached)
	if err != nil {
		return i.writeVerdict(ctx, cached, Verdict{}.Because(wheelwright.ReasonRefused, "The request is unfit: %v.", err), nil)
	}
	holder, isKnown := i.holderOf(parsed)
	if !isKnown {
		const message = "The request is neither for a cluster nor, if the HubCore has that feature, for a machine."
		return i.writeVerdict(ctx, cached, Verdict{}.Because(wheelwright.ReasonRefused, message), nil)
	}
	request := Request{CredentialRequest: cached, Certificate: parsed, ConfirmsReturns: i.options.ConfirmReturns}
	verdict, err := i.registrars[holder.Kind].Admit(ctx, request)
	switch {
	case err != nil:
		return err
	case verdict.Account != "":
		return i.grant(ctx, request, verdict)
	case verdict.Reason != "":
		return i.writeVerdict(ctx, cached, verdict, nil)
	default:
		return nil
	}
}

func (i *Issuer) grant(ctx context.Context, request Request, verdict Verdict) error {
	key := caches.KeyOf(request)
	// A lifetime that is no duration leaves the choice to the hub, as an empty one does.
	lifetime, _ := time.ParseDuration(request.Spec.Lifetime)
	grant, err := i.Issue(ctx, Order{
		ID:                 request.UID,
		Account:            verdict.Account,
		CertificateRequest: request.Spec.Request,
		Lifetime:           lifetime,
		TokenOnly:          request.Spec.TokenOnly,
		Wake:               func() { i.requestQueue.Add(key) },
	})
	if grant == nil {
		return err
	}
	publicKey, err := credential.CheckKey(request.Certificate.PublicKey)
	if err != nil {
		return err
	}
	sealed, err := grant.Seal(publicKey)
	if err != nil {
		return err
	}
	i.requestQueue.AddAfter(key, issuedFor)
	return i.writeVerdict(ctx, request.CredentialRequest, verdict.Because(wheelwright.ReasonIssued, "The credential is issued."), sealed)
}

func (i *Issuer) writeVerdict(ctx context.Context, cached *wheelwright.CredentialRequest, verdict Verdict, sealed []byte) error {
	changed := cached.DeepCopy()
	changed.Status.Holder = verdict.Holder
	changed.Status.Sealed = sealed
	conditions := condition.Writer{Conditions: &changed.Status.Conditions, Generation: cached.Generation}
	conditions.Set(wheelwright.ConditionReady, sealed != nil, verdict.Reason, verdict.Message)
	written, err := i.requests.UpdateStatus(ctx, cached, changed)
	if written == cached {
		return store.IgnoreOvertaken(err)
	}

	klog.InfoS("Answered a request for a credential", "request", klog.KObj(cached), "holder", verdict.Holder, "reason", verdict.Reason)
	if credential.NeedsConfirmation(verdict.Reason) {
		i.runtime.Events.Event(reference.To(cached, requestKind), corev1.EventTypeWarning, verdict.Reason, verdict.Message)
	}
	return nil
}
