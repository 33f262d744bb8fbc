package agent

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	repairs, deletions             prometheus.Counter
	hubReachable, pendingEvictions prometheus.Gauge
}

func newMetrics(registry prometheus.Registerer) *metrics {
	auto := promauto.With(registry)
	return &metrics{
		repairs: auto.NewCounter(prometheus.CounterOpts{
			Name: "wheelwright_work_drift_repairs_total",
			Help: "Delivered objects put back after an outside change.",
		}),
		deletions: auto.NewCounter(prometheus.CounterOpts{
			Name: "wheelwright_work_objects_removed_total",
			Help: "Objects that works have let go of, deleted or not.",
		}),
		hubReachable: auto.NewGauge(prometheus.GaugeOpts{
			Name: "wheelwright_work_hub_reachable",
			Help: "1 if the hub answered the agent's last request and took its certificate.",
		}),
		pendingEvictions: auto.NewGauge(prometheus.GaugeOpts{
			Name: "wheelwright_work_pending_evictions",
			Help: "Works that the hub does not have, whose objects stay until a person evicts them.",
		}),
	}
}

// gaugedTransport sets a gauge by how each request ends, a watch's retries included.
type gaugedTransport struct {
	next     http.RoundTripper
	answered prometheus.Gauge
}

func (t gaugedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.next.RoundTrip(request)
	if err == nil && response.StatusCode != http.StatusUnauthorized {
		t.answered.Set(1)
	} else {
		t.answered.Set(0)
	}
	return response, err
}
