package component

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// List prints a component's versions, or with no name all that an archive holds.
func (s Session) List(ctx context.Context, location, name string, format console.Format) error {
	return s.with(ctx, location, false, func(repository *components.Repository) (err error) {
		var ids []components.ID
		if name == "" {
			ids, err = repository.All(ctx)
		} else {
			ids, err = versionsOf(ctx, repository, name)
		}
		if err != nil {
			return err
		}
		lines := []string{}
		for _, id := range ids {
			lines = append(lines, id.String())
		}
		if format != "" {
			return s.Encode(format, lines)
		}
		return s.Print(lines...)
	})
}

func versionsOf(ctx context.Context, repository *components.Repository, name string) (ids []components.ID, err error) {
	versions, err := repository.Versions(ctx, name)
	if err == nil && len(versions) == 0 {
		err = fmt.Errorf("%s has no version of %s: check the name and the path", repository, name)
	}
	for _, version := range versions {
		ids = append(ids, components.ID{Name: name, Version: version.Original()})
	}
	return ids, err
}

// Get prints a version's parts, or its descriptor in a format.
func (s Session) Get(ctx context.Context, location string, id components.ID, format console.Format) error {
	return s.with(ctx, location, false, func(repository *components.Repository) error {
		v, err := repository.Get(ctx, id)
		if err != nil {
			return err
		}
		if format != "" {
			return s.Encode(format, v.Descriptor)
		}
		rows := [][]string{{"KIND", "NAME", "VERSION", "TYPE", "LOCATION"}, {"component", v.Name, v.Version, "-", v.Digest.String()}}
		for _, r := range v.Resources {
			rows = append(rows, []string{"resource", identity(r.Element), r.Version, r.Type, cmp.Or(r.Access.ImageReference, r.Access.Type)})
		}
		for _, source := range v.Sources {
			rows = append(rows, []string{"source", identity(source.Element), source.Version, source.Type, source.Access.Type})
		}
		for _, r := range v.References {
			rows = append(rows, []string{"reference", identity(r.Element), r.Version, "-", r.ComponentName})
		}
		for _, signed := range v.Signatures {
			rows = append(rows, []string{"signature", signed.Name, "-", signed.Signature.Algorithm, "-"})
		}
		return s.Print(console.Table(rows)...)
	})
}

// identity is NAME, followed by ,KEY=VALUE for each extra identity.
func identity(element descriptor.Element) string {
	parts := []string{element.Name}
	for _, key := range slices.Sorted(maps.Keys(element.ExtraIdentity)) {
		parts = append(parts, key+"="+element.ExtraIdentity[key])
	}
	return strings.Join(parts, ",")
}

// GetResource writes a local resource's bytes. It is named as the table has it, with :VERSION if that is not enough.
func (s Session) GetResource(ctx context.Context, location string, id components.ID, name string) error {
	if out, ok := s.Out.(*os.File); ok && term.IsTerminal(int(out.Fd())) {
		return errors.New("a resource's bytes could disturb the terminal: add `> FILE` or a pipe")
	}
	return s.with(ctx, location, false, func(repository *components.Repository) error {
		v, err := repository.Get(ctx, id)
		if err != nil {
			return err
		}
		var matches []int
		var names []string
		for at, r := range v.Resources {
			full := identity(r.Element) + ":" + r.Version
			if names = append(names, full); name == full || name == identity(r.Element) {
				matches = append(matches, at)
			}
		}
		if len(matches) != 1 {
			return fmt.Errorf("%q names %s of %s: give one of %s", name, messages.Count(len(matches), "resource"), id, messages.List(names))
		}
		return v.WriteResource(ctx, matches[0], s.Out)
	})
}
