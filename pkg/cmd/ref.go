package cmd

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// namespaceHelp is for the Long of every command that uses bindRef.
const namespaceHelp = `The namespace is the one in KIND/NAMESPACE/NAME, or else that of --namespace, or else the kubeconfig context's.
With --all-namespaces, or if the context has no namespace but 'default', every namespace is searched.`

// refArgument says whether a command needs its KIND/NAME.
type refArgument int

const (
	refRequired refArgument = iota
	refOptional
)

func (a refArgument) parse(args []string, namespace string) (view.Ref, error) {
	if a == refOptional && len(args) == 0 {
		return view.Ref{Namespace: namespace}, nil
	}
	return view.ParseRef(args, namespace)
}

// bindRef is bind for a command about the object that KIND/NAME names. Where that is left out, the Ref has only a namespace.
func (t *target) bindRef(command *cobra.Command, argument refArgument, do func(context.Context, *cli.Session, view.Ref) error) {
	var namespace string
	var allNamespaces bool
	chosenNamespace := func() string {
		if allNamespaces {
			return metav1.NamespaceAll
		}
		return cmp.Or(namespace, t.contextNamespace())
	}
	command.ValidArgsFunction = t.completeRef(chosenNamespace)
	t.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) error {
		ref, err := argument.parse(args, chosenNamespace())
		if err != nil {
			return err
		}
		return t.connected(ctx, out, func(session *cli.Session) error { return do(ctx, session, ref) })
	})
	flags := command.Flags()
	flags.StringVarP(&namespace, "namespace", "n", "", "the object's `namespace`, or a work's cluster (default: the context's, if it has one)")
	flags.BoolVarP(&allNamespaces, "all-namespaces", "A", false, "look in every namespace, whatever the context's is")
	command.MarkFlagsMutuallyExclusive("namespace", "all-namespaces")
}

// contextNamespace is empty for the namespace "default". Many tools write that into an administrator's context, and a
// fleet's objects are in the namespaces of its clusters, catalogues and teams.
func (t *target) contextNamespace() string {
	// A kubeconfig that cannot be read is reported when the command connects.
	namespace, _, err := t.kubeconfig.Loader().Namespace()
	if err != nil || namespace == metav1.NamespaceDefault {
		return ""
	}
	return namespace
}

// namespaceOr is for a command that works in exactly one namespace. It chooses that as kubectl does.
func (t *target) namespaceOr(given string) string {
	return cmp.Or(given, t.contextNamespace(), metav1.NamespaceDefault)
}
