package cli

import (
	"context"
	"fmt"
	"io"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/appinput"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

const applicationKind = "Application"

// ShipOptions say what to ship, and where to.
type ShipOptions struct {
	// Namespace and Name are the Application's.
	Namespace, Name string
	Edit            appinput.Edit
	// DryRun prints the Application, and changes nothing.
	DryRun bool
	Wait   bool
	// ShowsDiff shows the effect on the fleet first. Unless this is a dry run, a yes must then come from Answers.
	ShowsDiff bool
	Answers   io.Reader
}

// shipment is one run of Ship.
type shipment struct {
	*Session
	ShipOptions
	// neighbours are the namespace's Applications before the run, and old is the one of this name. A new one has no UID.
	neighbours []wheelwright.Application
	old        *wheelwright.Application
	// upload is nil unless the content is on this machine.
	upload *upload
	cause  string
}

// Ship creates an Application, or changes the fields of it that the options name.
func (s *Session) Ship(ctx context.Context, options ShipOptions) error {
	sh := &shipment{Session: s, ShipOptions: options}
	if err := sh.prepare(ctx); err != nil {
		return err
	}
	// The hub's refusal comes before anything has changed.
	planned, losses, err := sh.write(ctx, metav1.DryRunAll)
	if err != nil {
		return err
	}
	for _, loss := range losses {
		s.Warnf("%s", loss)
	}
	if options.ShowsDiff {
		if err := sh.confirm(ctx, planned); err != nil || options.DryRun {
			return err
		}
	}
	if options.DryRun {
		return s.Encode(terminal.YAML, asWritten(planned))
	}

	if err := sh.ensureBinding(ctx); err != nil {
		return err
	}
	shipped, err := sh.send(ctx)
	if err != nil {
		return err
	}
	sh.announce(shipped)
	if options.Wait {
		return s.awaitApplication(ctx, shipped)
	}
	s.Notef("To follow the rollout, run: %s", shell.Command("operator", "rollout", "status", sh.ref().String()))
	return nil
}

func (sh *shipment) ref() view.Ref {
	return view.Ref{Kind: view.Application, Namespace: sh.Namespace, Name: sh.Name}
}

// prepare reads the Application as it is, and the local files.
func (sh *shipment) prepare(ctx context.Context) error {
	list, err := sh.wheelwright.WheelwrightV1alpha1().Applications(sh.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return sh.adviseOnApplications(ctx, err)
	}
	sh.neighbours = list.Items
	sh.cause = sh.describeCause(ctx)
	sh.old = &wheelwright.Application{ObjectMeta: metav1.ObjectMeta{Namespace: sh.Namespace, Name: sh.Name}}
	if at := slices.IndexFunc(list.Items, func(other wheelwright.Application) bool { return other.Name == sh.Name }); at >= 0 {
		sh.old = &list.Items[at]
	}
	if !sh.Edit.Origin.IsLocal() {
		return nil
	}
	sh.upload, err = sh.packUpload()
	return err
}

// adviseOnApplications is for the error of listing them.
func (s *Session) adviseOnApplications(ctx context.Context, err error) error {
	switch {
	case apierrors.IsNotFound(err):
		return s.orNotAHub(ctx, terminal.Advise(fmt.Errorf("the hub at %s does not serve Applications", s.config.Host),
			"Check the HubCore's spec.features with `kubectl describe hubcore`, or upgrade the hub with `operator init`."))
	case apierrors.IsForbidden(err):
		return terminal.Advise(err, "If your rights are in another namespace, name it with --namespace.", askForRight)
	}
	return err
}

// send stores the upload before the Application names it, and afterwards removes what the Application does not name.
func (sh *shipment) send(ctx context.Context) (*wheelwright.Application, error) {
	defer sh.tidyUploads(ctx)
	if err := sh.storeUpload(ctx); err != nil {
		return nil, err
	}
	shipped, _, err := sh.write(ctx)
	return shipped, err
}

// write edits the Application as it is on the hub by then. It also asks for a check of the source, so that nothing which
// the hub has found earlier can pass for this shipment.
func (sh *shipment) write(ctx context.Context, dryRun ...string) (written *wheelwright.Application, losses []string, err error) {
	client := sh.wheelwright.WheelwrightV1alpha1().Applications(sh.Namespace)
	err = retry.RetryOnConflict(conflictBackoff, func() error {
		application, err := sh.readAgain(ctx)
		if err != nil {
			return err
		}
		losses, err = sh.Edit.Apply(&application.Spec, sh.upload.source())
		if err != nil {
			return err
		}
		metav1.SetMetaDataAnnotation(&application.ObjectMeta, wheelwright.SyncAnnotation, newSyncRequest())
		metav1.SetMetaDataAnnotation(&application.ObjectMeta, wheelwright.ChangeCauseAnnotation, sh.cause)
		if application.UID == "" {
			written, err = client.Create(ctx, application, metav1.CreateOptions{DryRun: dryRun, FieldManager: applyOptions.FieldManager})
		} else {
			written, err = client.Update(ctx, application, metav1.UpdateOptions{DryRun: dryRun, FieldManager: applyOptions.FieldManager})
		}
		return err
	})
	if apierrors.IsNotFound(err) && sh.old.UID == "" {
		create := shell.Command("kubectl", "create", "namespace", sh.Namespace)
		err = terminal.Advise(err, "Check --namespace, or create the namespace with: "+create)
	}
	return written, losses, err
}

func (sh *shipment) readAgain(ctx context.Context) (*wheelwright.Application, error) {
	if sh.old.UID == "" {
		return sh.old.DeepCopy(), nil
	}
	live, err := sh.wheelwright.WheelwrightV1alpha1().Applications(sh.Namespace).Get(ctx, sh.Name, metav1.GetOptions{})
	if err == nil && live.DeletionTimestamp != nil {
		err = terminal.Advise(fmt.Errorf("%s is being deleted, and nothing was changed", sh.ref()),
			"Ship it again once it is gone.", askWhy(sh.ref()))
	}
	if err == nil && sh.ShowsDiff && live.Generation != sh.old.Generation {
		err = fmt.Errorf("somebody has changed %s since the diff, and nothing was shipped: run the command again", sh.ref())
	}
	return live, err
}

func (sh *shipment) announce(shipped *wheelwright.Application) {
	source := appinput.Describe(shipped.Spec.Source)
	switch {
	case sh.old.UID == "":
		sh.Donef("Created %s from %s, for %s", sh.ref(), source, describeChoice(shipped))
	case sh.old.Generation != shipped.Generation:
		sh.Donef("Updated %s from %s, for %s", sh.ref(), source, describeChoice(shipped))
	case shipped.Spec.Source.Upload != nil:
		sh.Donef("%s is unchanged", sh.ref())
	default:
		sh.Donef("%s is unchanged, and the hub checks %s now", sh.ref(), source)
	}
}

func describeChoice(application *wheelwright.Application) string {
	if placement := application.Spec.Placement; placement != nil {
		return "the clusters of Placement " + placement.Name
	}
	if selector := application.Spec.ClusterSelector; len(selector.MatchLabels)+len(selector.MatchExpressions) > 0 {
		return "the clusters with " + metav1.FormatLabelSelector(selector)
	}
	return "every cluster that namespace " + application.Namespace + " can reach"
}

// asWritten leaves out what the hub and the tools have added to an Application, so that the rest can be kept in a file.
func asWritten(stored *wheelwright.Application) *wheelwright.Application {
	delete(stored.Annotations, wheelwright.SyncAnnotation)
	delete(stored.Annotations, wheelwright.ChangeCauseAnnotation)
	delete(stored.Annotations, corev1.LastAppliedConfigAnnotation)
	return &wheelwright.Application{
		TypeMeta:   metav1.TypeMeta{APIVersion: wheelwright.SchemeGroupVersion.String(), Kind: applicationKind},
		ObjectMeta: metav1.ObjectMeta{Namespace: stored.Namespace, Name: stored.Name, Labels: stored.Labels, Annotations: stored.Annotations},
		Spec:       stored.Spec,
	}
}
