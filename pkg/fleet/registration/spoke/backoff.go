package spoke

import (
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

// backoff spaces the attempts of a controller that has one key. The queue's own back-off starts at milliseconds, which is
// too eager for a fleet, and grows to many minutes, which is too slow after an outage.
type backoff struct {
	delay time.Duration
}

// retryOnError logs an error and asks for another sync. After a success, the next delay is the shortest again.
func (b *backoff) retryOnError(queue server.Queue, step string, err error) {
	const first, longest, jitter = 500 * time.Millisecond, 20 * time.Second, 0.5
	if err == nil {
		b.delay = 0
		return
	}
	b.delay = min(max(2*b.delay, first), longest)
	klog.ErrorS(err, "Will try again", "step", step, "after", b.delay)
	queue.AddAfter(server.OnlyKey, wait.Jitter(b.delay, jitter))
}
