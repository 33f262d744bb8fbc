package spoke

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// credentialController keeps a certificate or a token in the hub Secret, runs a session with it, and reports the link's state there.
type credentialController struct {
	queue server.Queue
	// agentContext outlasts a sync, as a session and the watch of a request do.
	agentContext context.Context
	runtime      *server.Runtime
	options      Options
	facts        *clusterFacts
	backoff      backoff

	bootstrapSecrets  *store.Cache[*corev1.Secret]
	hubSecrets        *store.Cache[*corev1.Secret]
	certificateExpiry prometheus.Gauge
	tokenExpiry       prometheus.Gauge

	// session is nil while there is no credential.
	session      *session
	requestWatch requestWatch
	presence     presence
	borrowed     borrowedClients
	openRequest  openRequest
	// site is the UID of the namespace kube-system, once that has been read.
	site      string
	startedAt time.Time
	// issuedAt is when this process last received a credential.
	issuedAt time.Time
}

func newCredentialController(ctx context.Context, runtime *server.Runtime, options Options, facts *clusterFacts) *credentialController {
	c := &credentialController{
		queue:        runtime.NewQueue("HubCredential"),
		agentContext: ctx,
		runtime:      runtime,
		options:      options,
		facts:        facts,
		startedAt:    time.Now(),
		certificateExpiry: promauto.With(runtime.Metrics).NewGauge(prometheus.GaugeOpts{
			Name: "wheelwright_hub_certificate_expiry_timestamp_seconds",
			Help: "When the agents' hub certificate expires; 0 without one.",
		}),
		tokenExpiry: promauto.With(runtime.Metrics).NewGauge(prometheus.GaugeOpts{
			Name: "wheelwright_hub_token_expiry_timestamp_seconds",
			Help: "When the agents' hub token expires; 0 without one.",
		}),
	}
	c.bootstrapSecrets = c.watchSecret(ctx, protocol.BootstrapSecret)
	c.hubSecrets = c.watchSecret(ctx, protocol.HubSecret)
	return c
}

func (c *credentialController) watchSecret(ctx context.Context, name string) *store.Cache[*corev1.Secret] {
	informer := hubcredential.NewSecretInformer(c.runtime.Kube, c.runtime.Namespace, name)
	secrets := store.NewCache[*corev1.Secret](informer, c.runtime.Namespace, func(string) { c.queue.Wake() })
	c.queue.Await(informer)
	go informer.RunWithContext(ctx)
	return secrets
}

// credentialSync is one sync of the hub Secret.
type credentialSync struct {
	*credentialController
	// secret is a copy of the hub Secret. The steps change it, and the sync saves it once, at the end.
	secret *corev1.Secret
	agent  identity.Agent
	// credential is nil if the Secret has no usable one.
	credential *hubcredential.Credential
	// bootstrap is nil if the bootstrap Secret is missing or unusable, which bootstrapErr explains.
	bootstrap    *bootstrap
	bootstrapErr error
}

func (c *credentialController) sync(ctx context.Context, _ string) error {
	stored := c.hubSecrets.Get(protocol.HubSecret)
	if stored == nil {
		// The spoke operator creates the Secret.
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, 3*requestTimeout)
	defer cancel()
	s := &credentialSync{credentialController: c, secret: stored.DeepCopy()}
	if s.secret.Data == nil {
		s.secret.Data = map[string][]byte{}
	}

	state, stepErr := s.advance(ctx)
	state.annotate(s.secret)
	saveErr := c.saveSecret(ctx, stored, s.secret)
	c.backoff.retryOnError(c.queue, "hub credential", errors.Join(stepErr, saveErr))
	return nil
}

// advance takes one step towards a working link. A step that changes the Secret's data causes the next sync.
func (s *credentialSync) advance(ctx context.Context) (linkState, error) {
	agent, wasStored, err := ensureIdentity(s.secret, s.options.ClusterName)
	if err != nil || !wasStored {
		return linkState{}, err
	}
	s.agent = agent
	s.credential = credentialOf(s.secret, agent)
	s.bootstrap, s.bootstrapErr = parseBootstrap(s.bootstrapSecrets.Get(protocol.BootstrapSecret), s.options)
	if err := s.ensureSession(s.credential); err != nil {
		return linkState{}, err
	}

	switch {
	case s.hasNewRoute():
		return s.switchRoute(ctx)
	case s.mustJoin():
		return s.join(ctx)
	case s.session.isUnauthenticated():
		// This goes by what the hub says, and not by this machine's clock.
		return s.comeBack(ctx)
	default:
		return s.stayJoined(ctx)
	}
}

// ensureSession makes the session use the credential, and ends the session if there is none.
func (c *credentialController) ensureSession(credential *hubcredential.Credential) error {
	c.reportExpiry(credential)
	if credential == nil {
		c.stopSession()
		return nil
	}
	if c.session != nil {
		if err := c.session.switchTo(credential); err == nil {
			return nil
		}
		c.stopSession()
	}
	if id, _ := c.presence.get(); id.Agent() != credential.AgentName {
		c.presence.become(credential.AgentName)
	}
	session, err := newSession(credential, c.facts, &c.presence, c.queue.Wake)
	if err != nil {
		return err
	}
	session.start(c.agentContext, c.runtime, c.options.ExternalServers)
	c.session = session
	return nil
}

func (c *credentialController) reportExpiry(credential *hubcredential.Credential) {
	var certificate, token int64
	switch {
	case credential == nil:
	case credential.Token != "":
		token = credential.Validity.NotAfter.Unix()
	default:
		certificate = credential.Validity.NotAfter.Unix()
	}
	c.certificateExpiry.Set(float64(certificate))
	c.tokenExpiry.Set(float64(token))
}

func (c *credentialController) stopSession() {
	if c.session != nil {
		c.session.stop()
		c.session = nil
	}
}

// hasNewRoute reports whether the bootstrap Secret reaches the credential's hub with another CA, proxy or server name.
func (s *credentialSync) hasNewRoute() bool {
	if s.credential == nil || s.bootstrap == nil {
		return false
	}
	return s.bootstrap.hub.Server == s.credential.Hub.Server && !sameRoute(s.bootstrap.hub, s.credential.Hub)
}

// switchRoute tries the new route first, so that a mistyped CA or proxy does not replace one that works.
func (s *credentialSync) switchRoute(ctx context.Context) (linkState, error) {
	hub := s.bootstrap.hub
	if err := tryRoute(ctx, hub, s.credential); err != nil {
		return explain(hub.Server, err), err
	}
	klog.InfoS("Switching to the bootstrap Secret's CA and proxy", "hub", hub.Server)
	return linkState{}, setKubeconfig(s.secret, hub)
}

// tryRoute takes a refusal by the hub for a success, since a refused credential is replaced afterwards.
func tryRoute(ctx context.Context, hub clientcmdapi.Cluster, credential *hubcredential.Credential) error {
	clients, err := clientsFor(hub, credential.User())
	if err != nil {
		return err
	}
	defer clients.close()
	_, err = clients.clusters().Get(ctx, credential.ClusterName, metav1.GetOptions{})
	if apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err) || apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// mustJoin reports whether only the bootstrap Secret can help. A cluster that the hub has deleted or revoked stays away
// until it is given a new one.
func (s *credentialSync) mustJoin() bool {
	if s.credential == nil {
		return true
	}
	isForAnotherHub := s.bootstrap != nil && s.bootstrap.hub.Server != s.credential.Hub.Server
	return isForAnotherHub || s.hasNewBootstrap() && s.session.isUnknownToHub() && !s.session.isUnauthenticated()
}

// hasNewBootstrap reports whether the bootstrap Secret has changed since the link last worked.
func (s *credentialSync) hasNewBootstrap() bool {
	return s.bootstrap != nil && s.secret.Annotations[bootstrapAnnotation] != s.bootstrap.digest
}

func (s *credentialSync) markBootstrapUsed() {
	metav1.SetMetaDataAnnotation(&s.secret.ObjectMeta, bootstrapAnnotation, s.bootstrap.digest)
}

// stayJoined describes the link, and renews the credential in time while the link works.
func (s *credentialSync) stayJoined(ctx context.Context) (linkState, error) {
	state := s.session.linkState(s.secret.Annotations[protocol.ConnectionReasonAnnotation])
	if state == standingBy {
		return state, s.renewIfDue(ctx)
	}
	if state != functional {
		s.requestWatch.stop()
		return state, nil
	}
	if s.hasNewBootstrap() {
		// The cache can show a cluster that the hub has lost, which is just when the new bootstrap Secret is needed.
		if _, err := s.session.clients.clusters().Get(ctx, s.agent.Cluster, metav1.GetOptions{}); err != nil {
			return explain(s.credential.Hub.Server, err), err
		}
		s.markBootstrapUsed()
	}
	return functional, s.renewIfDue(ctx)
}

func (c *credentialController) saveSecret(ctx context.Context, stored, changed *corev1.Secret) error {
	if equality.Semantic.DeepEqual(stored, changed) {
		return nil
	}
	secrets := c.runtime.Kube.CoreV1().Secrets(changed.Namespace)
	if err := c.hubSecrets.RecordResult(secrets.Update(ctx, changed, metav1.UpdateOptions{})); err != nil {
		c.hubSecrets.Invalidate(changed.Name)
		return fmt.Errorf("cannot update Secret %s: %w", changed.Name, err)
	}
	// This postpones the next renewal, so it must not be noted for a credential that was not stored.
	if hubcredential.IsIssued(changed) && !bytes.Equal(credentialIn(stored), credentialIn(changed)) {
		c.issuedAt = time.Now()
	}
	if !maps.EqualFunc(stored.Data, changed.Data, bytes.Equal) {
		klog.InfoS("Updated the agent's credential", "secret", klog.KObj(changed))
		// The cache wakes nobody for this process's own write.
		c.queue.Wake()
	}
	return nil
}
