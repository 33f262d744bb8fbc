package apply

import (
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"k8s.io/client-go/rest"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func TestDryRunCannotDelete(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		t.Errorf("a dry run has sent %s %s", request.Method, request.URL)
	}))
	defer server.Close()
	client, err := NewClient(&rest.Config{Host: server.URL})
	if err != nil {
		t.Fatal(err)
	}
	entry := Entry{Ref: Ref{ID: ID{Resource: "configmaps", Name: "a"}, Version: "v1"}, UID: "one", Origin: wheelwright.OriginCreated}
	if _, err := client.DryRun().Remove(t.Context(), Removal{Entry: entry, Owner: ourWork}, Summarize(objectOf(t, owned, ""))); err == nil {
		t.Error("a dry run reports a deletion as done")
	}
}

func TestWithoutPath(t *testing.T) {
	const body = `spec: {size: 1, tags: [a, b], ports: [{port: 80, name: web}, {port: 81}]}`
	for path, want := range map[string]string{
		`f:spec f:size`:                       `spec: {tags: [a, b], ports: [{port: 80, name: web}, {port: 81}]}`,
		`f:spec f:tags v:"a"`:                 `spec: {size: 1, tags: [b], ports: [{port: 80, name: web}, {port: 81}]}`,
		`f:spec f:ports k:{"port":81}`:        `spec: {size: 1, tags: [a, b], ports: [{port: 80, name: web}]}`,
		`f:spec f:ports k:{"port":80} f:name`: `spec: {size: 1, tags: [a, b], ports: [{port: 80}, {port: 81}]}`,
		`f:spec f:ports k:{"port":82}`:        body,
		`f:no f:such`:                         body,
	} {
		object := objectOf(t, "", body)
		withoutPath(object.Object, strings.Fields(path))
		if !reflect.DeepEqual(object, objectOf(t, "", want)) {
			t.Errorf("without %s, the object is %v", path, object)
		}
	}
}
