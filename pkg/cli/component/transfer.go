package component

import (
	"context"
	"fmt"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// TransferOptions say what to copy.
type TransferOptions struct {
	From, To string
	// Versions is empty for all of an archive.
	Versions []components.ID
	Trust
	Overwrite bool
}

// Transfer copies versions with all that they reference. It writes nothing unless all of them resolve and verify.
func (s Session) Transfer(ctx context.Context, options TransferOptions) error {
	run := &transfer{session: s, options: options}
	moved, err := s.withBar("Copying to "+options.To, func(progress *oci.Progress) error { return run.copyAll(ctx, progress) })
	if err != nil {
		return err
	}
	for _, graph := range run.graphs {
		s.warnUnchecked(graph)
		s.Donef("%s is in %s, with %s", graph.Root().ID(), options.To, countReferences(graph))
	}
	s.warnOfAttachments(run.warnings)
	if run.hasChanged {
		s.Notef("Moved %s.", moved)
	} else {
		s.Notef("Moved %s; no descriptor changed.", moved)
	}
	return nil
}

// transfer is one run of Transfer, and what has come of it.
type transfer struct {
	session Session
	options TransferOptions

	graphs     []*components.Graph
	warnings   []string
	hasChanged bool
}

func (t *transfer) copyAll(ctx context.Context, progress *oci.Progress) error {
	return t.session.withRepository(ctx, t.options.From, readOnly, func(from *components.Repository) error {
		if err := t.resolveAll(ctx, from, progress); err != nil {
			return err
		}
		return t.session.withRepository(ctx, t.options.To, readWrite, func(to *components.Repository) error { return t.writeAll(ctx, to) })
	})
}

func (t *transfer) resolveAll(ctx context.Context, from *components.Repository, progress *oci.Progress) error {
	ids := t.options.Versions
	if len(ids) == 0 {
		roots, err := from.Roots(ctx)
		if err != nil {
			return err
		}
		if len(roots) == 0 {
			return fmt.Errorf("%s holds no component version", from)
		}
		ids = roots
	}
	for _, id := range ids {
		graph, err := t.options.resolve(ctx, from, id, progress)
		if err != nil {
			return err
		}
		t.graphs = append(t.graphs, graph)
	}
	return nil
}

func (t *transfer) writeAll(ctx context.Context, to *components.Repository) error {
	for _, graph := range t.graphs {
		result, err := graph.Transfer(ctx, to, components.TransferOptions{Overwrite: t.options.Overwrite})
		if err != nil {
			return err
		}
		t.hasChanged = t.hasChanged || result.Changed
		t.warnings = append(t.warnings, result.Warnings...)
	}
	return nil
}

func countReferences(graph *components.Graph) string {
	return messages.Count(len(graph.Versions())-1, "referenced version")
}

func (s Session) warnOfAttachments(warnings []string) {
	for _, warning := range warnings {
		s.Warnf("Newer signatures may be missing from the copy: %s", warning)
	}
}
