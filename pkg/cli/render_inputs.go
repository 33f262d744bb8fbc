package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/appinput"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

const useLocalSource = "To render files on this machine instead, name them with --source."

// fetchSubject takes the same steps as the hub, on this machine.
func (p *preview) fetchSubject(ctx context.Context) (resolve.Subject, error) {
	spec := &p.application.Spec
	subject := resolve.Subject{
		Namespace: p.application.Namespace, Name: p.application.Name, Settings: &spec.ApplicationSettings, Folder: spec.Source.Path(),
	}
	request, err := p.sourceRequest(ctx)
	if err != nil {
		return subject, err
	}
	pool := source.NewPool()
	gather := func(files fs.FS) error {
		gathered, err := resolve.Gather(files, subject.Folder, subject.Settings)
		if err != nil {
			return err
		}
		subject.Files, err = pool.AddDependencies(ctx, request, files, gathered, subject.Folder)
		return err
	}

	switch {
	case p.Source != "":
		local, err := appinput.Local{Path: p.Source, Folder: subject.Folder}.Read(subject.Settings)
		if err != nil {
			return subject, err
		}
		subject.Folder = local.Folder
		err = gather(local.Tree.FS())
		return subject, err
	case spec.Source.Upload != nil:
		uploaded, err := p.readUpload(ctx, spec.Source.Upload.Digest)
		if err != nil {
			return subject, err
		}
		err = gather(uploaded.FS())
		return subject, err
	case cmp.Or(spec.Source.Git != nil, spec.Source.Helm != nil, spec.Source.OCI != nil, spec.Source.Component != nil):
		err = p.fetch(ctx, pool, request, gather)
		return subject, err
	}
	return subject, console.Advise(errors.New("the Application has no spec.source"), useLocalSource)
}

func (p *preview) fetch(ctx context.Context, pool *source.Pool, request source.Request, read func(fs.FS) error) error {
	version, err := pool.Resolve(ctx, request, time.Now())
	if err == nil {
		err = pool.Fetch(ctx, request, version, read)
	}
	if err != nil {
		return console.Advise(fmt.Errorf("the source cannot be used: %w", err), useLocalSource)
	}
	p.Donef("Fetched %s", version)
	return nil
}

// sourceRequest reads the source's Secrets. A local stand-in can do without them, as only its dependencies are fetched.
func (p *preview) sourceRequest(ctx context.Context) (request source.Request, err error) {
	request.Spec = p.application.Spec.Source
	read := func(field string, reference wheelwright.LocalReference) (map[string][]byte, error) {
		secret, err := p.objects(ctx).Secret(reference.Name)
		switch {
		case secret != nil:
			return secret.Data, nil
		case err != nil || p.Source != "":
			return nil, err
		}
		return nil, fmt.Errorf("%s names the Secret %s, which is neither in the file nor in namespace %s of the hub",
			field, reference.Name, p.application.Namespace)
	}
	if request.Spec.SecretRef != nil {
		request.Credentials, err = read("source.secretRef", *request.Spec.SecretRef)
	}
	if request.Spec.Verify != nil && err == nil {
		request.Keys, err = read("source.verify.secretRef", request.Spec.Verify.SecretRef)
	}
	return request, err
}

func (p *preview) readUpload(ctx context.Context, digest string) (filetree.Tree, error) {
	hub, err := p.Connect()
	if err != nil {
		return nil, err
	}
	blob, err := content.Store{Secrets: hub.kube.CoreV1().Secrets(p.application.Namespace)}.Get(ctx, digest)
	if err != nil {
		return nil, console.Advise(fmt.Errorf("cannot read the upload in namespace %s: %w", p.application.Namespace, err), useLocalSource)
	}
	return filetree.Unpack(bytes.NewReader(blob.Data))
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
	o.failure = cmp.Or(o.failure, console.Advise(err, "A Secret or a ConfigMap in the file stands in for the hub's of the same name."))
	return nil, o.failure
}
