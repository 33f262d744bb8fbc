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

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
)

const (
	// hubTimeout leaves a slow link the time to connect, and to carry a piece of content that is ahead of the answer.
	hubTimeout = 20 * time.Second
	// slowestLink, in bytes a second, extends the timeout for a large status.
	slowestLink = 4_000
)

// call makes one request to the hub, whose body has about that many bytes. It fails at once while the hub is away.
func (h *hub) call(ctx context.Context, bytes int, request func(context.Context) error) error {
	if h.isAway.Load() {
		return errHubAway
	}
	limited, cancel := context.WithTimeout(ctx, hubTimeout+time.Duration(bytes/slowestLink)*time.Second)
	defer cancel()
	err := request(limited)
	if !isUnanswered(err) || ctx.Err() != nil {
		return err
	}
	wasAway := h.isAway.Swap(true)
	if !wasAway {
		klog.ErrorS(err, "The hub does not answer; delivered objects are kept as their works last had them")
		go h.probe()
	}
	return err
}

func isUnanswered(err error) bool {
	var status apierrors.APIStatus
	return err != nil && (!errors.As(err, &status) || apierrors.IsUnauthorized(err))
}

// probe waits until the hub answers again, and then has every work synced.
func (h *hub) probe() {
	pauses := wait.Backoff{Duration: objects.FirstRetry, Factor: 2, Jitter: 0.5, Steps: math.MaxInt, Cap: 10 * time.Second}
	err := pauses.DelayFunc().Until(h.lifetime, false, true, func(ctx context.Context) (bool, error) {
		ctx, cancel := context.WithTimeout(ctx, hubTimeout)
		defer cancel()
		// No work can have this name, so the answer is small.
		_, err := h.client.Get(ctx, "_", metav1.GetOptions{})
		return !isUnanswered(err), nil
	})
	if err != nil {
		return
	}
	klog.InfoS("The hub answers again")
	h.isAway.Store(false)
	h.wakeAll()
}
