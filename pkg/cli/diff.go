package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/appinput"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/diff"
)

// Markdown is a format that only a diff has.
const Markdown terminal.Format = "markdown"

// DiffOptions say what to compare, and how to show the result.
type DiffOptions struct {
	diff.Options
	// Sources maps an Application's name to the local path that stands in for its source. The empty name is for any.
	Sources map[string]string
	Format  terminal.Format
}

// Diff prints what a change would do to the fleet, and reports whether it would do anything. It fails for one that some
// target could not take.
func (s *Session) Diff(ctx context.Context, options DiffOptions) (hasChanges bool, _ error) {
	paths, err := assignSources(options.Documents, options.Sources)
	if err != nil {
		return false, err
	}
	options.LocalSource = func(application *wheelwright.Application) (*diff.LocalSource, error) {
		path := paths[application.Name]
		if path == "" {
			return nil, nil
		}
		local, err := appinput.Local{Path: path, Folder: application.Spec.Source.Path()}.Read(&application.Spec.ApplicationSettings)
		return &diff.LocalSource{Files: local.Tree.FS(), Folder: local.Folder}, err
	}
	result, err := s.showDiff(ctx, options.Options, options.Format)
	if err != nil {
		return false, err
	}
	if len(result.Errors) > 0 {
		first := result.Errors[0]
		return result.Changed, fmt.Errorf("the change has %s, such as on %s: %s",
			messages.Count(len(result.Errors), "error"), first.Subject, first.Message)
	}
	return result.Changed, nil
}

// RunDiff works out what a change would do, and prints nothing.
func (s *Session) RunDiff(ctx context.Context, options diff.Options) (*diff.Result, error) {
	err := s.requireHub(ctx)
	if apierrors.IsForbidden(err) {
		return nil, terminal.Advise(err, "A diff reads the whole fleet, so ask for the ClusterRole wheelwright:viewer.")
	}
	if err != nil {
		return nil, err
	}
	result, err := diff.Run(ctx, diff.Hub{Clients: s.ViewClients(), Dynamic: s.dynamic}, options)
	if apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) {
		return nil, terminal.Advise(err, "The hub would refuse that object. Correct it.")
	}
	return result, err
}

func (s *Session) showDiff(ctx context.Context, options diff.Options, format terminal.Format) (*diff.Result, error) {
	result, err := s.RunDiff(ctx, options)
	switch {
	case err != nil:
		return nil, err
	case format == Markdown:
		return result, s.Print(diffAsMarkdown(result)...)
	case format != "":
		return result, s.Encode(format, result)
	}
	return result, printDiff(s.Terminal, result)
}

// ApplicationYAML returns a stored Application as a person would write it, so that a diff of it has no changes.
func (s *Session) ApplicationYAML(ctx context.Context, ref view.Ref) (string, error) {
	// The Go type would add the zero values of fields that are not set.
	stored, err := s.dynamic.Resource(view.Application.Resource).Namespace(ref.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	if err != nil {
		return "", err
	}
	written := &unstructured.Unstructured{Object: map[string]any{"spec": stored.Object["spec"]}}
	written.SetGroupVersionKind(stored.GroupVersionKind())
	written.SetNamespace(ref.Namespace)
	written.SetName(ref.Name)
	written.SetLabels(stored.GetLabels())
	annotations := stored.GetAnnotations()
	delete(annotations, corev1.LastAppliedConfigAnnotation)
	delete(annotations, wheelwright.SyncAnnotation)
	if len(annotations) > 0 {
		written.SetAnnotations(annotations)
	}
	text, err := yaml.Marshal(written.Object)
	return string(text), err
}

// assignSources returns the path of each Application that has one. A path without a name is the only Application's, or else
// the working copy of the one Git repository that the Applications have.
func assignSources(documents []*unstructured.Unstructured, given map[string]string) (map[string]string, error) {
	var names []string
	byRepository := map[string][]string{}
	for _, document := range documents {
		if document.GroupVersionKind() != wheelwright.SchemeGroupVersion.WithKind(applicationKind) {
			continue
		}
		names = append(names, document.GetName())
		if address, _, _ := unstructured.NestedString(document.Object, "spec", "source", "git", "url"); address != "" {
			byRepository[address] = append(byRepository[address], document.GetName())
		}
	}
	paths := map[string]string{}
	for name, path := range given {
		switch {
		case len(names) == 0:
			return nil, errors.New("--source stands in for an Application's source, and the documents have no Application")
		case name != "" && !slices.Contains(names, name):
			return nil, fmt.Errorf("--source names %s, and the documents have only the Applications %s", name, messages.List(names))
		case name != "":
			paths[name] = path
		case len(names) > 1 && len(byRepository) != 1:
			return nil, fmt.Errorf("the Applications do not share one Git repository: name one, as in --source %s=%s", names[0], path)
		}
	}
	if len(names) > 1 {
		names = slices.Concat(slices.Collect(maps.Values(byRepository))...)
	}
	for _, name := range names {
		paths[name] = cmp.Or(paths[name], given[""])
	}
	return paths, nil
}
