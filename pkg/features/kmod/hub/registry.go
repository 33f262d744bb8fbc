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
	recheck, recheckTrouble = 5 * time.Minute, 30 * time.Second
	lookupTimeout           = 20 * time.Second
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

func (t *target) question(image string, after types.UID) question {
	return question{image, t.Architecture, t.epoch, after}
}

// find returns nil if the registry lacks the image.
func (r *registry) find(ctx context.Context, t *target, image string, tls kmmv1beta1.TLSOptions, after types.UID) (*containerimage.Image, error) {
	if known, ok := r.answers.Get(t.question(image, after)); ok {
		return known.(answer).image, known.(answer).err
	}
	var a answer
	a.err = t.open(ctx, image, tls, lookupTimeout, func(ctx context.Context, place *driverimage.Place) (err error) {
		a.image, err = place.Find(ctx, t.Architecture)
		return err
	})
	lifetime := recheck
	if a.image == nil {
		lifetime = recheckTrouble
	}
	r.answers.Set(t.question(image, after), a, lifetime)
	return a.image, a.err
}

// publish gives a finished image, which is in the same repository, the target's tag.
func (r *registry) publish(ctx context.Context, t *target, image *containerimage.Image) error {
	turn, _ := r.publishing.LoadOrStore(t.Image, new(sync.Mutex))
	turn.(*sync.Mutex).Lock()
	defer turn.(*sync.Mutex).Unlock()
	err := t.open(ctx, t.Image, t.TLS, lookupTimeout, func(ctx context.Context, place *driverimage.Place) error {
		return containerimage.Publish(ctx, place, t.name.Tag, image)
	})
	if err != nil {
		r.answers.Set(t.question(t.Image, ""), answer{err: err}, recheckTrouble)
	} else {
		r.answers.Set(t.question(t.Image, ""), answer{image: image}, recheck)
	}
	return err
}

// forget drops what was found of images that only matter while another is being made.
func (r *registry) forget(t *target, images ...string) {
	for _, image := range images {
		r.answers.Delete(t.question(image, ""))
	}
}

func (t *target) open(ctx context.Context, image string, tls kmmv1beta1.TLSOptions, timeout time.Duration, use func(context.Context, *driverimage.Place) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	open := driverimage.Open
	if name, err := oci.ParseReference(image); err == nil && t.isMade() && name.Address == t.name.Address {
		open = driverimage.OpenTarget
	}
	place, err := open(image, t.access, tls)
	if err != nil {
		return err
	}
	defer place.Close()
	return use(ctx, place)
}
