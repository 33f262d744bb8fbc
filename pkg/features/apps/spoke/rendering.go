package spoke

import (
	"crypto/sha256"
	"fmt"
	"slices"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// These are the events of Helm's hooks that an Installation has. A rollback is an upgrade to earlier inputs.
const (
	preInstall  = "pre-install"
	postInstall = "post-install"
	preUpgrade  = "pre-upgrade"
	postUpgrade = "post-upgrade"
	test        = "test"
	preDelete   = "pre-delete"
	postDelete  = "post-delete"
)

// release names a Helm release.
type release struct{ namespace, name string }

func (r release) String() string { return r.namespace + "/" + r.name }

func releaseOf(rendering *wheelwright.Rendering) release {
	return release{namespace: rendering.Namespace, name: rendering.Release}
}

func releaseIn(spec *wheelwright.InstallationSpec) release {
	return release{namespace: spec.Namespace, name: spec.Helm.ReleaseName}
}

// isChartOf reports whether a rendering, which can be nil, is a revision of that release.
func isChartOf(rendering *wheelwright.Rendering, of release) bool {
	return rendering != nil && rendering.Chart && releaseOf(rendering) == of
}

func preEventOf(rendering *wheelwright.Rendering) string {
	if rendering.Upgrade {
		return preUpgrade
	}
	return preInstall
}

func postEventOf(rendering *wheelwright.Rendering) string {
	if rendering.Upgrade {
		return postUpgrade
	}
	return postInstall
}

func hasCompleted(rendering *wheelwright.Rendering, event string) bool {
	return slices.Contains(rendering.Completed, event)
}

func complete(rendering *wheelwright.Rendering, event string) {
	if !hasCompleted(rendering, event) {
		rendering.Completed = append(rendering.Completed, event)
	}
	if rendering.Hooks != nil && rendering.Hooks.Event == event {
		rendering.Hooks = nil
	}
}

// isInstalled reports whether a later revision is an upgrade. Until the post-install hooks have succeeded, it is one more
// attempt at the installation. The rendering can be nil.
func isInstalled(rendering *wheelwright.Rendering) bool {
	return rendering != nil && (rendering.Upgrade || hasCompleted(rendering, postInstall))
}

// hashOf keeps its parts apart.
func hashOf(parts ...[]byte) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:", len(part))
		hash.Write(part)
	}
	return fmt.Sprintf("%.20x", hash.Sum(nil))
}

// specHash is a rendering's field Spec. Where it is unchanged, so are the inputs. The opposite does not hold, since the hub's
// digests change with its key.
func specHash(spec *wheelwright.InstallationSpec) string {
	return hashOf([]byte(spec.Content), []byte(spec.Folder), []byte(spec.Settings), []byte(spec.StoredSettings),
		[]byte(spec.Namespace), []byte(spec.Helm.ReleaseName))
}

// inputsHash decides whether to render. It must stay the same in every release, or an upgrade of the agent could run hooks again.
func inputsHash(spec *wheelwright.InstallationSpec, files, settings []byte) string {
	return hashOf(files, []byte(spec.Folder), settings, []byte(spec.Namespace), []byte(spec.Helm.ReleaseName))
}

// renderingState is what a new rendering rests on, of an Installation's spec and status.
type renderingState struct {
	generation int64
	// current and next are the digests of the outputs.
	current, next string
	isInstalled   bool
	// isRendered means that one of the two is the spec's.
	isRendered bool
}

func (s *installationSync) renderingState() renderingState {
	state := renderingState{
		generation:  s.installation.Generation,
		isInstalled: isInstalled(s.status.Current),
		isRendered:  s.isOfSpec(s.status.Current) || s.isOfSpec(s.status.Next),
	}
	if s.status.Current != nil {
		state.current = s.status.Current.Output
	}
	if s.status.Next != nil {
		state.next = s.status.Next.Output
	}
	return state
}

// isOfSpec reports whether a rendering, which can be nil, is the present spec's and has its output.
func (s *installationSync) isOfSpec(rendering *wheelwright.Rendering) bool {
	return s.outputOf(rendering) != nil && rendering.Spec == specHash(s.spec)
}
