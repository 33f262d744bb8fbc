package cli

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/client-go/rest"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

// A real API server cannot be made to fail just this one list.
func TestADeniedClusterStaysDeniedIfItsReturnCannotBeLookedUp(t *testing.T) {
	const denied = `{"apiVersion": "cluster.open-cluster-management.io/v1", "kind": "ManagedCluster", "metadata": {"name": "edge"},
		"status": {"conditions": [{"type": "HubAcceptedManagedCluster", "status": "False"}]}}`
	var writes atomic.Int32
	hub := httptest.NewServer(http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		if request.Method != http.MethodGet {
			writes.Add(1)
		}
		switch {
		case strings.HasSuffix(request.URL.Path, "/managedclusters/edge"):
			response.Header().Set("Content-Type", "application/json")
			_, _ = io.WriteString(response, denied)
		case strings.HasSuffix(request.URL.Path, "/credentialrequests"):
			http.Error(response, "the list has failed", http.StatusInternalServerError)
		default:
			http.NotFound(response, request)
		}
	}))
	defer hub.Close()
	session, err := newSession(&rest.Config{Host: hub.URL}, terminal.Terminal{Out: io.Discard, Progress: io.Discard})
	if err != nil {
		t.Fatal(err)
	}

	_, err = session.admit(t.Context(), "edge", AcceptOptions{})
	if err == nil || !strings.Contains(err.Error(), "the list has failed") || writes.Load() != 0 {
		t.Errorf("accept gives %v, after %d writes", err, writes.Load())
	}
}
