package cli

import (
	"context"
	"reflect"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// StatusOptions say what to report.
type StatusOptions struct {
	// Cluster, if set, is the only one to report, with all of its works.
	Cluster string
	// Selector is over the labels of clusters and machines.
	Selector string
	// Namespace, if set, is the only one to report, without the clusters.
	Namespace string
	// OwnNamespace is reported to a user who may not see the whole fleet.
	OwnNamespace string
	Format       terminal.Format
	Watch        bool
}

// Status reports the hub's fleet, or on a cluster that is no hub, its SpokeCores.
func (s *Session) Status(ctx context.Context, options StatusOptions) error {
	err := s.status(ctx, options)
	asksForTheFleet := options.Cluster == "" && options.Selector == "" && options.Namespace == ""
	if !apierrors.IsForbidden(err) || !asksForTheFleet {
		return adviseOnStatus(err)
	}
	options.Namespace = options.OwnNamespace
	if narrowErr := s.status(ctx, options); !apierrors.IsForbidden(narrowErr) {
		return narrowErr
	}
	return adviseOnStatus(err)
}

func (s *Session) status(ctx context.Context, options StatusOptions) error {
	scope := view.Scope{Namespace: options.Namespace, Cluster: options.Cluster, Selector: options.Selector, TrimWorks: true}
	if options.Watch {
		return watchFleet(ctx, s, watched[*view.Report]{
			scope: scope, read: options.reportOf, isForPeople: options.Format == "",
			isSame: func(a, b *view.Report) bool { return reflect.DeepEqual(a, b) },
			show:   func(report *view.Report) error { return s.printStatus(report, options) },
		})
	}
	report, err := options.reportOf(s.snapshot(ctx, scope))
	if err != nil {
		return err
	}
	if options.Cluster != "" && len(report.Clusters) == 0 {
		return noSuchCluster(options.Cluster)
	}
	return s.printStatus(report, options)
}

func (o StatusOptions) reportOf(fleet *view.Snapshot) (*view.Report, error) {
	if o.Namespace != "" {
		return fleet.NamespaceReport()
	}
	return fleet.Report()
}

func (s *Session) printStatus(report *view.Report, options StatusOptions) error {
	if options.Format != "" {
		return s.Encode(options.Format, report)
	}
	return statusPage(report, options).print(s.Terminal)
}

func adviseOnStatus(err error) error {
	if !apierrors.IsForbidden(err) {
		return err
	}
	return terminal.Advise(err, askForRight,
		"With rights in one namespace, name it with --namespace. `operator rollout status` and `operator why` take it too.")
}
