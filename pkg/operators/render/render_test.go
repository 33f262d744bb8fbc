package render

import (
	mathrand "math/rand/v2"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
)

func TestTextStaysText(t *testing.T) {
	pieces := []string{"\n", "\r", `"`, "'", `\`, ": ", "# ", "---", "{{.Name}}", "$(POD_NAME)", "$", "\x00", "\u2028", "\ufeff", "😀", "a", " ", "*x", "&x", "!!"}
	random := mathrand.New(mathrand.NewPCG(1, 1))
	for range 200 {
		var text string
		for range 1 + random.IntN(6) {
			text += pieces[random.IntN(len(pieces))]
		}
		objects, err := Server{Name: text, Namespace: text, Component: "c", Image: text, Args: []string{text}}.With(text, "spoke/registration", "spoke/work")
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		deployment := objects[len(objects)-1].(*appsv1.Deployment)
		container := deployment.Spec.Template.Spec.Containers[0]
		if deployment.Name != text || deployment.Namespace != text || container.Image != text || strings.ReplaceAll(container.Args[0], "$$", "$") != text || len(container.Args) != 2 {
			t.Fatalf("%q gives %+v", text, deployment)
		}
	}
}
