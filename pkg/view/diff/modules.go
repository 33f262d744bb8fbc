package diff

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	moduleshub "github.com/wheelwright-fleet/wheelwright/pkg/features/modules/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulename"
	modulesspoke "github.com/wheelwright-fleet/wheelwright/pkg/features/modules/spoke"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// catalogueSides are one namespace's catalogue and Kymas, as they are and as they would be.
type catalogueSides struct {
	*run
	namespace   string
	forecasters [2]moduleshub.Forecaster
	releases    []*kymav1beta2.ModuleReleaseMeta
	kymas       []pair[*kymav1beta2.Kyma]
	// works has those of all modules, by cluster and name.
	works caches.Informer[*workv1.ManifestWork]
}

func (r *run) modules(ctx context.Context) (subjects []*subject) {
	namespaces := namespacesOf(
		changed[*kymav1beta2.Kyma](r), changed[*kymav1beta2.ModuleReleaseMeta](r), changed[*kymav1beta2.ModuleTemplate](r))
	for name := range changed[*clusterv1.ManagedCluster](r) {
		if r.isEmptied(name.Name) {
			for _, kyma := range r.stored.Kymas.Named(name.Name) {
				namespaces.Insert(kyma.Namespace)
			}
		}
	}
	if len(namespaces) == 0 {
		return nil
	}
	ofModules := view.FromLists(ctx, r.hub.Clients, view.Scope{WorkSelector: protocol.IssuerLabel + "=" + protocol.ModulesIssuer}).Works
	if err := ofModules.Err(); err != nil {
		r.result.Errors = append(r.result.Errors, Error{Subject: "modules", Message: "cannot tell what the clusters have: " + err.Error()})
		return nil
	}
	works := caches.Fixed(ofModules.All(), nil)
	for _, namespace := range sets.List(namespaces) {
		c := r.catalogueIn(namespace, works)
		for _, module := range c.moduleNames() {
			subjects = append(subjects, c.module(ctx, module))
		}
	}
	return subjects
}

func (r *run) catalogueIn(namespace string, works caches.Informer[*workv1.ManifestWork]) *catalogueSides {
	var registry *oci.Address
	for _, core := range r.stored.HubCores.All() {
		if address, err := oci.ParseAddress(string(core.Spec.Modules.Registry.URL)); err == nil {
			registry = &address
		}
	}
	templates, releases := r.stored.Templates.In(namespace), r.stored.Modules.In(namespace)
	c := &catalogueSides{run: r, namespace: namespace, works: works, releases: inNamespace(namespace, edited(r, releases))}
	c.forecasters[asStored] = moduleshub.NewForecaster(templates, releases, registry)
	c.forecasters[asEdited] = moduleshub.NewForecaster(inNamespace(namespace, edited(r, templates)), c.releases, registry)
	for _, each := range withStored(r, r.stored.Kymas.In(namespace)) {
		if each.name.Namespace != namespace {
			continue
		}
		if each.after == nil {
			// The hub uninstalls a Kyma's modules before it lets the Kyma go.
			each.after = each.before.DeepCopy()
			each.after.DeletionTimestamp = &metav1.Time{Time: r.now}
		}
		c.kymas = append(c.kymas, each)
	}
	return c
}

func (c *catalogueSides) moduleNames() []string {
	names := sets.New[string]()
	for _, each := range c.kymas {
		names.Insert(c.forecasters[asEdited].Modules(each.after)...)
		if each.before != nil {
			names.Insert(c.forecasters[asStored].Modules(each.before)...)
		}
	}
	return sets.List(names)
}

func (c *catalogueSides) module(ctx context.Context, module string) *subject {
	s := newSubject(view.Ref{Kind: view.Module, Namespace: c.namespace, Name: module})
	// A module without release metadata has the default limit on withdrawals.
	s.owner = &metav1.ObjectMeta{}
	for _, release := range c.releases {
		if modulename.Of(release) == module {
			s.owner = release
		}
	}
	parts := map[string]rollout.IntendedPart{}
	manifests := map[*target][2]*kymav1beta2.Manifest{}
	for _, kyma := range c.kymas {
		t := c.newCluster(kyma.name.Name)
		if t.cluster == nil {
			continue
		}
		was, is := c.decide(module, kyma, t.cluster)
		if is.Installed == nil && is.Wanted == nil && is.Obstacle == "" {
			continue
		}
		s.targets = append(s.targets, t)
		if is.Wanted != nil {
			if parts[is.Part].Groups == nil {
				parts[is.Part] = rollout.IntendedPart{
					Name: is.Part, Strategy: c.forecasters[asEdited].Strategy(module), Groups: map[string]rollout.Group{},
				}
			}
			parts[is.Part].Groups[t.name] = is.Group
		}
		if t.takeForecast(s, was, is) {
			manifests[t] = [2]*kymav1beta2.Manifest{asStored: is.Installed, asEdited: is.Wanted}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		s.intent.Parts = append(s.intent.Parts, parts[name])
	}
	s.fault = deliverManifests(ctx, s, manifests)
	return s
}

func (c *catalogueSides) decide(
	module string, kyma pair[*kymav1beta2.Kyma], cluster *clusterv1.ManagedCluster,
) (was, is moduleshub.Forecast) {
	work := c.works.Get(cluster.Name + "/" + moduleshub.WorkName(module))
	if kyma.before != nil {
		was = c.forecasters[asStored].Decide(module, kyma.before, cluster, work)
	}
	is = c.forecasters[asEdited].Decide(module, kyma.after, cluster, work)
	if c.isEmptied(cluster.Name) {
		is.Wanted = nil
	}
	return was, is
}

// takeForecast reports whether the target would be sent another Manifest, or lose its own.
func (t *target) takeForecast(s *subject, was, is moduleshub.Forecast) bool {
	isSame := equality.Semantic.DeepEqual(was.Wanted, is.Wanted)
	switch {
	case is.IsReleased && !was.IsReleased:
		s.note("Some clusters would keep the module as it is, and the hub would no longer look after it there.")
	case is.IsFailed && is.Obstacle != was.Obstacle:
		t.fail(errors.New(strings.TrimSuffix(is.Obstacle, ".")))
	case !isSame && !is.IsReleased:
		t.isAsked = is.IsAsked
		if is.NeedsDowntime && is.Installed != nil {
			s.note("The new version requires downtime, so it waits for the catalogue's maintenance policy, if there is one.")
		}
		return true
	}
	return false
}

// deliverManifests gives the touched targets their deliveries. If the objects of any version cannot be read, those of none are shown.
func deliverManifests(ctx context.Context, s *subject, manifests map[*target][2]*kymav1beta2.Manifest) error {
	payloads := map[kymav1beta2.Source][]rawmanifest.Object{}
	var readErr error
	for _, both := range manifests {
		for _, manifest := range both {
			if manifest != nil && readErr == nil && payloads[manifest.Spec.Install.Source] == nil {
				payloads[manifest.Spec.Install.Source], readErr = download(ctx, manifest.Spec.Install.Source)
			}
		}
	}
	if readErr != nil {
		s.note("Only the module's Manifest is compared, as this machine cannot read its objects: %v", readErr)
		clear(payloads)
	}
	for t, both := range manifests {
		var beforeErr, afterErr error
		t.before, beforeErr = moduleDelivery(both[asStored], payloads)
		t.after, afterErr = moduleDelivery(both[asEdited], payloads)
		if err := cmp.Or(beforeErr, afterErr); err != nil {
			return err
		}
		t.isTouched = t.before.key() != t.after.key()
	}
	return nil
}

// download logs in as Docker does.
func download(ctx context.Context, source kymav1beta2.Source) ([]rawmanifest.Object, error) {
	address, err := rawmanifest.Address(source)
	if err != nil {
		return nil, err
	}
	access := oci.Access{Keychain: authn.DefaultKeychain}
	if address.PlainHTTP {
		access.PlainHost = address.Host
	}
	client, err := oci.NewClient(access)
	if err != nil {
		return nil, err
	}
	defer client.Close()
	repository, err := client.Repository(address)
	if err != nil {
		return nil, err
	}
	blob, err := rawmanifest.Download(ctx, repository, source)
	if err != nil {
		return nil, err
	}
	return rawmanifest.Unpack(blob, source.Type)
}

// moduleDelivery returns nil for nil.
func moduleDelivery(manifest *kymav1beta2.Manifest, payloads map[kymav1beta2.Source][]rawmanifest.Object) (*delivery, error) {
	if manifest == nil {
		return nil, nil
	}
	text, err := json.Marshal(manifest)
	return &delivery{basis: rollout.Hash(text), render: func(context.Context) (*rendering, error) {
		carried, err := carriedObject(manifest)
		documents := slices.Clone(payloads[manifest.Spec.Install.Source])
		return &rendering{objects: append(modulesspoke.Forecast(manifest.Spec, documents), carried)}, err
	}}, err
}
