package console

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"time"

	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/appinput"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/masking"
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
	key := fmt.Sprintln(application.UID, application.Generation, application.Labels, application.Annotations)
	text, err := v.readOnce(key, func() (string, error) { return v.session.ApplicationYAML(v.ctx, ref) })
	switch {
	case err != nil:
		// The page must keep its editor, and with it what a person has typed.
		shown.content = previewContent{Note: capital(err) + "."}
	case hasSecret(text):
		shown.content = previewContent{Note: "This Application may hold a secret, so it is not shown. Paste your own copy."}
	default:
		shown.content = previewContent{Text: text}
	}
	return shown, nil
}

// hasSecret reports whether an Application's YAML has a Secret among its values, a patch that may be for one, or credentials in a URL.
func hasSecret(text string) (isFound bool) {
	var tree any
	var application wheelwright.Application
	if cmp.Or(yaml.Unmarshal([]byte(text), &tree), yaml.Unmarshal([]byte(text), &application)) != nil {
		return true
	}
	note := func(string) string {
		isFound = true
		return ""
	}
	masking.Patches(&application.Spec.ApplicationSettings, note)
	masking.Secrets(tree, func(_, value string) string { return note(value) })
	return isFound || !reflect.DeepEqual(masking.Source(application.Spec.Source), application.Spec.Source)
}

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
