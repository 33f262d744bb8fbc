package spoke

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/installer"
)

// agentSecrets is what the operator sees of the two Secrets in the agents' namespace.
type agentSecrets struct {
	hasBootstrap bool
	// hub is nil until the operator has created it.
	hub *corev1.Secret
}

func (o *operator) readSecrets(namespace string) agentSecrets {
	return agentSecrets{
		hasBootstrap: o.bootstrapSecrets.Get(cache.NewObjectName(namespace, protocol.BootstrapSecret).String()) != nil,
		hub:          o.hubSecrets.Get(cache.NewObjectName(namespace, protocol.HubSecret).String()),
	}
}

func (s agentSecrets) issued() bool {
	return s.hub != nil && len(s.hub.Data[protocol.KubeconfigKey]) > 0
}

// cannotJoin is false for a cluster that has joined: it needs no bootstrap Secret any more.
func (s agentSecrets) cannotJoin() bool {
	return !s.hasBootstrap && !s.issued()
}

// clusterName is the name under which the agent has registered, or empty if the Secret has no valid one.
func (s agentSecrets) clusterName() string {
	if s.hub == nil {
		return ""
	}
	name := string(s.hub.Data[protocol.ClusterNameKey])
	if len(validation.IsDNS1123Label(name)) > 0 {
		return ""
	}
	return name
}

func bootstrapMissing(namespace string) string {
	return fmt.Sprintf("The Secret %s/%s is missing. Run `operator join`, or create it with a hub kubeconfig under the key %q.",
		namespace, protocol.BootstrapSecret, protocol.KubeconfigKey)
}

var degradedReasons = []string{
	nucleusv1.ReasonBootstrapSecretMissing,
	nucleusv1.ReasonBootstrapKubeconfigInvalid,
	nucleusv1.ReasonUnknownCertificateAuthority,
	nucleusv1.ReasonHubUnreachable,
	nucleusv1.ReasonHubRefused,
	nucleusv1.ReasonAwaitingApproval,
	nucleusv1.ReasonAwaitingCertificate,
	nucleusv1.ReasonDuplicateAgent,
}

// reportConnection passes on what the registration agent last said of its link.
func reportConnection(report installer.Report, core *nucleusv1.SpokeCore, secrets agentSecrets) {
	var reason, message string
	// What an agent said before it was scaled to zero no longer holds.
	if secrets.hub != nil && ptr.Deref(core.Spec.Replicas, 1) > 0 {
		reason = secrets.hub.Annotations[protocol.ConnectionReasonAnnotation]
		message = secrets.hub.Annotations[protocol.ConnectionMessageAnnotation]
	}
	status := metav1.ConditionTrue
	switch {
	case secrets.cannotJoin():
		reason = nucleusv1.ReasonBootstrapSecretMissing
		message = bootstrapMissing(core.Spec.Namespace)
	case reason == nucleusv1.ReasonHubConnectionFunctional:
		status = metav1.ConditionFalse
	case !slices.Contains(degradedReasons, reason):
		status = metav1.ConditionUnknown
		reason = nucleusv1.ReasonAgentNotReporting
		message = fmt.Sprintf("The registration agent has not reported. See: kubectl -n %s get pods", core.Spec.Namespace)
	}
	report.Set(nucleusv1.ConditionHubConnectionDegraded, status, reason, "%s", message)
}
