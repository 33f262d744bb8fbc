package spoke

import (
	"context"
	"encoding/json"
	"slices"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

// sourceInputsHash is inputsHash without what the copied Secrets hold, which no template sees.
func sourceInputsHash(spec *wheelwright.InstallationSpec, files []byte, settings render.Settings) string {
	settings.Sensitive = nil
	settings.Secrets = slices.Clone(settings.Secrets)
	for at := range settings.Secrets {
		settings.Secrets[at].Data = nil
	}
	// The settings were read from JSON, so they encode.
	text, _ := json.Marshal(settings)
	return inputsHash(spec, files, text)
}

// amendCopies returns the current output with new copies of the hub's Secrets, or nil if that output is lost.
// A rotated token is no upgrade of the chart, which would run its hooks and draw its passwords anew.
func (r *renderer) amendCopies(ctx context.Context, request *render.Request, inputs string) (*prepared, error) {
	var stored storedOutput
	if isFound, err := r.outputStore.get(ctx, r.state.current, &stored); !isFound {
		return nil, err
	}
	stored.Inputs = inputs
	stored.Sensitive = r.sensitive
	copies := stored.Result.Objects[len(stored.Result.Objects)-len(stored.Copies):]
	for at, secret := range request.Settings.Secrets {
		copies[at] = secret.Object()
	}

	amended, err := r.store(ctx, request, &stored)
	if err != nil {
		return nil, err
	}
	amended.amendsCurrent = true
	return amended, nil
}
