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
	// InvitationNamespace, on the hub, holds the ServiceAccounts of bound join tokens, and what join tokens ask for.
	InvitationNamespace = "wheelwright-invitations"
	// IdentityNamespace, on the hub, holds the ServiceAccounts of enrolled keys, and what their recovery tokens ask for.
	IdentityNamespace = "wheelwright-identities"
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
	// TokenKey takes the place of the certificate on a hub that issues tokens.
	TokenKey = "token"
	// RecoveryTokenKey has the token that can do nothing but ask for a credential.
	RecoveryTokenKey = "recovery-token"
)

// Identities on the hub.
const (
	// SubjectPrefix starts an agent's user name, <prefix><cluster>:<agent>, and its group, <prefix><cluster>.
	SubjectPrefix = "system:open-cluster-management:"
	// ManagedClustersGroup is shared by all agents.
	ManagedClustersGroup = SubjectPrefix + "managed-clusters"
	// BootstrapServiceAccount, in HubNamespace, may ask to join.
	BootstrapServiceAccount = "agent-registration-bootstrap"
	// UpstreamBootstrapServiceAccount, in HubNamespace, may also read what Open Cluster Management's agent insists on reading.
	UpstreamBootstrapServiceAccount = "open-cluster-management-bootstrap"
	// BootstrapUser is the user name of BootstrapServiceAccount.
	BootstrapUser = "system:serviceaccount:" + HubNamespace + ":" + BootstrapServiceAccount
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
