package resolve

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/kustomization"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/sops"
)

// folderContent is what the clusters of one folder get.
type folderContent struct {
	files filetree.Tree
	// secrets are the texts in those files that were encrypted.
	secrets []string
	fault   error
}

func (s *resolution) resolveFiles() error {
	folder, err := s.resolveFolder()
	if err != nil {
		return err
	}
	content, isKnown := s.folders[folder]
	if !isKnown {
		content = s.readFolder(folder)
		s.folders[folder] = content
	}
	if folder != "." {
		s.result.Spec.Folder = folder
	}
	s.result.Files = content.files
	s.markSensitive(content.secrets...)
	return content.fault
}

// resolveFolder goes by the last layer that chooses one.
func (s *resolution) resolveFolder() (string, error) {
	var dir *pathField
	for _, l := range s.matching {
		dir = cmp.Or(l.dir, dir)
	}
	if dir == nil {
		return s.layout.folder, nil
	}
	folder, err := dir.resolve(s.scope)
	if err != nil {
		return "", err
	}
	if info, err := fs.Stat(s.files, folder); err != nil || !info.IsDir() {
		return "", fmt.Errorf("%s names %s, where the source has nothing to render: add it, or choose another with an override",
			dir.where, describeFolder(folder))
	}
	return folder, nil
}

func (r *Resolver) readFolder(folder string) folderContent {
	names, err := r.namesIn(folder)
	if err != nil {
		return folderContent{fault: err}
	}
	content := folderContent{files: make(filetree.Tree, len(names))}
	for _, name := range names {
		file, err := r.open(name)
		if err != nil {
			return folderContent{fault: err}
		}
		content.files[name] = file.Content
		content.secrets = append(content.secrets, file.Secrets...)
	}
	return content
}

func (r *Resolver) namesIn(folder string) ([]string, error) {
	if r.layout.isChart {
		return r.chartFiles()
	}
	source := newWalker(r.files)
	names, err := r.layout.closureOf(source, folder)
	if kustomization.FormatOf(r.files, folder) == kustomization.PlainYAML {
		// The rules have been applied, and can name other clusters' folders.
		names = slices.DeleteFunc(names, func(name string) bool { return slices.Contains(ignoreFiles, path.Base(name)) })
	}
	return names, err
}

// open returns a gathered file, and decrypts it if it needs that.
func (r *Resolver) open(name string) (sops.File, error) {
	if file, isKnown := r.opened[name]; isKnown {
		return file, nil
	}
	file := sops.File{Content: r.subject.Files[name]}
	if isEncrypted(name, file.Content) {
		if r.keys == nil {
			return sops.File{}, fmt.Errorf("%q is encrypted with SOPS: name a Secret with its age key in spec.decryption.secretRef", name)
		}
		var err error
		file, err = r.keys.Decrypt(name, file.Content)
		if err != nil {
			return sops.File{}, fmt.Errorf("cannot decrypt %q: %w", name, err)
		}
	}
	r.opened[name] = file
	return file, nil
}

func (r *Resolver) readKeys(objects Objects) error {
	if r.subject.Settings.Decryption == nil {
		return nil
	}
	name := r.subject.Settings.Decryption.SecretRef.Name
	secret, err := objects.Secret(name)
	if err != nil {
		return err
	}
	if secret == nil {
		return r.absent("spec.decryption.secretRef", secretKind, name)
	}
	r.keys, err = sops.ParseKeys(secret.Data)
	if err != nil {
		return fmt.Errorf("spec.decryption.secretRef names the Secret %s, but %w", name, err)
	}
	return nil
}
