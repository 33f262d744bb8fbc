package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/appinput"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

const (
	// uploadLabel, on each piece of an upload, has the name of its Application.
	uploadLabel = wheelwright.GroupName + "/upload-of"
	// abandonedAfter is the age at which an upload that no Application names cannot be another run's that is under way.
	abandonedAfter = time.Hour
	tidyTimeout    = 30 * time.Second
)

// upload is local files on their way to the hub.
type upload struct {
	files appinput.Files
	blob  content.Blob
}

// source returns nil for nil.
func (u *upload) source() *wheelwright.UploadSource {
	if u == nil {
		return nil
	}
	return &wheelwright.UploadSource{Digest: u.blob.Digest, Path: u.files.Folder}
}

func (sh *shipment) packUpload() (*upload, error) {
	files, err := sh.Edit.Origin.Local(sh.old.Spec.Source).Read(&sh.old.Spec.ApplicationSettings)
	if err != nil {
		return nil, err
	}
	if len(files.Omitted) > 0 {
		sh.Notef("Hidden files are left out: %s", messages.List(files.Omitted))
	}
	archive, err := files.Tree.Pack()
	// With the name as the key, two Applications of the same files share no piece, and so neither can lose one with the other.
	return &upload{files: files, blob: content.NewBlob([]byte(sh.Name), archive)}, err
}

func (sh *shipment) uploads() content.Store {
	return content.Store{Secrets: sh.kube.CoreV1().Secrets(sh.Namespace)}
}

func (sh *shipment) pieceMeta(owner *wheelwright.Application) metav1.ObjectMeta {
	meta := metav1.ObjectMeta{Labels: labels.Set{uploadLabel: sh.Name}}
	if owner.UID != "" {
		meta.OwnerReferences = []metav1.OwnerReference{
			{APIVersion: wheelwright.SchemeGroupVersion.String(), Kind: applicationKind, Name: owner.Name, UID: owner.UID},
		}
	}
	return meta
}

func (sh *shipment) storeUpload(ctx context.Context) error {
	if sh.upload == nil {
		return nil
	}
	if err := sh.uploads().Put(ctx, sh.upload.blob, sh.pieceMeta(sh.old)); err != nil {
		return err
	}
	if !namesUpload(sh.old, sh.upload.blob.Digest) {
		sh.Donef("Uploaded %s (%s)", messages.Count(len(sh.upload.files.Tree), "file"), terminal.Size(int64(len(sh.upload.blob.Data))))
	}
	return nil
}

func namesUpload(application *wheelwright.Application, digest string) bool {
	spec := &application.Spec
	isPinned := slices.Contains(resolve.PinsOf(&spec.ApplicationSettings), digest)
	return spec.Source.Upload != nil && (spec.Source.Upload.Digest == digest || isPinned)
}

// tidyUploads goes by the Applications as they are now, since a write that seems to have failed may have been made.
// It also runs after an interrupt.
func (sh *shipment) tidyUploads(ctx context.Context) {
	if sh.upload == nil && sh.old.Spec.Source.Upload == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), tidyTimeout)
	defer cancel()
	if err := sh.settlePieces(ctx); err != nil {
		sh.Warnf("Cannot tidy up the uploads of %s, which the next `operator ship` tries again: %v", sh.ref(), err)
	}
}

// settlePieces gives the Application the pieces that it names, and deletes the others. The hub has its own copy of each
// revision that a rollout can return to.
func (sh *shipment) settlePieces(ctx context.Context) error {
	secrets := sh.metadata.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace(sh.Namespace)
	pieces, err := secrets.List(ctx, metav1.ListOptions{
		LabelSelector: uploadLabel + "=" + sh.Name, FieldSelector: "type=" + string(content.SecretType),
	})
	if err != nil {
		return err
	}
	applications, err := sh.wheelwright.WheelwrightV1alpha1().Applications(sh.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	for _, piece := range pieces.Items {
		digest := content.DigestOf(piece.Name)
		hasNoUseForIt := func(other wheelwright.Application) bool { return !namesUpload(&other, digest) }
		users := slices.DeleteFunc(slices.Clone(applications.Items), hasNoUseForIt)
		isThisRuns := namesUpload(sh.old, digest) || sh.upload != nil && sh.upload.blob.Digest == digest
		switch {
		case len(users) > 0:
			err = sh.setOwners(ctx, &piece, users)
		case isThisRuns || time.Since(piece.CreationTimestamp.Time) > abandonedAfter:
			err = sh.uploads().Delete(ctx, &piece)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// setOwners makes a piece go with the last of the Applications that name it.
func (sh *shipment) setOwners(ctx context.Context, piece metav1.Object, users []wheelwright.Application) error {
	var owners []metav1.OwnerReference
	for _, user := range users {
		owners = append(owners, sh.pieceMeta(&user).OwnerReferences...)
	}
	if slices.Equal(owners, piece.GetOwnerReferences()) {
		return nil
	}
	text, err := json.Marshal(owners)
	if err != nil {
		return err
	}
	patch := fmt.Appendf(nil, `{"metadata": {"ownerReferences": %s}}`, text)
	_, err = sh.uploads().Secrets.Patch(ctx, piece.GetName(), types.MergePatchType, patch, metav1.PatchOptions{})
	return err
}
