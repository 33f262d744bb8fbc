package cli

import (
	"context"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

// Why prints the tree of causes of one object's trouble.
func (s *Session) Why(ctx context.Context, ref why.Ref, format console.Format) error {
	tree, err := why.Explain(ctx, why.Clients{Ours: s.nucleus, Clusters: s.clusters, Works: s.works}, ref)
	if err != nil {
		return err
	}
	if format != "" {
		return s.Encode(format, tree)
	}
	return s.Print(tree.Lines()...)
}
