// Package fetch gets the files of an Application's source, at the version that the source has now or at one that is named.
// The hub, `operator render` and `operator diff` all go by it. It does not know what becomes of the files.
package fetch

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

// Source is one Application's source.
type Source struct {
	Pool    *source.Pool
	Request source.Request
	// Uploads is the store in the Application's namespace. Only an upload needs it.
	Uploads content.Store
}

// Resolve returns the version that the source has now. The answer of a check that began at notBefore or later will do.
func (s Source) Resolve(ctx context.Context, notBefore time.Time) (string, error) {
	if upload := s.Request.Spec.Upload; upload != nil {
		return upload.Digest, nil
	}
	return s.Pool.Resolve(ctx, s.Request, notBefore)
}

// Read calls read with the files of a version, which are valid only during the call.
func (s Source) Read(ctx context.Context, version string, read func(fs.FS) error) error {
	if s.Request.Spec.Upload == nil {
		return s.Pool.Fetch(ctx, s.Request, version, read)
	}
	blob, err := s.Uploads.Get(ctx, version)
	if apierrors.IsNotFound(err) {
		return errors.New("the Application's namespace does not have the upload: run `operator ship` again")
	}
	if err != nil {
		return fmt.Errorf("cannot read the upload: %w", err)
	}
	uploaded, err := filetree.Unpack(bytes.NewReader(blob.Data))
	if err != nil {
		return source.AsContentFault(err)
	}
	return read(uploaded.FS())
}

// Gather returns those of a version's files that some cluster could need, with a chart's dependencies.
func (s Source) Gather(ctx context.Context, version string, settings *wheelwright.ApplicationSettings) (tree filetree.Tree, err error) {
	err = s.Read(ctx, version, func(files fs.FS) (err error) {
		tree, err = s.GatherFrom(ctx, files, s.Request.Spec.Path(), settings)
		return err
	})
	return tree, err
}

// GatherFrom is Gather for files that are at hand, such as a working copy.
func (s Source) GatherFrom(
	ctx context.Context, files fs.FS, folder string, settings *wheelwright.ApplicationSettings,
) (filetree.Tree, error) {
	gathered, err := resolve.Gather(files, folder, settings)
	if err != nil {
		return nil, source.AsContentFault(err)
	}
	return s.Pool.AddDependencies(ctx, s.Request, files, gathered, folder)
}

// pinnedTo returns the source with an override's version in place of its own.
func (s Source) pinnedTo(pin string) Source {
	spec := s.Request.Spec.DeepCopy()
	switch {
	case spec.Git != nil:
		spec.Git.Ref = pin
	case spec.Helm != nil:
		spec.Helm.Version = pin
	case spec.OCI != nil:
		spec.OCI.Ref = pin
	case spec.Component != nil:
		spec.Component.Version = pin
	case spec.Upload != nil:
		spec.Upload.Digest = pin
	}
	s.Request.Spec = *spec
	return s
}

// ResolvePins is Resolve for each version that an override pins. It returns nil if there is none.
func (s Source) ResolvePins(
	ctx context.Context, settings *wheelwright.ApplicationSettings, notBefore time.Time,
) (map[string]string, error) {
	var versions map[string]string
	for _, pin := range resolve.PinsOf(settings) {
		version, err := s.pinnedTo(pin).Resolve(ctx, notBefore)
		if err != nil {
			return nil, fmt.Errorf("an override pins version %s: %w", pin, err)
		}
		versions = labels.Merge(versions, labels.Set{pin: version})
	}
	return versions, nil
}

// GatherPins is Gather for the result of ResolvePins.
func (s Source) GatherPins(
	ctx context.Context, versions map[string]string, settings *wheelwright.ApplicationSettings,
) (map[string]resolve.Pinned, error) {
	pins := map[string]resolve.Pinned{}
	for pin, version := range versions {
		files, err := s.pinnedTo(pin).Gather(ctx, version, settings)
		if err != nil {
			return nil, fmt.Errorf("an override pins version %s: %w", pin, err)
		}
		pins[pin] = resolve.Pinned{Files: files, Folder: s.Request.Spec.Path()}
	}
	return pins, nil
}

// Fill gives a subject the files of the version that the source has now, and of the pinned ones. It returns that version.
func (s Source) Fill(ctx context.Context, subject *resolve.Subject) (version string, err error) {
	version, err = s.Resolve(ctx, time.Now())
	if err != nil {
		return "", err
	}
	subject.Files, err = s.Gather(ctx, version, subject.Settings)
	if err != nil {
		return "", err
	}
	return version, s.FillPins(ctx, subject)
}

// FillPins is the second half of Fill.
func (s Source) FillPins(ctx context.Context, subject *resolve.Subject) error {
	versions, err := s.ResolvePins(ctx, subject.Settings, time.Now())
	if err == nil {
		subject.Pins, err = s.GatherPins(ctx, versions, subject.Settings)
	}
	return err
}

// NewRequest reads the Secrets that a source names. For one that does not exist, it returns the rest of the request with ErrNoSecret.
func NewRequest(spec wheelwright.ApplicationSource, objects resolve.Objects) (request source.Request, _ error) {
	request.Spec = spec
	read := func(field string, reference wheelwright.LocalReference) (map[string][]byte, error) {
		secret, err := objects.Secret(reference.Name)
		if secret == nil {
			return nil, cmp.Or(err, fmt.Errorf("%s names the Secret %s, %w", field, reference.Name, ErrNoSecret))
		}
		return secret.Data, nil
	}
	var credentialsErr, keysErr error
	if spec.SecretRef != nil {
		request.Credentials, credentialsErr = read("source.secretRef", *spec.SecretRef)
	}
	if spec.Verify != nil {
		request.Keys, keysErr = read("source.verify.secretRef", spec.Verify.SecretRef)
	}
	return request, cmp.Or(credentialsErr, keysErr)
}

// ErrNoSecret ends the error about a source's Secret.
var ErrNoSecret = errors.New("which does not exist")
