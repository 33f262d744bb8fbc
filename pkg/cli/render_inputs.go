package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/appinput"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/fetch"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

const useLocalSource = "To render files on this machine instead, name them with --source."

// fetchSubject takes the same steps as the hub, on this machine.
func (p *preview) fetchSubject(ctx context.Context) (subject resolve.Subject, _ error) {
	spec := &p.application.Spec
	from, err := p.openSource(ctx)
	if err != nil {
		return subject, err
	}
	subject = resolve.Subject{
		Namespace: p.application.Namespace, Name: p.application.Name, Settings: &spec.ApplicationSettings, Folder: spec.Source.Path(),
	}
	if p.Source != "" {
		err = p.readLocal(ctx, from, &subject)
		return subject, err
	}
	version, err := from.Fill(ctx, &subject)
	if err != nil {
		return subject, terminal.Advise(fmt.Errorf("the source cannot be used: %w", err), useLocalSource)
	}
	if spec.Source.Upload == nil {
		p.Donef("Fetched %s", version)
	}
	return subject, nil
}

// readLocal has the local files stand in for every version, a pinned one too.
func (p *preview) readLocal(ctx context.Context, from fetch.Source, subject *resolve.Subject) error {
	local, err := appinput.Local{Path: p.Source, Folder: subject.Folder}.Read(subject.Settings)
	if err != nil {
		return err
	}
	subject.Folder = local.Folder
	subject.Files, err = from.GatherFrom(ctx, local.Tree.FS(), local.Folder, subject.Settings)
	subject.Pins = map[string]resolve.Pinned{}
	for _, pin := range resolve.PinsOf(subject.Settings) {
		subject.Pins[pin] = resolve.Pinned{Files: subject.Files, Folder: subject.Folder}
	}
	return err
}

// openSource reads the source's Secrets. A local stand-in can do without them, as only its dependencies are fetched.
func (p *preview) openSource(ctx context.Context) (from fetch.Source, err error) {
	spec := p.application.Spec.Source
	from.Pool = source.NewPool()
	from.Request, err = fetch.NewRequest(spec, p.objects(ctx))
	switch {
	case p.Source != "":
		return from, nil
	case errors.Is(err, fetch.ErrNoSecret):
		return from, fmt.Errorf("%w in the file, or in namespace %s of the hub", err, p.application.Namespace)
	case err != nil:
		return from, err
	case spec.Upload != nil:
		hub, err := p.Connect()
		if err == nil {
			from.Uploads = content.Store{Secrets: hub.kube.CoreV1().Secrets(p.application.Namespace)}
		}
		return from, err
	case spec.Git == nil && spec.Helm == nil && spec.OCI == nil && spec.Component == nil:
		return from, terminal.Advise(errors.New("the Application has no spec.source"), useLocalSource)
	}
	return from, nil
}

// previewObjects is resolve.Objects. It looks in the file, and then on the hub with the user's own rights.
type previewObjects struct {
	*preview
	ctx context.Context
	// hubSecrets names the Secrets that have come from the hub.
	hubSecrets sets.Set[string]
	// failure is the first of reading the hub, with its advice.
	failure error
}

func (p *preview) objects(ctx context.Context) *previewObjects {
	return &previewObjects{preview: p, ctx: ctx, hubSecrets: sets.New[string]()}
}

// Secret returns nil if there is none.
func (o *previewObjects) Secret(name string) (*corev1.Secret, error) {
	namespace := o.application.Namespace
	if inFile := o.File.Secret(namespace, name); inFile != nil || o.Source != "" {
		return inFile, nil
	}
	secret, err := readFromHub(o, func(hub *Session) (*corev1.Secret, error) {
		return hub.kube.CoreV1().Secrets(namespace).Get(o.ctx, name, metav1.GetOptions{})
	})
	if secret != nil {
		o.hubSecrets.Insert(name)
	}
	return secret, err
}

// ConfigMap returns nil if there is none.
func (o *previewObjects) ConfigMap(name string) (*corev1.ConfigMap, error) {
	namespace := o.application.Namespace
	if inFile := o.File.ConfigMap(namespace, name); inFile != nil || o.Source != "" {
		return inFile, nil
	}
	return readFromHub(o, func(hub *Session) (*corev1.ConfigMap, error) {
		return hub.kube.CoreV1().ConfigMaps(namespace).Get(o.ctx, name, metav1.GetOptions{})
	})
}

func readFromHub[T any](o *previewObjects, get func(hub *Session) (*T, error)) (*T, error) {
	hub, err := o.Connect()
	var object *T
	if err == nil {
		object, err = get(hub)
	}
	switch {
	case err == nil:
		return object, nil
	case apierrors.IsNotFound(err):
		return nil, nil
	}
	o.failure = cmp.Or(o.failure, terminal.Advise(err, "A Secret or a ConfigMap in the file stands in for the hub's of the same name."))
	return nil, o.failure
}
