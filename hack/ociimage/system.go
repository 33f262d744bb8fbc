package ociimage

import (
	"bytes"
	"cmp"
	"debug/elf"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

var architectures = map[elf.Machine]struct{ name, multiarch string }{
	elf.EM_X86_64:  {"amd64", "x86_64-linux-gnu"},
	elf.EM_AARCH64: {"arm64", "aarch64-linux-gnu"},
}

func readProgram(from, name string) (file, elf.Machine, error) {
	content, err := os.ReadFile(from)
	if err != nil {
		return file{}, 0, err
	}
	program, err := elf.NewFile(bytes.NewReader(content))
	if err != nil || architectures[program.Machine].name == "" {
		return file{}, 0, fmt.Errorf("%s is not a Linux program for amd64 or arm64", from)
	}
	return file{name: name, mode: 0o755, content: content}, program.Machine, nil
}

// systemFiles returns modprobe with all that it loads, the CA roots, and the user's entry.
func systemFiles(root string, machine elf.Machine) ([]file, error) {
	const roots = "etc/ssl/certs/ca-certificates.crt"
	certificates, err := os.ReadFile(filepath.Join(root, roots))
	if err != nil {
		return nil, err
	}
	files := map[string]file{}
	libraries := []string{"lib/" + architectures[machine].multiarch, "usr/lib/" + architectures[machine].multiarch}

	var add func(name string, folders ...string) error
	add = func(name string, folders ...string) error {
		if _, done := files[name]; done {
			return nil
		}
		at := slices.IndexFunc(folders, func(folder string) bool {
			_, err := os.Stat(filepath.Join(root, folder, path.Base(name)))
			return err == nil
		})
		if at < 0 {
			return fmt.Errorf("%s has no %s", root, path.Base(name))
		}
		program, found, err := readProgram(filepath.Join(root, folders[at], path.Base(name)), name)
		if err != nil {
			return err
		}
		if found != machine {
			return fmt.Errorf("%s is for %s", path.Base(name), architectures[found].name)
		}
		files[name] = program
		needed, err := loadedBy(program.content, libraries[0])
		for _, library := range needed {
			err = cmp.Or(err, add(library, libraries...))
		}
		return err
	}
	if err := add("usr/bin/kmod", "usr/bin", "bin"); err != nil {
		return nil, err
	}
	return append(slices.Collect(maps.Values(files)),
		file{name: "usr/sbin/modprobe", mode: 0o777, link: "../bin/kmod"},
		file{name: "usr/sbin/rmmod", mode: 0o777, link: "../bin/kmod"},
		file{name: roots, mode: 0o644, content: certificates},
		file{name: "etc/passwd", mode: 0o644, content: []byte("root:x:0:0::/:/usr/sbin/nologin\nnonroot:x:" + user + "::/:/usr/sbin/nologin\n")},
		file{name: "tmp", mode: 0o1777},
	), nil
}

// loadedBy returns where a program's loader and libraries must be in the image.
func loadedBy(content []byte, libraryFolder string) (names []string, err error) {
	program, err := elf.NewFile(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	if section := program.Section(".interp"); section != nil {
		loader, err := section.Data()
		if err != nil {
			return nil, err
		}
		names = append(names, strings.Trim(string(loader), "/\x00"))
	}
	libraries, err := program.ImportedLibraries()
	for _, library := range libraries {
		names = append(names, path.Join(libraryFolder, library))
	}
	return names, err
}
