package v1alpha1

// Plan has the same fields as the JSON in a plan Secret, except that a file's content is plain text here.
type Plan struct {
	// Files are written first, in order.
	// +optional
	Files []File `json:"files,omitempty"`

	Steps `json:",inline"`
}

// Steps are the parts of a plan that follow its files.
type Steps struct {
	// Instructions run once after the files are written, in order and with no shell, until one fails.
	// +optional
	Instructions []Instruction `json:"instructions,omitempty"`

	// PeriodicInstructions run repeatedly, one at a time. They never fail the plan.
	// +optional
	PeriodicInstructions []PeriodicInstruction `json:"periodicInstructions,omitempty"`

	// Probes holds HTTP checks, keyed by name. They never fail the plan.
	// +optional
	Probes map[string]Probe `json:"probes,omitempty"`
}

// File is a file or a folder, with its content.
//
// +kubebuilder:validation:XValidation:rule="!has(self.content) || !has(self.contentFrom)",message="give content or contentFrom, not both"
type File struct {
	FileAttributes `json:",inline"`

	// Content is the file's text.
	// +optional
	Content string `json:"content,omitempty"`

	// ContentFrom takes the file's bytes from a Secret, in place of content. A change to that Secret is a new plan.
	// +optional
	ContentFrom *ContentSource `json:"contentFrom,omitempty"`
}

// ContentSource says where a file's bytes are.
type ContentSource struct {
	// SecretKeyRef names a value of a Secret in the MachinePlan's namespace. The Secret needs the label wheelwright.io/plan-source=true.
	SecretKeyRef SecretKey `json:"secretKeyRef"`
}

// SecretKey names one value of a Secret.
type SecretKey struct {
	// Name is the name of the Secret.
	Name string `json:"name"`

	// Key is the key of the value in the Secret.
	Key string `json:"key"`
}

// ActionDelete removes a file, or a directory with all that it holds.
const ActionDelete = "delete"

// FileAttributes describe everything about a file except its content.
type FileAttributes struct {
	// Path is the absolute path. Missing folders above it are created.
	Path string `json:"path"`

	// Directory makes the path a folder instead of a file.
	// +optional
	Directory bool `json:"directory,omitempty"`

	// UID is the owner's user ID. The default is root, or the agent's own user if the agent is not root.
	// +optional
	UID int `json:"uid,omitempty"`

	// GID is the owner's group ID. The default is root's group, or the agent's own group if the agent is not root.
	// +optional
	GID int `json:"gid,omitempty"`

	// Permissions is the mode, as an octal number in quotes. The default is "0600" for a file and "0755" for a directory.
	// +optional
	Permissions string `json:"permissions,omitempty"`

	// Action can be set to delete, to remove the path. With directory, that also removes everything in the folder.
	// +optional
	Action string `json:"action,omitempty"`
}

// Command describes a program that runs with no shell.
type Command struct {
	// Name is the name under which the output is kept. A periodic instruction needs a unique name, and an instruction with
	// saveOutput needs a name.
	// +optional
	Name string `json:"name,omitempty"`

	// Image names an image that is unpacked into the working folder. It is not run as a container.
	// +optional
	Image string `json:"image,omitempty"`

	// Command is the program to run. The default is the image's run.sh.
	// +optional
	Command string `json:"command,omitempty"`

	// Args lists the program's arguments.
	// +optional
	Args []string `json:"args,omitempty"`

	// Env lists environment variables, each as NAME=VALUE.
	// +optional
	Env []string `json:"env,omitempty"`

	// TimeoutSeconds is how long the program may run. The default is the agent's --command-timeout.
	// +optional
	TimeoutSeconds int32 `json:"timeoutSeconds,omitempty"`
}

// Instruction is a command that runs once for each plan.
type Instruction struct {
	Command `json:",inline"`

	// SaveOutput keeps the end of the output under the instruction's name. The output of a failed instruction is always
	// kept, but only with this setting does it also appear in the inventory's status.
	// +optional
	SaveOutput bool `json:"saveOutput,omitempty"`
}

// PeriodicInstruction is a command that runs repeatedly. It needs a name.
type PeriodicInstruction struct {
	Command `json:",inline"`

	// PeriodSeconds is the time between two runs. The default is 600.
	// +optional
	PeriodSeconds int32 `json:"periodSeconds,omitempty"`

	// SaveStderrOutput keeps the standard error too, in addition to the standard output.
	// +optional
	SaveStderrOutput bool `json:"saveStderrOutput,omitempty"`
}

// Probe is an HTTP request that the machine makes.
type Probe struct {
	// Name is accepted for Rancher's format. A probe is known by its key in probes.
	// +optional
	Name string `json:"name,omitempty"`

	// InitialDelaySeconds is the time to wait before the first request.
	// +optional
	InitialDelaySeconds int32 `json:"initialDelaySeconds,omitempty"`

	// TimeoutSeconds is how long a request may take. The default is 60.
	// +optional
	TimeoutSeconds int32 `json:"timeoutSeconds,omitempty"`

	// SuccessThreshold is how many requests in a row must pass for the probe to be healthy. The default is 1.
	// +optional
	SuccessThreshold int32 `json:"successThreshold,omitempty"`

	// FailureThreshold is how many requests in a row must fail for the probe to be unhealthy. The default is 3.
	// +optional
	FailureThreshold int32 `json:"failureThreshold,omitempty"`

	// HTTPGet is the request. It passes if the answer has a status from 200 to 399.
	HTTPGet HTTPGet `json:"httpGet"`
}

// HTTPGet is a request that passes if the answer has a status from 200 to 399.
type HTTPGet struct {
	// URL is the http or https address to request.
	URL string `json:"url"`

	// Insecure accepts any certificate from the server.
	// +optional
	Insecure bool `json:"insecure,omitempty"`

	// ClientCert is the path of a client certificate on the machine.
	// +optional
	ClientCert string `json:"clientCert,omitempty"`

	// ClientKey is the path of that certificate's key on the machine.
	// +optional
	ClientKey string `json:"clientKey,omitempty"`

	// CACert is the path, on the machine, of the CA that verifies the server.
	// +optional
	CACert string `json:"caCert,omitempty"`
}
