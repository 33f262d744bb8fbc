package cmd

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// This file reads the arguments of the commands that take a member of the fleet, which is a cluster or a machine.

func namesSomeMember(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("name a cluster or a machine, as in `%s edge-1`; `operator status` lists them", command.CommandPath())
	}
	return nil
}

// parseMember leaves the Kind of a bare name nil. The namespace is for a machine that is named without one.
func parseMember(arg, namespace string) (view.Ref, error) {
	if !strings.Contains(arg, "/") {
		if len(validation.IsDNS1123Subdomain(arg)) > 0 {
			return view.Ref{}, checkName(arg)
		}
		return view.Ref{Namespace: namespace, Name: arg}, nil
	}
	ref, err := view.ParseRef([]string{arg}, namespace)
	if err != nil || ref.Kind != view.Cluster && ref.Kind != view.Machine {
		return ref, fmt.Errorf("%q is not a valid name: write NAME, cluster/NAME or machine/NAMESPACE/NAME", arg)
	}
	return ref, nil
}

// parseMembers takes a bare name for a cluster's.
func parseMembers(args []string, namespace string) (clusters []string, machines []view.Ref, _ error) {
	for _, arg := range args {
		ref, err := parseMember(arg, namespace)
		if err != nil {
			return nil, nil, err
		}
		if ref.Kind == view.Machine {
			machines = append(machines, ref)
		} else {
			clusters = append(clusters, ref.Name)
		}
	}
	return clusters, machines, allAreClusters(nil, clusters)
}

func addMachineNamespaceFlag(command *cobra.Command, namespace *string) {
	command.Flags().StringVarP(namespace, "namespace", "n", "", "a machine's `namespace` (default: the context's, if it has one)")
}

// completeMembers offers clusters, and after "machine/" machines.
func (t *target) completeMembers(namespace *string) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
		if strings.HasPrefix(prefix, view.Machine.Word+"/") {
			return t.completeRef(func() string { return cmp.Or(*namespace, t.contextNamespace()) })(command, nil, prefix)
		}
		return t.completeFrom(listClusters)(command, args, prefix)
	}
}
