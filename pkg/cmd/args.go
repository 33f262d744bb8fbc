package cmd

import (
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"
)

// checkName refuses what cannot be a namespace's name, which a cluster's name becomes on the hub.
func checkName(name string) error {
	if len(validation.IsDNS1123Label(name)) > 0 {
		return fmt.Errorf("%q is not a valid name: use at most 63 lower-case letters, digits and hyphens, with no hyphen at either end", name)
	}
	return nil
}

func allAreClusters(_ *cobra.Command, args []string) error {
	for _, name := range args {
		if err := checkName(name); err != nil {
			return err
		}
	}
	return nil
}

// firstIsCluster says what is missing, where cobra would only count arguments.
func firstIsCluster(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("name a cluster, as in `%s edge-1`; `operator status` lists them", command.CommandPath())
	}
	return checkName(args[0])
}
