package cli

import (
	"bufio"
	"context"
	"errors"
	"strings"

	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/diff"
)

// confirm shows what the planned Application would do to the fleet, and asks whether to ship it.
func (sh *shipment) confirm(ctx context.Context, planned *wheelwright.Application) error {
	shown := planned.DeepCopy()
	shown.SetGroupVersionKind(wheelwright.SchemeGroupVersion.WithKind(applicationKind))
	// The annotations that every run writes are no change.
	shown.Annotations = sh.old.Annotations
	objects := []runtime.Object{shown}
	if fleet := sh.snapshot(ctx, view.Scope{Namespace: sh.Namespace}); lacksBinding(fleet) && sh.obstacleToBinding(fleet) == "" {
		objects = append(objects, sh.bindingOfAll())
	}
	options := diff.Options{Namespace: sh.Namespace, IsWhole: true}
	for _, object := range objects {
		content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
		if err != nil {
			return err
		}
		options.Documents = append(options.Documents, &unstructured.Unstructured{Object: content})
	}
	if sh.upload != nil {
		options.LocalSource = func(*wheelwright.Application) (*diff.LocalSource, error) {
			return &diff.LocalSource{Files: sh.upload.files.Tree.FS(), Folder: sh.upload.files.Folder}, nil
		}
	}

	result, err := sh.showDiff(ctx, options, "")
	if err != nil || sh.DryRun || !result.Changed && len(result.Errors) == 0 {
		return err
	}
	sh.Notef("Ship this change? [y/N]")
	answer := make(chan string, 1)
	go func() {
		// An input that has ended is no consent.
		line, _ := bufio.NewReader(sh.Answers).ReadString('\n')
		answer <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case given := <-answer:
		if given != "y" && given != "yes" {
			return errors.New("the change was not confirmed, and nothing was shipped")
		}
		return nil
	}
}

// describeCause is for the history. An API server that does not say who the user is leaves the name out.
func (sh *shipment) describeCause(ctx context.Context) string {
	review, err := sh.kube.AuthenticationV1().SelfSubjectReviews().Create(ctx, &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
	if err != nil {
		return "operator ship"
	}
	return review.Status.UserInfo.Username + ", with operator ship"
}
