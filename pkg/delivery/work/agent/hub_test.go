package agent

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	workv1 "open-cluster-management.io/api/work/v1"
)

// hubAnswering is a hub that gives every request the same answer, as no real one can be made to.
func hubAnswering(t *testing.T, code int, body string) *hub {
	server := httptest.NewServer(http.HandlerFunc(func(response http.ResponseWriter, _ *http.Request) {
		response.Header().Set("Content-Type", "application/json")
		response.WriteHeader(code)
		_, _ = io.WriteString(response, body)
	}))
	t.Cleanup(server.Close)
	h, err := newHub(t.Context(), &rest.Config{Host: server.URL, Transport: http.DefaultTransport}, "edge", prometheus.NewGauge(prometheus.GaugeOpts{}), func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestOnlyAnEmptyListProvesAWorkMissing(t *testing.T) {
	const list = `{"apiVersion":"work.open-cluster-management.io/v1","kind":"ManifestWorkList","metadata":{"resourceVersion":"7"},"items":[%s]}`
	for _, c := range []struct {
		code    int
		body    string
		missing bool
	}{
		{http.StatusOK, fmt.Sprintf(list, ""), true},
		{http.StatusOK, fmt.Sprintf(list, `{"metadata":{"name":"w"}}`), false},
		{http.StatusOK, "<html>Sign in to this network</html>", false},
		{http.StatusOK, "", false},
		{http.StatusOK, "{}", false},
		{http.StatusNotFound, "", false}, {http.StatusForbidden, "", false}, {http.StatusUnauthorized, "", false}, {http.StatusServiceUnavailable, "", false},
	} {
		h := hubAnswering(t, c.code, c.body)
		err := h.confirmMissing(t.Context(), &workv1.AppliedManifestWork{Spec: workv1.AppliedManifestWorkSpec{HubHash: h.hash, ManifestWorkName: "w"}})
		if (err == nil) != c.missing {
			t.Errorf("%d %q gives %v", c.code, c.body, err)
		}
	}
}

func TestOnlyTheSameWorkConfirmsTheCache(t *testing.T) {
	cached := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Name: "w", UID: "one", Generation: 2}}
	for live, confirms := range map[string]bool{`"uid":"one","generation":2`: true, `"uid":"one","generation":3`: false, `"uid":"two","generation":2`: false} {
		h := hubAnswering(t, http.StatusOK, `{"apiVersion":"meta.k8s.io/v1","kind":"PartialObjectMetadata","metadata":{`+live+`}}`)
		if err := h.confirm(t.Context(), cached); (err == nil) != confirms {
			t.Errorf("%s gives %v", live, err)
		}
	}
	if hubAnswering(t, http.StatusNotFound, "").confirm(t.Context(), cached) == nil {
		t.Error("a missing work confirms the cache")
	}
}

func TestOnlyTheWatchsOwnEventEndsAWorkAtOnce(t *testing.T) {
	held := metav1.ObjectMeta{Name: "w", Finalizers: []string{workv1.ManifestWorkFinalizer}}
	deleted := held
	deleted.DeletionTimestamp = new(metav1.Now())
	for name, c := range map[string]struct {
		event                any
		deletedPastFinalizer bool
	}{
		"deleted past its finalizer": {&workv1.ManifestWork{ObjectMeta: held}, true},
		"missing from a list":        {cache.DeletedFinalStateUnknown{Obj: &workv1.ManifestWork{ObjectMeta: held}}, false},
		"released":                   {&workv1.ManifestWork{ObjectMeta: deleted}, false},
		"stripped, then deleted":     {&workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Name: "w"}}, false},
	} {
		h := &hub{wake: func(string) {}}
		h.noteDeletion(c.event)
		if _, deletedPastFinalizer := h.deletedPastFinalizer.Load(h.keyOf("w")); deletedPastFinalizer != c.deletedPastFinalizer {
			t.Errorf("a work %s counts as deleted: %t", name, deletedPastFinalizer)
		}
	}
}
