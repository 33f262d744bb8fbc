package hub

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	utilcache "k8s.io/apimachinery/pkg/util/cache"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/driverimage"
)

const (
	// recheck is how long an image counts as present. One that is missing, or a failure, is asked about sooner.
	recheck        = 5 * time.Minute
	recheckTrouble = 30 * time.Second
	lookupTimeout  = 20 * time.Second
)

// registry remembers answers, so that the requests go by the number of images, and not by that of clusters or syncs.
type registry struct {
	answers *utilcache.Expiring
	// publishing maps a tag to its *sync.Mutex, since each architecture rewrites the tag's index.
	publishing sync.Map
}

func newRegistry() *registry { return &registry{answers: utilcache.NewExpiring()} }

type question struct {
	image, architecture, epoch string
	// after is the Job whose end the answer must follow, if there is one.
	after types.UID
}

type answer struct {
	image *containerimage.Image
	err   error
}

func (spec *imageSpec) question(image string, after types.UID) question {
	return question{image: image, architecture: spec.Architecture, epoch: spec.epoch, after: after}
}

// find returns nil if the registry lacks the image.
func (r *registry) find(
	ctx context.Context, spec *imageSpec, image string, tls kmmv1beta1.TLSOptions, after types.UID,
) (*containerimage.Image, error) {
	if known, ok := r.answers.Get(spec.question(image, after)); ok {
		return known.(answer).image, known.(answer).err
	}
	var a answer
	a.err = spec.open(ctx, image, tls, lookupTimeout, func(ctx context.Context, place *driverimage.Place) (err error) {
		a.image, err = place.Find(ctx, spec.Architecture)
		return err
	})
	lifetime := recheck
	if a.image == nil {
		lifetime = recheckTrouble
	}
	r.answers.Set(spec.question(image, after), a, lifetime)
	return a.image, a.err
}

// publish gives a finished image another name in the spec's repository.
func (r *registry) publish(ctx context.Context, spec *imageSpec, name string, image *containerimage.Image) error {
	turn, _ := r.publishing.LoadOrStore(name, new(sync.Mutex))
	turn.(*sync.Mutex).Lock()
	defer turn.(*sync.Mutex).Unlock()
	_, tag := oci.CutTag(name)
	err := spec.open(ctx, name, spec.TLS, lookupTimeout, func(ctx context.Context, place *driverimage.Place) error {
		return containerimage.Publish(ctx, place, tag, image)
	})
	if err != nil {
		r.answers.Set(spec.question(name, ""), answer{err: err}, recheckTrouble)
	} else {
		r.answers.Set(spec.question(name, ""), answer{image: image}, recheck)
	}
	return err
}

// forget drops what was found of images that only matter while another is being made.
func (r *registry) forget(spec *imageSpec, images ...string) {
	for _, image := range images {
		r.answers.Delete(spec.question(image, ""))
	}
}

func (spec *imageSpec) open(
	ctx context.Context, image string, tls kmmv1beta1.TLSOptions, timeout time.Duration,
	use func(context.Context, *driverimage.Place) error,
) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	open := driverimage.Open
	if name, err := oci.ParseReference(image); err == nil && spec.isMade() && name.Address == spec.name.Address {
		open = driverimage.OpenTarget
	}
	place, err := open(image, spec.access, tls)
	if err != nil {
		return err
	}
	defer place.Close()
	return use(ctx, place)
}
