package spoke

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

// openRequest is the CredentialRequest that the agent has last looked at.
type openRequest struct {
	name  string
	since time.Time
}

// ask takes one step with a CredentialRequest in a namespace of the hub. It puts the credential into the Secret once there
// is one, and until then asks for another sync.
func (s *credentialSync) ask(
	ctx context.Context, clients hubClients, namespace string, hub clientcmdapi.Cluster,
) (credential.Answer, error) {
	// If the hub refuses each credential that it issues, that must not become a tight loop.
	const shortestPause = 2 * time.Second
	if pause := time.Until(s.issuedAt.Add(shortestPause)); pause > 0 {
		s.queue.AddAfter(server.OnlyKey, pause)
		return credential.Answer{}, nil
	}
	question, err := s.question(ctx, namespace, hub)
	if err != nil {
		return credential.Answer{}, err
	}
	answer, err := question.Ask(ctx, clients.credentials)
	if err != nil {
		return credential.Answer{}, err
	}
	if answer.Grant != nil {
		return answer, s.takeGrant(ctx, answer, hub)
	}
	if s.openRequest.name != answer.Request {
		s.openRequest = openRequest{name: answer.Request, since: time.Now()}
	}
	s.queue.AddAfter(server.OnlyKey, credential.PollDelay(time.Since(s.openRequest.since)))
	return answer, nil
}

func (s *credentialSync) question(ctx context.Context, namespace string, hub clientcmdapi.Cluster) (credential.Question, error) {
	key, err := credential.ParseKey(s.secret.Data[joinKeyEntry])
	if err != nil {
		return credential.Question{}, err
	}
	if s.site == "" {
		system, err := s.runtime.Kube.CoreV1().Namespaces().Get(ctx, metav1.NamespaceSystem, metav1.GetOptions{})
		if err != nil {
			return credential.Question{}, refusedf("The agent cannot tell which cluster it runs on: %v", err)
		}
		s.site = string(system.UID)
	}
	return credential.Question{
		Namespace: namespace,
		Key:       key,
		Subject:   s.agent.Subject(),
		Site:      s.site,
		Lifetime:  s.options.CertificateLifetime,
		TokenOnly: string(s.secret.Data[tokenOnlyEntry]) == hub.Server,
		Replaces:  s.heldCredential(),
	}, nil
}

// heldCredential is the certificate or the token in the Secret, usable or not.
func (s *credentialSync) heldCredential() []byte { return credentialIn(s.secret) }

func credentialIn(secret *corev1.Secret) []byte {
	return slices.Concat(secret.Data[protocol.CertificateKey], secret.Data[protocol.TokenKey])
}

// hasTaken reports whether takeGrant has put a credential into the Secret.
func (s *credentialSync) hasTaken(grant *credential.Grant) bool {
	return string(s.heldCredential()) == grant.Certificate+grant.Token
}

// takeGrant puts a credential into the Secret. If it is a certificate that the hub does not see, the agent asks for a token instead.
func (s *credentialSync) takeGrant(ctx context.Context, answer credential.Answer, hub clientcmdapi.Cluster) error {
	grant := answer.Grant
	key := s.secret.Data[joinKeyEntry]
	if grant.Certificate != "" {
		isSeen, err := s.isSeenWith(ctx, hub, clientcmdapi.AuthInfo{ClientCertificateData: []byte(grant.Certificate), ClientKeyData: key})
		if err != nil {
			return err
		}
		if !isSeen {
			klog.InfoS("The hub does not see the agent's certificate, so the agent asks for a token", "hub", hub.Server)
			s.secret.Data[tokenOnlyEntry] = []byte(hub.Server)
			return nil
		}
	}

	s.borrowed.close()
	klog.InfoS("Received a credential", "request", answer.Request, "isToken", grant.Token != "")
	forgetCredential(s.secret)
	data := s.secret.Data
	data[protocol.ClusterNameKey] = []byte(s.agent.Cluster)
	data[protocol.RecoveryTokenKey] = []byte(grant.RecoveryToken)
	if grant.Token != "" {
		data[protocol.TokenKey] = []byte(grant.Token)
	} else {
		data[protocol.CertificateKey] = []byte(grant.Certificate)
		data[protocol.PrivateKeyKey] = key
	}
	return setKubeconfig(s.secret, hub)
}

func (s *credentialSync) isSeenWith(ctx context.Context, hub clientcmdapi.Cluster, user clientcmdapi.AuthInfo) (bool, error) {
	clients, err := clientsFor(hub, user)
	if err != nil {
		return false, fmt.Errorf("the hub's certificate for this agent is unusable: %w", err)
	}
	defer clients.close()
	return credential.IsSeenAs(ctx, clients.reviews, s.agent.User())
}
