// Package protocol holds the names on which the hub, the agents, the operators and the CLI agree: namespaces, Secrets,
// identities, labels and annotations. They are stored in clusters, so none can change. It must not know how any is used.
package protocol

// Namespaces.
const (
	// OperatorNamespace holds the hub and spoke operators.
	OperatorNamespace = "wheelwright-system"
	// HubNamespace holds the hub controller.
	HubNamespace = "open-cluster-management-hub"
	// ContentNamespace, on the hub, holds Applications' files and values.
	ContentNamespace = "wheelwright-content"
	// KernelWorkerNamespace holds the pods that load kernel modules.
	KernelWorkerNamespace = "wheelwright-kmod-workers"
	// DefaultAgentNamespace holds the agents, unless the SpokeCore names another.
	DefaultAgentNamespace = "open-cluster-management"
)

// The two Secrets in the agents' namespace, and their keys.
const (
	BootstrapSecret = "bootstrap-hub-kubeconfig"
	HubSecret       = "hub-kubeconfig"

	KubeconfigKey  = "kubeconfig"
	CertificateKey = "tls.crt"
	PrivateKeyKey  = "tls.key"
	ClusterNameKey = "cluster-name"
	AgentNameKey   = "agent-name"
)

// Identities on the hub.
const (
	// SubjectPrefix starts an agent's user name, <prefix><cluster>:<agent>, and its group, <prefix><cluster>.
	SubjectPrefix = "system:open-cluster-management:"
	// ManagedClustersGroup is shared by all agents.
	ManagedClustersGroup = SubjectPrefix + "managed-clusters"
	// BootstrapServiceAccount, in HubNamespace, may ask to join.
	BootstrapServiceAccount = "agent-registration-bootstrap"
)

// RolloutKeySecret, in HubNamespace, has the key that seals the revisions which Rollouts store, and that salts the
// digests in ContentNamespace.
const RolloutKeySecret = "wheelwright-rollout-key"

// HeartbeatLease is the Lease in a cluster's namespace on the hub that its agent renews.
const HeartbeatLease = "managed-cluster-lease"

// The registration agent reports its link to the hub in these annotations of HubSecret, and the
// spoke operator turns them into the condition HubConnectionDegraded. So nothing has to poll the hub.
// The reason is one of that condition's, which pkg/apis/nucleus/v1 defines.
const (
	ConnectionReasonAnnotation  = "nucleus.open-cluster-management.io/hub-connection-reason"
	ConnectionMessageAnnotation = "nucleus.open-cluster-management.io/hub-connection-message"
)

// IssuerLabel, on a ManifestWork, names the feature that issued it. The hub's cache keeps such works' manifests and feedback.
const IssuerLabel = "nucleus.open-cluster-management.io/issuer"

// The values of IssuerLabel.
const (
	ApplicationsIssuer  = "applications"
	ModulesIssuer       = "modules"
	KernelModulesIssuer = "kernel-modules"
)
