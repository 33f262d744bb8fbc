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
	hub          *corev1.Secret
}

func (o *operator) readSecrets(namespace string) agentSecrets {
	_, hasBootstrap, _ := o.bootstrapSecrets.GetByKey(cache.NewObjectName(namespace, protocol.BootstrapSecret).String())
	// A lister fails only for a missing object, which nil stands for.
	hub, _ := o.hubSecrets.Secrets(namespace).Get(protocol.HubSecret)
	return agentSecrets{hasBootstrap: hasBootstrap, hub: hub}
}

func (s agentSecrets) issued() bool {
	return s.hub != nil && len(s.hub.Data[protocol.KubeconfigKey]) > 0
}

// cannotJoin is false for a cluster that has joined: it needs no bootstrap Secret any more.
func (s agentSecrets) cannotJoin() bool {
	return !s.hasBootstrap && !s.issued()
}

func (s agentSecrets) clusterName() string {
	if s.hub == nil || len(validation.IsDNS1123Label(string(s.hub.Data[protocol.ClusterNameKey]))) > 0 {
		return ""
	}
	return string(s.hub.Data[protocol.ClusterNameKey])
}

func bootstrapMissing(namespace string) string {
	return fmt.Sprintf("The Secret %s/%s is missing. Run `operator join`, or create it with a hub kubeconfig under the key %q.",
		namespace, protocol.BootstrapSecret, protocol.KubeconfigKey)
}

var degradedReasons = []string{
	nucleusv1.ReasonBootstrapSecretMissing, nucleusv1.ReasonBootstrapKubeconfigInvalid, nucleusv1.ReasonUnknownCertificateAuthority,
	nucleusv1.ReasonHubUnreachable, nucleusv1.ReasonHubRefused, nucleusv1.ReasonAwaitingApproval, nucleusv1.ReasonAwaitingCertificate,
}

// reportConnection passes on what the registration agent last said of its link.
func reportConnection(report installer.Report, core *nucleusv1.SpokeCore, secrets agentSecrets) {
	var reason, message string
	if secrets.hub != nil && ptr.Deref(core.Spec.Replicas, 1) > 0 {
		reason, message = secrets.hub.Annotations[protocol.ConnectionReasonAnnotation], secrets.hub.Annotations[protocol.ConnectionMessageAnnotation]
	}
	status := metav1.ConditionTrue
	switch {
	case secrets.cannotJoin():
		reason, message = nucleusv1.ReasonBootstrapSecretMissing, bootstrapMissing(core.Spec.Namespace)
	case reason == nucleusv1.ReasonHubConnectionFunctional:
		status = metav1.ConditionFalse
	case !slices.Contains(degradedReasons, reason):
		status, reason = metav1.ConditionUnknown, nucleusv1.ReasonAgentNotReporting
		message = fmt.Sprintf("The registration agent has not reported. See: kubectl -n %s get pods", core.Spec.Namespace)
	}
	report.Set(nucleusv1.ConditionHubConnectionDegraded, status, reason, "%s", message)
}
