package kubeconfig

import (
	"net/http"
	"net/http/httptest"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
)

func TestInformerResumesOnlyAfterAnOrderlyEnd(t *testing.T) {
	const events = `{"type": "BOOKMARK", "object": {"apiVersion": "v1", "kind": "Secret", "metadata": {"resourceVersion": "7", "annotations": {"k8s.io/initial-events-end": "true"}}}}
{"type": "ADDED", "object": {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "a", "resourceVersion": "8"}}}
`
	end := func(http.ResponseWriter) {}
	abort := func(http.ResponseWriter) { panic(http.ErrAbortHandler) }
	refuse := func(w http.ResponseWriter) { w.WriteHeader(http.StatusTooManyRequests) }
	postpone := func(w http.ResponseWriter) {
		w.Header().Set("Retry-After", "1")
		w.WriteHeader(http.StatusServiceUnavailable)
	}
	for name, c := range map[string]struct {
		// answers end the first watch, and answer the requests after it.
		answers []func(http.ResponseWriter)
		resumes bool
	}{
		"the server ends the watch":           {[]func(http.ResponseWriter){end}, true},
		"the connection breaks":               {[]func(http.ResponseWriter){abort}, false},
		"the server is gone after the end":    {[]func(http.ResponseWriter){end, abort}, false},
		"the server turns the next watch off": {[]func(http.ResponseWriter){end, refuse}, false},
		"a proxy postpones the next watch":    {[]func(http.ResponseWriter){end, postpone}, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			answers, next := make(chan func(http.ResponseWriter), len(c.answers)), make(chan *http.Request, 1)
			for _, answer := range c.answers {
				answers <- answer
			}
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				// net/http would itself repeat a request that fails on a used connection.
				w.Header().Set("Connection", "close")
				w.Header().Set("Content-Type", "application/json")
				if len(answers) == cap(answers) {
					_, _ = w.Write([]byte(events))
					w.(http.Flusher).Flush()
				}
				select {
				case answer := <-answers:
					answer(w)
				default:
					next <- r
					<-r.Context().Done()
				}
			}))
			t.Cleanup(server.Close)
			config := &rest.Config{Host: server.URL}
			Tune(config)
			source := cache.NewListWatchFromClient(corev1client.NewForConfigOrDie(config).RESTClient(), "secrets", "", fields.Everything())
			go cache.NewSharedInformer(source, &corev1.Secret{}, 0).RunWithContext(t.Context())

			query := (<-next).URL.Query()
			if resumes := query.Has("watch") && !query.Has("sendInitialEvents"); resumes != c.resumes {
				t.Errorf("the next request is %v, and resumes: %t", query, resumes)
			}
		})
	}
}
