package spoke

import (
	"context"
	"errors"
	"slices"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// pullPatience is how long a sync waits for a pull, which spares a quick one a status of its own.
const pullPatience = 2 * time.Second

// payload is the objects of one version of a module.
type payload struct {
	origin
	// objects are in apply order.
	objects []rawmanifest.Object
	// defined has the kinds of the module's own CRDs, which the cluster may not serve yet.
	defined map[schema.GroupVersionKind]apply.Mapping
	// applied has the objects that were converged with this payload.
	applied sets.Set[apply.ID]
}

// origin is all that a payload depends on.
type origin struct {
	source api.Source
	images []string
}

func (o origin) isOf(spec api.ManifestSpec) bool {
	return o.source == spec.Install.Source && slices.Equal(o.images, spec.LocalizedImages)
}

func newPayload(from origin, objects []rawmanifest.Object) *payload {
	slices.SortStableFunc(objects, func(a, b rawmanifest.Object) int {
		return apply.Rank(a.Kind.GroupKind()) - apply.Rank(b.Kind.GroupKind())
	})
	p := &payload{origin: from, objects: objects, defined: map[schema.GroupVersionKind]apply.Mapping{}, applied: sets.New[apply.ID]()}
	for _, object := range objects {
		var crd apiextensionsv1.CustomResourceDefinition
		// The API server names the fault of a CRD that cannot be read.
		if object.Kind.GroupKind() != apiextensionsv1.Kind("CustomResourceDefinition") || utiljson.Unmarshal(object.JSON, &crd) != nil {
			continue
		}
		for _, version := range crd.Spec.Versions {
			if version.Served {
				kind := schema.GroupVersionKind{Group: crd.Spec.Group, Version: version.Name, Kind: crd.Spec.Names.Kind}
				p.defined[kind] = apply.Mapping{Resource: crd.Spec.Names.Plural, Namespaced: crd.Spec.Scope == apiextensionsv1.NamespaceScoped}
			}
		}
	}
	return p
}

// pull runs beside the workers, so that no registry can hold up a repair or a removal.
type pull struct {
	origin
	cancel context.CancelFunc
	done   chan struct{}
	// The rest is set once done is closed.
	payload *payload
	err     error
	// hopeless means that the blob is the right one and cannot be used.
	hopeless bool
}

func (p *pass) startPull(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	started := &pull{origin: origin{p.manifest.Spec.Install.Source, p.manifest.Spec.LocalizedImages}, cancel: cancel, done: make(chan struct{})}
	p.pull = started
	store, set := p.store, p.Set
	go func() {
		defer close(started.done)
		blob, err := store.blob(ctx, started.source)
		if started.err = err; err != nil {
			started.hopeless = errors.Is(err, rawmanifest.ErrTooLarge)
			return
		}
		objects, err := rawmanifest.Unpack(blob, started.source.Type)
		if started.err, started.hopeless = err, err != nil; err == nil {
			started.payload = newPayload(started.origin, objects)
		}
	}()
	select {
	case <-started.done:
	case <-time.After(pullPatience):
		go func() {
			<-started.done
			set.WakeAt(time.Now())
		}()
	}
}

// load reports whether the module's payload is that of the spec. If not, it is being pulled, or the error says why.
func (p *pass) load(ctx context.Context) (current bool, err error) {
	spec := p.manifest.Spec
	if p.pull != nil && !p.pull.isOf(spec) {
		p.pull.cancel()
		p.pull = nil
	}
	if p.payload != nil && p.payload.isOf(spec) {
		return true, nil
	}
	if p.pull == nil {
		p.startPull(ctx)
	}
	result := p.pull
	select {
	case <-result.done:
		result.cancel()
	default:
		return false, nil
	}
	if !result.hopeless {
		p.pull = nil
	}
	if result.err != nil {
		return false, result.err
	}
	p.payload = result.payload
	p.store.sweep(p.all())
	return true, nil
}
