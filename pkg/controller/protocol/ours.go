package protocol

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Everything that Wheelwright installs carries this label, and uninstalling removes nothing without it.
const (
	oursLabel = "app.kubernetes.io/part-of"
	oursValue = "wheelwright"

	// OursSelector selects the objects for which IsOurs holds.
	OursSelector = oursLabel + "=" + oursValue

	// GrantLabel marks a RoleBinding that the hub operator keeps in a user's namespace, and names the feature that it is for.
	GrantLabel = "wheelwright.io/grant"
)

// OursLabels returns the labels that make an object Wheelwright's.
func OursLabels() map[string]string {
	return map[string]string{oursLabel: oursValue}
}

// IsOurs reports whether Wheelwright installed an object.
func IsOurs(object metav1.Object) bool {
	return object.GetLabels()[oursLabel] == oursValue
}
