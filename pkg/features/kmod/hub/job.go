package hub

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
)

const (
	// DefaultBuilderImage is the Buildah project's own.
	DefaultBuilderImage = "quay.io/buildah/stable:v1.39"
	jobDeadline         = 4 * time.Hour

	// The pod's files are its own annotations, so that a Job builds just the text that was hashed.
	filesPath         = "/wheelwright"
	annotationPrefix  = "nucleus.open-cluster-management.io/"
	loginPath         = "/run/login"
	shortNamesSetting = `unqualified-search-registries = ["docker.io"]` + "\n"
)

// step is what one Job does.
type step struct {
	name   string
	state  api.KernelState
	output string
	// source is the image that a sign step starts from.
	source    string
	sourceTLS kmmv1beta1.TLSOptions
}

func buildStep(spec *imageSpec) step {
	return step{name: "build", state: api.KernelBuilding, output: spec.unsignedImage()}
}

func signStep(spec *imageSpec) step {
	return step{name: "sign", state: api.KernelSigning, output: spec.signedImage()}
}

// jobPod gathers a pod's volumes, which all of its containers mount.
type jobPod struct {
	corev1.PodTemplateSpec
	mounts []corev1.VolumeMount
	files  []corev1.DownwardAPIVolumeFile
}

func (p *jobPod) mount(volume corev1.Volume, at string) {
	p.Spec.Volumes = append(p.Spec.Volumes, volume)
	p.mounts = append(p.mounts, corev1.VolumeMount{Name: volume.Name, MountPath: at, ReadOnly: volume.EmptyDir == nil})
}

func (p *jobPod) mountSecret(secret, at string, items ...corev1.KeyToPath) {
	name := fmt.Sprint("secret-", len(p.mounts))
	source := &corev1.SecretVolumeSource{SecretName: secret, Items: items}
	p.mount(corev1.Volume{Name: name, VolumeSource: corev1.VolumeSource{Secret: source}}, at)
}

// addFile returns the file's path.
func (p *jobPod) addFile(name, content string) string {
	annotation := annotationPrefix + path.Base(name)
	metav1.SetMetaDataAnnotation(&p.ObjectMeta, annotation, content)
	field := &corev1.ObjectFieldSelector{FieldPath: "metadata.annotations['" + annotation + "']"}
	p.files = append(p.files, corev1.DownwardAPIVolumeFile{Path: name, FieldRef: field})
	return path.Join(filesPath, name)
}

func (p *jobPod) container(name, image string, security *corev1.SecurityContext, command ...string) corev1.Container {
	mounts := p.mounts
	if len(p.files) > 0 {
		mounts = append(slices.Clip(mounts), corev1.VolumeMount{Name: "files", MountPath: filesPath})
	}
	return corev1.Container{
		Name: name, Image: image, Command: podspec.Literal(command...), VolumeMounts: mounts, SecurityContext: security,
		TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
	}
}

func (b *imageBuilder) job(spec *imageSpec, s step, attempt int) *batchv1.Job {
	own := map[string]string{api.NameLabel: spec.module.Name, stepLabel: b.keyOf(s), attemptLabel: strconv.Itoa(attempt)}
	pod := &jobPod{PodTemplateSpec: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: own}, Spec: corev1.PodSpec{
		RestartPolicy: corev1.RestartPolicyNever, AutomountServiceAccountToken: new(false), EnableServiceLinks: new(false),
		NodeSelector: map[string]string{corev1.LabelOSStable: "linux"},
	}}}
	if b.options.PullSecret != "" {
		pod.Spec.ImagePullSecrets = []corev1.LocalObjectReference{{Name: b.options.PullSecret}}
	}
	if login := spec.module.Spec.ModuleSpec.ImageRepoSecret; login != nil {
		pod.mountSecret(login.Name, loginPath, corev1.KeyToPath{Key: corev1.DockerConfigJsonKey, Path: "config.json"})
	}
	if s.state == api.KernelBuilding {
		b.fillBuild(pod, spec, s)
	} else {
		b.fillSign(pod, spec, s)
	}
	if len(pod.files) > 0 {
		source := corev1.VolumeSource{DownwardAPI: &corev1.DownwardAPIVolumeSource{Items: pod.files}}
		pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{Name: "files", VolumeSource: source})
	}
	const longestPrefix = 30
	prefix := strings.ReplaceAll(spec.module.Name[:min(len(spec.module.Name), longestPrefix)], ".", "-")
	return &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{
			Name:            fmt.Sprintf("%s-%s-%d", prefix, b.keyOf(s), attempt),
			Labels:          own,
			OwnerReferences: []metav1.OwnerReference{b.owner},
			Annotations:     map[string]string{platformAnnotation: spec.String()},
		},
		Spec: batchv1.JobSpec{
			BackoffLimit:          new(int32(0)),
			ActiveDeadlineSeconds: new(int64(jobDeadline.Seconds())),
			Template:              pod.PodTemplateSpec,
		},
	}
}

func imageLabels(spec *imageSpec, inputs string) []string {
	return []string{
		"--label=" + inputsLabel + "=" + inputs,
		"--label=" + makerLabel + "=" + spec.module.Name,
		"--label=" + kernelLabel + "=" + spec.Kernel,
	}
}

// fillBuild builds and pushes in two containers, since the base images and the result each have their own TLS options.
func (b *imageBuilder) fillBuild(pod *jobPod, spec *imageSpec, s step) {
	const built = "localhost/built"
	pod.Spec.NodeSelector[corev1.LabelArchStable] = spec.Architecture
	if len(spec.Build.Selector) > 0 {
		pod.Spec.NodeSelector = spec.Build.Selector
	}
	var access []string
	if spec.module.Spec.ModuleSpec.ImageRepoSecret != nil {
		access = append(access, "--authfile="+loginPath+"/config.json")
	}
	if len(b.options.CA) > 0 {
		access = append(access, "--cert-dir="+path.Dir(pod.addFile("certs/ca.crt", usertext.Decode(b.options.CA))))
	}
	verify := func(tls kmmv1beta1.TLSOptions) string {
		return fmt.Sprintf("--tls-verify=%t", !tls.Insecure && !tls.InsecureSkipTLSVerify)
	}
	pod.mount(podspec.EmptyDir("storage"), "/var/lib/containers")
	pod.mount(podspec.EmptyDir("context"), "/context")
	build := slices.Concat([]string{
		"buildah", "build", "--isolation=chroot", "--arch=" + spec.Architecture, "--tag=" + built,
		"--file=" + pod.addFile("Dockerfile", spec.dockerfile),
		// Docker's format keeps instructions, such as SHELL, that the other one drops.
		"--format=docker", verify(spec.Build.BaseImageRegistryTLS),
	}, access, imageLabels(spec, spec.buildInputs))
	for _, arg := range spec.buildArgs() {
		build = append(build, "--build-arg="+arg)
	}
	shared := []string{"/host/lib/modules"}
	pod.mount(podspec.HostPath("modules", "/lib/modules"), shared[0])
	for _, secret := range spec.buildSecrets() {
		shared = append(shared, "/run/secrets/"+secret)
		pod.mountSecret(secret, shared[len(shared)-1])
	}
	for _, folder := range shared {
		build = append(build, "--volume="+folder+":"+folder+":ro")
	}
	// A name without a registry means what it does to Docker.
	pod.addFile("short-names.conf", shortNamesSetting)
	pod.mounts = append(pod.mounts, corev1.VolumeMount{
		Name: "files", SubPath: "short-names.conf", MountPath: "/etc/containers/registries.conf.d/wheelwright.conf",
	})

	root := &corev1.SecurityContext{Privileged: new(true), RunAsUser: new(int64(0))}
	pod.Spec.Containers = []corev1.Container{pod.container("build", b.options.BuilderImage, root, append(build, "/context")...)}
	if !b.tryOnly {
		push := slices.Concat([]string{"buildah", "push", verify(spec.TLS)}, access, []string{built, "docker://" + s.output})
		pod.Spec.InitContainers = pod.Spec.Containers
		pod.Spec.Containers = []corev1.Container{pod.container("push", b.options.BuilderImage, root, push...)}
	}
}

// fillSign makes the only pod that sees the key. It runs nothing from the image, and has no privileges.
func (b *imageBuilder) fillSign(pod *jobPod, spec *imageSpec, s step) {
	pod.mount(podspec.EmptyDir("scratch"), "/tmp")
	pod.mountSecret(spec.Sign.KeySecret.Name, "/run/key", corev1.KeyToPath{Key: keyKey, Path: keyKey})
	pod.mountSecret(spec.Sign.CertSecret.Name, "/run/cert", corev1.KeyToPath{Key: certKey, Path: certKey})
	command := append([]string{
		"/usr/local/bin/operator", "kmod", "sign-image", "--key=/run/key/" + keyKey, "--cert=/run/cert/" + certKey,
		"--architecture=" + spec.Architecture, "--from=" + s.source,
		fmt.Sprint("--from-insecure=", s.sourceTLS.Insecure), fmt.Sprint("--from-skip-tls-verify=", s.sourceTLS.InsecureSkipTLSVerify),
		fmt.Sprint("--to-insecure=", spec.TLS.Insecure), fmt.Sprint("--to-skip-tls-verify=", spec.TLS.InsecureSkipTLSVerify),
	}, imageLabels(spec, spec.inputs)...)
	if !b.tryOnly {
		command = append(command, "--to="+s.output)
	}
	if len(b.options.CA) > 0 {
		command = append(command, "--ca-file="+pod.addFile("ca.crt", usertext.Decode(b.options.CA)))
	}
	sign := pod.container("sign", b.options.SignerImage, &corev1.SecurityContext{
		RunAsNonRoot: new(true), AllowPrivilegeEscalation: new(false), ReadOnlyRootFilesystem: new(true),
		Capabilities:   &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
		SeccompProfile: &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
	}, slices.Concat(command, []string{"--"}, spec.Sign.FilesToSign)...)
	sign.Env = []corev1.EnvVar{{Name: "DOCKER_CONFIG", Value: loginPath}}
	pod.Spec.Containers = []corev1.Container{sign}
}
