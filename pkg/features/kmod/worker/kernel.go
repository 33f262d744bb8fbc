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
	"strconv"
	"strings"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/modsign"
)

// This file compares what the kernel runs with what an image has. modprobe does not: to it, any module of the name will do.

// moduleFile is a file that modprobe would load.
type moduleFile struct {
	// name is as the kernel spells it.
	name, path string
	// buildID is nil if the file has none.
	buildID []byte
	// isInImage is false for one of the node's own, which the image reaches through a link.
	isInImage bool
	// isNamed is true for those that the Module names, and false for their dependencies.
	isNamed bool
	// isMain is true for the one that gets the parameters.
	isMain bool
}

func kernelName(name kmmv1beta1.ModuleName) string { return strings.ReplaceAll(string(name), "-", "_") }

func nameOfFile(path string) string {
	name, _, _ := strings.Cut(filepath.Base(path), ".")
	return kernelName(kmmv1beta1.ModuleName(name))
}

// resolve asks modprobe for the files of a load, each after those that it needs.
func (n Node) resolve(ctx context.Context, c Config) (files []moduleFile, _ error) {
	var output strings.Builder
	if err := n.run(ctx, &output, "modprobe", append([]string{"--show-depends"}, n.loadArgs(c)...)...); err != nil {
		return nil, err
	}
	for line := range strings.Lines(output.String()) {
		words := strings.Fields(line)
		if len(words) < 2 || words[0] != "insmod" || slices.ContainsFunc(files, func(f moduleFile) bool { return f.path == words[1] }) {
			continue
		}
		target, err := filepath.EvalSymlinks(words[1])
		file := moduleFile{name: nameOfFile(words[1]), path: words[1], isInImage: err == nil && strings.HasPrefix(target, n.path(Files)+"/")}
		file.readIdentity()
		file.isNamed = slices.ContainsFunc(c.Modprobe.ModulesLoadingOrder, file.isCalled)
		files = append(files, file)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("modprobe finds no file to load for %s: the kernel may have it built in, and then nothing can replace it", c.Modprobe.ModuleName)
	}
	main := slices.IndexFunc(files, func(f moduleFile) bool { return f.isCalled(c.Modprobe.ModuleName) })
	if main < 0 {
		// The Module names an alias, or has only raw arguments.
		main = len(files) - 1
	}
	files[main].isMain = true
	files[main].isNamed = true
	return files, nil
}

// checkImageIsUsed finds the image whose depmod has preferred the node's in-tree file to the image's own.
func (n Node) checkImageIsUsed(c Config, files []moduleFile) error {
	return filepath.WalkDir(n.path(Files, c.folders()[0]), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !strings.Contains(entry.Name(), ".ko") {
			return err
		}
		for _, file := range files {
			if file.isNamed && !file.isInImage && nameOfFile(file.path) == nameOfFile(path) {
				return fmt.Errorf("the image's modules.dep leads to the node's own %s: build the image with its %s in the folder updates, which depmod prefers",
					file.name, entry.Name())
			}
		}
		return nil
	})
}

func (n Node) sysfs(name string, file ...string) string {
	return n.path(append([]string{"/sys/module", name}, file...)...)
}

func (n Node) isLoaded(name string) bool {
	_, err := os.Stat(n.sysfs(name, "initstate"))
	return err == nil
}

func (n Node) isOutOfTree(name string) bool {
	// A module that is not loaded has no such file.
	taint, _ := os.ReadFile(n.sysfs(name, "taint"))
	return slices.Contains(taint, 'O')
}

const buildIDSection = ".note.gnu.build-id"

// compareBuilds goes by the ID that the linker gives each build, and which signing and compression leave as it is.
// It cannot tell for a kernel without CONFIG_KALLSYMS, which does not show the ID.
func (n Node) compareBuilds(file moduleFile) (isSame, isKnown bool) {
	running, err := os.ReadFile(n.sysfs(file.name, "notes", buildIDSection))
	return bytes.Equal(running, file.buildID), err == nil && file.buildID != nil
}

// isCalled takes the kernel's name and the file's. They differ for Debian's nvidia-current.ko, which loads as nvidia.
func (f moduleFile) isCalled(name kmmv1beta1.ModuleName) bool {
	return kernelName(name) == f.name || kernelName(name) == nameOfFile(f.path)
}

// readIdentity leaves a file that cannot be read to modprobe, which says what is wrong with it.
func (f *moduleFile) readIdentity() {
	object, err := f.open()
	if err != nil {
		return
	}
	contentOf := func(name string) (content []byte) {
		if section := object.Section(name); section != nil {
			content, _ = section.Data()
		}
		return content
	}
	f.buildID = contentOf(buildIDSection)
	for entry := range strings.SplitSeq(string(contentOf(".modinfo")), "\x00") {
		if name, isName := strings.CutPrefix(entry, "name="); isName {
			f.name = name
		}
	}
}

func (f *moduleFile) open() (*elf.File, error) {
	content, err := os.Open(f.path)
	if err != nil {
		return nil, err
	}
	defer content.Close()
	name := f.path
	if f.isInImage {
		// Extract has decompressed it.
		name = strings.TrimSuffix(name, ".gz")
	}
	module, err := modsign.ReadModule(name, content)
	if err != nil {
		return nil, err
	}
	return elf.NewFile(bytes.NewReader(module))
}

// runsBuild is for a module that was there before. Without an ID, all that speaks for it is that it is not the in-tree one.
func (n Node) runsBuild(file moduleFile) bool {
	if isSame, isKnown := n.compareBuilds(file); isKnown {
		return isSame
	}
	return n.isOutOfTree(file.name)
}

// runsOtherBuild is for a module that we have loaded, and needs proof.
func (n Node) runsOtherBuild(file moduleFile) bool {
	isSame, isKnown := n.compareBuilds(file)
	return isKnown && !isSame
}

// differingParameter describes the first one that a loaded module is not known to have, or returns nothing.
func (n Node) differingParameter(name string, parameters []string) string {
	for _, entry := range parameters {
		words := []string{entry}
		if !strings.Contains(entry, `"`) {
			words = strings.Fields(entry)
		}
		for _, word := range words {
			key, wanted, hasValue := strings.Cut(word, "=")
			if !hasValue {
				wanted = "1"
			}
			shown, err := os.ReadFile(n.sysfs(name, "parameters", strings.ReplaceAll(key, "-", "_")))
			if err != nil && !n.Inherits {
				return "a parameter " + key + " that the kernel does not show"
			}
			if running := strings.TrimSpace(string(shown)); err == nil && normalValue(running) != normalValue(wanted) {
				return key + "=" + running
			}
		}
	}
	return ""
}

// normalValue evens out the ways to write a number, a truth value and a list of those.
func normalValue(text string) string {
	items := strings.Split(strings.Trim(text, `"`), ",")
	for at, item := range items {
		switch number, err := strconv.ParseInt(item, 0, 64); {
		case err == nil:
			items[at] = strconv.FormatInt(number, 10)
		case slices.Contains([]string{"y", "yes", "on", "true"}, strings.ToLower(item)):
			items[at] = "1"
		case slices.Contains([]string{"n", "no", "off", "false"}, strings.ToLower(item)):
			items[at] = "0"
		}
	}
	return strings.Join(items, ",")
}
