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
	"k8s.io/apimachinery/pkg/util/validation"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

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

func parseRegistryURL(text string) (nucleusv1.RegistryURL, error) {
	if text == "" {
		return "", nil
	}
	address, err := oci.ParseAddress(text)
	return nucleusv1.RegistryURL(address.String()), err
}

func parseText(text string) (string, error) { return text, nil }

func parseName(text string) (string, error) { return text, checkName(text) }

func parseOptionalName(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	return parseName(text)
}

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
		toleration.Operator = corev1.TolerationOpEqual
		toleration.Value = value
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
	if err != nil || !isServerAddress(address) {
		return "", errors.New("give an API server's https URL, like https://api.example.com:6443")
	}
	return text, nil
}

func isServerAddress(address *url.URL) bool {
	hasExtras := address.User != nil || address.RawQuery != "" || address.Fragment != ""
	return address.Scheme == "https" && address.Hostname() != "" && !hasExtras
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
