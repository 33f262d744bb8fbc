// Package eviction is how a work agent tells its hub of works that the hub does not have, and how a person answers.
// Both travel on the ManagedCluster: the report in its condition UnknownWorks, and the request in an annotation.
// The package has only these formats, and removes nothing itself.
package eviction

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// Annotation, on a ManagedCluster, holds a Request as JSON. The hub's admission policy keeps agents from writing it.
const Annotation = "wheelwright.io/evict"

// MessageLimit is the most that a condition's message can have. A report must not be clipped to less, or ReportOf could not read it.
const MessageLimit = 32768

// shownWorks keeps a report within the MessageLimit.
const shownWorks = 100

// Report names the works that a cluster runs and its hub does not have.
type Report struct {
	// ID changes whenever a work joins or leaves the report.
	ID string
	// Works are sorted. Of a parsed report, they may be only the first.
	Works []string
	Count int
}

// Message returns the text of the condition. It must keep its words, by which the commands of every release read a report.
func (r Report) Message(cluster string) string {
	names := strings.Join(r.Works[:min(len(r.Works), shownWorks)], ", ")
	if len(r.Works) > shownWorks {
		names += " and more"
	}
	return fmt.Sprintf("The cluster runs %s that this hub does not have: %s. Their objects stay until a work delivers them again, "+
		"or you run `operator evict %s` (report %s).", messages.Count(r.Count, "work"), names, cluster, r.ID)
}

var messagePattern = regexp.MustCompile(
	`^The cluster runs (\d+) works? that this hub does not have: (.*?)(?: and more)?\. Their .*\(report (\w+)\)\.$`,
)

// ReportOf returns an empty report for a cluster that has none.
func ReportOf(cluster *clusterv1.ManagedCluster) Report {
	parts := messagePattern.FindStringSubmatch(condition.Find(cluster.Status.Conditions, wheelwright.ConditionUnknownWorks).Message)
	if parts == nil {
		return Report{}
	}
	// A count too large for an int is no agent's.
	count, _ := strconv.Atoi(parts[1])
	return Report{ID: parts[3], Works: strings.Split(parts[2], ", "), Count: count}
}

// Request is a person's answer to one report. It says nothing about any other.
type Request struct {
	Report string `json:"report"`
	// Works is empty for all that the report has.
	Works []string `json:"works,omitempty"`
	// Keep leaves the objects in place, as their users'.
	Keep bool `json:"keep,omitempty"`
}

// Covers reports whether the request is for a work in that report.
func (r Request) Covers(report Report, work string) bool {
	return r.Report == report.ID && (len(r.Works) == 0 || slices.Contains(r.Works, work))
}

// String returns the value of Annotation.
func (r Request) String() string {
	// Strings and a flag always encode.
	text, _ := json.Marshal(r)
	return string(text)
}

// RequestOf returns a request that covers nothing, if the cluster has none that can be read.
func RequestOf(cluster metav1.Object) Request {
	var request Request
	if err := json.Unmarshal([]byte(cluster.GetAnnotations()[Annotation]), &request); err != nil {
		return Request{}
	}
	return request
}
