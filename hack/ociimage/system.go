package ociimage

import (
	"bytes"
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
	elf.EM_X86_64:  {name: "amd64", multiarch: "x86_64-linux-gnu"},
	elf.EM_AARCH64: {name: "arm64", multiarch: "aarch64-linux-gnu"},
}

// readProgram reads a program or library from this machine, and gives it a name in the image.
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
	const (
		roots  = "etc/ssl/certs/ca-certificates.crt"
		passwd = "root:x:0:0::/:/usr/sbin/nologin\nnonroot:x:" + user + "::/:/usr/sbin/nologin\n"
	)
	certificates, err := os.ReadFile(filepath.Join(root, roots))
	if err != nil {
		return nil, err
	}
	programs := programSet{root: root, machine: machine, files: map[string]file{}}
	if err := programs.add("usr/bin/kmod", "usr/bin", "bin"); err != nil {
		return nil, err
	}
	return append(slices.Collect(maps.Values(programs.files)),
		file{name: "usr/sbin/modprobe", mode: 0o777, link: "../bin/kmod"},
		file{name: "usr/sbin/rmmod", mode: 0o777, link: "../bin/kmod"},
		file{name: roots, mode: 0o644, content: certificates},
		file{name: "etc/passwd", mode: 0o644, content: []byte(passwd)},
		file{name: "tmp", mode: 0o1777},
	), nil
}

// programSet gathers programs, and the libraries that they load, from the Debian system at root.
type programSet struct {
	root    string
	machine elf.Machine
	// files has them by their names in the image.
	files map[string]file
}

// add takes a program from the first of the folders that has it, and then all that the program loads.
func (s programSet) add(name string, folders ...string) error {
	if _, done := s.files[name]; done {
		return nil
	}
	source, err := s.find(path.Base(name), folders)
	if err != nil {
		return err
	}
	program, machine, err := readProgram(source, name)
	if err != nil {
		return err
	}
	if machine != s.machine {
		return fmt.Errorf("%s is for %s", path.Base(name), architectures[machine].name)
	}
	s.files[name] = program

	libraryFolder := "lib/" + architectures[s.machine].multiarch
	libraries, err := loadedBy(program.content, libraryFolder)
	if err != nil {
		return err
	}
	for _, library := range libraries {
		if err := s.add(library, libraryFolder, "usr/"+libraryFolder); err != nil {
			return err
		}
	}
	return nil
}

func (s programSet) find(base string, folders []string) (string, error) {
	for _, folder := range folders {
		candidate := filepath.Join(s.root, folder, base)
		if _, err := os.Stat(candidate); err == nil {
			return candidate, nil
		}
	}
	return "", fmt.Errorf("%s has no %s", s.root, base)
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
