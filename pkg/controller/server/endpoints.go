package server

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/pprof"
	"os"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/component-base/metrics/legacyregistry"
	_ "k8s.io/component-base/metrics/prometheus/restclient" // rest_client_* metrics
	_ "k8s.io/component-base/metrics/prometheus/workqueue"  // workqueue_* metrics
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
)

// profilingVariable turns on /debug/pprof/. It is off by default, as the port has no authentication.
const profilingVariable = "WHEELWRIGHT_PROFILING"

// endpoints serves /healthz, /readyz and /metrics.
type endpoints struct {
	server   *http.Server
	registry *prometheus.Registry
	leader   prometheus.Gauge
	// ready is true for standbys too, or a Deployment of two replicas would never be available.
	ready    atomic.Bool
	watchdog *leaderelection.HealthzAdaptor
}

func serveEndpoints(address string) (*endpoints, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot serve health and metrics; choose another --listen: %w", err)
	}
	e := &endpoints{registry: prometheus.NewRegistry(), watchdog: leaderelection.NewLeaderHealthzAdaptor(renewDeadline)}
	metrics := promauto.With(e.registry)
	e.leader = metrics.NewGauge(prometheus.GaugeOpts{
		Name: "wheelwright_leader",
		Help: "1 while this process runs the controllers, 0 on a standby.",
	})
	metrics.NewGauge(prometheus.GaugeOpts{
		Name:        "wheelwright_build_info",
		Help:        "Always 1; the label gives the version.",
		ConstLabels: prometheus.Labels{"version": version.String()},
	}).Set(1)

	e.server = &http.Server{Handler: e.routes(), ReadHeaderTimeout: 10 * time.Second}
	go func() {
		if err := e.server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			klog.ErrorS(err, "Health and metrics are no longer served")
		}
	}()
	return e, nil
}

func (e *endpoints) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /healthz", probe(e.watchdog.Check))
	mux.Handle("GET /readyz", probe(e.checkReady))
	gatherers := prometheus.Gatherers{e.registry, legacyregistry.DefaultGatherer}
	mux.Handle("GET /metrics", promhttp.HandlerFor(gatherers, promhttp.HandlerOpts{}))
	if os.Getenv(profilingVariable) != "" {
		mux.HandleFunc("GET /debug/pprof/", pprof.Index)
		mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	}
	return mux
}

func (e *endpoints) checkReady(*http.Request) error {
	if !e.ready.Load() {
		return errors.New("the leader Lease has not been read yet")
	}
	return nil
}

func (e *endpoints) close() {
	_ = e.server.Close()
}

func probe(check func(*http.Request) error) http.HandlerFunc {
	return func(response http.ResponseWriter, request *http.Request) {
		if err := check(request); err != nil {
			http.Error(response, err.Error(), http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(response, "ok\n")
	}
}
