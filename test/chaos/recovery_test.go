package chaos

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	nucleus "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// The faults in this file need an administrator, who takes the steps of docs/operations/backup.md and no others.

func (f *fleet) operator(cluster *sandbox.Cluster, args ...string) {
	f.t.Helper()
	if _, _, err := f.Operator(f.t.Context(), append(args, "--kubeconfig", cluster.Kubeconfig)...); err != nil {
		f.t.Fatalf("%s: %v", f.round.name, err)
	}
}

func (f *fleet) awaitConnection(spoke *sandbox.Cluster, want string) {
	f.t.Helper()
	f.churnUntil(func() error {
		core, err := spoke.Cores.NucleusV1().SpokeCores().Get(f.t.Context(), "spoke", metav1.GetOptions{})
		if err != nil {
			return err
		}
		return fixture.HasCondition(core.Status.Conditions, nucleus.ConditionHubConnectionDegraded, want)
	})
}

func (f *fleet) replaceHubCA() string {
	f.changeEverything()
	fixture.Check(f.t, f.Hub.ReplaceCA(f.t.Context()))
	for _, front := range f.fronts {
		front.followCA()
		if front.cluster == f.Hub {
			front.server.CloseClientConnections()
		}
	}
	for _, spoke := range f.Spokes {
		f.awaitConnection(spoke, "True/"+nucleus.ReasonUnknownCertificateAuthority)
	}
	f.rejoinAll()
	return "hub"
}

func (f *fleet) rejoinAll() {
	f.t.Helper()
	for _, spoke := range f.Spokes {
		if err := f.AskToJoin(f.t.Context(), spoke); err != nil {
			f.t.Fatalf("%s: %v", f.round.name, err)
		}
		f.operator(f.Hub, "accept", spoke.Name, "--wait")
	}
	f.machines.enrolAll()
}

// restoreHub goes back to a snapshot from which every feature has moved on. The hub's controller and the agents keep
// running, and see the old state before it is applied again.
func (f *fleet) restoreHub() string {
	snapshot := filepath.Join(f.t.TempDir(), "snapshot.db")
	fixture.Check(f.t, f.Hub.Snapshot(f.t.Context(), snapshot))
	for range 1 + f.random.IntN(2) {
		f.changeEverything()
		f.churn(f.between(time.Second, 4*time.Second))
		f.settle()
	}
	f.round.hubLost = true
	f.changeEverything()
	witnesses := f.works.all[len(f.works.all)-len(f.Spokes):]
	f.await(func(ctx context.Context) error { return f.checkRecords(ctx, witnesses, false) })

	// A spoke that is away until the hub's revision has passed the last one that it saw cannot tell from that number.
	away, before := fixture.Pick(f.random, nil, f.someSpoke()), f.touchHub()
	if away != nil {
		away.HubLink.Cut()
	}
	fixture.Check(f.t, f.Hub.Restore(f.t.Context(), snapshot))
	target := "hub"
	if away != nil {
		for !store.Newer(f.touchHub(), before) {
		}
		away.HubLink.Restore()
		target += ", with " + away.Name + " away"
	}
	f.repository.applied = nil
	f.await(func(ctx context.Context) error {
		return errors.Join(f.drivers.act(ctx), f.checkRecords(ctx, witnesses, true))
	})
	return target
}

// touchHub writes, and returns the hub's revision.
func (f *fleet) touchHub() string {
	patch := fmt.Appendf(nil, `{"metadata": {"annotations": {"touched": "%d"}}}`, time.Now().UnixNano())
	return fixture.Must(f.Hub.Kube.CoreV1().Namespaces().Patch(f.t.Context(), metav1.NamespaceDefault, types.MergePatchType, patch, metav1.PatchOptions{}))(f.t).ResourceVersion
}

// checkRecords finds the works' records on their spokes, and sees whether the agents miss those works on the hub.
func (f *fleet) checkRecords(ctx context.Context, works []*work, missed bool) error {
	for _, spoke := range f.Spokes {
		records, err := spoke.Works.WorkV1().AppliedManifestWorks().List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		for _, work := range works {
			if work.spoke == spoke.Name && !slices.ContainsFunc(records.Items, func(record workv1.AppliedManifestWork) bool {
				return record.Spec.ManifestWorkName == work.name && (record.Status.EvictionStartTime != nil) == missed
			}) {
				return fmt.Errorf("%s has no record of %s whose eviction is pending: %t", spoke.Name, work.name, missed)
			}
		}
	}
	return nil
}

// emptyHub loses all of the hub's objects, and keeps its address and CA.
func (f *fleet) emptyHub() string {
	f.settle()
	f.round.hubLost = true
	f.changeEverything()
	fixture.Check(f.t, f.Hub.Wipe(f.t.Context()))
	f.repository.applied = nil
	fixture.Check(f.t, f.Init(f.t.Context()))
	if f.random.IntN(2) == 0 {
		// The agents are let in while the hub has no work for them.
		for _, spoke := range f.Spokes {
			fixture.Check(f.t, f.Join(f.t.Context(), spoke))
		}
	}
	f.await(func(context.Context) error { return f.push() })
	f.rejoinAll()
	return "hub"
}

func (f *fleet) acceptRestored(ctx context.Context, wanted func(*workv1.ManifestWork) bool) {
	// What fails is tried again with the next check.
	works, err := f.Hub.Works.WorkV1().ManifestWorks("").List(ctx, metav1.ListOptions{})
	if err != nil {
		return
	}
	for _, work := range works.Items {
		if meta.IsStatusConditionTrue(work.Status.Conditions, workstatus.Rewound) && wanted(&work) {
			patch := fmt.Appendf(nil, `{"metadata": {"resourceVersion": %q, "annotations": {%q: %q}}}`, work.ResourceVersion, wheelwright.AcceptRestoreAnnotation, strconv.FormatInt(time.Now().Unix(), 10))
			_, _ = f.Hub.Works.WorkV1().ManifestWorks(work.Namespace).Patch(ctx, work.Name, types.MergePatchType, patch, metav1.PatchOptions{})
		}
	}
}

// acceptCaughtUp lets each Application, module and driver go on whose work says again what is wanted.
func (f *fleet) acceptCaughtUp(ctx context.Context) {
	f.acceptRestored(ctx, func(work *workv1.ManifestWork) bool {
		manifest := string(work.Spec.Workload.Manifests[0].Raw)
		switch work.Labels[protocol.IssuerLabel] {
		case protocol.ModulesIssuer:
			return f.modules.isCurrent(work.Namespace, manifest)
		case protocol.ApplicationsIssuer:
			return f.applications.isCurrent(work.Namespace, manifest)
		case protocol.KernelModulesIssuer:
			return f.drivers.isCurrent(work.Namespace, manifest)
		}
		return false
	})
}

// giveUpTheRest evicts all that the agents still keep, once everything wanted is back.
func (f *fleet) giveUpTheRest(ctx context.Context) {
	f.acceptRestored(ctx, func(*workv1.ManifestWork) bool { return true })
	for _, spoke := range f.Spokes {
		client := spoke.Works.WorkV1().AppliedManifestWorks()
		records, err := client.List(ctx, metav1.ListOptions{})
		if err != nil {
			return
		}
		for _, record := range records.Items {
			if record.Status.EvictionStartTime != nil {
				_ = client.Delete(ctx, record.Name, *metav1.NewRVDeletionPrecondition(record.ResourceVersion))
			}
		}
	}
}
