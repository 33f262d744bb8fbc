package diff

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/equality"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/servedapis"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/fetch"
	appshub "github.com/wheelwright-fleet/wheelwright/pkg/features/apps/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
	appsspoke "github.com/wheelwright-fleet/wheelwright/pkg/features/apps/spoke"
)

// applicationSides resolves one Application as it is, and as it would be. Each source is fetched when it is first needed.
type applicationSides struct {
	*run
	subject   *subject
	given     pair[*wheelwright.Application]
	inputs    [2]sideInputs
	resolvers [2]func() resolvedSource
}

// resolvedSource is one side's source.
type resolvedSource struct {
	*resolve.Resolver
	// trees has the files that clusters get, by their pin and the folder that they render.
	trees map[[2]string]*files
	err   error
}

func newApplicationSides(ctx context.Context, r *run, s *subject, given pair[*wheelwright.Application]) *applicationSides {
	a := &applicationSides{run: r, subject: s, given: given}
	storedFiles := sync.OnceValues(func() (resolve.Subject, error) { return a.fetchStored(ctx) })
	editedFiles := storedFiles
	if given.isNamed {
		editedFiles = func() (resolve.Subject, error) { return a.fetchEdited(ctx, storedFiles) }
	}
	for which, fetchFiles := range [2]func() (resolve.Subject, error){asStored: storedFiles, asEdited: editedFiles} {
		a.inputs[which] = r.inputsOn(ctx, side(which), given.name.Namespace)
		a.resolvers[which] = sync.OnceValue(func() resolvedSource {
			fetched, err := fetchFiles()
			if err != nil {
				return resolvedSource{err: fmt.Errorf("the source cannot be used: %w", err)}
			}
			resolver, err := resolve.New(fetched, a.inputs[which])
			return resolvedSource{Resolver: resolver, trees: map[[2]string]*files{}, err: err}
		})
	}
	return a
}

// open returns one side's source, and its resolve.Subject without the files. With an error, the source lacks its credentials.
func (a *applicationSides) open(which side) (fetch.Source, resolve.Subject, error) {
	application := a.given.on(which)
	spec := &application.Spec
	request, err := fetch.NewRequest(spec.Source, a.inputs[which])
	uploads := content.Store{Secrets: a.hub.Kube.CoreV1().Secrets(application.Namespace)}
	subject := resolve.Subject{
		Namespace: application.Namespace, Name: application.Name, Settings: &spec.ApplicationSettings, Folder: spec.Source.Path(),
	}
	return fetch.Source{Pool: a.sources, Request: request, Uploads: uploads}, subject, err
}

// fetchStored fetches the versions that the hub has last found.
func (a *applicationSides) fetchStored(ctx context.Context) (resolve.Subject, error) {
	found := a.given.before.Status.Source
	from, fetched, err := a.open(asStored)
	switch {
	case err != nil:
		return fetched, err
	case found.Version == "":
		return fetched, errors.New("the hub has not fetched it yet")
	}
	a.subject.From = found.Version
	fetched.Files, err = from.Gather(ctx, found.Version, fetched.Settings)
	if err == nil {
		fetched.Pins, err = from.GatherPins(ctx, found.Pins, fetched.Settings)
	}
	return fetched, err
}

// fetchEdited fetches what the source has now, unless that is what the stored Application has.
func (a *applicationSides) fetchEdited(ctx context.Context, storedFiles func() (resolve.Subject, error)) (resolve.Subject, error) {
	from, fetched, openErr := a.open(asEdited)
	local, err := a.localSource()
	switch {
	case err != nil:
		return fetched, err
	case local != nil:
		// Only a chart's dependencies and the pinned versions are fetched, which may do without the credentials.
		a.subject.To = "the local files"
		fetched.Folder = local.Folder
		fetched.Files, err = from.GatherFrom(ctx, local.Files, local.Folder, fetched.Settings)
	case openErr != nil:
		return fetched, openErr
	default:
		err = a.gatherLatest(ctx, from, &fetched, storedFiles)
	}
	if err != nil {
		return fetched, err
	}
	err = from.FillPins(ctx, &fetched)
	return fetched, err
}

func (a *applicationSides) localSource() (*LocalSource, error) {
	if a.LocalSource == nil {
		return nil, nil
	}
	return a.LocalSource(a.given.after)
}

func (a *applicationSides) gatherLatest(
	ctx context.Context, from fetch.Source, fetched *resolve.Subject, storedFiles func() (resolve.Subject, error),
) error {
	version, err := from.Resolve(ctx, a.now)
	if err != nil {
		return err
	}
	a.subject.To = version
	stored := a.given.before
	isAsStored := stored != nil && stored.Status.Source.Version == version &&
		equality.Semantic.DeepEqual(stored.Spec.Source, from.Request.Spec) &&
		resolve.GatherKey(&stored.Spec.ApplicationSettings) == resolve.GatherKey(fetched.Settings)
	if !isAsStored {
		fetched.Files, err = from.Gather(ctx, version, fetched.Settings)
		return err
	}
	same, err := storedFiles()
	fetched.Files = same.Files
	return err
}

func (a *applicationSides) deliveryOf(which side, name string) (*delivery, error) {
	source := a.resolvers[which]()
	if source.err != nil {
		return nil, source.err
	}
	fleet := a.fleetOn(which)
	cluster := cmp.Or(fleet.Clusters.Get(name), a.clusterNamed(name))
	if cluster == nil {
		return nil, errors.New("the hub has no such cluster")
	}
	resolved, err := source.For(resolve.ClusterOf(cluster), a.inputs[which])
	if err != nil {
		return nil, err
	}
	if err := fleet.ConfinementOf(a.given.name.Namespace).Impose(&resolved.Spec); err != nil {
		return nil, err
	}
	key := [2]string{resolved.Pin, resolved.Spec.Folder}
	if source.trees[key] == nil {
		source.trees[key] = newFiles(resolved.Files)
	}
	return a.deliveryFrom(resolved, source.trees[key], cluster)
}

// deliveryFrom takes nil for a cluster that is gone.
func (a *applicationSides) deliveryFrom(resolved *resolve.Resolved, tree *files, cluster *clusterv1.ManagedCluster) (*delivery, error) {
	spec, specErr := json.Marshal(resolved.Spec)
	// The sensitive texts are sorted, and their order must not tell two clusters apart.
	settings, settingsErr := json.Marshal([]any{
		resolved.Settings.Values, resolved.Settings.Patches, resolved.Settings.Images, resolved.Settings.Secrets,
	})
	request := render.Request{
		Files: tree.Tree, Folder: resolved.Spec.Folder, Settings: resolved.Settings, IsForecast: true,
		Release:      render.Release{Name: resolved.Spec.Helm.ReleaseName, Namespace: resolved.Spec.Namespace, Revision: 1},
		InstallsCRDs: !resolved.Spec.Helm.SkipCRDs,
	}
	var served string
	if tree.readsCapabilities && cluster != nil {
		request.KubeVersion = cluster.Status.Version.Kubernetes
		served = servedapis.Of(cluster)
	}
	return &delivery{
		basis:      tree.digest + " " + request.KubeVersion + " " + served,
		settings:   string(spec) + string(settings),
		sensitive:  resolved.Settings.SensitiveTexts(),
		hookInputs: appsspoke.HookInputs(&resolved.Spec, tree.digest, resolved.Settings),
		render: func(ctx context.Context) (*rendering, error) {
			request.APIVersions = strings.Fields(served)
			return renderApplication(ctx, &resolved.Spec, request)
		},
		trial: func(ctx context.Context) (*workv1.ManifestWorkSpec, func(context.Context) error, error) {
			return a.storeTrial(ctx, resolved)
		},
	}, cmp.Or(specErr, settingsErr)
}

// storeTrial puts the files and the settings where the cluster's agent reads a revision's.
func (a *applicationSides) storeTrial(
	ctx context.Context, resolved *resolve.Resolved,
) (_ *workv1.ManifestWorkSpec, tidy func(context.Context) error, _ error) {
	spec, blobs, like, err := appshub.TrialWork(a.given.after, resolved)
	store := a.contentStore()
	for _, blob := range blobs {
		if err == nil {
			err = store.Put(ctx, blob, like)
		}
	}
	return &spec, func(ctx context.Context) (failure error) {
		for _, blob := range blobs {
			failure = cmp.Or(failure, store.Remove(ctx, blob))
		}
		return failure
	}, err
}
