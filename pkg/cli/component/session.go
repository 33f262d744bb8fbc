// Package component is what the `operator component` commands do.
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
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
)

// Session is one command's view of registries and archives. It logs in as Docker does.
type Session struct {
	console.Console
	// Authorities are trusted beside the system's.
	Authorities []*x509.Certificate
}

// isArchive tells a path from a registry's address.
func isArchive(location string) (bool, error) {
	if strings.Contains(location, "://") {
		return false, nil
	}
	if _, err := os.Stat(location); err == nil || filepath.IsAbs(location) || strings.HasPrefix(location, ".") || archive.IsTarName(location) || strings.HasSuffix(location, ".ctf") {
		return true, nil
	}
	if host, _, _ := strings.Cut(location, "/"); !strings.ContainsAny(host, ".:") && host != "localhost" {
		return false, fmt.Errorf("%q is neither an existing archive nor a registry: write ./%[1]s for a new folder, or https://%[1]s for a registry", location)
	}
	return false, nil
}

// with opens a repository. An archive that is to be written changes only if use succeeds.
func (s Session) with(ctx context.Context, location string, write bool, use func(*components.Repository) error) error {
	local, err := isArchive(location)
	if err != nil {
		return err
	}
	access := oci.Access{Keychain: authn.DefaultKeychain, Authorities: s.Authorities}
	var address oci.Address
	if !local {
		if address, err = oci.ParseAddress(location); err != nil {
			return err
		}
		if address.PlainHTTP {
			access.PlainHost = address.Host
		}
	}
	client, err := oci.NewClient(access)
	if err != nil {
		return err
	}
	defer client.Close()
	if !local {
		return use(components.InRegistry(client, address))
	}

	open := archive.Open
	if write {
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

func (s Session) withBar(title string, work func(*oci.Progress) error) (moved string, err error) {
	var progress oci.Progress
	stop := s.ShowBar(title, func() (int64, int64) { return progress.Done.Load(), progress.Total.Load() })
	defer stop()
	err = work(&progress)
	return console.Size(progress.Moved.Load()), err
}

// Advise adds the flag or command that helps with an error.
func Advise(err error) error {
	switch {
	case errors.Is(err, oci.ErrDenied):
		return console.Advise(err, "Log in with `docker login`, or set DOCKER_CONFIG to a folder that holds a config.json.")
	case errors.As(err, new(x509.UnknownAuthorityError)):
		return console.Advise(err, "Add --ca-file.")
	case errors.Is(err, components.ErrDiffers):
		return console.Advise(err, "Choose a new version, or replace it with --overwrite.")
	case errors.Is(err, components.ErrUnchecked):
		return console.Advise(err, "--allow-unchecked accepts that.")
	case errors.Is(err, oci.ErrCorrupt):
		return console.Advise(err, "The copy is damaged or was altered: get it again from its publisher.")
	case errors.Is(err, oci.ErrNotFound):
		return console.Advise(err, "`operator component get REPO NAME` lists the versions that a repository has.")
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
