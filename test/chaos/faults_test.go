package chaos

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	mathrand "math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// fault is one kind. inject returns once the fault has ended, and names what it hit.
type fault struct {
	name   string
	inject func(*fleet) (target string)
}

var faults = []fault{
	{"kill-hub-operator", func(f *fleet) string { return f.kill("hub-operator") }},
	{"kill-hub-controller", func(f *fleet) string { return f.kill("hub-controller") }},
	{"kill-spoke-operator", func(f *fleet) string { return f.kill(f.someSpoke().Name + "-operator") }},
	{"kill-registration-agent", func(f *fleet) string { return f.kill(f.someSpoke().Name + "-registration") }},
	{"kill-work-agent", func(f *fleet) string { return f.kill(f.someSpoke().Name + "-work") }},
	{"kill-machine-agent", (*fleet).killMachineAgent},
	{"restart-api-server", func(f *fleet) string { return f.restart("apiserver") }},
	{"restart-etcd", func(f *fleet) string { return f.restart("etcd") }},
	{"cut-link", (*fleet).cutLink},
	{"slow-link", func(f *fleet) string {
		return f.slowLink(f.between(200*time.Millisecond, 2*time.Second), 15*time.Second)
	}},
	{"silent-link", func(f *fleet) string { return f.slowLink(time.Hour, time.Minute) }},
	{"flapping-link", (*fleet).flapLink},
	{"power-loss-during-outage", (*fleet).losePowerDuringOutage},
	{"expired-watches", (*fleet).expireWatches},
	{"lagging-watches", (*fleet).lagWatches},
	{"replies-429", func(f *fleet) string { return f.spoilReplies(http.StatusTooManyRequests) }},
	{"replies-500", func(f *fleet) string { return f.spoilReplies(http.StatusInternalServerError) }},
	{"clock-skew", (*fleet).skewClock},
	{"dying-registry", (*fleet).killRegistry},
	{"expired-certificate", (*fleet).expireCertificate},
	{"cloned-cluster", (*fleet).cloneCluster},
	{"revoked-cluster", (*fleet).revokeCluster},
	{"replaced-hub-ca", (*fleet).replaceHubCA},
	{"restored-hub", (*fleet).restoreHub},
	{"empty-hub", (*fleet).emptyHub},
	{"revoked-machine", (*fleet).revokeMachine},
}

func (f *fleet) someSpoke() *sandbox.Cluster { return fixture.Pick(f.random, f.Spokes...) }

func (f *fleet) someCluster() *sandbox.Cluster { return fixture.Pick(f.random, f.Hub, f.someSpoke()) }

func (f *fleet) kill(name string) string {
	f.killAtWork(f.Process(name))
	return name
}

func (f *fleet) killMachineAgent() string {
	host := fixture.Pick(f.random, f.machines.hosts...)
	host.interrupted = true
	f.killAtWork(host.agent)
	return host.name
}

// killAtWork sends SIGKILL a few times, each at a random moment of a burst of changes.
func (f *fleet) killAtWork(process *sandbox.Process) {
	for range 1 + f.random.IntN(3) {
		f.churnUntil(func() error { return fixture.Same("whether the process runs", process.PID() != 0, true) })
		killed := make(chan struct{})
		time.AfterFunc(f.between(0, 500*time.Millisecond), func() {
			process.Kill()
			close(killed)
		})
		f.changeEverything()
		<-killed
		f.churn(f.between(0, 3*time.Second))
	}
}

// restart crashes a server, or stops it in good order and keeps it down, at times for longer than a leader's Lease.
func (f *fleet) restart(component string) string {
	cluster := f.someCluster()
	process := f.Process(cluster.Name + "-" + component)
	if f.changeEverything(); f.random.IntN(2) == 0 {
		process.Kill()
	} else {
		process.Hold()
		f.churn(fixture.Pick(f.random, 2*time.Second, 8*time.Second, 25*time.Second))
		process.Resume()
	}
	f.churnUntil(func() error {
		ctx, cancel := context.WithTimeout(f.t.Context(), requestTimeout)
		defer cancel()
		return cluster.Ready(ctx)
	})
	return cluster.Name
}

func (f *fleet) someLink() (name string, _ *sandbox.Link) {
	if f.random.IntN(3) == 0 {
		host := fixture.Pick(f.random, f.machines.hosts...)
		return host.name, host.link
	}
	spoke := f.someSpoke()
	return spoke.Name, spoke.HubLink
}

func (f *fleet) cutLink() string {
	name, link := f.someLink()
	link.Cut()
	// The hub notices a cluster's silence after 15 seconds.
	f.churn(f.between(time.Second, 25*time.Second))
	link.Restore()
	return name
}

func (f *fleet) slowLink(delay, longest time.Duration) string {
	name, link := f.someLink()
	defer link.Slow(delay)()
	f.churn(f.between(5*time.Second, longest))
	return name
}

func (f *fleet) flapLink() string {
	name, link := f.someLink()
	for range 3 + f.random.IntN(5) {
		link.Cut()
		f.churn(f.between(0, time.Second))
		link.Restore()
		f.churn(f.between(0, 2*time.Second))
	}
	return name
}

func (f *fleet) expireWatches() string {
	front, expired := fixture.Pick(f.random, f.fronts...), 0
	f.churnUntil(func() error {
		expired = front.expireWatches()
		return fixture.Same("whether a watch was open", expired > 0, true)
	})
	f.churn(f.between(time.Second, 4*time.Second))
	return fmt.Sprintf("%d on %s", expired, front.name)
}

// lagWatches leaves caches behind, while live reads and writes are as quick as ever.
func (f *fleet) lagWatches() string {
	front := fixture.Pick(f.random, f.fronts...)
	front.lag.Store(int64(f.between(500*time.Millisecond, 4*time.Second)))
	defer front.lag.Store(0)
	f.churn(f.between(5*time.Second, 12*time.Second))
	return front.name
}

// spoilReplies answers half of the requests with a code. Half of the 500s come after the server has done as asked.
func (f *fleet) spoilReplies(code int) string {
	front := fixture.Pick(f.random, f.fronts...)
	var mutex sync.Mutex
	var spoilt atomic.Int64
	dice := mathrand.New(mathrand.NewPCG(f.random.Uint64(), 0))
	front.hook.Store(new(supply.Hook(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		mutex.Lock()
		throw := dice.IntN(4)
		mutex.Unlock()
		if throw < 2 {
			next.ServeHTTP(w, r)
			return
		}
		if code == http.StatusTooManyRequests {
			w.Header().Set("Retry-After", "1")
		} else if throw == 2 && !isWatch(r) {
			next.ServeHTTP(httptest.NewRecorder(), r)
		}
		spoilt.Add(1)
		http.Error(w, "injected", code)
	})))
	defer front.hook.Store(nil)
	f.churn(f.between(4*time.Second, 12*time.Second))
	f.churnUntil(func() error { return fixture.Same("whether a reply was spoilt", spoilt.Load() > 0, true) })
	return fmt.Sprintf("%d on %s", spoilt.Load(), front.name)
}

// skewClock steps the wall clock of the processes of one cluster or machine, and back. With a skew of minutes the fleet
// must converge meanwhile. One of hours or years puts certificates outside their dates.
func (f *fleet) skewClock() string {
	const year = 365 * 24 * time.Hour
	host, cluster := fixture.Pick(f.random, f.machines.hosts...), f.someCluster()
	names, skew := serversOf(cluster), fixture.Pick(f.random, -20*time.Minute, 20*time.Minute, -3*time.Hour, 3*time.Hour, 2*year)
	if f.random.IntN(4) == 0 {
		names, cluster = []string{host.name}, nil
	}
	f.setClock(skew, names...)
	defer f.setClock(0, names...)
	f.churn(f.between(4*time.Second, 10*time.Second))
	if skew.Abs() < time.Hour {
		f.settle()
		if cluster != nil {
			f.awaitSkewSeen(cluster)
		}
	}
	return fmt.Sprintf("%v on %s", skew, strings.Join(names, ", "))
}

// awaitSkewSeen also shows that the clocks were really skewed.
func (f *fleet) awaitSkewSeen(skewed *sandbox.Cluster) {
	if skewed == f.Hub {
		skewed = f.someSpoke()
	}
	f.await(func(ctx context.Context) error {
		cluster, err := f.Hub.Clusters.ClusterV1().ManagedClusters().Get(ctx, skewed.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		return fixture.HasCondition(cluster.Status.Conditions, clusterv1.ManagedClusterConditionClockSynced, "False")
	})
}

// killRegistry has a registry die in the middle of a release's large blob, and stay dead for a while. The copy must then be whole.
func (f *fleet) killRegistry() string {
	name, registry := "the vendor's", f.vendor
	if f.random.IntN(2) == 0 {
		name, registry = "the mirror", f.mirror
	}
	// The subscription must not see the release before the trap is set.
	f.vendor.SetHook(supply.Answer(supply.Status(http.StatusServiceUnavailable), "/tags/list"))
	payload := strings.Repeat(rand.Text(), 40_000)
	f.modules.release++
	f.modules.frozen = true
	fixture.Check(f.t, f.modules.publish(f.t.Context(), payload))

	var dead atomic.Bool
	registry.SetHook(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		half := int64(len(payload) / 2)
		switch {
		case dead.Load():
		case r.Method == http.MethodGet && strings.HasSuffix(r.URL.Path, supply.Digest(payload)):
			w.Header().Set("Content-Length", fmt.Sprint(len(payload)))
			_, _ = io.WriteString(w, payload[:half]) // The connection ends in any case.
		case hasAtLeast(r, half):
		default:
			next.ServeHTTP(w, r)
			return
		}
		dead.Store(true)
		panic(http.ErrAbortHandler)
	})
	if registry != f.vendor {
		f.vendor.SetHook(nil)
	}
	f.churnUntil(func() error { return fixture.Same("whether the transfer has begun", dead.Load(), true) })
	f.churn(f.between(time.Second, 8*time.Second))
	registry.SetHook(nil)
	f.settle()
	fixture.Check(f.t, supply.Verify(f.t.Context(), f.mirror.At("mirror"), components.ID{Name: supply.Greeter, Version: f.modules.version()}))
	f.modules.frozen = false
	return name
}

// hasAtLeast reads that much of a request's body, and puts it back.
func hasAtLeast(r *http.Request, size int64) bool {
	var start strings.Builder
	_, err := io.CopyN(&start, r.Body, size)
	r.Body = io.NopCloser(io.MultiReader(strings.NewReader(start.String()), r.Body))
	return err == nil
}
