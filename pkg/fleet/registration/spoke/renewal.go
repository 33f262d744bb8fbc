package spoke

import (
	"context"
	"crypto/x509"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

// signerBackdate is how far before the time of signing Kubernetes sets a certificate's start.
const signerBackdate = 5 * time.Minute

// renewalTime falls where 20 to 25% of the certificate's life is left. The serial number spreads a fleet over that span.
func renewalTime(certificate *x509.Certificate, issuedAt time.Time) time.Time {
	const slots = 256
	lifetime := certificate.NotAfter.Sub(certificate.NotBefore)
	slot := time.Duration(certificate.SerialNumber.Uint64() % slots)
	left := lifetime/5 + lifetime/20/slots*slot
	due := certificate.NotAfter.Add(-left)

	// With a clock that is far ahead, every new certificate would be due at once, and be renewed in a loop.
	earliest := issuedAt.Add(max(lifetime-signerBackdate, 2*time.Second) / 2)
	if due.Before(earliest) {
		return earliest
	}
	return due
}

func (s *credentialSync) renewIfDue(ctx context.Context) error {
	// A hub that writes this condition takes CredentialRequests.
	enrolled := s.session.enrolledCondition()
	if left := time.Until(s.renewalTime()); left > 0 && !s.lacksEnrolment(enrolled) {
		s.requestWatch.stop()
		s.facts.setRotation(s.credential, nil)
		// A timer stands still while a machine is suspended, so it is set for an hour at most.
		s.queue.AddAfter(server.OnlyKey, min(left, time.Hour))
		return nil
	}
	if enrolled == nil {
		return s.noteFailure(s.renewByCertificateRequest(ctx))
	}
	answer, err := s.ask(ctx, s.session.clients, s.agent.Cluster, s.credential.Hub)
	if answer.Grant == nil && answer.Message != "" {
		s.facts.setRotation(s.credential, stateOf(answer))
	}
	return s.noteFailure(err)
}

func (s *credentialSync) noteFailure(err error) error {
	if err != nil {
		s.facts.setRotation(s.credential, err)
	}
	return err
}

func (s *credentialSync) renewalTime() time.Time {
	switch {
	case s.credential.Certificate != nil:
		return renewalTime(s.credential.Certificate, s.issuedAt)
	case s.issuedAt.IsZero():
		return credential.TokenRenewalTime(s.credential.Validity, s.startedAt, false)
	default:
		return credential.TokenRenewalTime(s.credential.Validity, s.issuedAt, true)
	}
}

// lacksEnrolment reports whether the agent has a certificate from before its hub kept enrolments. It then renews at once,
// which ties the cluster's rights to its key, and brings it a recovery token.
func (s *credentialSync) lacksEnrolment(enrolled *metav1.Condition) bool {
	if enrolled == nil {
		return false
	}
	_, hasAsked := s.secret.Data[protocol.RecoveryTokenKey]
	// Just after an answer, the condition may not have caught up.
	const settleTime = time.Minute
	return !hasAsked || enrolled.Reason == wheelwright.ReasonAnyAgent && time.Since(s.issuedAt) > settleTime
}

// renewByCertificateRequest uses the present certificate to ask for the next one, which is for a new key.
func (s *credentialSync) renewByCertificateRequest(ctx context.Context) error {
	wasStored, err := ensureKey(s.secret, renewalKeyEntry)
	if err != nil || !wasStored {
		// The key is saved before the hub hears of it, so the next sync files the request.
		return err
	}
	_, err = s.obtainCertificate(ctx, s.session.clients, renewalKeyEntry, s.credential.Hub)
	return err
}
