package feedback

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"
)

func TestRead(t *testing.T) {
	object := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "Pod", "count": int64(3), "on": true, "list": []any{"a", "b"}, "long": []any{strings.Repeat("x", 1024)},
		"text": strings.Repeat("x", maxStringLength+1),
	}}
	for _, c := range []struct {
		path        workv1.JsonPath
		raw         bool
		want, fault string
	}{
		{workv1.JsonPath{Path: ".count"}, false, `{"type":"Integer","integer":3}`, ""},
		{workv1.JsonPath{Path: ".on"}, false, `{"type":"Boolean","boolean":true}`, ""},
		{workv1.JsonPath{Path: ".list[1]"}, false, `{"type":"String","string":"b"}`, ""},
		{workv1.JsonPath{Path: ".list[*]"}, true, `{"type":"JsonRaw","jsonRaw":"[\"a\",\"b\"]"}`, ""},
		{workv1.JsonPath{Path: ".missing.too"}, true, "", ""},
		{workv1.JsonPath{Path: ".list"}, false, "", "rawFeedback"},
		{workv1.JsonPath{Path: ".long"}, true, "", "the limit is 1024"},
		{workv1.JsonPath{Path: ".text"}, false, "", "the limit is 65536"},
		{workv1.JsonPath{Path: ".list[["}, true, "", "write a JSONPath"},
		{workv1.JsonPath{Path: ".count", Version: "v2"}, true, "", "version v2"},
	} {
		values, err := Read(object, []workv1.FeedbackRule{{Type: workv1.JSONPathsType, JsonPaths: []workv1.JsonPath{c.path}}}, c.raw)
		var got []byte
		if len(values) > 0 {
			got, _ = json.Marshal(values[0].Value)
		}
		if string(got) != c.want || (err != nil) != (c.fault != "") || !strings.Contains(fmt.Sprint(err), c.fault) {
			t.Errorf("%+v gives %s, %v", c.path, got, err)
		}
	}
}
