package cmd

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
	"github.com/wheelwright-fleet/wheelwright/pkg/oci"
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

func parseRegistryURL(text string) (nucleusv1.RegistryURL, error) {
	if text == "" {
		return "", nil
	}
	address, err := oci.ParseAddress(text)
	return nucleusv1.RegistryURL(address.String()), err
}

func parseText(text string) (string, error) { return text, nil }

func parseName(text string) (string, error) { return text, checkName(text) }

func parseSecretName(text string) (string, error) {
	if text != "" && len(validation.IsDNS1123Subdomain(text)) > 0 {
		return "", errors.New("a Secret's name has only lower-case letters, digits, hyphens and dots")
	}
	return text, nil
}

func parseImage(text string) (string, error) {
	if strings.Contains(text, "://") || strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", errors.New("give an image reference with no scheme or space, like registry.example.com/wheelwright/operator:v1.0.0")
	}
	return text, nil
}

func parseReplicas(text string) (int32, error) {
	// The bound is the CRDs' own, checked here because the operator is installed before they are.
	const most = 9
	replicas, err := strconv.ParseInt(text, 10, 32)
	if err != nil || replicas < 0 || replicas > most {
		return 0, fmt.Errorf("give a number from 0 to %d", most)
	}
	return int32(replicas), nil
}

func parseResources(text string) (corev1.ResourceList, error) {
	list := corev1.ResourceList{}
	for _, pair := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' }) {
		name, amount, _ := strings.Cut(strings.TrimSpace(pair), "=")
		quantity, err := resource.ParseQuantity(amount)
		if err != nil || name == "" || quantity.Sign() < 0 {
			return nil, fmt.Errorf("%q is not a resource and its quantity, like memory=64Mi", pair)
		}
		list[corev1.ResourceName(name)] = quantity
	}
	return list, nil
}

func parseToleration(text string) (corev1.Toleration, error) {
	taint, effect, _ := strings.Cut(text, ":")
	key, value, hasValue := strings.Cut(taint, "=")
	toleration := corev1.Toleration{Key: key, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffect(effect)}
	if hasValue {
		toleration.Operator, toleration.Value = corev1.TolerationOpEqual, value
	}
	if problems := slices.Concat(validation.IsQualifiedName(key), validation.IsValidLabelValue(value)); len(problems) > 0 {
		return toleration, fmt.Errorf("write key[=value][:effect]: %s", problems[0])
	}
	switch toleration.Effect {
	case "", corev1.TaintEffectNoSchedule, corev1.TaintEffectPreferNoSchedule, corev1.TaintEffectNoExecute:
		return toleration, nil
	default:
		return toleration, errors.New("the effect is NoSchedule, PreferNoSchedule or NoExecute")
	}
}

// parseServer leaves the text as it is, because a work agent knows its hub by this very string.
func parseServer(text string) (string, error) {
	address, err := url.Parse(text)
	if err != nil || address.Scheme != "https" || address.Hostname() == "" || address.User != nil || address.RawQuery != "" || address.Fragment != "" {
		return "", errors.New("give an API server's https URL, like https://api.example.com:6443")
	}
	return text, nil
}

// parseDuration returns a parser of durations that are no shorter than least.
func parseDuration(least time.Duration) func(string) (time.Duration, error) {
	return func(text string) (time.Duration, error) {
		duration, err := time.ParseDuration(text)
		if err != nil || duration < least {
			return 0, fmt.Errorf("give a duration of at least %s in hours, minutes or seconds, like 48h", least)
		}
		return duration, nil
	}
}

// parsedVar declares a plain flag that parse checks as soon as it is read.
func parsedVar[Value any](flags *pflag.FlagSet, value *Value, name, usage string, parse func(string) (Value, error)) {
	flags.Func(name, usage, func(text string) (err error) {
		*value, err = parse(text)
		return err
	})
}

// appendedVar is parsedVar for a flag that can be repeated.
func appendedVar[Value any](flags *pflag.FlagSet, values *[]Value, name, usage string, parse func(string) (Value, error)) {
	flags.Func(name, usage+" (repeatable)", func(text string) error {
		value, err := parse(text)
		*values = append(*values, value)
		return err
	})
}
