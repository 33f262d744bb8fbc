package agent

import (
	"context"
	"errors"
	"fmt"

	authenticationv1client "k8s.io/client-go/kubernetes/typed/authentication/v1"
	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
)

// applicant is a machine's key before one hub. Enrolment, renewal and return all get their credentials through it.
type applicant struct {
	hub clientcmdapi.Cluster
	key machineKey
}

// connectionFor describes a connection with a certificate or a token.
func (p applicant) connectionFor(grant credential.Grant) (*hubcredential.Credential, error) {
	if grant.Token != "" {
		return &hubcredential.Credential{Hub: p.hub, Token: grant.Token}, nil
	}
	certificate, err := parseCertificate(grant.Certificate)
	if err != nil {
		return nil, err
	}
	return &hubcredential.Credential{Hub: p.hub, CertificatePEM: []byte(grant.Certificate), KeyPEM: p.key.pem, Certificate: certificate}, nil
}

// connect is for a few requests with another credential than the agent's own. The caller closes the connection.
func (p applicant) connect(grant credential.Grant) (*hubcredential.Connection, error) {
	described, err := p.connectionFor(grant)
	if err != nil {
		return nil, err
	}
	return hubcredential.Connect(described)
}

// isSeenWith reports whether the hub takes the bearer of a credential for a user.
func (p applicant) isSeenWith(ctx context.Context, grant credential.Grant, user string) (bool, error) {
	connection, err := p.connect(grant)
	if err != nil {
		return false, err
	}
	defer connection.Close()
	return isSeenAs(ctx, connection.Config(), user)
}

func isSeenAs(ctx context.Context, config *rest.Config, user string) (bool, error) {
	client, err := authenticationv1client.NewForConfig(config)
	if err != nil {
		return false, err
	}
	return credential.IsSeenAs(ctx, client, user)
}

var errCertificateUnseen = errors.New("the hub does not see the machine's certificate, as behind a proxy that ends TLS")

// checkReaches returns errCertificateUnseen for a certificate that is of no use.
func (p applicant) checkReaches(ctx context.Context, issued heldCredential) error {
	if issued.Certificate == "" {
		return nil
	}
	isSeen, err := p.isSeenWith(ctx, issued.Grant, issued.user(p.key.fingerprint))
	switch {
	case isSeen || err != nil:
		return err
	case issued.isTokenOnly:
		return fmt.Errorf("%w, and is too old to issue a token instead: upgrade the hub", errCertificateUnseen)
	}
	klog.V(1).InfoS("The hub does not see the machine's certificate, so the machine asks for a token", "hub", p.hub.Server)
	return errCertificateUnseen
}
