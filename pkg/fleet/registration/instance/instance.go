// Package instance tells apart two running agents that have one credential, as after a disk is cloned. Each names itself
// on the ManagedCluster, which both watch, and the one that was there first stays. The package makes no request.
package instance

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// These annotations of a ManagedCluster are among those that an agent may write.
const (
	// ClaimAnnotation has a Claim, in JSON.
	ClaimAnnotation = "agent.open-cluster-management.io/wheelwright-instance"
	// StandbyAnnotation is written by an instance that stands by, with another value each time.
	StandbyAnnotation = "agent.open-cluster-management.io/wheelwright-standby"
)

// WithoutMarks returns a cluster's annotations without this package's, which change whenever an agent starts.
func WithoutMarks(annotations map[string]string) map[string]string {
	annotations = maps.Clone(annotations)
	delete(annotations, ClaimAnnotation)
	delete(annotations, StandbyAnnotation)
	return annotations
}

// ID is one run of an agent, as AGENT:RANDOM. It is never stored on the cluster, where a clone would copy it.
type ID string

// NewID returns another ID with each call.
func NewID(agent string) ID {
	const length = 12
	return ID(agent + ":" + rand.Text()[:length])
}

// Agent returns the agent's name.
func (id ID) Agent() string {
	agent, _, _ := strings.Cut(string(id), ":")
	return agent
}

// Claim names the instance that speaks for a cluster.
type Claim struct {
	Holder ID `json:"holder"`
	// Replaced are the instances that held the claim before, the oldest first. The holder takes them for dead.
	Replaced []ID `json:"replaced,omitempty"`
	// Dismissed are instances that must stand by.
	Dismissed []ID `json:"dismissed,omitempty"`
}

// remembered bounds both lists. An instance that has dropped out of one before it has looked claims again.
const remembered = 4

func lastOf(ids ...[]ID) []ID {
	all := slices.DeleteFunc(slices.Concat(ids...), func(id ID) bool { return id == "" })
	return all[max(0, len(all)-remembered):]
}

// TakenOverBy returns the claim of a standby that has found the holder silent.
func (c Claim) TakenOverBy(own ID) Claim {
	return Claim{Holder: own, Dismissed: lastOf(c.Replaced, []ID{c.Holder})}
}

// ClaimOn returns a cluster's claim. It is zero if there is none that can be read.
func ClaimOn(cluster metav1.Object) Claim {
	var claim Claim
	if err := json.Unmarshal([]byte(cluster.GetAnnotations()[ClaimAnnotation]), &claim); err != nil {
		return Claim{}
	}
	return claim
}

func (c Claim) String() string {
	// Strings always encode.
	text, _ := json.Marshal(c)
	return string(text)
}

// Role is what an instance does.
type Role int

// The roles.
const (
	// Claimant must write the claim that Decide returns.
	Claimant Role = iota
	// Holder speaks for the cluster.
	Holder
	// Standby says nothing but that it is there.
	Standby
)

// Decide returns an instance's role, given the claim that the hub has.
//
// A starting instance cannot tell a predecessor that has died from an original that lives. So it always claims, and names
// whom it replaces. If one of those lives, it claims again and dismisses all that came after it.
func Decide(own ID, was Role, present Claim) (Role, Claim) {
	holder := []ID{present.Holder}
	switch at := slices.Index(present.Replaced, own); {
	case present.Holder == own:
		return Holder, present
	case was == Standby || slices.Contains(present.Dismissed, own):
		return Standby, present
	case at >= 0:
		earlier, later := present.Replaced[:at], present.Replaced[at+1:]
		return Claimant, Claim{Holder: own, Replaced: earlier, Dismissed: lastOf(present.Dismissed, later, holder)}
	default:
		return Claimant, Claim{Holder: own, Replaced: lastOf(present.Replaced, holder), Dismissed: present.Dismissed}
	}
}
