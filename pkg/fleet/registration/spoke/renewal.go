package spoke

import (
	"context"
	"crypto/x509"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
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
	certificate := s.credential.Certificate
	if left := time.Until(renewalTime(certificate, s.issuedAt)); left > 0 {
		s.requestWatch.stop()
		s.facts.setRotation(certificate, nil)
		// A timer stands still while a machine is suspended, so it is set for an hour at most.
		s.queue.AddAfter(server.OnlyKey, min(left, time.Hour))
		return nil
	}
	err := s.renew(ctx)
	if err != nil {
		s.facts.setRotation(certificate, err)
	}
	return err
}

// renew uses the present certificate to ask for the next one, which is for a new key.
func (s *credentialSync) renew(ctx context.Context) error {
	wasStored, err := ensureKey(s.secret, renewalKeyEntry)
	if err != nil || !wasStored {
		// The key is saved before the hub hears of it, so the next sync files the request.
		return err
	}
	_, err = s.obtainCertificate(ctx, s.session.clients, renewalKeyEntry, s.credential.Hub)
	return err
}
