package agent

import (
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	certutil "k8s.io/client-go/util/cert"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
)

const (
	// recoveryCheckPeriod is how often the agent makes sure that it could return. A hub of an earlier release, which has no
	// recovery token to give, is asked for one no more often.
	recoveryCheckPeriod = 24 * time.Hour
	// lingerPause is the time between two tries while the last renewal's MachineEnrolment still has the name.
	lingerPause = 10 * time.Second
)

// credentialState is the machine's credential, and how getting the next one stands. Apart from isInDoubt, only the
// sync of credentialKey uses it.
type credentialState struct {
	applicant
	connection *hubcredential.Connection
	held       heldCredential
	// heldSince is when the agent has received the credential if isFresh, and otherwise when it has started.
	heldSince time.Time
	isFresh   bool
	// recoveryCheckedAt is zero until the first check.
	recoveryCheckedAt time.Time
	// isInDoubt means that the hub has refused a request, perhaps because the credential has expired.
	isInDoubt atomic.Bool
	// openReturn is the CredentialRequest that the agent has last looked at, and has waited for since returnSince.
	openReturn  credential.Answer
	returnSince time.Time
}

// syncCredential goes by the hub's answers, and not by the host's clock, to tell that the credential has expired.
func (a *agent) syncCredential(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout+time.Minute)
	defer cancel()
	c := &a.credential
	if c.isInDoubt.Swap(false) {
		isSeen, err := isSeenAs(ctx, c.connection.Config(), c.held.user(a.fingerprint))
		if err != nil {
			c.isInDoubt.Store(true)
			return err
		}
		if !isSeen {
			c.isInDoubt.Store(true)
			return a.comeBack(ctx)
		}
	}
	err := a.renewIfDue(ctx)
	if isRefusal(err) {
		c.isInDoubt.Store(true)
	}
	return err
}

func (a *agent) renewIfDue(ctx context.Context) error {
	// A timer stands still while a machine is suspended, so none is set for longer than this.
	const longestWait = time.Hour
	c := &a.credential
	due, err := renewalTime(c.held.Grant, c.heldSince, c.isFresh)
	if err != nil {
		return err
	}
	if left := time.Until(due); left > 0 {
		a.linkQueue.AddAfter(credentialKey, min(left, longestWait))
		if lacks, err := c.lacksRecoveryToken(ctx); !lacks {
			return err
		}
	}

	spec := wheelwright.MachineEnrolmentSpec{TokenOnly: c.held.isTokenOnly}
	_, issued, err := c.file(ctx, a.client, a.machine.Namespace, spec)
	if errors.Is(err, errNameInUse) || err == nil && issued.text() == c.held.text() {
		a.linkQueue.AddAfter(credentialKey, lingerPause)
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot renew the machine's credential: %w", err)
	}
	return a.takeCredential(ctx, issued)
}

// renewalTime is after half of a token's life, and after two thirds of a certificate's.
func renewalTime(grant credential.Grant, heldSince time.Time, isFresh bool) (time.Time, error) {
	if grant.Token != "" {
		validity, err := credential.TokenValidity(grant.Token)
		return credential.TokenRenewalTime(validity, heldSince, isFresh), err
	}
	certificate, err := parseCertificate(grant.Certificate)
	if err != nil {
		return time.Time{}, err
	}
	third := certificate.NotAfter.Sub(certificate.NotBefore) / 3
	due := certificate.NotAfter.Add(-third)
	// With a clock that is far ahead, every new certificate would be due at once.
	if earliest := heldSince.Add(third); isFresh && due.Before(earliest) {
		return earliest, nil
	}
	return due, nil
}

func parseCertificate(text string) (*x509.Certificate, error) {
	certificates, err := certutil.ParseCertsPEM([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("the machine's certificate is damaged; enrol again: %w", err)
	}
	return certificates[0], nil
}

// lacksRecoveryToken holds for a machine that an earlier release has enrolled, and after a hub has lost the token's account.
func (c *credentialState) lacksRecoveryToken(ctx context.Context) (bool, error) {
	if time.Since(c.recoveryCheckedAt) < recoveryCheckPeriod {
		return false, nil
	}
	if c.held.RecoveryToken == "" {
		return true, nil
	}
	isSeen, err := c.isSeenWith(ctx, credential.Grant{Token: c.held.RecoveryToken}, machineid.RecoveryUser(c.key.fingerprint))
	if isSeen {
		c.recoveryCheckedAt = time.Now()
	}
	return !isSeen && err == nil, err
}

// takeCredential switches the running clients to a new credential. If that is a certificate which the hub does not see,
// the agent asks for a token instead.
func (a *agent) takeCredential(ctx context.Context, issued heldCredential) error {
	c := &a.credential
	err := c.checkReaches(ctx, issued)
	if errors.Is(err, errCertificateUnseen) && !issued.isTokenOnly {
		c.held.isTokenOnly = true
		a.linkQueue.Add(credentialKey)
		return nil
	}
	if err != nil {
		return err
	}
	described, err := c.connectionFor(issued.Grant)
	if err != nil {
		return err
	}
	if err := c.connection.Renew(described); err != nil {
		return err
	}

	issued.RecoveryToken = cmp.Or(issued.RecoveryToken, c.held.RecoveryToken)
	c.held = issued
	c.heldSince = time.Now()
	c.isFresh = true
	c.recoveryCheckedAt = c.heldSince
	c.isInDoubt.Store(false)
	klog.InfoS("Received a credential", "isToken", issued.Token != "")
	if err := a.Folder.saveCredential(issued, enrolment{hub: c.hub, machine: a.machine}); err != nil {
		// A full disk must not cut the machine off from the plan that frees it.
		klog.ErrorS(err, "Cannot save the new credential, so it lasts only while this agent runs")
	}
	a.linkQueue.Add(credentialKey)
	a.linkQueue.Add(heartbeatKey)
	a.reportQueue.Wake()
	a.planQueue.Wake()
	return nil
}
