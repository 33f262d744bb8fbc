package supply

import "strings"

// Profile is how a registry product departs from the plainest reading of the OCI distribution specification.
// docs/operations/registries.md says where each fact comes from.
type Profile struct {
	Name string
	// Service is the name under which it hands out tokens. Without one it takes a password with each request.
	Service string
	// TokensOnOtherPort puts the token service beside the registry.
	TokensOnOtherPort bool
	// RedirectsBlobs sends a reader to object storage, which refuses the registry's credentials.
	RedirectsBlobs bool
	// PageSize is the most tags in one answer, and AbsoluteLinks says how the next page is named.
	PageSize      int
	AbsoluteLinks bool
	HasReferrers  bool

	// Homes returns the projects of which one must exist for a repository to be allowed. Nil allows any.
	Homes func(path []string) []string
	// HidesAbsence denies a repository that does not exist to whoever has asked only to pull.
	HidesAbsence bool
	// NeedsRepository refuses a push to a repository that nobody has created.
	NeedsRepository bool
	// ForbidsAbsence answers 403 for a manifest that does not exist.
	ForbidsAbsence bool
	// PullQuota is how many manifests can be pulled, if there is a limit. A HEAD is free.
	PullQuota int
}

// The profiles.
var (
	Quay = Profile{
		Name: "Quay", Service: "quay.example.org", RedirectsBlobs: true, PageSize: 100, AbsoluteLinks: true, HasReferrers: true,
		HidesAbsence: true,
	}
	Harbor = Profile{
		Name: "Harbor", Service: "harbor-registry", RedirectsBlobs: true, PageSize: 1000, HasReferrers: true,
		Homes: func(path []string) []string { return path[:min(1, len(path)-1)] },
	}
	GitLab = Profile{
		Name: "GitLab", Service: "container_registry", TokensOnOtherPort: true, RedirectsBlobs: true, PageSize: 100,
		Homes: func(path []string) (projects []string) {
			for length := len(path); length >= max(2, len(path)-2); length-- {
				projects = append(projects, strings.Join(path[:length], "/"))
			}
			return projects
		},
	}
	Artifactory = Profile{
		Name: "Artifactory", Service: "artifactory.example.org", PageSize: 1000, HasReferrers: true,
		ForbidsAbsence: true,
	}
	ECR = Profile{
		Name: "ECR", RedirectsBlobs: true, PageSize: 1000, AbsoluteLinks: true, HasReferrers: true,
		NeedsRepository: true,
	}
	DockerHub = Profile{
		Name: "DockerHub", Service: "registry.docker.io", TokensOnOtherPort: true, RedirectsBlobs: true, PageSize: 1000, HasReferrers: true,
		HidesAbsence: true, PullQuota: 200,
		Homes: func(path []string) []string {
			if len(path) != 2 {
				return nil
			}
			return path[:1]
		},
	}
)
