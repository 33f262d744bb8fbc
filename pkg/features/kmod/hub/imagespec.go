package hub

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/modsign"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// The keys of the ConfigMap and the Secrets that a module names.
const (
	dockerfileKey = "dockerfile"
	keyKey        = "key"
	certKey       = "cert"
)

// maxDockerfile leaves room in a pod's annotations, which carry it.
const maxDockerfile = 128 << 10

// imageSpec is one kernel's image, with all that it is made from.
type imageSpec struct {
	*mapping.Resolved
	kernelclaims.Platform
	module *api.ManagedClusterModule
	name   oci.Reference
	access oci.Access
	// epoch changes whenever the registry is to be asked anew.
	epoch      string
	dockerfile string
	// suppliedFor names a kernel that takes an image of others from the final tag, if there is one.
	suppliedFor string
	// buildInputs is a hash of what the build depends on, and inputs of what the finished image does.
	buildInputs, inputs string
}

func spokeName(module *api.ManagedClusterModule) types.NamespacedName {
	return types.NamespacedName{Namespace: module.Spec.SpokeNamespace, Name: module.Name}
}

func resolve(module *api.ManagedClusterModule, platform kernelclaims.Platform) (*mapping.Resolved, error) {
	return mapping.Resolve(&module.Spec.ModuleSpec.ModuleLoader.Container, spokeName(module), platform)
}

// hash is stored in images and in status, so its input must stay the same in every release.
func hash(parts ...string) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%q", parts)))
}

// newImageSpec takes the result of suppliedImages.
func (h *Hub) newImageSpec(module *api.ManagedClusterModule, platform kernelclaims.Platform, supplied map[slot]string) (*imageSpec, error) {
	resolved, err := resolve(module, platform)
	if err != nil {
		return nil, err
	}
	spec := &imageSpec{Resolved: resolved, Platform: platform, module: module}
	spec.epoch = fmt.Sprint(module.UID, module.Generation, module.Annotations[deliveryv1alpha1.ReconcileNowAnnotation])
	spec.name, err = oci.ParseReference(spec.Image)
	if err != nil {
		return nil, err
	}
	if spec.isMade() && spec.name.Digest != (v1.Hash{}) {
		return nil, fmt.Errorf("%s cannot hold what is made for %s: give it a tag with ${KERNEL_FULL_VERSION}, and no digest",
			spec.Image, spec.Kernel)
	}
	spec.suppliedFor = supplied[spec.slot()]
	trigger := strconv.FormatInt(ptr.Deref(module.Spec.ModuleSpec.ImageRebuildTriggerGeneration, 0), 10)
	spec.buildInputs = hash(spec.Image, spec.Kernel, spec.Architecture, trigger)
	if spec.Build != nil {
		if err := h.readBuild(spec); err != nil {
			return nil, err
		}
	}
	spec.inputs = spec.buildInputs
	if spec.Sign != nil {
		if err := h.readSign(spec); err != nil {
			return nil, err
		}
	}
	return spec, h.readAccess(spec)
}

func (spec *imageSpec) isMade() bool { return spec.Build != nil || spec.Sign != nil }

// buildArgs ends in those that no spec can change.
func (spec *imageSpec) buildArgs() (args []string) {
	forced := []kmmv1beta1.BuildArg{
		{Name: "KERNEL_VERSION", Value: spec.Kernel}, {Name: "KERNEL_FULL_VERSION", Value: spec.Kernel},
		{Name: "MOD_NAME", Value: spec.module.Name}, {Name: "MOD_NAMESPACE", Value: spec.module.Spec.SpokeNamespace},
	}
	for _, arg := range slices.Concat(spec.Build.BuildArgs, forced) {
		args = append(args, arg.Name+"="+arg.Value)
	}
	return args
}

func (spec *imageSpec) buildSecrets() []string {
	names := sets.New[string]()
	for _, secret := range spec.Build.Secrets {
		names.Insert(secret.Name)
	}
	return sets.List(names)
}

func missing(kind, name string) error {
	return fmt.Errorf("the %s %q does not exist: create it in the namespace %s", kind, name, api.BuildNamespace)
}

// readBuild hashes the Secrets' names alone. A renewed token must not reload a fleet's driver.
func (h *Hub) readBuild(spec *imageSpec) error {
	if spec.Build.DockerfileConfigMap == nil {
		return errors.New("build.dockerfileConfigMap is missing")
	}
	name := spec.Build.DockerfileConfigMap.Name
	configMap := h.configMaps.Get(api.BuildNamespace + "/" + name)
	if configMap == nil {
		return missing("ConfigMap", name)
	}
	// kubectl stores a file that is not UTF-8 as binary data.
	text := usertext.Decode([]byte(cmp.Or(configMap.Data[dockerfileKey], string(configMap.BinaryData[dockerfileKey]))))
	spec.dockerfile = strings.ReplaceAll(text, "\r\n", "\n")
	if spec.dockerfile == "" || len(spec.dockerfile) > maxDockerfile {
		return fmt.Errorf("the ConfigMap %s needs the key %s, with at most %d KiB", name, dockerfileKey, maxDockerfile>>10)
	}
	for _, secret := range spec.buildSecrets() {
		if h.secret(secret) == nil {
			return missing("Secret", secret)
		}
	}
	spec.buildInputs = hash(spec.buildInputs, spec.dockerfile, hash(spec.buildArgs()...), hash(spec.buildSecrets()...))
	return nil
}

func (h *Hub) readSign(spec *imageSpec) error {
	sign := spec.Sign
	dirName := spec.module.Spec.ModuleSpec.ModuleLoader.Container.Modprobe.DirName
	switch {
	case spec.Build == nil && sign.UnsignedImage == "":
		return errors.New("there is nothing to sign: give build, or sign.unsignedImage")
	case spec.Build == nil && sign.UnsignedImage == spec.Image:
		return errors.New("sign.unsignedImage is the final image, whose tag must never be unsigned: give it another tag")
	case sign.KeySecret == nil || sign.CertSecret == nil || len(sign.FilesToSign) == 0:
		return errors.New("sign needs keySecret, certSecret and filesToSign")
	}
	for _, file := range sign.FilesToSign {
		if !mapping.IsWithin(file, dirName) {
			return fmt.Errorf("sign.filesToSign has %s, which is not below dirName %s", file, dirName)
		}
	}
	key, keyErr := h.secretKey(sign.KeySecret.Name, keyKey)
	certificate, certificateErr := h.secretKey(sign.CertSecret.Name, certKey)
	if err := cmp.Or(keyErr, certificateErr); err != nil {
		return err
	}
	signer, err := modsign.NewSigner(key, certificate)
	if err != nil {
		return fmt.Errorf("the Secrets %s and %s: %w", sign.KeySecret.Name, sign.CertSecret.Name, err)
	}
	spec.inputs = hash(spec.buildInputs, sign.UnsignedImage, string(signer.Certificate.Raw), hash(sign.FilesToSign...))
	return nil
}

func (h *Hub) readAccess(spec *imageSpec) (err error) {
	spec.access.Manifests = h.manifests
	if len(h.options.CA) > 0 {
		spec.access.Authorities, err = usertext.Certificates(usertext.Decode(h.options.CA))
		if err != nil {
			return fmt.Errorf("the HubCore's kernelModules.caBundle: %w", err)
		}
	}
	login := spec.module.Spec.ModuleSpec.ImageRepoSecret
	if login == nil {
		return nil
	}
	text, err := h.secretKey(login.Name, corev1.DockerConfigJsonKey)
	if err != nil {
		return err
	}
	spec.epoch += hash(string(text))
	if err := spec.access.AddSecret(map[string][]byte{corev1.DockerConfigJsonKey: text}, ""); err != nil {
		return fmt.Errorf("the Secret %s: %w", login.Name, err)
	}
	return nil
}

func (h *Hub) secret(name string) *corev1.Secret {
	return h.secrets.Get(api.BuildNamespace + "/" + name)
}

func (h *Hub) secretKey(name, key string) ([]byte, error) {
	secret := h.secret(name)
	if secret == nil {
		return nil, missing("Secret", name)
	}
	if secret.Data[key] == nil {
		return nil, fmt.Errorf("the Secret %s needs the key %s", name, key)
	}
	return secret.Data[key], nil
}
