package cli

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// InitOptions say how to install a hub.
type InitOptions struct {
	// Image is the operator's image. Empty means the installed one, else the default.
	Image string
	// Configure sets the fields that the user gave, and leaves the others.
	Configure func(*nucleusv1.HubCoreSpec)
	Wait      bool
}

func (options InitOptions) newCore() *nucleusv1.HubCore {
	return &nucleusv1.HubCore{
		TypeMeta:   metav1.TypeMeta{APIVersion: nucleusv1.SchemeGroupVersion.String(), Kind: "HubCore"},
		ObjectMeta: metav1.ObjectMeta{Name: hubOperator.side},
	}
}

// PrintInit writes what Init would install on an empty cluster.
func PrintInit(out terminal.Terminal, format terminal.Format, options InitOptions) error {
	core := options.newCore()
	options.Configure(&core.Spec)
	objects, err := hubOperator.objects(options.Image, core.Spec.PodSettings)
	if err != nil {
		return err
	}
	return printManifests(out, format, objects, core)
}

// Init installs the hub operator and a HubCore, or updates them. The route is that of the hub's agents.
func (s *Session) Init(ctx context.Context, options InitOptions, route TokenOptions) error {
	core, err := s.findHubCore(ctx)
	if err != nil {
		return err
	}
	isNew := core == nil
	if isNew {
		core = options.newCore()
	}
	if core.DeletionTimestamp != nil {
		return terminal.Advise(fmt.Errorf("HubCore %s is being deleted", core.Name),
			"`kubectl describe hubcore` tells what the deletion waits for. Run this command again once the HubCore is gone.")
	}
	options.Configure(&core.Spec)
	if isNew && core.Spec.AgentCredentials == "" {
		core.Spec.AgentCredentials = s.chooseCredentials(ctx, route)
	}

	if err := s.installOperator(ctx, hubOperator, options.Image, core.Spec.PodSettings); err != nil {
		return err
	}
	configure := func(core *nucleusv1.HubCore) { options.Configure(&core.Spec) }
	core, err = saveCore(ctx, s, s.wheelwright.NucleusV1().HubCores(), core, configure)
	if err != nil {
		return err
	}
	s.Donef("Applied HubCore %s", core.Name)

	if !options.Wait {
		return s.ensureBootstrapAccount(ctx)
	}
	err = s.Wait(ctx,
		s.running(protocol.OperatorNamespace, hubOperator.deployment),
		s.hubApplied(core.Name),
		s.running(protocol.HubNamespace, core.Name+"-controller"))
	if err != nil {
		return err
	}
	s.Donef("The hub is running")
	return nil
}

func (s *Session) hubApplied(name string) terminal.Check {
	return func(ctx context.Context) (*terminal.Pending, error) {
		core, err := s.wheelwright.NucleusV1().HubCores().Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		return pendingCondition("HubCore", core, core.Status.CoreStatus, nucleusv1.ConditionApplied), nil
	}
}

// ensureBootstrapAccount lets a token be issued before the operator has started. The operator
// adopts the account and gives it its rights.
func (s *Session) ensureBootstrapAccount(ctx context.Context) error {
	if err := s.ensureNamespace(ctx, protocol.HubNamespace); err != nil {
		return err
	}
	account := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: protocol.BootstrapServiceAccount}}
	_, err := s.kube.CoreV1().ServiceAccounts(protocol.HubNamespace).Create(ctx, account, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}
