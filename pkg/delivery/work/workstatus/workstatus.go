// Package workstatus names the conditions and reasons of a ManifestWork that its API package leaves unnamed, and
// reads a work's feedback. The hub and the agent share it. What a status means for a rollout is up to package health.
package workstatus

import (
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Conditions beside Open Cluster Management's Applied, Available, Complete and Deleting.
const (
	FeedbackSynced = "StatusFeedbackSynced"
	// RulesValid is present, and False, while some condition rules cannot be used.
	RulesValid = "ConditionRulesValid"
	// Contested is present while something else keeps rewriting a delivered object.
	Contested = "Contested"
	// Pruning is present while an object that has left the spec still exists.
	Pruning = "Pruning"
	// Retained is present while objects that the present spec has dropped were kept, and not deleted.
	Retained = "Retained"
	// IneffectiveRules is present while a rule in manifestConfigs or deleteOption does nothing.
	IneffectiveRules = "IneffectiveRules"
	// Adopted is a manifest's alone, and is present if its object is not known to have been created by a work.
	Adopted = "Adopted"
	// Rewound is present while the agent keeps something from a work that is older than one that it has had.
	Rewound = "Rewound"
	// NotStored is present while the cluster cannot keep a copy of the work.
	NotStored = "NotStored"
	// DeletionStalled is the hub's: it is present on a deleted work whose cluster cannot act.
	DeletionStalled = "DeletionStalled"
)

// LatestOrderAnnotation, on an AppliedManifestWork, has what the agent tells an older work by.
const LatestOrderAnnotation = "nucleus.open-cluster-management.io/latest-order"

// Reasons of a work's conditions.
const (
	ReasonWorkApplied        = "AppliedManifestWorkComplete"
	ReasonWorkFailed         = "AppliedManifestWorkFailed"
	ReasonAllAvailable       = "ResourcesAvailable"
	ReasonSomeUnavailable    = "ResourcesNotAvailable"
	ReasonSomeUnknown        = "ResourcesStatusUnknown"
	ReasonRulesAggregated    = "ConditionRulesAggregated"
	ReasonDeleting           = "WorkDeleting"
	ReasonObjectsRemain      = "ObjectsRemain"
	ReasonNotAllApplied      = "ManifestsNotApplied"
	ReasonRetained           = "ObjectsRetained"
	ReasonNoEffect           = "RuleHasNoEffect"
	ReasonRewritten          = "RewrittenByAnotherManager"
	ReasonHubRestored        = "HubRestored"
	ReasonCopyFailed         = "CopyFailed"
	ReasonClusterUnavailable = "ClusterUnavailable"
)

// Reasons of a manifest's conditions.
const (
	ReasonAlreadyExisted = "AlreadyExisted"
	ReasonAvailable      = "ResourceAvailable"
	ReasonUnavailable    = "ResourceNotAvailable"
	ReasonFetchFailed    = "FetchingResourceFailed"
	ReasonIncomplete     = "IncompleteResourceMeta"
	ReasonFeedbackSynced = "StatusFeedbackSynced"
	ReasonNoFeedback     = "NoStatusFeedbackSynced"
	ReasonFeedbackFailed = "StatusFeedbackSyncFailed"
)

// Reasons of a manifest's Progressing and Degraded, where no rule sets those.
const (
	ReasonHealthy = "ObjectHealthy"
	ReasonWaiting = "ObjectNotReady"
	ReasonFailed  = "ObjectFailed"
)

// Reserved are the agent's own conditions, which no condition rule can set.
var Reserved = []string{
	workv1.WorkApplied, workv1.WorkDeleting, FeedbackSynced, RulesValid, Contested, Pruning, Rewound, DeletionStalled,
	Adopted, Retained, IneffectiveRules, NotStored, wheelwright.ConditionUnproven,
}
