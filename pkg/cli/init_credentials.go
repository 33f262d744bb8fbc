package cli

import (
	"context"
	"crypto/x509/pkix"
	"errors"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	authenticationv1client "k8s.io/client-go/kubernetes/typed/authentication/v1"
	"k8s.io/client-go/rest"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

const (
	// probeUser is in no group, and nothing is bound to it.
	probeUser = "wheelwright:certificate-probe"
	// probeTimeout bounds the wait for a signature, and then the attempt to use it.
	probeTimeout = 10 * time.Second
)

// chooseCredentials finds out whether a new hub's agents can use client certificates, by trying one as an agent would.
// It leaves the choice to each agent if that attempt says nothing.
func (s *Session) chooseCredentials(ctx context.Context, route TokenOptions) nucleusv1.AgentCredentials {
	certificate, key, err := s.probeCertificate(ctx)
	if wait.Interrupted(err) && ctx.Err() == nil {
		s.Donef("This cluster signs no client certificates, so agents and machines will use short-lived tokens")
		return nucleusv1.AgentCredentialsToken
	}
	isSeen := false
	if err == nil {
		isSeen, err = s.isCertificateSeen(ctx, route, certificate, key)
	}
	switch {
	case err != nil:
		s.Notef("Each agent will find out for itself whether a client certificate works, since this command cannot: %v", err)
		return ""
	case !isSeen:
		s.Donef("Client certificates do not reach this API server, so agents and machines will use short-lived tokens")
		return nucleusv1.AgentCredentialsToken
	default:
		return ""
	}
}

// probeCertificate has the cluster sign a certificate that has no rights, and removes the request again.
func (s *Session) probeCertificate(ctx context.Context) (certificate, keyPEM []byte, err error) {
	keyPEM, err = keyutil.MakeEllipticPrivateKeyPEM()
	if err != nil {
		return nil, nil, err
	}
	key, err := credential.ParseKey(keyPEM)
	if err != nil {
		return nil, nil, err
	}
	request := &certificatesv1.CertificateSigningRequest{
		ObjectMeta: metav1.ObjectMeta{GenerateName: "wheelwright-probe-"},
		Spec: certificatesv1.CertificateSigningRequestSpec{
			SignerName:        certificatesv1.KubeAPIServerClientSignerName,
			Usages:            []certificatesv1.KeyUsage{certificatesv1.UsageDigitalSignature, certificatesv1.UsageClientAuth},
			ExpirationSeconds: new(int32((10 * time.Minute).Seconds())),
		},
	}
	request.Spec.Request, err = certutil.MakeCSR(key, &pkix.Name{CommonName: probeUser}, nil, nil)
	if err != nil {
		return nil, nil, err
	}
	requests := s.kube.CertificatesV1().CertificateSigningRequests()
	request, err = requests.Create(ctx, request, metav1.CreateOptions{})
	if err != nil {
		return nil, nil, err
	}
	name := request.Name
	// Kubernetes removes a request that this leaves behind.
	defer func() { _ = requests.Delete(ctx, name, metav1.DeleteOptions{}) }()

	request.Status.Conditions = []certificatesv1.CertificateSigningRequestCondition{{
		Type: certificatesv1.CertificateApproved, Status: corev1.ConditionTrue, Reason: "Probe", Message: "Approved by operator init",
	}}
	if _, err := requests.UpdateApproval(ctx, name, request, metav1.UpdateOptions{}); err != nil {
		return nil, nil, err
	}
	err = wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, probeTimeout, true, func(ctx context.Context) (bool, error) {
		latest, err := requests.Get(ctx, name, metav1.GetOptions{})
		if err == nil {
			certificate = latest.Status.Certificate
		}
		return len(certificate) > 0, err
	})
	return certificate, keyPEM, err
}

// isCertificateSeen tries a certificate at the address that agents will use.
func (s *Session) isCertificateSeen(ctx context.Context, route TokenOptions, certificate, key []byte) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	config := s.routeTo(route)
	config.CertData = certificate
	config.KeyData = key
	client, err := authenticationv1client.NewForConfig(config)
	if err != nil {
		return false, err
	}
	isSeen, err := credential.IsSeenAs(ctx, client, probeUser)
	if errors.Is(err, context.DeadlineExceeded) {
		return false, errors.New(config.Host + " does not answer from here")
	}
	return isSeen, err
}

// routeTo returns a configuration without credentials for the hub as the holders of a token reach it.
func (s *Session) routeTo(route TokenOptions) *rest.Config {
	config := rest.AnonymousClientConfig(s.config)
	if route.Server != "" {
		config.Host = route.Server
		config.ServerName = ""
	}
	if route.ServerCA != nil {
		config.CAFile = ""
		config.CAData = route.ServerCA.PEM()
	}
	return config
}
