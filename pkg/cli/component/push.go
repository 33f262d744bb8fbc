package component

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
)

const bytesType types.MediaType = "application/octet-stream"

// PushOptions describe a new version.
type PushOptions struct {
	ID         components.ID
	Provider   string
	Labels     []descriptor.Label
	Module     string
	Files      []File
	Images     []Named[oci.Reference]
	References []Named[components.ID]
	components.TransferOptions
}

// File is a file to store as a resource.
type File struct {
	Name, Type, Path string
}

// Named is a value with its name in the component.
type Named[T any] struct {
	Name  string
	Value T
}

// Push makes a version and publishes it, with copies of its images.
func (s Session) Push(ctx context.Context, location string, options PushOptions) error {
	draft, err := options.draft()
	if err != nil {
		return err
	}
	var result components.Result
	moved, err := s.withBar("Pushing "+options.ID.String(), func(progress *oci.Progress) error {
		return s.withRepository(ctx, location, readWrite, func(to *components.Repository) (err error) {
			result, err = draft.Push(ctx, to, options.TransferOptions, progress)
			return err
		})
	})
	if err != nil {
		return err
	}
	s.warnOfAttachments(result.Warnings)
	s.Donef("%s is in %s; moved %s", options.ID, location, moved)
	return s.Print(result.Digest.String())
}

func (o PushOptions) draft() (*components.Draft, error) {
	if o.Module == "" && len(o.Files)+len(o.Images)+len(o.References) == 0 {
		return nil, errors.New("the version would be empty: add --file, --image, --module or --reference")
	}
	draft, err := components.NewDraft(o.ID, o.Provider, o.Labels)
	if err != nil {
		return nil, err
	}
	if err := o.addFiles(draft); err != nil {
		return nil, err
	}
	for _, image := range o.Images {
		err = errors.Join(err, draft.AddImage(image.Name, image.Value))
	}
	for _, reference := range o.References {
		err = errors.Join(err, draft.AddReference(reference.Name, reference.Value))
	}
	return draft, err
}

func (o PushOptions) addFiles(draft *components.Draft) error {
	if o.Module != "" {
		text, err := readModule(o.Module)
		if err != nil {
			return fmt.Errorf("the module %s: %w", o.Module, err)
		}
		if err := draft.AddBlob(rawmanifest.ResourceName, "yaml", oci.BlobOf(bytesType, text)); err != nil {
			return err
		}
	}
	for _, file := range o.Files {
		blob, err := fileBlob(file.Path)
		if err != nil {
			return err
		}
		if err := draft.AddBlob(file.Name, file.Type, blob); err != nil {
			return err
		}
	}
	return nil
}

// fileBlob reads the file now for its digest, and again for each upload.
func fileBlob(path string) (oci.Blob, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return oci.Blob{}, fmt.Errorf("%s is not a regular file: pack a folder with tar, and save a pipe's content first", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return oci.Blob{}, err
	}
	defer file.Close()
	digest, size, err := v1.SHA256(file)
	if err != nil {
		return oci.Blob{}, err
	}
	open := func(context.Context) (io.ReadCloser, error) { return os.Open(path) }
	return oci.CheckedBlob(v1.Descriptor{MediaType: bytesType, Digest: digest, Size: size}, open), nil
}

// readModule returns the file as UTF-8, once each document has shown to be a Kubernetes object. A fault found
// here would otherwise show on every cluster.
func readModule(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := rawmanifest.Text(file)
	if err != nil {
		return nil, err
	}
	objects, err := rawmanifest.Parse(text)
	if err != nil {
		return nil, err
	}
	return text, rawmanifest.Check(objects)
}
