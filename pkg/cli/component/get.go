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
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// List prints a component's versions, or with no name all that an archive holds.
func (s Session) List(ctx context.Context, location, name string, format terminal.Format) error {
	return s.withRepository(ctx, location, readOnly, func(repository *components.Repository) error {
		ids, err := versionsOf(ctx, repository, name)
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

func versionsOf(ctx context.Context, repository *components.Repository, name string) ([]components.ID, error) {
	if name == "" {
		return repository.All(ctx)
	}
	versions, err := repository.Versions(ctx, name)
	if err != nil {
		return nil, err
	}
	if len(versions) == 0 {
		return nil, fmt.Errorf("%s has no version of %s: check the name and the path", repository, name)
	}
	var ids []components.ID
	for _, version := range versions {
		ids = append(ids, components.ID{Name: name, Version: version.Original()})
	}
	return ids, nil
}

// Get prints a version's parts, or its descriptor in a format.
func (s Session) Get(ctx context.Context, location string, id components.ID, format terminal.Format) error {
	return s.withRepository(ctx, location, readOnly, func(repository *components.Repository) error {
		version, err := repository.Get(ctx, id)
		if err != nil {
			return err
		}
		if format != "" {
			return s.Encode(format, version.Descriptor)
		}
		rows := [][]string{
			{"KIND", "NAME", "VERSION", "TYPE", "LOCATION"},
			{"component", version.Name, version.Version, "-", version.Digest.String()},
		}
		for _, resource := range version.Resources {
			place := cmp.Or(resource.Access.ImageReference, resource.Access.Type)
			rows = append(rows, []string{"resource", identity(resource.Element), resource.Version, resource.Type, place})
		}
		for _, source := range version.Sources {
			rows = append(rows, []string{"source", identity(source.Element), source.Version, source.Type, source.Access.Type})
		}
		for _, reference := range version.References {
			rows = append(rows, []string{"reference", identity(reference.Element), reference.Version, "-", reference.ComponentName})
		}
		for _, signed := range version.Signatures {
			rows = append(rows, []string{"signature", signed.Name, "-", signed.Signature.Algorithm, "-"})
		}
		return s.PrintTable(rows)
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
	return s.withRepository(ctx, location, readOnly, func(repository *components.Repository) error {
		version, err := repository.Get(ctx, id)
		if err != nil {
			return err
		}
		var matches []int
		var names []string
		for i, resource := range version.Resources {
			full := identity(resource.Element) + ":" + resource.Version
			names = append(names, full)
			if name == full || name == identity(resource.Element) {
				matches = append(matches, i)
			}
		}
		if len(matches) != 1 {
			return fmt.Errorf("%q names %s of %s: give one of %s", name, messages.Count(len(matches), "resource"), id, messages.List(names))
		}
		return version.WriteResource(ctx, matches[0], s.Out)
	})
}
