package spoke

import (
	"crypto/tls"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// messageLimit bounds a message that quotes an error.
const messageLimit = 1024

// linkState is a reason of the SpokeCore's condition HubConnectionDegraded, with its message. As an error, it is a fault
// that has been explained. The zero value says nothing, and leaves the last report in place.
type linkState struct {
	reason  string
	message string
}

func (s linkState) Error() string { return s.message }

func linkStatef(reason, format string, args ...any) linkState {
	return linkState{reason: reason, message: fmt.Sprintf(format, args...)}
}

var functional = linkStatef(nucleusv1.ReasonHubConnectionFunctional, "The agent works with the hub.")

var standingBy = linkStatef(nucleusv1.ReasonDuplicateAgent,
	"Another live cluster has this cluster's credential, as after a disk is cloned, "+
		"and was there first. This one keeps what it has, and takes nothing from the hub. "+
		"To give it an identity of its own, run `operator unjoin --wait`, and join under another name.")

func awaitingHub() linkState {
	return linkStatef(nucleusv1.ReasonAwaitingCertificate, "The agent waits for the hub's controller to answer its request.")
}

// stateOf describes a CredentialRequest.
func stateOf(answer credential.Answer) linkState {
	switch answer.Reason {
	case "", wheelwright.ReasonIssued:
		return awaitingHub()
	case wheelwright.ReasonAwaitingAcceptance, wheelwright.ReasonReturnUnconfirmed, wheelwright.ReasonOtherSite:
		return linkStatef(nucleusv1.ReasonAwaitingApproval, "%s", answer.Message)
	case wheelwright.ReasonUnknownKey:
		return refusedf("The hub does not know this agent. If its cluster was deleted there, run %s.", joinAgain)
	default:
		return refusedf("%s", answer.Message)
	}
}

func bootstrapMissing() linkState {
	return linkStatef(nucleusv1.ReasonBootstrapSecretMissing, "The Secret %s is missing. Run `operator join`.", protocol.BootstrapSecret)
}

func bootstrapInvalid(cause error) linkState {
	return linkStatef(nucleusv1.ReasonBootstrapKubeconfigInvalid, "The Secret %s is unusable: %v.", protocol.BootstrapSecret, cause)
}

func refusedf(format string, args ...any) linkState {
	return linkStatef(nucleusv1.ReasonHubRefused, format, args...)
}

// awaitingCertificate describes a request that has no certificate yet.
func awaitingCertificate(request identity.Request, cluster string) linkState {
	if request.IsPending() {
		return linkStatef(nucleusv1.ReasonAwaitingApproval,
			"Request %s awaits the hub's approval. Run against the hub: operator accept %s", request.Name, cluster)
	}
	return linkStatef(nucleusv1.ReasonAwaitingCertificate, "Request %s is approved, and the hub has not signed it. "+
		"If this lasts, the hub's cluster has no signer for %s, as on EKS, and needs a Wheelwright that issues tokens.",
		request.Name, request.Spec.SignerName)
}

func awaitingAcceptance(cluster string) linkState {
	return linkStatef(nucleusv1.ReasonAwaitingApproval,
		"The agent has its credential, and the cluster awaits acceptance. Run against the hub: operator accept %s", cluster)
}

// isJoining reports whether a reason is that of a cluster which has asked to join, and waits for the hub.
func isJoining(reason string) bool {
	return reason == nucleusv1.ReasonAwaitingApproval || reason == nucleusv1.ReasonAwaitingCertificate
}

// joinAgain is the next step for a cluster whose credentials or CA no longer fit its hub.
const joinAgain = "`operator join` with a fresh command from `operator token`"

// explain names the cause of a failed request to the hub.
func explain(hub string, err error) linkState {
	var explained linkState
	switch {
	case errors.As(err, &explained):
		return explained
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return linkStatef(nucleusv1.ReasonUnknownCertificateAuthority,
			"The certificate of the hub at %s cannot be verified: %v. If the hub's CA has changed, run %s.", hub, innermost(err), joinAgain)
	case apierrors.IsUnauthorized(err):
		return refusedf("The hub refuses the agent's credentials, which have expired or are revoked. Run %s.", joinAgain)
	case apierrors.IsForbidden(err), apierrors.IsInvalid(err), apierrors.IsNotFound(err):
		return refusedf("The hub at %s refuses the agent: %v", hub, err)
	default:
		return linkStatef(nucleusv1.ReasonHubUnreachable,
			"The hub at %s does not answer: %v. Check its address, the network and the proxy settings.", hub, innermost(err))
	}
}

// innermost drops the URLs and port numbers that would make one lasting fault look like many.
func innermost(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// annotate reports the state on the hub Secret, from which the spoke operator makes its condition.
func (s linkState) annotate(secret *corev1.Secret) {
	if s.reason == "" {
		return
	}
	metav1.SetMetaDataAnnotation(&secret.ObjectMeta, protocol.ConnectionReasonAnnotation, s.reason)
	metav1.SetMetaDataAnnotation(&secret.ObjectMeta, protocol.ConnectionMessageAnnotation, messages.Clip(s.message, messageLimit))
}
