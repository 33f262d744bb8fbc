package agent

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/klog/v2"

	wheelwrightclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/facts"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

// comeBack takes one step towards a new credential for a machine whose own no longer works. It asks for another sync
// until the hub has issued one.
func (a *agent) comeBack(ctx context.Context) error {
	// If the hub refuses each credential that it issues, that must not become a tight loop.
	const shortestPause = 2 * time.Second
	c := &a.credential
	if pause := shortestPause - time.Since(c.heldSince); c.isFresh && pause > 0 {
		a.linkQueue.AddAfter(credentialKey, pause)
		return nil
	}
	if c.held.RecoveryToken == "" {
		return a.adviseEnrolment(errors.New("the hub refuses the machine's credential, and the machine has no recovery token"))
	}

	answer, err := c.askToReturn(ctx, facts.Read(os.DirFS(a.HostRoot)).Hash())
	if apierrors.IsUnauthorized(err) {
		return a.adviseEnrolment(errors.New("the hub refuses both the machine's credential and its recovery token"))
	}
	if err != nil {
		return fmt.Errorf("cannot ask the hub for a new credential: %w", err)
	}
	if answer.Grant != nil {
		return a.takeCredential(ctx, heldCredential{Grant: *answer.Grant, isTokenOnly: c.held.isTokenOnly})
	}

	if answer.Request != c.openReturn.Request {
		c.returnSince = time.Now()
	}
	if answer.Message != "" && answer != c.openReturn {
		klog.InfoS("Waiting for a new credential", "reason", answer.Reason, "message", answer.Message)
	}
	c.openReturn = answer
	a.linkQueue.AddAfter(credentialKey, credential.PollDelay(time.Since(c.returnSince)))
	return nil
}

func (c *credentialState) askToReturn(ctx context.Context, machineHash string) (credential.Answer, error) {
	connection, err := c.connect(credential.Grant{Token: c.held.RecoveryToken})
	if err != nil {
		return credential.Answer{}, err
	}
	defer connection.Close()
	client, err := wheelwrightclient.NewForConfig(connection.Config())
	if err != nil {
		return credential.Answer{}, err
	}
	question := credential.Question{
		Namespace: protocol.IdentityNamespace,
		Key:       c.key.private,
		Subject:   machineid.Subject(c.key.fingerprint),
		Site:      machineHash,
		TokenOnly: c.held.isTokenOnly,
		Replaces:  []byte(c.held.text()),
	}
	return question.Ask(ctx, client)
}

func (a *agent) adviseEnrolment(cause error) error {
	return fmt.Errorf("%w; if this lasts, run on the hub `operator revoke machine/%s --replace`, and here the command that it prints",
		cause, a.machine)
}
