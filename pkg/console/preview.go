package console

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/appinput"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/diff"
)

// editParameter names an Application whose YAML the page starts with.
const editParameter = "edit"

const previewTimeout = 5 * time.Minute

type previewContent struct {
	Text string
	// Note says why the text is not the whole Application.
	Note string
}

func previewPage(v visit) (page, error) {
	shown := page{Title: "Preview", section: "preview", template: "preview", content: previewContent{}}
	if !v.query.Has(editParameter) {
		return shown, nil
	}
	ref, err := v.chosenRef(editParameter)
	if err != nil {
		return noticePage(http.StatusNotFound, "There is nothing to edit", linesOf(err)...), nil
	}
	application := v.Applications.Get(ref.Namespace, ref.Name)
	if application == nil || ref.Kind != view.Application {
		return missingPage(ref), v.Err()
	}
	shown.content, err = editable(application)
	return shown, err
}

// editable returns an Application as a person would write it.
func editable(application *wheelwright.Application) (previewContent, error) {
	metadata := map[string]any{"name": application.Name, "namespace": application.Namespace}
	annotations := maps.Clone(application.Annotations)
	delete(annotations, corev1.LastAppliedConfigAnnotation)
	delete(annotations, wheelwright.SyncAnnotation)
	for field, values := range map[string]map[string]string{"labels": application.Labels, "annotations": annotations} {
		if len(values) > 0 {
			metadata[field] = values
		}
	}
	text, err := yaml.Marshal(map[string]any{
		"apiVersion": wheelwright.SchemeGroupVersion.String(), "kind": "Application", "metadata": metadata, "spec": application.Spec,
	})
	if namesSecret.Match(text) {
		return previewContent{Note: "This Application has a Secret or a patch for one, so it is not shown. Paste your own copy."}, err
	}
	return previewContent{Text: string(text)}, err
}

// namesSecret matches a Secret among the values, and a patch that has one or is aimed at one, in YAML and in quoted JSON.
var namesSecret = regexp.MustCompile(`kind\W*Secret\b|stringData`)

type previewAnswer struct {
	*diff.Result
	Time, Command string
}

// previewResult is `operator diff` for the form's text.
func previewResult(v visit) (fragment, error) {
	documents, err := appinput.ParseDocuments(usertext.Decode([]byte(v.query.Get("yaml"))))
	if err != nil {
		return fragment{}, fmt.Errorf("cannot use the YAML: %w", err)
	}
	if len(documents) == 0 {
		return fragment{}, errors.New("there is no object in the text: paste what you would give to `kubectl apply`")
	}
	options := diff.Options{Documents: documents, Namespace: v.OwnNamespace, Delete: v.query.Get("delete") != ""}
	words := []string{"diff", "-f", "FILE"}
	if options.Delete {
		words = append(words, "--delete")
	}

	tooSlow := fmt.Errorf("the diff has taken over %s: run `operator diff`", previewTimeout)
	ctx, cancel := context.WithTimeoutCause(v.ctx, previewTimeout, tooSlow)
	defer cancel()
	select {
	case v.previews <- struct{}{}:
		defer func() { <-v.previews }()
	case <-ctx.Done():
		return fragment{}, context.Cause(ctx)
	}
	result, err := v.session.RunDiff(ctx, options)
	answer := previewAnswer{Result: result, Time: time.Now().Format(time.TimeOnly), Command: v.command(words...)}
	return fragment{template: "answer", content: answer}, err
}
