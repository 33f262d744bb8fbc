package spoke

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// monitor is a transport that notes how each request to the hub ends. The heartbeat and the watches are thus the only
// probes of the link.
type monitor struct {
	next http.RoundTripper
	// changed is called after each failure, and after a request that changes the observation.
	changed func()

	mutex    sync.Mutex
	observed observation
}

// observation is what the latest requests have shown of the hub.
type observation struct {
	// failure is why the last request got no proper answer.
	failure error
	// isClusterForbidden means that the hub last refused to show the agent its own cluster.
	isClusterForbidden bool
}

func (m *monitor) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := m.next.RoundTrip(request)
	// A request that the agent has cancelled says nothing about the hub.
	if !errors.Is(request.Context().Err(), context.Canceled) {
		m.observe(request, response, err)
	}
	return response, err
}

func (m *monitor) observe(request *http.Request, response *http.Response, err error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	before := m.observed
	after := observation{failure: failureOf(response, err), isClusterForbidden: before.isClusterForbidden}
	readsCluster := request.Method == http.MethodGet && strings.Contains(request.URL.Path, "/managedclusters")
	if after.failure == nil && readsCluster {
		after.isClusterForbidden = response.StatusCode == http.StatusForbidden
	}
	m.observed = after
	if before.failure != nil || after.failure != nil || before.isClusterForbidden != after.isClusterForbidden {
		m.changed()
	}
}

// failureOf returns nil for any answer that a working hub gives to an agent whose certificate it accepts.
func failureOf(response *http.Response, err error) error {
	switch {
	case err != nil:
		return err
	case response.StatusCode == http.StatusUnauthorized:
		return apierrors.NewUnauthorized("")
	case response.StatusCode >= http.StatusInternalServerError:
		return errors.New(response.Status)
	default:
		return nil
	}
}

func (m *monitor) latest() observation {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.observed
}
