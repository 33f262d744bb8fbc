package component

import (
	"context"
	"os"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// Trust is what a version must pass. With no verifier, no signature is checked.
type Trust struct {
	Verifiers      []signature.Verifier
	AllowUnchecked bool
}

func (t Trust) resolve(
	ctx context.Context, from *components.Repository, id components.ID, progress *oci.Progress,
) (*components.Graph, error) {
	root, err := from.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	if err := root.CheckSigners(t.Verifiers...); err != nil {
		return nil, err
	}
	graph, err := components.Resolve(ctx, root, from, progress)
	if err != nil || len(t.Verifiers) == 0 {
		return graph, err
	}
	return graph, graph.Verify(t.AllowUnchecked, t.Verifiers...)
}

func (s Session) warnUnchecked(graph *components.Graph) {
	for _, resource := range graph.Unchecked() {
		s.Warnf("Not checked: %s", resource)
	}
}

// Verify checks a version's signatures, its references and all of their content.
func (s Session) Verify(ctx context.Context, location string, id components.ID, trust Trust) error {
	return s.withRepository(ctx, location, readOnly, func(repository *components.Repository) error {
		var graph *components.Graph
		read, err := s.withBar("Verifying "+id.String(), func(progress *oci.Progress) (err error) {
			graph, err = trust.resolve(ctx, repository, id, progress)
			if err != nil {
				return err
			}
			return graph.CheckContent(ctx)
		})
		if err != nil {
			return err
		}
		s.warnUnchecked(graph)
		s.Donef("Verified %s: %s, %s, %s of content", id, messages.Count(len(trust.Verifiers), "signature"), countReferences(graph), read)
		return nil
	})
}

// Sign checks a version's content and signs it in place.
func (s Session) Sign(ctx context.Context, location string, id components.ID, signing components.Signing) error {
	// Opening an archive to write would create it.
	if local, _ := isArchive(location); local {
		if _, err := os.Stat(location); err != nil {
			return err
		}
	}
	var graph *components.Graph
	err := s.withRepository(ctx, location, readWrite, func(repository *components.Repository) error {
		_, err := s.withBar("Checking "+id.String(), func(progress *oci.Progress) (err error) {
			graph, err = Trust{}.resolve(ctx, repository, id, progress)
			if err != nil {
				return err
			}
			return graph.Sign(ctx, signing)
		})
		return err
	})
	if err != nil {
		return err
	}
	s.warnUnchecked(graph)
	s.Donef("Signed %s as %s", id, signing.Name)
	return nil
}
