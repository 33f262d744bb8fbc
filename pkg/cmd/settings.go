package cmd

import (
	"errors"
	"slices"
	"strconv"

	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
)

// settings turn flags into edits of a HubCore's or SpokeCore's spec. Only a flag that is given
// makes an edit, so running a command again keeps what earlier runs set.
type settings[Spec any] struct {
	flags *pflag.FlagSet
	edits []func(*Spec)
}

func (s *settings[Spec]) apply(spec *Spec) {
	for _, edit := range s.edits {
		edit(spec)
	}
}

// setting declares a flag that parse checks as soon as it is read.
func setting[Spec, Value any](s *settings[Spec], name, usage string, parse func(string) (Value, error), set func(*Spec, Value)) {
	s.flags.Func(name, usage, func(text string) error {
		value, err := parse(text)
		s.edits = append(s.edits, func(spec *Spec) { set(spec, value) })
		return err
	})
}

// listSetting declares a repeatable flag whose values replace a list. An empty value empties it.
func listSetting[Spec, Value any](s *settings[Spec], name, usage string, parse func(string) (Value, error), set func(*Spec, []Value)) {
	var values []Value
	setting(s, name, usage+" (repeatable)", func(text string) ([]Value, error) {
		if text == "" {
			return values, nil
		}
		value, err := parse(text)
		values = append(values, value)
		return values, err
	}, func(spec *Spec, values []Value) { set(spec, slices.Clone(values)) })
}

// switchSetting declares a flag that is true when it stands alone.
func switchSetting[Spec any](s *settings[Spec], name, usage string, set func(*Spec, bool)) {
	s.flags.BoolFunc(name, usage, func(text string) error {
		on, err := strconv.ParseBool(text)
		if err != nil {
			return errors.New("use true or false")
		}
		s.edits = append(s.edits, func(spec *Spec) { set(spec, on) })
		return nil
	})
}

// addPodSettings declares the flags that init and join share.
func addPodSettings[Spec any](s *settings[Spec], pods func(*Spec) *nucleusv1.PodSettings) {
	resources := func(spec *Spec) *nucleusv1.Resources {
		if pods(spec).Resources == nil {
			pods(spec).Resources = &nucleusv1.Resources{}
		}
		return pods(spec).Resources
	}
	setting(s, "image-pull-secret", "`name` of the Secret in wheelwright-system that pulls the image", parseSecretName,
		func(spec *Spec, name string) { pods(spec).ImagePullSecret = name })
	setting(s, "replicas", "`number` of pods per Deployment, of which one leads (default 1)", parseReplicas,
		func(spec *Spec, replicas int32) { pods(spec).Replicas = &replicas })
	setting(s, "requests", "each pod's resource requests, as a `list` like cpu=50m,memory=64Mi", parseResources,
		func(spec *Spec, list corev1.ResourceList) { resources(spec).Requests = list })
	setting(s, "limits", "each pod's resource limits, as a `list` like memory=1Gi", parseResources,
		func(spec *Spec, list corev1.ResourceList) { resources(spec).Limits = list })
	setting(s, "node-selector", "`labels` of the nodes to run on, like disk=ssd,zone=a",
		func(text string) (labels.Set, error) { return labels.ConvertSelectorToLabelsMap(text) },
		func(spec *Spec, selector labels.Set) { pods(spec).NodePlacement.NodeSelector = selector })
	listSetting(s, "toleration", "node `taint` to tolerate, as key[=value][:effect]", parseToleration,
		func(spec *Spec, tolerations []corev1.Toleration) { pods(spec).NodePlacement.Tolerations = tolerations })
}

// addRegistrySettings declares how the pods reach modules' registries.
func addRegistrySettings[Spec any](s *settings[Spec], access func(*Spec) *nucleusv1.RegistryAccess) {
	setting(s, "registry-secret", "`name` of the Secret, in the pods' namespace, with credentials for modules' registries", parseSecretName,
		func(spec *Spec, name string) { access(spec).SecretName = name })
	setting(s, "registry-ca-file", "PEM `file` of certificates to trust for modules' registries", cli.ReadCA,
		func(spec *Spec, ca hubca.Bundle) { access(spec).CABundle = ca.PEM() })
}
