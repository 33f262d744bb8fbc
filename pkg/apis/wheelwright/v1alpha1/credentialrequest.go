package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// These are the reasons of a CredentialRequest's condition Ready, beside ReasonIssued, ReasonRefused and ReasonRevoked.
const (
	// ReasonUnknownKey means that nobody has enrolled the key, and that it has not asked to join either.
	ReasonUnknownKey = "UnknownKey"
	// ReasonAwaitingAcceptance means that the cluster has asked to join, and waits for `operator accept`.
	ReasonAwaitingAcceptance = "AwaitingAcceptance"
	// ReasonReturnUnconfirmed means that the key's credential has expired, and that the hub has a person confirm each return.
	ReasonReturnUnconfirmed = "ReturnUnconfirmed"
	// ReasonOtherSite means that the key is used on another cluster or host than before, which a person must confirm.
	ReasonOtherSite = "OtherSite"
)

// ConditionConfirmed is on a CredentialRequest that a person has confirmed. Its reason is ReasonConfirmedByAdministrator.
const (
	ConditionConfirmed             = "Confirmed"
	ReasonConfirmedByAdministrator = "ConfirmedByAdministrator"
)

// CredentialRequest is an agent's request for a certificate or a token, signed with its enrolled key. The hub deletes it a
// minute after it has issued the credential, and otherwise after an hour.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="For",type=string,JSONPath=`.status.holder`
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:validation:XValidation:rule="self.metadata.name.matches('^[0-9a-f]{32}$')",message="a request's name has 32 hexadecimal digits"
type CredentialRequest struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec is the request. It cannot be changed.
	// +required
	Spec CredentialRequestSpec `json:"spec,omitzero"`

	// Status is the hub's answer.
	// +optional
	Status CredentialRequestStatus `json:"status,omitzero"`
}

// CredentialRequestList is a list of CredentialRequests.
//
// +kubebuilder:object:root=true
type CredentialRequestList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the CredentialRequests.
	Items []CredentialRequest `json:"items"`
}

// CredentialRequestSpec is an agent's request.
//
// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a request cannot be changed: make another"
type CredentialRequestSpec struct {
	// Request is a certificate request in PEM. It has the agent's user name and its key, which is on the curve P-256.
	// +kubebuilder:validation:MaxLength=8192
	Request string `json:"request"`

	// Site identifies the cluster or the host on which the agent runs.
	// +kubebuilder:validation:Pattern=`^[-0-9A-Za-z:]{0,128}$`
	// +optional
	Site string `json:"site,omitempty"`

	// Lifetime is how long the credential is to last, such as 48h0m0s. The hub may give less.
	// +kubebuilder:validation:Pattern=`^[0-9hms.]{0,32}$`
	// +optional
	Lifetime string `json:"lifetime,omitempty"`

	// TokenOnly asks for a token. An agent sets it when its certificate does not reach the hub, as behind a proxy that ends TLS.
	// +optional
	TokenOnly bool `json:"tokenOnly,omitempty"`

	// Signature is the key's signature of this request's namespace, its name and the fields above, in base64.
	// +kubebuilder:validation:MaxLength=256
	Signature string `json:"signature"`
}

// CredentialRequestStatus is the hub's answer to a request.
type CredentialRequestStatus struct {
	// Conditions has Ready, which says whether the credential is issued, or what the request waits for. `operator accept`
	// adds Confirmed.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Holder is whom the credential is for, as cluster/NAME or machine/NAMESPACE/NAME.
	// +optional
	Holder string `json:"holder,omitempty"`

	// Sealed is the credential, encrypted to the request's key.
	// +optional
	Sealed []byte `json:"sealed,omitempty"`
}
