package spoke

import (
	"cmp"
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/installer"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

func (o *operator) install(ctx context.Context, core *nucleusv1.SpokeCore, report installer.Report) error {
	namespace := core.Spec.Namespace
	secrets := o.readSecrets(namespace)
	core.Status.ClusterName = cmp.Or(core.Spec.ClusterName, secrets.clusterName())
	reportConnection(report, core, secrets)
	reportUnsupported(core)
	o.installer.ReportAvailable(report, namespace, deploymentNames(core)...)

	if !o.namespaceIsActive(namespace) {
		report.NotApplied(nucleusv1.ReasonWaitingForNamespace,
			"The namespace %s is missing or being deleted. Create it, or run `operator join`.", namespace)
		return nil
	}
	if secrets.cannotJoin() {
		report.NotApplied(nucleusv1.ReasonWaitingForBootstrapSecret, "%s", bootstrapMissing(namespace))
		return nil
	}
	served, err := o.installer.ApplyCRDs(ctx, report, o.unwantedCRDs()...)
	if !served {
		return err
	}
	settings, err := o.installer.ApplyPullSecret(ctx, namespace, core.Spec.PodSettings)
	if err != nil {
		return err
	}
	if err := o.installRegistration(ctx, core, settings, secrets, report); err != nil {
		return err
	}
	if err := o.installWork(ctx, core, settings, secrets, report); err != nil {
		return err
	}
	if !hasJoined(core, secrets) {
		report.NotApplied(nucleusv1.ReasonWaitingForHubKubeconfig,
			"The hub has not issued the agents' certificate yet. The condition %s tells why.", nucleusv1.ConditionHubConnectionDegraded)
		return nil
	}
	report.Set(nucleusv1.ConditionApplied, metav1.ConditionTrue, nucleusv1.ReasonSpokeCoreApplied, "The agents are installed.")
	return nil
}

func reportUnsupported(core *nucleusv1.SpokeCore) {
	var fields []string
	if core.Spec.EvictionGracePeriod != nil {
		fields = append(fields, "spec.evictionGracePeriod")
	}
	condition.Writer{Conditions: &core.Status.Conditions, Generation: core.Generation}.FlagUnsupported(fields)
}

func (o *operator) namespaceIsActive(name string) bool {
	namespace := o.namespaces.Get(name)
	return namespace != nil && namespace.GetDeletionTimestamp() == nil
}

// hasJoined reports whether the cluster has the name and the credential that its work agent needs.
func hasJoined(core *nucleusv1.SpokeCore, secrets agentSecrets) bool {
	return secrets.issued() && core.Status.ClusterName != ""
}

func (o *operator) installRegistration(
	ctx context.Context, core *nucleusv1.SpokeCore, settings nucleusv1.PodSettings, secrets agentSecrets, report installer.Report,
) error {
	objects, err := o.registrationObjects(core, settings)
	if err != nil {
		return err
	}
	rights, deployment := objects[:len(objects)-1], objects[len(objects)-1:]
	if err := o.installer.Apply(ctx, rights, nil); err != nil {
		return err
	}
	if secrets.hub == nil {
		if err := o.createHubSecret(ctx, core.Spec.Namespace); err != nil {
			return err
		}
	}
	return o.installer.Apply(ctx, deployment, &report.Generations)
}

// createHubSecret makes the empty Secret for the agent's credential. The operator never updates it, since its content is the agent's.
func (o *operator) createHubSecret(ctx context.Context, namespace string) error {
	secret := render.Secret(namespace, protocol.HubSecret)
	_, err := o.kube.CoreV1().Secrets(namespace).Create(ctx, secret, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot create Secret %s: %w", protocol.HubSecret, err)
	}
	klog.InfoS("Created an object", "kind", "Secret", "object", klog.KObj(secret))
	return nil
}

func (o *operator) installWork(
	ctx context.Context, core *nucleusv1.SpokeCore, settings nucleusv1.PodSettings, secrets agentSecrets, report installer.Report,
) error {
	running, err := o.runningAddOns(ctx, core)
	if err != nil {
		return err
	}
	objects, err := o.workObjects(core, settings, running...)
	if err != nil {
		return err
	}
	if !nucleusv1.Enabled(core.Spec.Features.Work) {
		_, err := o.installer.Remove(ctx, objects, &report.Generations)
		return err
	}
	if !hasJoined(core, secrets) {
		// An agent that is running already is left alone, so that it goes on repairing drift.
		return nil
	}
	return o.installer.Apply(ctx, objects, &report.Generations)
}
