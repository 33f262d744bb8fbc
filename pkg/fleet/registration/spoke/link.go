package spoke

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
)

// linkState is a reason of HubConnectionDegraded, with its message. As an error, it is a fault
// that has been explained.
type linkState struct {
	reason, message string
}

func (s linkState) Error() string { return s.message }

var functional = linkState{nucleusv1.ReasonHubConnectionFunctional, "The agent works with the hub."}

// explain names the cause of a failed request to the hub.
func explain(hub string, err error) linkState {
	var state linkState
	switch {
	case errors.As(err, &state):
		return state
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return linkState{nucleusv1.ReasonUnknownCertificateAuthority, fmt.Sprintf(
			"The certificate of the hub at %s cannot be verified: %v. If the hub's CA has changed, run `operator join` with a fresh command from `operator token`.", hub, innermost(err))}
	case apierrors.IsUnauthorized(err):
		return linkState{nucleusv1.ReasonHubRefused, "The hub refuses the agent's credentials, which may have expired. Run `operator join` with a fresh command from `operator token`."}
	case apierrors.IsForbidden(err), apierrors.IsInvalid(err), apierrors.IsNotFound(err):
		return linkState{nucleusv1.ReasonHubRefused, fmt.Sprintf("The hub at %s refuses the agent: %v", hub, err)}
	default:
		return linkState{nucleusv1.ReasonHubUnreachable, fmt.Sprintf("The hub at %s does not answer: %v. Check its address, the network and the proxy settings.", hub, innermost(err))}
	}
}

// innermost drops the URLs and port numbers that would make one lasting fault look like many.
func innermost(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// monitor is a transport that notes how each request to the hub ends. The heartbeat and the
// watches are thus the only probes of the link.
type monitor struct {
	next    http.RoundTripper
	changed func()

	mutex sync.Mutex
	seen  sighting
}

type sighting struct {
	// failure is why the last request got no proper answer.
	failure error
	// unknown means that the hub last refused to show the agent its own cluster.
	unknown bool
}

func (m *monitor) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := m.next.RoundTrip(request)
	if errors.Is(request.Context().Err(), context.Canceled) {
		return response, err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	before := m.seen
	switch {
	case err != nil:
		m.seen.failure = err
	case response.StatusCode == http.StatusUnauthorized:
		m.seen.failure = apierrors.NewUnauthorized("")
	case response.StatusCode >= http.StatusInternalServerError:
		m.seen.failure = errors.New(response.Status)
	default:
		m.seen.failure = nil
		if request.Method == http.MethodGet && strings.Contains(request.URL.Path, "/managedclusters") {
			m.seen.unknown = response.StatusCode == http.StatusForbidden
		}
	}
	if before.failure != nil || m.seen.failure != nil || before.unknown != m.seen.unknown {
		m.changed()
	}
	return response, err
}

func (m *monitor) latest() sighting {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.seen
}
