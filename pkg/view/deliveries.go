package view

import (
	"cmp"
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	appshub "github.com/wheelwright-fleet/wheelwright/pkg/features/apps/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
	kmodhub "github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/hub"
	moduleshub "github.com/wheelwright-fleet/wheelwright/pkg/features/modules/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/replicasets"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

// DeliveryRow is one subject on one cluster, or one machine with its plan.
type DeliveryRow struct {
	// Subject is KIND/NAME or KIND/NAMESPACE/NAME, as the commands take it. It is empty for a machine without a MachinePlan.
	Subject string `json:"subject,omitempty"`
	// One of Cluster and Machine is set. The machine is NAMESPACE/NAME.
	Cluster string `json:"cluster,omitempty"`
	Machine string `json:"machine,omitempty"`
	// Wanted and Running are revisions, or a module's versions. Running is empty until the target has applied one.
	Wanted  string `json:"wanted,omitempty"`
	Running string `json:"running,omitempty"`
	// WantedVersion and RunningVersion are those of an Application's source.
	WantedVersion  string `json:"wantedVersion,omitempty"`
	RunningVersion string `json:"runningVersion,omitempty"`

	State   string       `json:"state"`
	Since   *metav1.Time `json:"since,omitempty"`
	Message string       `json:"message,omitempty"`
	Contact

	Health Health `json:"-"`
	// Ref is the Subject, parsed.
	Ref Ref `json:"-"`
	// Work is nil if the cluster has been sent nothing.
	Work *workv1.ManifestWork `json:"-"`
}

// Contact says whether a target is heard from. The state of one that is offline is the last that it has reported.
type Contact struct {
	Offline bool `json:"offline,omitempty"`
	// LastContact is by the target's own clock, and is set only while that is offline.
	LastContact *metav1.Time `json:"lastContact,omitempty"`
}

// stateUnsent is that of a cluster which is meant to have a subject, and has been sent nothing.
const stateUnsent = "unsent"

// Deliveries returns the rows of one kind of subject, sorted by subject and cluster. The Ref's namespace and name may be empty.
func (s *Snapshot) Deliveries(chosen Ref) ([]DeliveryRow, error) {
	return s.deliveries(s.Works.All(), s.awaiting(chosen), func(subject Ref, _ string) bool { return chosen.includes(subject) })
}

// DeliveriesOn returns the rows of all subjects on one cluster, sorted by subject.
func (s *Snapshot) DeliveriesOn(name string) ([]DeliveryRow, error) {
	var awaited []DeliveryRow
	for _, kind := range SubjectKinds {
		awaited = append(awaited, s.awaiting(Ref{Kind: kind})...)
	}
	return s.deliveries(s.Works.In(name), awaited, func(_ Ref, cluster string) bool { return cluster == name })
}

// includes takes an empty namespace or name for any.
func (r Ref) includes(other Ref) bool {
	return r.Kind == other.Kind && cmp.Or(r.Name, other.Name) == other.Name && cmp.Or(r.Namespace, other.Namespace) == other.Namespace
}

func (s *Snapshot) deliveries(
	works []*workv1.ManifestWork, awaited []DeliveryRow, isChosen func(subject Ref, cluster string) bool,
) ([]DeliveryRow, error) {
	if err := cmp.Or(s.Clusters.Err(), s.Works.Err()); err != nil {
		return nil, orNotAHub(err)
	}
	// Programs get an empty list, and never null.
	rows := []DeliveryRow{}
	isSent := sets.New[[2]string]()
	for _, work := range works {
		if subject := s.SubjectOfWork(work); isChosen(subject, work.Namespace) && s.Clusters.Get("", work.Namespace) != nil {
			isSent.Insert([2]string{subject.String(), work.Namespace})
			rows = append(rows, s.deliveryRow(subject, work))
		}
	}
	for _, row := range awaited {
		cluster := s.Clusters.Get("", row.Cluster)
		if cluster != nil && isChosen(row.Ref, row.Cluster) && !isSent.Has([2]string{row.Ref.String(), row.Cluster}) {
			rows = append(rows, s.unsentRow(row, cluster))
		}
	}
	slices.SortFunc(rows, func(a, b DeliveryRow) int {
		return cmp.Or(cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Cluster, b.Cluster))
	})
	return rows, s.Err()
}

// unsentRow completes a row of awaiting.
func (s *Snapshot) unsentRow(row DeliveryRow, cluster *clusterv1.ManagedCluster) DeliveryRow {
	deferral := s.Deferral(row.Ref, row.Cluster)
	row.Subject = row.Ref.String()
	row.Message = cmp.Or(row.Message, deferral.Message)
	row.State = stateUnsent
	if deferral.Cause == steering.Held {
		row.State = string(health.WorkHeld)
		row.Health = Held
	}
	row.Health = onCluster(cluster, cmp.Or(row.Health, Behind))
	row.Contact = s.contactOf(cluster)
	return row
}

func (s *Snapshot) deliveryRow(subject Ref, work *workv1.ManifestWork) DeliveryRow {
	cluster := s.Clusters.Get("", work.Namespace)
	state, message := s.StateOfWork(work)
	row := DeliveryRow{
		Subject: subject.String(), Cluster: work.Namespace,
		Wanted: workstatus.SentRevision(work), Running: workstatus.RunningRevision(work),
		State: string(state), Since: timeOrNil(workstatus.Since(work)), Message: message,
		Contact: s.contactOf(cluster), Ref: subject, Work: work,
	}
	offered, isCurrent := s.offeredTo(subject, work)
	row.Wanted = cmp.Or(offered, row.Wanted)
	if isCurrent && workstatus.HasArrived(work) {
		row.Running = row.Wanted
	}
	progress := s.rolloutOf(subject, work)
	if progress.State == wheelwright.RolloutRolledBack {
		row.Wanted = progress.Fallback
		if subject.Kind == Module {
			row.Wanted = moduleshub.VersionOf(progress.Fallback)
		}
		if state == health.WorkBehind {
			// The cluster has what the rollback is to give it.
			row.State, row.Message = string(health.WorkReady), ""
		}
	}
	row.Health = onCluster(cluster, s.healthOf(work, state))
	if subject.Kind == Application {
		row.WantedVersion = s.versionOn(subject, work.Namespace, row.Wanted, progress.History)
		row.RunningVersion = s.versionOn(subject, work.Namespace, row.Running, progress.History)
	}
	return row
}

// healthOf is HealthOfWork, and also knows why a work is behind.
func (s *Snapshot) healthOf(work *workv1.ManifestWork, state health.WorkState) Health {
	if state != health.WorkBehind {
		return HealthOfWork(work, state)
	}
	subject := s.SubjectOfWork(work)
	switch {
	case s.rolloutOf(subject, work).State == wheelwright.RolloutRolledBack:
		return Healthy
	case subject.Kind == Application && s.faultsOf(s.Applications.Get(subject.Namespace, subject.Name))[work.Namespace] != "":
		return Failing
	}
	return Behind
}

// offeredTo returns the revision that a subject has for a work's cluster, and whether the work carries that.
func (s *Snapshot) offeredTo(subject Ref, work *workv1.ManifestWork) (revision string, isCurrent bool) {
	switch subject.Kind {
	case Application:
		if application := s.Applications.Get(subject.Namespace, subject.Name); application != nil {
			return application.Status.Revision, !isBehind(application, work)
		}
	case ReplicaSet:
		revision = s.rolloutOf(subject, work).Revision
		return revision, replicasets.IsAt(work, revision)
	case Driver:
		if driver := s.Drivers.Get("", subject.Name); driver != nil {
			return kmodhub.RevisionOf(driver), s.awaitedDriver(work) == ""
		}
	case Module:
		return s.offeredVersion(subject, work)
	}
	return "", false
}

// rolloutOf returns the status of the Rollout that a work follows, which is empty if there is none.
func (s *Snapshot) rolloutOf(subject Ref, work *workv1.ManifestWork) (status wheelwright.RolloutStatus) {
	if subject.Kind == Module {
		return s.rolloutOfModule(subject, work)
	}
	part := work.Labels[workv1alpha1.ManifestWorkReplicaSetPlacementNameLabelKey]
	for _, stored := range s.Rollouts.All() {
		isOfSubject := stored.Spec.Subject.Name == subject.Name && SubjectOf(stored) == subject
		if isOfSubject && (status.Revision == "" || stored.Spec.Subject.Part == part) {
			status = stored.Status
		}
	}
	return status
}

// versionOn returns the version of the source that a revision gives a cluster, or nothing if that is not known.
func (s *Snapshot) versionOn(subject Ref, cluster, revision string, history []wheelwright.HistoryEntry) string {
	application := s.Applications.Get(subject.Namespace, subject.Name)
	if application != nil && revision == application.Status.Revision {
		pin := resolve.PinOn(&application.Spec.ApplicationSettings, resolve.ClusterOf(s.Clusters.Get("", cluster)))
		return cmp.Or(application.Status.Source.Pins[pin], application.Status.Source.Version)
	}
	for _, entry := range history {
		if entry.Revision == revision {
			return entry.Version
		}
	}
	return ""
}

// awaiting returns a row for each cluster that a subject's status names as lacking something. It may have a work all the same.
func (s *Snapshot) awaiting(chosen Ref) (rows []DeliveryRow) {
	switch kind := chosen.Kind; kind {
	case Application:
		for _, application := range s.Applications.All() {
			if chosen.includes(RefOf(kind, application)) {
				rows = append(rows, s.awaitingApplication(application)...)
			}
		}
	case Driver:
		for _, driver := range s.Drivers.All() {
			rows = append(rows, awaitingDriver(driver)...)
		}
	case Module:
		for _, kyma := range s.Kymas.All() {
			rows = append(rows, s.awaitingModules(kyma)...)
		}
	}
	return rows
}

func (s *Snapshot) awaitingApplication(application *wheelwright.Application) (rows []DeliveryRow) {
	status := application.Status
	for _, cluster := range s.behindOf(application) {
		row := DeliveryRow{Ref: RefOf(Application, application), Cluster: cluster, Wanted: status.Revision, WantedVersion: status.Source.Version}
		row.Message = s.faultsOf(application)[cluster]
		if row.Message != "" {
			row.Health = Failing
		}
		rows = append(rows, row)
	}
	return rows
}

func awaitingDriver(driver *kmmhubv1beta1.ManagedClusterModule) (rows []DeliveryRow) {
	revision := kmodhub.RevisionOf(driver)
	for _, cluster := range driver.Status.Clusters {
		row := DeliveryRow{Ref: RefOf(Driver, driver), Cluster: cluster.Name, Wanted: revision, Message: cluster.Message}
		if cluster.State == kmmhubv1beta1.ClusterDegraded {
			row.Health = Failing
		}
		rows = append(rows, row)
	}
	return rows
}

// behindOf returns all chosen clusters if the status has no room for those that are behind.
func (s *Snapshot) behindOf(application *wheelwright.Application) (clusters []string) {
	status := application.Status
	if int(status.Clusters-status.Updated) <= len(status.Behind) {
		return status.Behind
	}
	for _, part := range appshub.Forecast(s.Fleet(), application).Parts {
		clusters = slices.AppendSeq(clusters, maps.Keys(part.Groups))
	}
	return clusters
}

// Fleet returns the clusters, and what chooses among them, in the form in which the controllers read them.
func (s *Snapshot) Fleet() *hubcache.Caches {
	if s.fleet != nil {
		return s.fleet
	}
	s.fleet = hubcache.Fixed(hubcache.Objects{
		Clusters:   s.Clusters.All(),
		Sets:       s.ClusterSets.All(),
		Bindings:   s.SetBindings.All(),
		Placements: s.Placements.All(),
		Decisions:  s.Decisions.All(),
		Confined:   s.ConfinedNamespaces.All(),
	})
	return s.fleet
}

func (s *Snapshot) contactOf(cluster *clusterv1.ManagedCluster) Contact {
	if membership.Of(cluster) != membership.Unreachable {
		return Contact{}
	}
	return Contact{Offline: true, LastContact: s.LastContact(cluster.Name)}
}

func timeOrNil(moment time.Time) *metav1.Time {
	if moment.IsZero() {
		return nil
	}
	return &metav1.Time{Time: moment}
}
