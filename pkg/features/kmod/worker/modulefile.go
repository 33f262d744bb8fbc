package worker

import (
	"bytes"
	"context"
	"debug/elf"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/modsign"
)

// moduleFile is a file that modprobe would load.
type moduleFile struct {
	// name is the module's, as the kernel spells it.
	name string
	path string
	// buildID is nil if the file has none.
	buildID []byte
	// isInImage is false for one of the node's own files, which the image reaches through a link.
	isInImage bool
	// isNamed is true for the modules that the Module names, and false for their dependencies.
	isNamed bool
	// isMain is true for the module that gets the parameters. That one is named too.
	isMain bool
}

const builtInHint = "the kernel may have it built in, and then nothing can replace it"

func kernelName(name kmmv1beta1.ModuleName) string { return strings.ReplaceAll(string(name), "-", "_") }

func nameOfFile(path string) string {
	name, _, _ := strings.Cut(filepath.Base(path), ".")
	return kernelName(kmmv1beta1.ModuleName(name))
}

// isCalled accepts the kernel's name and the file's. They differ for Debian's nvidia-current.ko, which loads as nvidia.
func (f moduleFile) isCalled(name kmmv1beta1.ModuleName) bool {
	return kernelName(name) == f.name || kernelName(name) == nameOfFile(f.path)
}

// resolve asks modprobe for the files of a load, each after those that it needs.
func (n Node) resolve(ctx context.Context, c Config) ([]moduleFile, error) {
	var output strings.Builder
	if err := n.run(ctx, &output, "modprobe", append([]string{"--show-depends"}, n.loadArgs(c)...)...); err != nil {
		return nil, err
	}
	var files []moduleFile
	for _, path := range insmodPaths(output.String()) {
		file := n.readModuleFile(path)
		file.isNamed = slices.ContainsFunc(c.Modprobe.ModulesLoadingOrder, file.isCalled)
		files = append(files, file)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("modprobe finds no file to load for %s: %s", c.Modprobe.ModuleName, builtInHint)
	}
	main := slices.IndexFunc(files, func(file moduleFile) bool { return file.isCalled(c.Modprobe.ModuleName) })
	if main < 0 {
		// The Module names an alias, or has only raw arguments.
		main = len(files) - 1
	}
	files[main].isMain = true
	files[main].isNamed = true
	return files, nil
}

// insmodPaths returns each file once that the output of modprobe --show-depends names.
func insmodPaths(output string) []string {
	var paths []string
	for line := range strings.Lines(output) {
		words := strings.Fields(line)
		if len(words) >= 2 && words[0] == "insmod" && !slices.Contains(paths, words[1]) {
			paths = append(paths, words[1])
		}
	}
	return paths
}

// readModuleFile leaves a file that cannot be read to modprobe, which says what is wrong with it.
func (n Node) readModuleFile(path string) moduleFile {
	target, err := filepath.EvalSymlinks(path)
	file := moduleFile{name: nameOfFile(path), path: path, isInImage: err == nil && strings.HasPrefix(target, n.path(Files)+"/")}
	object, err := file.openELF()
	if err != nil {
		return file
	}
	file.buildID = sectionContent(object, buildIDSection)
	for entry := range strings.SplitSeq(string(sectionContent(object, ".modinfo")), "\x00") {
		if name, isName := strings.CutPrefix(entry, "name="); isName {
			file.name = name
		}
	}
	return file
}

func (f moduleFile) openELF() (*elf.File, error) {
	content, err := os.Open(f.path)
	if err != nil {
		return nil, err
	}
	defer content.Close()
	name := f.path
	if f.isInImage {
		// Extract has decompressed such a file, and left its name.
		name = strings.TrimSuffix(name, ".gz")
	}
	module, err := modsign.ReadModule(name, content)
	if err != nil {
		return nil, err
	}
	return elf.NewFile(bytes.NewReader(module))
}

// sectionContent returns nil for a section that is missing.
func sectionContent(object *elf.File, name string) []byte {
	section := object.Section(name)
	if section == nil {
		return nil
	}
	// modprobe reports a damaged file.
	content, _ := section.Data()
	return content
}

// checkImageIsUsed fails for an image whose depmod has preferred the node's in-tree file to the image's own.
func (n Node) checkImageIsUsed(c Config, files []moduleFile) error {
	return filepath.WalkDir(n.path(Files, c.modulesFolder()), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !strings.Contains(entry.Name(), ".ko") {
			return err
		}
		for _, file := range files {
			if file.isNamed && !file.isInImage && nameOfFile(file.path) == nameOfFile(path) {
				return fmt.Errorf("the image's modules.dep leads to the node's own %s: "+
					"build the image with its %s in the folder updates, which depmod prefers", file.name, entry.Name())
			}
		}
		return nil
	})
}
