package spoke

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	utilrand "k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

// renderer makes the attempts of one preparation.
type renderer struct {
	*controller
	assignment
	// isTrial means that the output is for a preview, and is not stored.
	isTrial bool
	// sensitive is known once the settings are fetched.
	sensitive []string
	// fault is that of the last rendering, if no lookup had a part in it. It would come again for faultyRequest.
	fault         *obstacle
	faultyRequest string
}

func (r *renderer) attempt(ctx context.Context) *prepared {
	result, err := r.fetchAndRender(ctx)
	if err == nil {
		return result
	}
	found := *obstacleOf(err)
	found.message = render.Redact(found.message, r.sensitive)
	return &prepared{obstacle: &found}
}

func (r *renderer) fetchAndRender(ctx context.Context) (*prepared, error) {
	archive, settings, err := r.hub.fetch(ctx, r.spec)
	if err != nil {
		return nil, waiting(wheelwright.ReasonFetchFailed, "Cannot fetch the revision from the hub, so nothing is changed yet: %v", err).retried()
	}
	inputs := inputsHash(r.spec, archive, settings)
	if slices.Contains(r.knownInputs, inputs) {
		return &prepared{inputs: inputs}, nil
	}
	request, err := r.requestOf(archive, settings)
	if err != nil {
		return nil, renderFault(err)
	}

	stored := &storedOutput{Inputs: inputs, SourceInputs: sourceInputsHash(r.spec, archive, request.Settings), Sensitive: r.sensitive}
	if stored.SourceInputs == r.amendableInputs {
		if amended, err := r.amendCopies(ctx, request, inputs); amended != nil || err != nil {
			return amended, err
		}
	}
	for _, secret := range request.Settings.Secrets {
		stored.Copies = append(stored.Copies, secret.Name)
	}
	if isChart(request) {
		err = r.renderChart(ctx, request, stored)
	} else {
		err = r.renderOther(ctx, request, stored)
	}
	if err != nil {
		return nil, err
	}
	nameHooks(stored.Result.Hooks, utilrand.String)
	klog.InfoS("Rendered an Installation", "installation", r.installation, "revision", request.Release.Revision)
	return r.store(ctx, request, stored)
}

func (r *renderer) requestOf(archive, settings []byte) (*render.Request, error) {
	request := &render.Request{
		Folder:       r.spec.Folder,
		InstallsCRDs: !r.spec.Helm.SkipCRDs,
		Release:      render.Release{Name: r.spec.Helm.ReleaseName, Namespace: r.spec.Namespace, Revision: int(r.number), IsUpgrade: r.isUpgrade},
	}
	if json.Unmarshal(settings, &request.Settings) != nil {
		// The error could quote a secret.
		return nil, errors.New("the settings are not the JSON that the hub writes")
	}
	r.sensitive = request.Settings.SensitiveTexts()
	var err error
	request.Files, err = filetree.Unpack(bytes.NewReader(archive))
	return request, err
}

func isChart(request *render.Request) bool {
	_, hasChartFile := request.Files[path.Join(request.Folder, "Chart.yaml")]
	return hasChartFile
}

func renderFault(err error) *obstacle {
	return stalled(wheelwright.ReasonRenderFailed, "Cannot render the revision, so nothing is changed: %v", err)
}

func renderFailure(err error) *obstacle {
	return waiting(wheelwright.ReasonRenderFailed, "Cannot render the revision yet, so nothing is changed: %v", err).retried()
}

// renderOther renders a kustomization or plain YAML, which depends on nothing in the cluster.
func (r *renderer) renderOther(ctx context.Context, request *render.Request, stored *storedOutput) error {
	result, err := render.Run(ctx, *request, nil)
	switch {
	case err == nil:
		stored.Result = *result
		return nil
	case render.IsFault(err):
		return renderFault(err)
	}
	return renderFailure(err)
}

func (r *renderer) renderChart(ctx context.Context, request *render.Request, stored *storedOutput) error {
	if r.rival != "" {
		return waiting(wheelwright.ReasonWaiting, "Installation %s has release %s too, so nothing is changed. "+
			"Delete one of the two Applications, or give this one another helm.releaseName.", r.rival, releaseIn(r.spec))
	}
	cluster, err := r.readerFor(r.spec)
	if err != nil {
		return err
	}
	if r.isFirst {
		stored.Takeover, err = r.planTakeover(ctx, cluster, request, r.spec.Namespace)
		if err != nil {
			return err
		}
	}
	if err := cluster.addCapabilities(ctx, request); err != nil {
		return err
	}

	compared, err := r.renderOnto(ctx, cluster, request, stored)
	if err == nil && r.isFirst && stored.Takeover == nil {
		stored.Takeover, err = r.planDistantTakeover(ctx, cluster, request, compared)
		if stored.Takeover != nil {
			compared, err = r.renderOnto(ctx, cluster, request, stored)
		}
	}
	if err == nil && r.isFirst {
		err = r.checkOtherReleases(ctx, cluster, compared)
	}
	if err != nil || !slices.ContainsFunc(compared, comparedObject.isInService) {
		return err
	}
	return r.keepGenerated(ctx, cluster, request, compared)
}

// renderOnto renders a chart into stored. Where generated values are to be kept, it pairs the objects with the cluster's.
func (r *renderer) renderOnto(
	ctx context.Context, cluster *clusterReader, request *render.Request, stored *storedOutput,
) ([]comparedObject, error) {
	result, err := r.runChart(ctx, cluster, request)
	if err != nil {
		return nil, err
	}
	stored.Result = *result
	if !r.keepsGenerated {
		return nil, nil
	}
	return findLive(ctx, cluster, &stored.Result, r.spec.Namespace)
}

// runChart has every failure tried again, since the cluster may get the version, the API or the object that the chart needs.
// While it has not, a chart that loops is not run again.
func (r *renderer) runChart(ctx context.Context, cluster *clusterReader, request *render.Request) (*render.Result, error) {
	asked := hashOf(fmt.Append(nil, request.Release, request.KubeVersion, request.APIVersions))
	if r.fault != nil && r.faultyRequest == asked {
		return nil, r.fault
	}
	var hasLookedUp, isForbidden atomic.Bool
	result, err := render.Run(ctx, *request, func(ctx context.Context, apiVersion, kind, namespace, name string) (json.RawMessage, error) {
		found, err := cluster.lookUp(ctx, apiVersion, kind, namespace, name)
		hasLookedUp.Store(true)
		isForbidden.Store(apierrors.IsForbidden(err))
		return found, err
	})
	switch {
	case err == nil:
		return result, nil
	case !render.IsFault(err) && !isForbidden.Load():
		return nil, renderFailure(err)
	case !hasLookedUp.Load():
		r.fault = renderFault(err).retried()
		r.faultyRequest = asked
	}
	return nil, renderFault(err).retried()
}

// store keeps the output before any of it is applied.
func (r *renderer) store(ctx context.Context, request *render.Request, stored *storedOutput) (*prepared, error) {
	blob, err := newBlob(stored)
	if err != nil {
		return nil, renderFault(err)
	}
	rendering := wheelwright.Rendering{
		Spec: specHash(r.spec), Output: blob.Digest, Chart: isChart(request),
		Release: request.Release.Name, Namespace: request.Release.Namespace,
		Number: int32(request.Release.Revision), Upgrade: request.Release.IsUpgrade,
	}
	rendered, err := newOutput(stored, &rendering)
	if err != nil {
		return nil, renderFault(err)
	}
	if err := r.keep(ctx, blob); err != nil {
		return nil, err
	}
	return &prepared{inputs: stored.Inputs, output: rendered, rendering: rendering}, nil
}

func (r *renderer) keep(ctx context.Context, blob content.Blob) error {
	if r.isTrial {
		return nil
	}
	return r.outputStore.put(ctx, r.installation, blob, nil)
}
