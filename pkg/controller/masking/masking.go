// Package masking hides the values of Secrets in objects that people are shown. It does not know where an object is from.
package masking

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"regexp"

	corev1 "k8s.io/api/core/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Secrets replaces the values of each Secret in a decoded JSON tree, at any depth, with what mask returns for the key and the value.
func Secrets(tree any, mask func(key, value string) string) {
	switch tree := tree.(type) {
	case []any:
		for _, item := range tree {
			Secrets(item, mask)
		}
	case map[string]any:
		if tree["kind"] == "Secret" && tree["apiVersion"] == "v1" {
			maskSecret(tree, mask)
			return
		}
		for _, member := range tree {
			Secrets(member, mask)
		}
	}
}

func maskSecret(secret map[string]any, mask func(key, value string) string) {
	for _, field := range []string{"data", "stringData"} {
		values, isMap := secret[field].(map[string]any)
		if !isMap && secret[field] != nil {
			secret[field] = mask(field, fmt.Sprint(secret[field]))
		}
		for key, value := range values {
			values[key] = mask(key, fmt.Sprint(value))
		}
	}
	// A Secret that was saved from a cluster has its values there too.
	metadata, _ := secret["metadata"].(map[string]any)
	annotations, _ := metadata["annotations"].(map[string]any)
	delete(annotations, corev1.LastAppliedConfigAnnotation)
}

// Fingerprint stands for a value. It changes when the value does, and says nothing more to whoever lacks the key.
func Fingerprint(key, value []byte) string {
	mac := hmac.New(sha256.New, key)
	mac.Write(value)
	return fmt.Sprintf("(hidden, %.4x)", mac.Sum(nil))
}

// secretKind matches the kind of a Secret in YAML and in JSON.
var secretKind = regexp.MustCompile(`kind\W*Secret\b`)

// mayPatchSecret reports whether a patch's text can have the values of a Secret.
func mayPatchSecret(patch wheelwright.Patch) bool {
	if patch.Target == nil {
		return secretKind.MatchString(patch.Patch)
	}
	// A target's kind is a regular expression, and an empty one matches every kind.
	isMatch, err := regexp.MatchString("^(?:"+cmp.Or(patch.Target.Kind, ".*")+")$", "Secret")
	return isMatch || err != nil
}

// Patches replaces the text of each patch that may be for a Secret, in place.
func Patches(settings *wheelwright.ApplicationSettings, mask func(text string) string) {
	lists := [][]wheelwright.Patch{settings.Kustomize.Patches}
	for _, override := range settings.Overrides {
		lists = append(lists, override.Kustomize.Patches)
	}
	for _, patches := range lists {
		for at, patch := range patches {
			if mayPatchSecret(patch) {
				patches[at].Patch = mask(patch.Patch)
			}
		}
	}
}

// userOfURL matches the user of a URL but a plain one of SSH, since people put tokens there.
var userOfURL = regexp.MustCompile(`^(https?://|oci://)[^/]*@|^(ssh://)[^/@]*:[^/]*@`)

// Source returns a source whose URL has no credentials.
func Source(source wheelwright.ApplicationSource) wheelwright.ApplicationSource {
	source = *source.DeepCopy()
	var address *string
	switch {
	case source.Git != nil:
		address = &source.Git.URL
	case source.Helm != nil:
		address = &source.Helm.Repository
	case source.OCI != nil:
		address = &source.OCI.URL
	case source.Component != nil:
		address = &source.Component.Repository
	default:
		return source
	}
	*address = userOfURL.ReplaceAllString(*address, "$1$2")
	return source
}
