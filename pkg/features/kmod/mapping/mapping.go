// Package mapping says what a Module's spec means for one kernel: its image, and how that is built and signed. The hub and
// the clusters share it, so that both arrive at the same image. It reads no cluster and no registry.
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

// Resolve returns a container's settings for a platform. The Module's name is that on its cluster, also when the hub asks.
func Resolve(container *kmmv1beta1.LoaderContainer, module types.NamespacedName, platform kernelclaims.Platform) (*Resolved, error) {
	mapping, err := findMapping(container.KernelMappings, platform)
	if err != nil {
		return nil, err
	}
	shared, own := container.ImageSettings, mapping.ImageSettings
	values := variables{module: module, kernel: platform.Kernel}
	image, err := values.image(cmp.Or(own.ContainerImage, shared.ContainerImage))
	if err != nil {
		return nil, fmt.Errorf("containerImage: %w", err)
	}
	resolved := &Resolved{
		Image:  image,
		TLS:    *cmp.Or(own.RegistryTLS, shared.RegistryTLS, &kmmv1beta1.TLSOptions{}),
		InTree: inTreeModules(own),
		Build:  mergeBuilds(shared.Build, own.Build),
		Sign:   mergeSigns(shared.Sign, own.Sign),
	}
	if resolved.InTree == nil {
		resolved.InTree = inTreeModules(shared)
	}
	if resolved.Sign != nil {
		if err := values.fillSign(resolved.Sign); err != nil {
			return nil, err
		}
	}
	return resolved, nil
}

// findMapping returns the first mapping that matches. It also tries the kernel without the "+" that marks a changed source
// tree, unless a literal has the kernel with that.
func findMapping(mappings []kmmv1beta1.KernelMapping, platform kernelclaims.Platform) (*kmmv1beta1.KernelMapping, error) {
	bareKernel := strings.TrimSuffix(platform.Kernel, "+")
	if slices.ContainsFunc(mappings, func(mapping kmmv1beta1.KernelMapping) bool { return mapping.Literal == platform.Kernel }) {
		bareKernel = platform.Kernel
	}
	for i := range mappings {
		isMatch, err := matches(&mappings[i], platform, bareKernel)
		if err != nil {
			return nil, fmt.Errorf("correct kernelMappings[%d].regexp: %w", i, err)
		}
		if isMatch {
			return &mappings[i], nil
		}
	}
	return nil, fmt.Errorf("%w %s", ErrUnmapped, platform)
}

func matches(mapping *kmmv1beta1.KernelMapping, platform kernelclaims.Platform, bareKernel string) (bool, error) {
	hasArchitecture := mapping.Architecture != ""
	if hasArchitecture && mapping.Architecture != platform.Architecture {
		return false, nil
	}
	if mapping.Regexp == "" {
		// A mapping with an architecture may be the hub's, whose literals are exact.
		return mapping.Literal == platform.Kernel || !hasArchitecture && mapping.Literal == bareKernel, nil
	}
	pattern, err := regexp.Compile(mapping.Regexp)
	if err != nil {
		return false, err
	}
	return pattern.MatchString(platform.Kernel) || pattern.MatchString(bareKernel), nil
}

// inTreeModules also reads the older field for a single module.
func inTreeModules(settings kmmv1beta1.ImageSettings) []kmmv1beta1.ModuleName {
	if len(settings.InTreeModulesToRemove) == 0 && settings.InTreeModuleToRemove != "" {
		return []kmmv1beta1.ModuleName{settings.InTreeModuleToRemove}
	}
	return settings.InTreeModulesToRemove
}

// mergeBuilds lays a mapping's own settings over the container's shared ones. It returns nil if both are nil.
func mergeBuilds(shared, own *kmmv1beta1.Build) *kmmv1beta1.Build {
	if shared == nil || own == nil {
		return cmp.Or(shared, own).DeepCopy()
	}
	merged := shared.DeepCopy()
	merged.DockerfileConfigMap = cmp.Or(own.DockerfileConfigMap, shared.DockerfileConfigMap)
	merged.BaseImageRegistryTLS = cmp.Or(own.BaseImageRegistryTLS, shared.BaseImageRegistryTLS)
	isOverridden := func(arg kmmv1beta1.BuildArg) bool {
		return slices.ContainsFunc(own.BuildArgs, func(other kmmv1beta1.BuildArg) bool { return other.Name == arg.Name })
	}
	merged.BuildArgs = append(slices.DeleteFunc(merged.BuildArgs, isOverridden), own.BuildArgs...)
	merged.Secrets = append(merged.Secrets, own.Secrets...)
	if len(own.Selector) > 0 {
		merged.Selector = own.Selector
	}
	return merged
}

// mergeSigns is mergeBuilds for signing. The caller may change the result.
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
