package agent

import (
	"context"
	"errors"
	"math"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
)

const (
	hubTimeout = 10 * time.Second
	// slowestLink, in bytes a second, extends the timeout for a large status.
	slowestLink = 20_000
)

func (h *hub) call(ctx context.Context, bytes int, request func(context.Context) error) error {
	if h.away.Load() {
		return errHubAway
	}
	limited, cancel := context.WithTimeout(ctx, hubTimeout+time.Duration(bytes/slowestLink)*time.Second)
	defer cancel()
	err := request(limited)
	if unanswered(err) && ctx.Err() == nil && h.away.CompareAndSwap(false, true) {
		klog.ErrorS(err, "The hub does not answer; delivered objects are kept as they were last ordered")
		go h.probe()
	}
	return err
}

func unanswered(err error) bool {
	var status apierrors.APIStatus
	return err != nil && (!errors.As(err, &status) || apierrors.IsUnauthorized(err))
}

func (h *hub) probe() {
	pauses := wait.Backoff{Duration: objectset.FirstRetry, Factor: 2, Jitter: 0.5, Steps: math.MaxInt, Cap: 10 * time.Second}
	err := pauses.DelayFunc().Until(h.life, false, true, func(ctx context.Context) (bool, error) {
		ctx, cancel := context.WithTimeout(ctx, hubTimeout)
		defer cancel()
		// No work can have this name, so the answer is small.
		_, err := h.client.Get(ctx, "_", metav1.GetOptions{})
		return !unanswered(err), nil
	})
	if err != nil {
		return
	}
	klog.InfoS("The hub answers again")
	h.away.Store(false)
	for _, work := range h.informer.GetStore().List() {
		h.wake(h.keyOf(work.(*workv1.ManifestWork).Name))
	}
}
