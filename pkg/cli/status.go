package cli

import (
	"context"
	"reflect"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// redrawPause gathers a burst of changes into one report.
const redrawPause = 250 * time.Millisecond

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
	Format       console.Format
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
		return s.watchStatus(ctx, scope, options)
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

// watchStatus prints the report whenever it has changed, until the context ends.
func (s *Session) watchStatus(ctx context.Context, scope view.Scope, options StatusOptions) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	informers := view.NewInformers(ctx, s.viewClients(), scope)

	var shown *view.Report
	for {
		report, err := options.reportOf(informers.Snapshot(ctx))
		if shown != nil && ctx.Err() != nil {
			return nil
		}
		if err != nil {
			return err
		}
		if err := s.printIfChanged(shown, report, options); err != nil {
			return err
		}
		shown = report

		select {
		case <-ctx.Done():
			return nil
		case <-informers.Changed():
			time.Sleep(redrawPause)
		}
	}
}

func (s *Session) printIfChanged(shown, report *view.Report, options StatusOptions) error {
	if reflect.DeepEqual(shown, report) {
		return nil
	}
	if shown != nil && options.Format == "" {
		if err := s.Print("", "--- "+time.Now().Format(time.TimeOnly)); err != nil {
			return err
		}
	}
	return s.printStatus(report, options)
}

func (s *Session) printStatus(report *view.Report, options StatusOptions) error {
	if options.Format != "" {
		return s.Encode(options.Format, report)
	}
	return statusPage(report, options).print(s.Console)
}

func adviseOnStatus(err error) error {
	if !apierrors.IsForbidden(err) {
		return err
	}
	return console.Advise(err, askForRight,
		"With rights in one namespace, name it with --namespace. `operator rollout status` and `operator why` take it too.")
}
