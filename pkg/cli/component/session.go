// Package component does the work of the `operator component` commands, on registries and archives. It knows no cluster.
package component

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/archive"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

// Session is one command's view of registries and archives. It logs in as Docker does.
type Session struct {
	terminal.Terminal
	// Authorities are trusted beside the system's.
	Authorities []*x509.Certificate
}

// isArchive tells a path from a registry's address.
func isArchive(location string) (bool, error) {
	if strings.Contains(location, "://") {
		return false, nil
	}
	_, err := os.Stat(location)
	exists := err == nil
	isPath := filepath.IsAbs(location) || strings.HasPrefix(location, ".")
	hasArchiveName := archive.IsTarName(location) || strings.HasSuffix(location, ".ctf")
	if exists || isPath || hasArchiveName {
		return true, nil
	}
	if host, _, _ := strings.Cut(location, "/"); !strings.ContainsAny(host, ".:") && host != "localhost" {
		return false, fmt.Errorf(
			"%q is neither an existing archive nor a registry: write ./%[1]s for a new folder, or https://%[1]s for a registry", location)
	}
	return false, nil
}

// accessMode says what a command does to a repository.
type accessMode int

const (
	readOnly accessMode = iota
	readWrite
)

// withRepository opens a repository for as long as use runs. An archive changes only if use succeeds.
func (s Session) withRepository(ctx context.Context, location string, mode accessMode, use func(*components.Repository) error) error {
	isLocal, err := isArchive(location)
	if err != nil {
		return err
	}
	if isLocal {
		return s.withArchive(ctx, location, mode, use)
	}
	return s.withRegistry(location, use)
}

func (s Session) registryAccess() oci.Access {
	return oci.Access{Keychain: authn.DefaultKeychain, Authorities: s.Authorities}
}

func (s Session) withRegistry(location string, use func(*components.Repository) error) error {
	address, err := oci.ParseAddress(location)
	if err != nil {
		return err
	}
	access := s.registryAccess()
	if address.PlainHTTP {
		access.PlainHost = address.Host
	}
	client, err := oci.NewClient(access)
	if err != nil {
		return err
	}
	defer client.Close()
	return use(components.InRegistry(client, address))
}

func (s Session) withArchive(ctx context.Context, location string, mode accessMode, use func(*components.Repository) error) error {
	// An archive's versions can name images that are in registries.
	client, err := oci.NewClient(s.registryAccess())
	if err != nil {
		return err
	}
	defer client.Close()

	open := archive.Open
	if mode == readWrite {
		open = archive.OpenToWrite
	}
	files, err := open(ctx, location)
	if err != nil {
		return err
	}
	defer files.Close()
	if err := use(components.InArchive(client, files, location)); err != nil {
		return err
	}
	return files.Commit(ctx)
}

// withBar shows a progress bar while work runs, and returns how much it has moved, for a person.
func (s Session) withBar(title string, work func(*oci.Progress) error) (moved string, err error) {
	var progress oci.Progress
	stop := s.ShowBar(title, func() (int64, int64) { return progress.Done.Load(), progress.Total.Load() })
	defer stop()
	err = work(&progress)
	return terminal.Size(progress.Moved.Load()), err
}

// Advise adds the flag or command that helps with an error.
func Advise(err error) error {
	switch {
	case errors.Is(err, oci.ErrDenied):
		return terminal.Advise(err, "Log in with `docker login`, or set DOCKER_CONFIG to a folder that holds a config.json.")
	case errors.As(err, new(x509.UnknownAuthorityError)):
		return terminal.Advise(err, "Give the registry's CA with --ca-file.")
	case errors.Is(err, components.ErrDiffers):
		return terminal.Advise(err, "Choose a new version, or replace it with --overwrite.")
	case errors.Is(err, components.ErrUnchecked):
		return terminal.Advise(err, "To accept resources whose content cannot be read, add --allow-unchecked.")
	case errors.Is(err, oci.ErrCorrupt):
		return terminal.Advise(err, "The copy is damaged or was altered: get it again from its publisher.")
	case errors.Is(err, oci.ErrNotFound):
		return terminal.Advise(err, "`operator component get REPO NAME` lists the versions that a repository has.")
	}
	return err
}

// ParseID reads NAME:VERSION.
func ParseID(text string) (components.ID, error) {
	name, version, _ := strings.Cut(text, ":")
	if name == "" || version == "" {
		return components.ID{}, fmt.Errorf("%q is not NAME:VERSION, like example.org/greeter:1.2.0", text)
	}
	return components.ID{Name: name, Version: version}, nil
}
