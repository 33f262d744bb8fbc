package rawmanifest

import (
	"fmt"
	"strings"
	"testing"
)

func TestRepeatedFieldIsNamed(t *testing.T) {
	for body, want := range map[string]string{
		"data: {a: x, b: x}":                      "<nil>",
		"data: {a: x, a: y}":                      `".data.a" is given twice`,
		"spec: {ports: [{}, {port: 1, port: 2}]}": `".spec.ports[1].port" is given twice`,
		"a: &base {k: 1}\nb: {<<: *base, k: 2}":   "<nil>",
	} {
		objects, err := Parse([]byte("apiVersion: v1\r\nkind: ConfigMap\r\nmetadata: {name: c}\r\n" + body))
		if got := fmt.Sprint(Check(objects)); err != nil || !strings.Contains(got, want) {
			t.Errorf("%s gives %v and %s, want %s", body, err, got, want)
		}
	}
}
