package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"
)

// mountVolumes makes a folder for each mount under the pod's root, and keeps Secrets current until the context ends.
func (p localPod) mountVolumes(ctx context.Context, mounts []corev1.VolumeMount) error {
	volumes := p.deployment.Spec.Template.Spec.Volumes
	for _, mount := range mounts {
		folder := p.path("root", mount.MountPath)
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return err
		}
		// The API server has checked that the volume exists.
		volume := volumes[slices.IndexFunc(volumes, func(volume corev1.Volume) bool { return volume.Name == mount.Name })]
		switch {
		case volume.EmptyDir != nil:
		case volume.Secret != nil && len(volume.Secret.Items) == 0 && mount.SubPath == "":
			if err := p.mountSecret(ctx, volume.Secret, folder); err != nil {
				return err
			}
		default:
			return fmt.Errorf("volume %s: a local process can mount only an emptyDir or a whole Secret", volume.Name)
		}
	}
	return nil
}

func (p localPod) mountSecret(ctx context.Context, source *corev1.SecretVolumeSource, folder string) error {
	secret, err := p.cluster.Kube.CoreV1().Secrets(p.deployment.Namespace).Get(ctx, source.SecretName, metav1.GetOptions{})
	if err == nil {
		err = writeSecret(secret, folder)
	}
	if mayBeMissing := apierrors.IsNotFound(err) && ptr.Deref(source.Optional, false); err != nil && !mayBeMissing {
		return err
	}

	changed := func(object any) {
		if secret, ok := object.(*corev1.Secret); ok {
			if err := writeSecret(secret, folder); err != nil && ctx.Err() == nil {
				p.cluster.sandbox.say("Cannot update a Secret of %s: %v", p.process.name, err)
			}
		}
	}
	_, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: cache.NewListWatchFromClient(p.cluster.Kube.CoreV1().RESTClient(), "secrets", p.deployment.Namespace,
			fields.OneTermEqualSelector("metadata.name", source.SecretName)),
		ObjectType: &corev1.Secret{},
		Handler:    cache.ResourceEventHandlerFuncs{AddFunc: changed, UpdateFunc: func(_, object any) { changed(object) }},
	})
	go informer.RunWithContext(ctx)
	return nil
}

func writeSecret(secret *corev1.Secret, folder string) error {
	files, failures := os.ReadDir(folder)
	for _, file := range files {
		if _, kept := secret.Data[file.Name()]; !kept {
			failures = errors.Join(failures, os.Remove(filepath.Join(folder, file.Name())))
		}
	}
	for key, value := range secret.Data {
		failures = errors.Join(failures, replaceFile(filepath.Join(folder, key), value))
	}
	return failures
}

// relocate moves a PATH or --flag=PATH that lies in a mount to where the local process finds it.
func relocate(text string, mounts []corev1.VolumeMount, root string) string {
	flag, path := "", text
	if name, value, found := strings.Cut(text, "="); found && strings.HasPrefix(name, "-") {
		flag, path = name+"=", value
	}
	for _, mount := range mounts {
		if strings.HasPrefix(path+"/", filepath.Clean(mount.MountPath)+"/") {
			return flag + root + path
		}
	}
	return text
}
