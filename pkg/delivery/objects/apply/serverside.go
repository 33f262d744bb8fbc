package apply

import (
	"cmp"
	"context"
	"crypto/md5"
	"fmt"
	"net/http"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// serverSideStrategy uses server-side apply, less the fields that are to be ignored.
type serverSideStrategy struct {
	client *Client
}

func (s serverSideStrategy) create(ctx context.Context, desired *Desired) (Result, error) {
	object, err := fieldsToCreate(ctx, desired)
	if err != nil {
		return Result{}, err
	}
	applied, isNew, err := s.client.serverSideApply(ctx, desired, object)
	if err != nil {
		return Result{}, err
	}
	origin := wheelwright.OriginCreated
	if !isNew {
		origin = cmp.Or(originOf(Summarize(applied), desired.Recorded), wheelwright.OriginAdopted)
	}
	claimed, err := s.client.writeClaim(ctx, desired, liveObject{object: applied, origin: origin})
	if err != nil {
		return Result{}, err
	}
	return Result{Live: claimed, Created: isNew, Changed: true}, nil
}

// createAtOnce creates an object with its origin in one request, where create takes two. The API server passes over the
// resourceVersion of an apply that creates. If the object exists, it refuses this one, which no object has.
func (s serverSideStrategy) createAtOnce(ctx context.Context, desired *Desired) (Result, error) {
	const emptyStoresVersion = "1"
	object, err := fieldsToCreate(ctx, desired)
	if err != nil {
		return Result{}, err
	}
	object.SetResourceVersion(emptyStoresVersion)
	setLabel(object, wheelwright.OriginLabel, string(wheelwright.OriginCreated))
	applied, isNew, err := s.client.serverSideApply(ctx, desired, object)
	if err != nil {
		return Result{}, err
	}
	origin := wheelwright.OriginCreated
	if !isNew {
		// An aggregated API may not check the version.
		origin = wheelwright.OriginAdopted
	}
	claimed, err := s.client.writeClaim(ctx, desired, liveObject{object: applied, origin: origin})
	return Result{Live: claimed, Created: isNew, Changed: true}, err
}

// fieldsToCreate returns the whole manifest, since fields are ignored only on an object that exists.
func fieldsToCreate(ctx context.Context, desired *Desired) (*unstructured.Unstructured, error) {
	object := desired.Manifest.DeepCopy()
	if rules := serverSideConfig(desired).IgnoreFields; len(rules) > 0 {
		updatable, err := withoutIgnored(ctx, object, rules, workv1.IgnoreFieldsConditionOnSpokePresent)
		if err != nil {
			return nil, err
		}
		// A fault in these rules should show now, not at the first drift.
		if _, err := withoutIgnored(ctx, updatable, rules, workv1.IgnoreFieldsConditionOnSpokeChange); err != nil {
			return nil, err
		}
		setSpecHash(object, specHash(updatable))
	}
	yieldToAdditions(desired.ID, object, &unstructured.Unstructured{}, nil)
	return object, nil
}

// fieldsToApply returns the manifest, less what is ignored on an object that exists.
func fieldsToApply(ctx context.Context, desired *Desired, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	config := serverSideConfig(desired)
	whole := desired.Manifest.DeepCopy()
	foldStringData(whole)
	if len(config.IgnoreFields) == 0 {
		return whole, nil
	}
	object, err := withoutIgnored(ctx, desired.Manifest, config.IgnoreFields, workv1.IgnoreFieldsConditionOnSpokePresent)
	if err != nil {
		return nil, err
	}
	hash := specHash(object)
	isSameManifest := hash == live.GetAnnotations()[workv1.ManifestConfigSpecHashAnnotationKey]
	if isSameManifest {
		object, err = withoutIgnored(ctx, object, config.IgnoreFields, workv1.IgnoreFieldsConditionOnSpokeChange)
		if err != nil {
			return nil, err
		}
	}
	foldStringData(object)
	retainOwned(object.Object, whole.Object, live.Object, appliedFields(live, config.FieldManager))
	setSpecHash(object, hash)
	return object, nil
}

// serverSideApply sends one apply, and reports whether that has created the object.
//
// It leaves a work's ownership to a second request. Works that share an object usually share the field manager
// too, so an owner inside the applied fields would be removed by the other work's apply.
// Any other owner has a field manager of its own, which thereby removes the mark of an earlier inventory of its name.
func (c *Client) serverSideApply(
	ctx context.Context, desired *Desired, object *unstructured.Unstructured,
) (_ *unstructured.Unstructured, isNew bool, _ error) {
	if err := checkSecret(object); err != nil {
		return nil, false, err
	}
	foldStringData(object)
	setLabel(object, DeliveredLabel, deliveredValue)
	if !desired.Owner.isWork() && desired.Owned {
		setOwner(object, desired.Owner, holderKind)
	}

	config := serverSideConfig(desired)
	request := c.patchRequest(desired.Ref, types.ApplyPatchType, config.FieldManager).Param("force", strconv.FormatBool(config.Force))
	live := &unstructured.Unstructured{}
	code, err := exchange(ctx, withStrictValidation(request), object.Object, &live.Object)
	if err != nil {
		return nil, false, err
	}
	return live, code == http.StatusCreated, nil
}

// checkSecret refuses a value of the wrong type, which the API server's answer to an apply would quote.
func checkSecret(object *unstructured.Unstructured) error {
	if object.GetAPIVersion() != "v1" || object.GetKind() != "Secret" {
		return nil
	}
	for _, field := range []string{"data", "stringData"} {
		// This error would quote the value too, so it is not passed on.
		if _, _, err := unstructured.NestedNullCoercingStringMap(object.Object, field); err != nil {
			return fmt.Errorf("%s must give each key a string: put the values in quotes", field)
		}
	}
	return nil
}

func serverSideConfig(desired *Desired) workv1.ServerSideApplyConfig {
	var config workv1.ServerSideApplyConfig
	if desired.Strategy.ServerSideApply != nil {
		config = *desired.Strategy.ServerSideApply
	}
	config.FieldManager = cmp.Or(config.FieldManager, workv1.DefaultFieldManager)
	return config
}

// specHash tells whether a manifest has changed since it was last applied. It must equal Open Cluster
// Management's value, or taking over from its agent would reset every OnSpokeChange field.
func specHash(object *unstructured.Unstructured) string {
	return fmt.Sprintf("%x", md5.Sum(fmt.Appendf(nil, "&{%v}", object.Object)))
}

func setSpecHash(object *unstructured.Unstructured, hash string) {
	setAnnotation(object, workv1.ManifestConfigSpecHashAnnotationKey, hash)
}
