package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

// JoinOptions say how to join a cluster to a hub.
type JoinOptions struct {
	Hub HubAccess
	// KeepsHub is for a cluster that has joined. It leaves the bootstrap Secret as it is, and needs no Hub.
	KeepsHub bool
	// SkipHubCheck is for a terminal that cannot reach the hub. It needs Hub.CA.
	SkipHubCheck bool
	// SwitchHub lets a joined cluster move to another hub address.
	SwitchHub bool
	// Core names the SpokeCore. Empty means the only one, else a new one with the default name.
	Core string
	// Image is the operator's image. Empty means the installed one, else the default.
	Image string
	// Configure sets the fields that the user gave, and leaves the others.
	Configure func(*nucleusv1.SpokeCoreSpec)
	Wait      bool
}

func (options JoinOptions) newCore() *nucleusv1.SpokeCore {
	return &nucleusv1.SpokeCore{
		TypeMeta:   metav1.TypeMeta{APIVersion: nucleusv1.SchemeGroupVersion.String(), Kind: "SpokeCore"},
		ObjectMeta: metav1.ObjectMeta{Name: cmp.Or(options.Core, spokeOperator.side)},
		Spec:       nucleusv1.SpokeCoreSpec{Namespace: protocol.DefaultAgentNamespace},
	}
}

// PrintJoin writes what Join would install on an empty cluster. It contacts the hub only to fetch its CA.
func PrintJoin(ctx context.Context, out terminal.Terminal, format terminal.Format, options JoinOptions) error {
	if err := options.Hub.establishTrust(ctx); err != nil {
		return err
	}
	core := options.newCore()
	options.Configure(&core.Spec)
	objects, err := spokeOperator.objects(options.Image, core.Spec.PodSettings)
	if err != nil {
		return err
	}
	secret, err := options.Hub.secret(core.Spec.Namespace, "")
	if err != nil {
		return err
	}
	out.Warnf("The Secret %s holds the token: encrypt it before you commit it.", secret.Name)
	return printManifests(out, format, objects, newNamespace(core.Spec.Namespace), secret, core)
}

// Join installs the spoke operator, the bootstrap Secret and a SpokeCore, or updates them.
// It changes nothing until the hub has passed its checks.
func (s *Session) Join(ctx context.Context, options JoinOptions) error {
	if options.KeepsHub {
		server, err := s.joinedHub(ctx, options.Core)
		if err != nil {
			return err
		}
		options.Hub.URL = server
	}
	core, err := s.planJoin(ctx, options)
	if err != nil {
		return err
	}
	if err := s.verifyHub(ctx, &options, core); err != nil {
		return err
	}

	if err := s.installOperator(ctx, spokeOperator, options.Image, core.Spec.PodSettings); err != nil {
		return err
	}
	cores := s.wheelwright.NucleusV1().SpokeCores()
	edit := func(core *nucleusv1.SpokeCore) { options.Configure(&core.Spec) }
	// A setting that the API server refuses must not leave the agents with a new Secret and an old spec.
	if _, err := saveCore(ctx, s, cores, core, edit, metav1.DryRunAll); err != nil {
		return err
	}
	applied := "SpokeCore " + core.Name
	if !options.KeepsHub {
		if err := s.saveBootstrapSecret(ctx, options.Hub, core.Spec.Namespace); err != nil {
			return err
		}
		applied += " and its bootstrap Secret"
	}
	core, err = saveCore(ctx, s, cores, core, edit)
	if err != nil {
		return err
	}
	s.Donef("Applied %s", applied)

	if !options.Wait {
		if !options.KeepsHub {
			s.pointToAccept(cmp.Or(core.Spec.ClusterName, core.Status.ClusterName, "NAME"))
		}
		return nil
	}
	return s.awaitJoin(ctx, core, options.Hub.URL)
}

// joinedHub returns the address of the hub that a cluster has joined. It is an error if there is none.
func (s *Session) joinedHub(ctx context.Context, coreName string) (string, error) {
	core, err := s.findSpokeCore(ctx, coreName)
	if err != nil {
		return "", err
	}
	if core != nil {
		joined, err := s.hubIn(ctx, core.Spec.Namespace, protocol.HubSecret)
		if joined.Server != "" || err != nil {
			return joined.Server, err
		}
	}
	return "", terminal.Advise(errors.New("this cluster has not joined a hub, and --hub and --token are missing"),
		"`operator token`, run against the hub, prints the whole join command.")
}

// verifyHub settles the hub's CA, and tries the token.
func (s *Session) verifyHub(ctx context.Context, options *JoinOptions, core *nucleusv1.SpokeCore) error {
	if options.KeepsHub {
		return nil
	}
	if err := options.Hub.establishTrust(ctx); err != nil || options.SkipHubCheck {
		return err
	}
	return s.checkHub(ctx, options.Hub, core)
}

// planJoin returns the SpokeCore as it will be, unless the change would put delivered workloads at risk.
func (s *Session) planJoin(ctx context.Context, options JoinOptions) (*nucleusv1.SpokeCore, error) {
	core, err := s.findSpokeCore(ctx, options.Core)
	if err != nil {
		return nil, err
	}
	if core == nil {
		core = options.newCore()
		options.Configure(&core.Spec)
		return core, nil
	}
	if core.DeletionTimestamp != nil {
		return nil, terminal.Advise(fmt.Errorf("SpokeCore %s is being deleted", core.Name),
			"Let that finish with `operator unjoin --wait`, then join again.")
	}
	joined, err := s.hubIn(ctx, core.Spec.Namespace, protocol.HubSecret)
	if err != nil {
		return nil, err
	}
	presentName := cmp.Or(core.Spec.ClusterName, core.Status.ClusterName)
	options.Configure(&core.Spec)
	if joined.Server == "" {
		return core, nil
	}

	const checkContext = "Check --kubeconfig and --context."
	if core.Spec.ClusterName != "" && core.Spec.ClusterName != presentName {
		return nil, terminal.Advise(fmt.Errorf("this cluster has already joined as %s", presentName), checkContext,
			"To rename the cluster, run `operator unjoin --wait` first, which leaves its workloads running.")
	}
	if joined.Server != options.Hub.URL && !options.SwitchHub {
		return nil, terminal.Advise(fmt.Errorf("this cluster has already joined the hub at %s", joined.Server), checkContext,
			"To move the cluster, add --switch-hub. Workloads that the new hub does not ask for stay until you run `operator evict`.")
	}
	return core, nil
}

func (s *Session) checkHub(ctx context.Context, access HubAccess, core *nucleusv1.SpokeCore) error {
	hub, err := access.connect(ctx, s.Terminal)
	if err != nil {
		return err
	}
	s.Donef("Verified the hub's CA and the token at %s", access.URL)

	name := core.Spec.ClusterName
	if name == "" || name == core.Status.ClusterName {
		return nil
	}
	// The token may read no cluster, but a dry run shows whether it may ask under this name.
	asked := &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Name: name}}
	_, err = hub.clusters.ClusterV1().ManagedClusters().Create(ctx, asked, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	switch {
	case apierrors.IsAlreadyExists(err):
		s.Notef("The hub already has a cluster named %s. Unless this one is meant to be it, run join again with another --cluster-name.", name)
	case apierrors.IsForbidden(err), apierrors.IsInvalid(err):
		return fmt.Errorf("the hub does not let this token ask as %s, and nothing was changed: %w", name, err)
	}
	return nil
}

func hasJoined(cluster *clusterv1.ManagedCluster) bool {
	return meta.IsStatusConditionTrue(cluster.Status.Conditions, clusterv1.ManagedClusterConditionJoined)
}

func (s *Session) saveBootstrapSecret(ctx context.Context, access HubAccess, namespace string) error {
	if err := s.ensureNamespace(ctx, namespace); err != nil {
		return err
	}
	previous, err := s.hubIn(ctx, namespace, protocol.BootstrapSecret)
	if err != nil {
		return err
	}
	secret, err := access.secret(namespace, previous.ProxyURL)
	if err != nil {
		return err
	}
	manifest, err := render.Manifest(secret)
	if err != nil {
		return err
	}
	return s.apply(ctx, manifest)
}
