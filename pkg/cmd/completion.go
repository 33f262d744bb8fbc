package cmd

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func (t *target) completeContexts(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	config, err := t.kubeconfig.Loader().RawConfig()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	return slices.Sorted(maps.Keys(config.Contexts)), cobra.ShellCompDirectiveNoFileComp
}

// nameLister finds on the cluster the names that can follow the arguments so far.
type nameLister func(ctx context.Context, session *cli.Session, args []string) ([]string, error)

// completeFrom offers the names that list finds, but for those already typed.
func (t *target) completeFrom(list nameLister) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
		ctx, cancel := context.WithTimeout(command.Context(), completionTimeout)
		defer cancel()
		var names []string
		err := t.connected(ctx, terminal.Terminal{}, func(session *cli.Session) (err error) {
			names, err = list(ctx, session, args)
			return err
		})
		if err != nil {
			cobra.CompDebugln(terminal.Explain(err), false)
		}
		isOfNoUse := func(name string) bool { return !strings.HasPrefix(name, prefix) || slices.Contains(args, name) }
		return slices.DeleteFunc(names, isOfNoUse), cobra.ShellCompDirectiveNoFileComp
	}
}

func listClusters(ctx context.Context, session *cli.Session, _ []string) ([]string, error) {
	return session.ClusterNames(ctx)
}

func listOneCluster(ctx context.Context, session *cli.Session, args []string) ([]string, error) {
	if len(args) > 0 {
		return nil, nil
	}
	return session.ClusterNames(ctx)
}

func listClusterThenWorks(ctx context.Context, session *cli.Session, args []string) ([]string, error) {
	if len(args) > 0 {
		return session.WorkNames(ctx, args[0])
	}
	return session.ClusterNames(ctx)
}

// completeApplications offers the Applications of the namespace that a command would look in.
func (t *target) completeApplications(namespace func() string) cobra.CompletionFunc {
	return t.completeFrom(func(ctx context.Context, session *cli.Session, args []string) ([]string, error) {
		if len(args) > 0 {
			return nil, nil
		}
		return session.ApplicationNames(ctx, namespace())
	})
}

// completeRef offers the kinds, and after a kind its objects, as KIND/NAME and as KIND/NAMESPACE/NAME.
func (t *target) completeRef(namespace func() string) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
		word, rest, hasKind := strings.Cut(prefix, "/")
		kind := view.KindNamed(word)
		switch {
		case len(args) > 0 || hasKind && kind == nil:
			return nil, cobra.ShellCompDirectiveNoFileComp
		case !hasKind:
			return kindsFrom(prefix), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
		}
		return t.completeFrom(func(ctx context.Context, session *cli.Session, _ []string) ([]string, error) {
			typedNamespace, _, hasNamespace := strings.Cut(rest, "/")
			if !hasNamespace {
				typedNamespace = namespace()
			}
			refs, err := session.Refs(ctx, kind, typedNamespace)
			return spellRefs(word, refs, rest != "" || typedNamespace != "", rest != "" || typedNamespace == ""), err
		})(command, args, prefix)
	}
}

func kindsFrom(prefix string) (offers []string) {
	for _, word := range view.KindWords() {
		if strings.HasPrefix(word, prefix) {
			offers = append(offers, word+"/")
		}
	}
	return offers
}

// spellRefs writes each object with the kind as the person has typed it, in the short form, the long form or both.
func spellRefs(word string, refs []view.Ref, short, long bool) []string {
	offers := sets.New[string]()
	for _, ref := range refs {
		if short {
			offers.Insert(path.Join(word, ref.Name))
		}
		if long {
			offers.Insert(path.Join(word, ref.Namespace, ref.Name))
		}
	}
	return sets.List(offers)
}
