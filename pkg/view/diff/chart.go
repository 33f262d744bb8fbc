package diff

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"path"

	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
	appsspoke "github.com/wheelwright-fleet/wheelwright/pkg/features/apps/spoke"
)

// files are those that some clusters render.
type files struct {
	filetree.Tree
	digest string
	// readsCapabilities means that clusters with other versions or APIs may render them differently.
	readsCapabilities bool
}

func newFiles(tree filetree.Tree) *files {
	hash := sha256.New()
	var isChart, mayRead bool
	for _, name := range tree.Paths() {
		text := tree[name]
		// A hash takes every write.
		_, _ = fmt.Fprintf(hash, "%q %d ", name, len(text))
		hash.Write(text)
		isChart = isChart || path.Base(name) == "Chart.yaml"
		mayRead = mayRead || path.Ext(name) == ".tgz" ||
			bytes.Contains(text, []byte("Capabilities")) || bytes.Contains(text, []byte("kubeVersion"))
	}
	return &files{Tree: tree, digest: hex.EncodeToString(hash.Sum(nil)), readsCapabilities: isChart && mayRead}
}

// renderApplication renders as the agent does, except that a lookup finds nothing.
func renderApplication(ctx context.Context, spec *wheelwright.InstallationSpec, request render.Request) (*rendering, error) {
	lookedUp := sets.New[string]()
	result, err := render.Run(ctx, request, func(_ context.Context, _, kind, _, _ string) (json.RawMessage, error) {
		lookedUp.Insert(kind)
		return nil, nil
	})
	if err != nil {
		return nil, err
	}
	forecast, err := appsspoke.ForecastOf(spec, request.Settings, result)
	if err != nil {
		return nil, err
	}
	rendered := &rendering{
		objects:  forecast.Objects,
		hooks:    forecast.Hooks,
		policy:   func([]objects.Wanted) objects.Policy { return forecast.Policy },
		tainting: findTainting(ctx, spec, request),
	}
	if len(lookedUp) > 0 {
		rendered.notes = append(rendered.notes, fmt.Sprintf(
			"The chart calls lookup for %s, which finds nothing here, so a cluster's result may differ. --live asks a cluster.",
			messages.List(sets.List(lookedUp))))
	}
	if result.ReadsHistory {
		rendered.notes = append(rendered.notes,
			"The chart can tell an upgrade from an installation, and is rendered here as for an installation.")
	}
	if result.IsRandom {
		rendered.notes = append(rendered.notes,
			"The chart draws random values, which count as no change. An upgrade draws them anew, unless the chart looks the old ones up.")
	}
	return rendered, nil
}
