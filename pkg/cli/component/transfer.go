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
func (s Session) Transfer(ctx context.Context, o TransferOptions) error {
	var graphs []*components.Graph
	var warnings []string
	changed := false
	moved, err := s.withBar("Copying to "+o.To, func(progress *oci.Progress) error {
		return s.with(ctx, o.From, false, func(from *components.Repository) (err error) {
			if graphs, err = o.resolveAll(ctx, from, progress); err != nil {
				return err
			}
			return s.with(ctx, o.To, true, func(to *components.Repository) error {
				for _, graph := range graphs {
					result, err := graph.Transfer(ctx, to, components.TransferOptions{Overwrite: o.Overwrite})
					if err != nil {
						return err
					}
					changed = changed || result.Changed
					warnings = append(warnings, result.Warnings...)
				}
				return nil
			})
		})
	})
	if err != nil {
		return err
	}
	for _, graph := range graphs {
		s.warnUnchecked(graph)
		s.Donef("%s is in %s, with %s", graph.Root().ID(), o.To, messages.Count(len(graph.Versions())-1, "referenced version"))
	}
	s.warnOfAttachments(warnings)
	if changed {
		s.Notef("Moved %s.", moved)
	} else {
		s.Notef("Moved %s; no descriptor changed.", moved)
	}
	return nil
}

func (o TransferOptions) resolveAll(ctx context.Context, from *components.Repository, progress *oci.Progress) (graphs []*components.Graph, err error) {
	ids := o.Versions
	if len(ids) == 0 {
		if ids, err = from.Roots(ctx); err != nil {
			return nil, err
		}
		if len(ids) == 0 {
			return nil, fmt.Errorf("%s holds no component version", from)
		}
	}
	for _, id := range ids {
		graph, err := o.resolve(ctx, from, id, progress)
		if err != nil {
			return nil, err
		}
		graphs = append(graphs, graph)
	}
	return graphs, nil
}

func (s Session) warnOfAttachments(warnings []string) {
	for _, warning := range warnings {
		s.Warnf("Newer signatures may be missing from the copy: %s", warning)
	}
}
