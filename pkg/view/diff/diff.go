// Package diff says what applying or deleting some of the hub's objects would do to the fleet. It runs the controllers' own
// code on the hub as it is and as it would be, and compares the two. It changes nothing but the Previews of a live diff,
// and knows neither files nor terminals.
package diff

import (
	"context"
	"crypto/rand"
	"fmt"
	"io/fs"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// Hub is the user's own way to the hub.
type Hub struct {
	view.Clients
	Dynamic dynamic.Interface
}

// Options say what the change is, and how closely to look at it.
type Options struct {
	// Documents are as `kubectl apply` would take them. Namespace is for those that need one and name none.
	Documents []*unstructured.Unstructured
	Namespace string
	// Delete asks about deleting the documents' objects.
	Delete bool
	// ServerSideManager, if set, is the field manager of a server-side apply. Otherwise the apply is client-side.
	ServerSideManager string
	// IsWhole means that each document is its object as it will be stored.
	IsWhole bool

	// AllowsStandIns takes a Secret or a ConfigMap that the user may not read to be as its document says already.
	AllowsStandIns bool

	// LocalSource returns the files that stand in for an Application's source, or nil if there are none. It may be nil.
	LocalSource func(*wheelwright.Application) (*LocalSource, error)
	// RendersEach renders for each cluster by itself, even where they differ only in their names.
	RendersEach bool

	// Live has one online cluster of each group try the change, or else those of LiveClusters.
	Live         bool
	LiveClusters []string
}

// LocalSource is a source's files, with the folder to render.
type LocalSource struct {
	Files  fs.FS
	Folder string
}

// run is one call of Run.
type run struct {
	Options
	hub    Hub
	stored *view.Snapshot
	now    time.Time
	edits  []*edit
	result Result

	// before and after are the fleet as it is, and as it would be. They are read when they are first needed.
	before, after func() *hubcache.Caches
	rules         func() *steering.Rules
	inputs        map[string]*namespaceInputs
	sources       *source.Pool
	// maskKey keeps the stand-ins of secret values from telling anything about them.
	maskKey []byte
}

// Run returns an error only if it cannot tell what the change would do. What is wrong with the change is in the Result.
func Run(ctx context.Context, hub Hub, options Options) (*Result, error) {
	r := &run{
		Options: options,
		hub:     hub,
		stored:  view.FromLists(ctx, hub.Clients, view.Scope{}),
		now:     time.Now(),
		inputs:  map[string]*namespaceInputs{},
		sources: source.NewPool(),
		maskKey: []byte(rand.Text()),
	}
	r.before = sync.OnceValue(r.stored.Fleet)
	r.after = sync.OnceValue(func() *hubcache.Caches { return r.editedFleet(ctx) })
	r.rules = sync.OnceValue(r.editedRules)

	if err := r.readEdits(ctx); err != nil {
		return nil, err
	}
	r.describeFleetEdits()
	subjects := slices.Concat(r.applications(ctx), r.replicaSets(ctx), r.works(), r.modules(ctx), r.drivers(ctx), r.machinePlans(ctx))
	if err := r.checkReads(); err != nil {
		return nil, err
	}
	if err := r.render(ctx, subjects); err != nil {
		return nil, err
	}
	for _, s := range subjects {
		r.compare(ctx, s, subjects)
		r.formGroups(s)
		r.schedule(s)
	}
	if err := r.askClusters(ctx, subjects); err != nil {
		return nil, err
	}
	r.sumUp(subjects)
	if err := r.checkReads(); err != nil {
		return nil, err
	}
	if refused := r.stored.Refused(); len(refused) > 0 {
		r.note("You may not list %s, so the diff takes no notice of those.", messages.List(refused))
	}
	return &r.result, nil
}

// dispensable are the resources that bear on when a change arrives, and not on what it is.
var dispensable = []string{"rollouts", "withdrawals", "holds", "maintenancewindows", "freezes", "exemptions", "hubcores"}

// checkReads keeps a list that has failed from passing for an empty one.
func (r *run) checkReads() error {
	if err := r.stored.Err(); err != nil {
		return err
	}
	for _, resource := range r.stored.Refused() {
		if !slices.Contains(dispensable, resource) {
			return fmt.Errorf("you may not list %s in all namespaces, which this diff needs: ask for the ClusterRole wheelwright:viewer", resource)
		}
	}
	return nil
}

func (r *run) note(format string, args ...any) {
	if sentence := fmt.Sprintf(format, args...); !slices.Contains(r.result.Notes, sentence) {
		r.result.Notes = append(r.result.Notes, sentence)
	}
}
