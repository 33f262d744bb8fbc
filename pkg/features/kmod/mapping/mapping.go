// Package mapping finds what a Module says about one kernel.
package mapping

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// ErrUnmapped means that no mapping matches, as opposed to a fault in one.
var ErrUnmapped = errors.New("no kernel mapping matches")

// Resolved is one kernel's settings, merged and with their variables filled in.
type Resolved struct {
	Image  string
	TLS    kmmv1beta1.TLSOptions
	InTree []kmmv1beta1.ModuleName
	Build  *kmmv1beta1.Build
	Sign   *kmmv1beta1.Sign
}

// Resolve takes the Module's name on its cluster, so that the hub and the cluster arrive at the same image.
func Resolve(container *kmmv1beta1.LoaderContainer, module types.NamespacedName, platform kernelclaims.Platform) (*Resolved, error) {
	own, err := match(container.KernelMappings, platform)
	if err != nil {
		return nil, err
	}
	shared := container.ImageSettings
	r := &Resolved{
		TLS: *cmp.Or(own.RegistryTLS, shared.RegistryTLS, &kmmv1beta1.TLSOptions{}), InTree: inTree(own.ImageSettings),
		Build: mergeBuilds(shared.Build, own.Build), Sign: mergeSigns(shared.Sign, own.Sign),
	}
	if r.InTree == nil {
		r.InTree = inTree(shared)
	}
	values := variables{module, platform.Kernel}
	if r.Image, err = values.image(cmp.Or(own.ContainerImage, shared.ContainerImage)); err != nil {
		return nil, fmt.Errorf("containerImage: %w", err)
	}
	if r.Sign == nil {
		return r, nil
	}
	if r.Sign.UnsignedImage != "" {
		if r.Sign.UnsignedImage, err = values.image(r.Sign.UnsignedImage); err != nil {
			return nil, fmt.Errorf("sign.unsignedImage: %w", err)
		}
	}
	for at, pattern := range r.Sign.FilesToSign {
		if r.Sign.FilesToSign[at], err = values.expand(pattern, platform.Kernel); err != nil {
			return nil, fmt.Errorf("sign.filesToSign: %w", err)
		}
	}
	return r, nil
}

// match also tries a kernel without the "+" that marks a changed source tree, unless a literal has it with that.
// A mapping with an architecture may be the hub's, whose literals are exact.
func match(mappings []kmmv1beta1.KernelMapping, platform kernelclaims.Platform) (*kmmv1beta1.KernelMapping, error) {
	bare := strings.TrimSuffix(platform.Kernel, "+")
	if slices.ContainsFunc(mappings, func(m kmmv1beta1.KernelMapping) bool { return m.Literal == platform.Kernel }) {
		bare = platform.Kernel
	}
	for at, m := range mappings {
		if m.Architecture != "" && m.Architecture != platform.Architecture {
			continue
		}
		matches := m.Literal == platform.Kernel || m.Literal == bare && m.Architecture == ""
		if m.Regexp != "" {
			pattern, err := regexp.Compile(m.Regexp)
			if err != nil {
				return nil, fmt.Errorf("correct kernelMappings[%d].regexp: %w", at, err)
			}
			matches = pattern.MatchString(platform.Kernel) || pattern.MatchString(bare)
		}
		if matches {
			return &mappings[at], nil
		}
	}
	return nil, fmt.Errorf("%w %s", ErrUnmapped, platform)
}

func inTree(settings kmmv1beta1.ImageSettings) []kmmv1beta1.ModuleName {
	if len(settings.InTreeModulesToRemove) == 0 && settings.InTreeModuleToRemove != "" {
		return []kmmv1beta1.ModuleName{settings.InTreeModuleToRemove}
	}
	return settings.InTreeModulesToRemove
}

func mergeBuilds(shared, own *kmmv1beta1.Build) *kmmv1beta1.Build {
	if shared == nil || own == nil {
		return cmp.Or(shared, own).DeepCopy()
	}
	merged := shared.DeepCopy()
	merged.DockerfileConfigMap = cmp.Or(own.DockerfileConfigMap, shared.DockerfileConfigMap)
	merged.BaseImageRegistryTLS = cmp.Or(own.BaseImageRegistryTLS, shared.BaseImageRegistryTLS)
	merged.BuildArgs = append(slices.DeleteFunc(merged.BuildArgs, func(arg kmmv1beta1.BuildArg) bool {
		return slices.ContainsFunc(own.BuildArgs, func(other kmmv1beta1.BuildArg) bool { return other.Name == arg.Name })
	}), own.BuildArgs...)
	merged.Secrets = append(merged.Secrets, own.Secrets...)
	if len(own.Selector) > 0 {
		merged.Selector = own.Selector
	}
	return merged
}

func mergeSigns(shared, own *kmmv1beta1.Sign) *kmmv1beta1.Sign {
	if shared == nil || own == nil {
		return cmp.Or(shared, own).DeepCopy()
	}
	return &kmmv1beta1.Sign{
		UnsignedImage:            cmp.Or(own.UnsignedImage, shared.UnsignedImage),
		UnsignedImageRegistryTLS: cmp.Or(own.UnsignedImageRegistryTLS, shared.UnsignedImageRegistryTLS),
		KeySecret:                cmp.Or(own.KeySecret, shared.KeySecret),
		CertSecret:               cmp.Or(own.CertSecret, shared.CertSecret),
		FilesToSign:              slices.Concat(shared.FilesToSign, own.FilesToSign),
	}
}
