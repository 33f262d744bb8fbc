package hub

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

func TestWhichFilesAFailuresOutputMustNotQuote(t *testing.T) {
	files := &plan.Plan{Files: []plan.File{{Content: []byte("open")}, {Content: []byte("secret")}}}
	for _, c := range []struct {
		name        string
		annotations map[string]string
		want        string
	}{
		{"marked", map[string]string{writerAnnotation: "p", secretFilesAnnotation: "1"}, "secret"},
		{"marked as having none", map[string]string{writerAnnotation: "p", secretFilesAnnotation: ""}, ""},
		{"written by an earlier release", map[string]string{writerAnnotation: "p"}, "open secret"},
	} {
		stored := planSecret{ObjectMeta: metav1.ObjectMeta{Annotations: c.annotations}}
		if got := strings.Join(stored.secretFilesIn(files), " "); got != c.want {
			t.Errorf("%s: got %q", c.name, got)
		}
	}
}
