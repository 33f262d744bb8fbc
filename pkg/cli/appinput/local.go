// Package appinput reads what a person gives `operator ship`, `render` and `diff`: a path or a URL, values, and files
// of objects. It works out the spec that those mean, and knows neither flags nor a hub.
package appinput

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

const chartFile = "Chart.yaml"

// markers are the files that make a folder a chart or a kustomization.
var markers = append(konfig.RecognizedKustomizationFileNames(), chartFile)

// Local is a folder, a chart archive or a YAML file on this machine.
type Local struct {
	Path string
	// Folder is what to render within Path. Unless IsFolderRequired, Path can also be that folder itself.
	Folder           string
	IsFolderRequired bool
	// IsUpload leaves out hidden files, and takes nothing around Path but the charts and kustomizations that it refers to.
	IsUpload bool
}

// Files are those of a Local that an Application needs.
type Files struct {
	Tree filetree.Tree
	// Folder holds the chart, the kustomization or the YAML. It is empty for the root.
	Folder string
	// Omitted names the hidden files and folders that were left out, other than Git's.
	Omitted []string
}

// Read returns the files that some cluster could need with these settings.
func (l Local) Read(settings *wheelwright.ApplicationSettings) (Files, error) {
	files, err := l.read(settings)
	if err != nil {
		return Files{}, fmt.Errorf("cannot use %s: %w", l.Path, err)
	}
	if files.Folder == "." {
		files.Folder = ""
	}
	return files, nil
}

func (l Local) read(settings *wheelwright.ApplicationSettings) (Files, error) {
	info, err := os.Stat(l.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Files{}, errors.New("there is no such file or folder: check the path, or begin a URL with https://, ssh:// or oci://")
	case err != nil:
		return Files{}, err
	case info.IsDir():
		return l.readFolder(l.Path, settings)
	case slices.Contains(markers, info.Name()):
		return l.readFolder(filepath.Dir(l.Path), settings)
	}
	tree, err := readFile(l.Path, info)
	if err != nil {
		return Files{}, err
	}
	folder, err := l.folderIn(tree.FS(), ".")
	if err != nil {
		return Files{}, err
	}
	tree, err = gather(tree.FS(), folder, settings)
	return Files{Tree: tree, Folder: folder}, err
}

// readFile returns an archive's files, or a YAML file alone.
func readFile(name string, info fs.FileInfo) (filetree.Tree, error) {
	if err := new(filetree.Budget).Take(info.Name(), info.Size()); err != nil {
		return nil, err
	}
	switch {
	case isManifest(name):
		text, err := os.ReadFile(name)
		return filetree.Tree{strings.TrimLeft(info.Name(), "."): text}, err
	case !isArchive(name):
		return nil, errors.New("it is no folder, and its name ends in none of .tgz, .tar.gz, .yaml, .yml and .json")
	}
	archive, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	tree, err := filetree.UnpackGzip(archive)
	if err != nil || len(tree) == 0 {
		return tree, err
	}
	// A packaged chart has all of its files in one folder.
	top, _, _ := strings.Cut(tree.Paths()[0], "/")
	if inner := tree.Sub(top); len(inner) == len(tree) && hasMarker(inner.FS(), ".") {
		return inner, nil
	}
	return tree, nil
}

func isManifest(name string) bool { return hasSuffix(name, ".yaml", ".yml", ".json") }

func isArchive(name string) bool { return hasSuffix(name, ".tgz", ".tar.gz") }

func hasSuffix(name string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(strings.ToLower(name), suffix) })
}

func hasMarker(files fs.FS, folder string) bool {
	return slices.ContainsFunc(markers, func(marker string) bool {
		_, err := fs.Stat(files, path.Join(folder, marker))
		return err == nil
	})
}

// folderIn tells whether the folder that a person has named is the source's root, or the folder to render.
func (l Local) folderIn(files fs.FS, named string) (string, error) {
	relative, err := filetree.Resolve(".", l.Folder)
	if err != nil {
		return "", err
	}
	inner := path.Join(named, relative)
	info, err := fs.Stat(files, inner)
	exists := err == nil && info.IsDir()
	switch {
	case l.IsFolderRequired && !exists:
		return "", fmt.Errorf("it has no folder %s", relative)
	case l.IsFolderRequired, exists && (hasMarker(files, inner) || !hasMarker(files, named)):
		return inner, nil
	}
	return named, nil
}

func (l Local) readFolder(given string, settings *wheelwright.ApplicationSettings) (Files, error) {
	absolute, err := filepath.Abs(given)
	if err != nil {
		return Files{}, err
	}
	home, err := filepath.EvalSymlinks(absolute)
	if err != nil {
		return Files{}, err
	}
	machine := disk{home: home, omitsHidden: l.IsUpload, omitted: sets.New[string]()}
	folder, err := l.folderIn(machine, nameOf(home))
	if err != nil {
		return Files{}, err
	}
	if root, isFolderItself := strings.CutSuffix(home, onDisk(l.Folder)); isFolderItself && !l.IsUpload && folder == nameOf(home) {
		// The source's other folders are around the one that stands in for its path.
		machine.home = onDisk(root)
	}

	tree, err := gather(machine, folder, settings)
	if err != nil {
		// The error quotes names from the root of the disk, and the person knows them by the path that they have given.
		return Files{}, errors.New(strings.ReplaceAll(err.Error(), `"`+nameOf(home), `"`+filepath.Clean(given)))
	}
	if err := checkReach(tree, machine.home); err != nil {
		return Files{}, err
	}
	files := lowerRoot(tree, nameOf(home), folder, settings)
	for _, omitted := range sets.List(machine.omitted) {
		if name := filepath.Base(omitted); !strings.HasPrefix(name, ".git") {
			files.Omitted = append(files.Omitted, name)
		}
	}
	return files, nil
}

// checkReach refuses a file outside home, unless it is part of a chart or a kustomization.
func checkReach(tree filetree.Tree, home string) error {
	for _, name := range tree.Paths() {
		isReachable := isWithin(home, onDisk(name))
		for folder := name; !isReachable && folder != "."; {
			folder = path.Dir(folder)
			isReachable = slices.ContainsFunc(markers, func(marker string) bool { return tree[path.Join(folder, marker)] != nil })
		}
		if !isReachable {
			return fmt.Errorf("it needs %s, which is outside it and in no chart or kustomization: name a folder that holds both", onDisk(name))
		}
	}
	return nil
}

// lowerRoot makes the files' root the nearest folder, from home upwards, within which all of their references resolve.
// So nothing depends on where on the disk they were.
func lowerRoot(tree filetree.Tree, home, folder string, settings *wheelwright.ApplicationSettings) Files {
	for root := home; root != "."; root = path.Dir(root) {
		within := path.Join(".", strings.TrimPrefix(folder, root))
		again, err := gather(tree.Sub(root).FS(), within, settings)
		if err == nil && len(again) == len(tree) {
			return Files{Tree: again, Folder: within}
		}
	}
	return Files{Tree: tree, Folder: folder}
}

// gather adds to what resolve.Gather picks the charts that a chart's file:// dependencies name. The hub fetches the others.
func gather(files fs.FS, folder string, settings *wheelwright.ApplicationSettings) (filetree.Tree, error) {
	tree, err := resolve.Gather(files, folder, settings)
	// The person is at hand, and can mend an overlay now.
	if err := cmp.Or(err, resolve.FindUnreadable(tree)); err != nil {
		return nil, err
	}
	seen := sets.New(folder)
	for wanted := localDependencies(tree); len(wanted) > 0; wanted = wanted[1:] {
		// A dependency that is missing may be in the chart's charts folder already. If not, the hub says so.
		if _, err := fs.Stat(files, path.Join(wanted[0], chartFile)); err != nil || seen.Has(wanted[0]) {
			continue
		}
		seen.Insert(wanted[0])
		more, err := resolve.Gather(files, wanted[0], &wheelwright.ApplicationSettings{})
		if err != nil {
			return nil, err
		}
		maps.Copy(tree, more)
		if err := tree.CheckLimits(); err != nil {
			return nil, err
		}
		wanted = append(wanted, localDependencies(more)...)
	}
	return tree, nil
}

// localDependencies returns the folders of the file:// dependencies of all charts in a tree.
func localDependencies(tree filetree.Tree) (folders []string) {
	for _, name := range tree.Paths() {
		if base := path.Base(name); base != chartFile && base != "requirements.yaml" {
			continue
		}
		var listed struct {
			Dependencies []struct{ Repository string }
		}
		text := []byte(usertext.Decode(tree[name]))
		if usertext.CheckAliases(text) != nil || yaml.Unmarshal(text, &listed) != nil {
			// Whoever renders the chart names the fault.
			continue
		}
		for _, dependency := range listed.Dependencies {
			relative, isLocal := strings.CutPrefix(dependency.Repository, "file://")
			if folder, err := filetree.Resolve(path.Dir(name), relative); isLocal && err == nil {
				folders = append(folders, folder)
			}
		}
	}
	return folders
}
