package spoke

import (
	"bytes"
	"cmp"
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
	utilrand "k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// The agent's own entries in the hub Secret.
const (
	// joinKeyKey signs every request made with the bootstrap identity. It is kept, so that the hub
	// can tell this cluster's return after an expiry from another cluster's claim to its name.
	joinKeyKey = "join.key"
	// renewalKeyKey is the key of the renewal under way, so that a restart resumes the same request.
	renewalKeyKey = "renewal.key"
	// bootstrapAnnotation is the digest of the bootstrap Secret at the time that the link last worked.
	bootstrapAnnotation = nucleusv1.GroupName + "/bootstrap-digest"
)

// credentialController keeps a certificate in the hub Secret, runs a session with it, and reports the link's state there.
type credentialController struct {
	queue server.Queue
	// life outlasts a sync.
	life    context.Context
	runtime *server.Runtime
	options Options
	facts   *facts
	retry   retrier

	bootstrapSecrets, hubSecrets *store.Cache[*corev1.Secret]
	expiry                       prometheus.Gauge

	session *session
	request requestWatch
	// issued is when this process last received a certificate.
	issued time.Time
}

func newCredentialController(ctx context.Context, runtime *server.Runtime, options Options, facts *facts) (*credentialController, error) {
	c := &credentialController{life: ctx, runtime: runtime, options: options, facts: facts, queue: runtime.NewQueue("HubCredential")}
	c.expiry = promauto.With(runtime.Metrics).NewGauge(prometheus.GaugeOpts{
		Name: "wheelwright_hub_certificate_expiry_timestamp_seconds", Help: "When the agents' hub certificate expires; 0 without one.",
	})
	for secret, view := range map[string]**store.Cache[*corev1.Secret]{protocol.BootstrapSecret: &c.bootstrapSecrets, protocol.HubSecret: &c.hubSecrets} {
		informer := hubcredential.NewSecretInformer(runtime.Kube, runtime.Namespace, secret)
		*view = store.NewCache[*corev1.Secret](informer, runtime.Namespace, func(string) { c.queue.Wake() })
		c.queue.Await(informer)
		go informer.RunWithContext(ctx)
	}
	return c, nil
}

func (c *credentialController) sync(ctx context.Context, _ string) error {
	stored := c.hubSecrets.Get(protocol.HubSecret)
	if stored == nil {
		return nil // The operator creates it.
	}
	ctx, cancel := context.WithTimeout(ctx, 3*requestTimeout)
	defer cancel()
	secret := stored.DeepCopy()
	if secret.Data == nil {
		secret.Data = map[string][]byte{}
	}
	state, err := c.advance(ctx, secret)
	if state.reason != "" {
		metav1.SetMetaDataAnnotation(&secret.ObjectMeta, protocol.ConnectionReasonAnnotation, state.reason)
		metav1.SetMetaDataAnnotation(&secret.ObjectMeta, protocol.ConnectionMessageAnnotation, messages.Clip(state.message, 1024))
	}
	c.retry.after(c.queue, "hub credential", errors.Join(err, c.save(ctx, stored, secret)))
	return nil
}

// advance takes one step, and records its result in secret. A zero state leaves the last report in place.
func (c *credentialController) advance(ctx context.Context, secret *corev1.Secret) (linkState, error) {
	agent, settled, err := c.settleIdentity(secret)
	if !settled {
		return linkState{}, err
	}
	start, startErr := parseBootstrap(c.bootstrapSecrets.Get(protocol.BootstrapSecret), c.options)
	credential, _ := hubcredential.Parse(secret) // One that cannot be read is replaced.
	if credential != nil && credential.Certificate.Subject.CommonName != agent.User() {
		credential = nil
	}
	if err := c.follow(credential); err != nil {
		return linkState{}, err
	}

	if credential != nil && start != nil && start.hub.Server == credential.Hub.Server && !sameRoute(start.hub, credential.Hub) {
		if err := tryRoute(ctx, start.hub, credential); err != nil {
			return explain(start.hub.Server, err), err
		}
		return linkState{}, storeKubeconfig(secret, start.hub)
	}
	if !c.mustJoin(secret, credential, start) {
		return c.stayJoined(ctx, secret, credential, agent, start)
	}
	if startErr != nil {
		return explain("", startErr), nil
	}
	state, err := c.join(ctx, secret, agent, start)
	if err != nil {
		state = explain(start.hub.Server, err)
	}
	return state, err
}

// settleIdentity fills in the names and the join key. They are stored before the hub hears of them.
func (c *credentialController) settleIdentity(secret *corev1.Secret) (agent identity.Agent, settled bool, err error) {
	before := maps.Clone(secret.Data)
	agent = identity.Agent{
		Cluster: cmp.Or(c.options.ClusterName, string(secret.Data[protocol.ClusterNameKey]), "cluster-"+utilrand.String(10)),
		Name:    cmp.Or(string(secret.Data[protocol.AgentNameKey]), utilrand.String(10)),
	}
	secret.Data[protocol.AgentNameKey] = []byte(agent.Name)
	// While there is a certificate, the stored name is the one in it.
	if len(secret.Data[protocol.CertificateKey]) == 0 {
		secret.Data[protocol.ClusterNameKey] = []byte(agent.Cluster)
	}
	if _, err := ensureKey(secret, joinKeyKey); err != nil {
		return agent, false, err
	}
	return agent, maps.EqualFunc(before, secret.Data, bytes.Equal), nil
}

// mustJoin goes by the hub's verdict on the certificate, not by this machine's clock. A cluster
// that the hub has deleted stays away until it is given a new bootstrap Secret.
func (c *credentialController) mustJoin(secret *corev1.Secret, credential *hubcredential.Credential, start *bootstrap) bool {
	if credential == nil || apierrors.IsUnauthorized(c.session.monitor.latest().failure) {
		return true
	}
	return start != nil && (start.hub.Server != credential.Hub.Server || c.session.unknownToHub() && secret.Annotations[bootstrapAnnotation] != start.digest)
}

func (c *credentialController) stayJoined(ctx context.Context, secret *corev1.Secret,
	credential *hubcredential.Credential, agent identity.Agent, start *bootstrap,
) (linkState, error) {
	state := c.session.state(secret.Annotations[protocol.ConnectionReasonAnnotation])
	if state != functional {
		c.request.stop()
		return state, nil
	}
	if start != nil && secret.Annotations[bootstrapAnnotation] != start.digest {
		// The cache can show a cluster that the hub has lost, which is just when a new Secret is needed.
		if _, err := c.session.clients.clusters.ClusterV1().ManagedClusters().Get(ctx, agent.Cluster, metav1.GetOptions{}); err != nil {
			return explain(credential.Hub.Server, err), err
		}
		metav1.SetMetaDataAnnotation(&secret.ObjectMeta, bootstrapAnnotation, start.digest)
	}
	if left := time.Until(renewalTime(credential.Certificate, c.issued)); left > 0 {
		c.request.stop()
		c.facts.setRotation(credential.Certificate, nil)
		// A timer stands still while a machine is suspended, so it is set for an hour at most.
		c.queue.AddAfter(server.OnlyKey, min(left, time.Hour))
		return state, nil
	}
	err := c.renew(ctx, secret, agent, credential.Hub)
	if err != nil {
		c.facts.setRotation(credential.Certificate, err)
	}
	return state, err
}

// follow makes the session use the credential.
func (c *credentialController) follow(credential *hubcredential.Credential) (err error) {
	if c.session != nil && (credential == nil || c.session.renew(credential) != nil) {
		c.session.stop()
		c.session = nil
	}
	if credential == nil {
		c.expiry.Set(0)
		return nil
	}
	c.expiry.Set(float64(credential.Certificate.NotAfter.Unix()))
	if c.session == nil {
		c.session, err = startSession(c.life, c.runtime, c.options, c.facts, credential, c.queue.Wake)
	}
	return err
}

// tryRoute keeps a mistyped CA or proxy from replacing one that works. Any answer will do: a
// refused certificate is replaced afterwards.
func tryRoute(ctx context.Context, hub clientcmdapi.Cluster, credential *hubcredential.Credential) error {
	clients, err := clientsFor(hub, clientcmdapi.AuthInfo{ClientCertificateData: credential.CertificatePEM, ClientKeyData: credential.KeyPEM})
	if err != nil {
		return err
	}
	defer clients.close()
	_, err = clients.clusters.ClusterV1().ManagedClusters().Get(ctx, credential.ClusterName, metav1.GetOptions{})
	if apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err) || apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

func storeKubeconfig(secret *corev1.Secret, hub clientcmdapi.Cluster) (err error) {
	user := clientcmdapi.AuthInfo{ClientCertificate: protocol.CertificateKey, ClientKey: protocol.PrivateKeyKey}
	secret.Data[protocol.KubeconfigKey], err = clientcmd.Write(kubeconfigFor(hub, user))
	return err
}

func (c *credentialController) save(ctx context.Context, stored, secret *corev1.Secret) error {
	if equality.Semantic.DeepEqual(stored, secret) {
		return nil
	}
	written, err := c.runtime.Kube.CoreV1().Secrets(secret.Namespace).Update(ctx, secret, metav1.UpdateOptions{})
	if err != nil {
		c.hubSecrets.Invalidate(secret.Name)
		return fmt.Errorf("cannot update Secret %s: %w", secret.Name, err)
	}
	c.hubSecrets.Record(written)
	if !maps.EqualFunc(stored.Data, secret.Data, bytes.Equal) {
		c.queue.Wake()
	}
	return nil
}
