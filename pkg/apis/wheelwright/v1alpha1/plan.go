package v1alpha1

// Plan has the fields of a plan Secret's JSON, but for the files' content, which is text here.
type Plan struct {
	// Files are written first, in order.
	// +optional
	Files []File `json:"files,omitempty"`

	Steps `json:",inline"`
}

// Steps are what follows a plan's files.
type Steps struct {
	// Instructions run once, in order, until one fails.
	// +optional
	Instructions []Instruction `json:"instructions,omitempty"`

	// PeriodicInstructions run again and again, and never fail the plan.
	// +optional
	PeriodicInstructions []PeriodicInstruction `json:"periodicInstructions,omitempty"`

	// Probes are by name.
	// +optional
	Probes map[string]Probe `json:"probes,omitempty"`
}

// File is a file or folder, with its content.
//
// +kubebuilder:validation:XValidation:rule="!has(self.content) || !has(self.contentFrom)",message="give content or contentFrom, not both"
type File struct {
	FileAttributes `json:",inline"`

	// Content is the file's text.
	// +optional
	Content string `json:"content,omitempty"`

	// +optional
	ContentFrom *ContentSource `json:"contentFrom,omitempty"`
}

// ContentSource says where a file's bytes are.
type ContentSource struct {
	// SecretKeyRef is in the MachinePlan's namespace. The Secret needs the label wheelwright.io/plan-source=true.
	SecretKeyRef SecretKey `json:"secretKeyRef"`
}

// SecretKey is one value of a Secret.
type SecretKey struct {
	Name string `json:"name"`
	Key  string `json:"key"`
}

// ActionDelete removes a file, or a directory with all that it holds.
const ActionDelete = "delete"

// FileAttributes are all of a file but its content.
type FileAttributes struct {
	// Path is absolute. Missing folders above it are made.
	Path string `json:"path"`

	// +optional
	Directory bool `json:"directory,omitempty"`

	// UID is root's by default, or the agent's own where that is not root.
	// +optional
	UID int `json:"uid,omitempty"`
	// +optional
	GID int `json:"gid,omitempty"`

	// Permissions are octal, in quotes: "0600" by default, and "0755" for a directory.
	// +optional
	Permissions string `json:"permissions,omitempty"`

	// Action can be delete.
	// +optional
	Action string `json:"action,omitempty"`
}

// Command is a program to run, with no shell.
type Command struct {
	// +optional
	Name string `json:"name,omitempty"`

	// Image is unpacked into the working folder. It is not run as a container.
	// +optional
	Image string `json:"image,omitempty"`

	// Command is the image's run.sh by default.
	// +optional
	Command string `json:"command,omitempty"`
	// +optional
	Args []string `json:"args,omitempty"`

	// Env has entries of the form NAME=VALUE.
	// +optional
	Env []string `json:"env,omitempty"`

	// TimeoutSeconds replaces the agent's --command-timeout.
	// +optional
	TimeoutSeconds int32 `json:"timeoutSeconds,omitempty"`
}

// Instruction runs once.
type Instruction struct {
	Command `json:",inline"`

	// SaveOutput keeps the end of its output, by its name. That of a failure is always kept.
	// +optional
	SaveOutput bool `json:"saveOutput,omitempty"`
}

// PeriodicInstruction needs a name.
type PeriodicInstruction struct {
	Command `json:",inline"`

	// PeriodSeconds is 600 by default.
	// +optional
	PeriodSeconds int32 `json:"periodSeconds,omitempty"`
	// +optional
	SaveStderrOutput bool `json:"saveStderrOutput,omitempty"`
}

// Probe is an HTTP request that the machine makes.
type Probe struct {
	// +optional
	Name string `json:"name,omitempty"`
	// +optional
	InitialDelaySeconds int32 `json:"initialDelaySeconds,omitempty"`
	// TimeoutSeconds is 60 by default.
	// +optional
	TimeoutSeconds int32 `json:"timeoutSeconds,omitempty"`
	// SuccessThreshold is 1 by default.
	// +optional
	SuccessThreshold int32 `json:"successThreshold,omitempty"`
	// FailureThreshold is 3 by default.
	// +optional
	FailureThreshold int32 `json:"failureThreshold,omitempty"`

	HTTPGet HTTPGet `json:"httpGet"`
}

// HTTPGet passes with a status from 200 to 399. The certificates and the key are paths on the machine.
type HTTPGet struct {
	URL string `json:"url"`
	// +optional
	Insecure bool `json:"insecure,omitempty"`
	// +optional
	ClientCert string `json:"clientCert,omitempty"`
	// +optional
	ClientKey string `json:"clientKey,omitempty"`
	// +optional
	CACert string `json:"caCert,omitempty"`
}
