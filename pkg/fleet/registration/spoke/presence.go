package spoke

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/heartbeat"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/instance"
)

const (
	// probation is how long a new claim waits for a live predecessor to object, and disputedProbation the same where
	// a second cluster is known to have the credential.
	probation         = time.Second
	disputedProbation = 10 * time.Second
	// missedHeartbeats make a standby take over. They are fewer than those after which the hub calls the cluster unreachable.
	missedHeartbeats = 3
)

// presence is this process's standing among those that have the agent's credential. It outlasts a session.
type presence struct {
	mutex sync.Mutex
	id    instance.ID
	role  instance.Role
	// speaksFrom is the end of a new claim's probation.
	speaksFrom time.Time
}

// become makes the process a new instance of an agent.
func (p *presence) become(agent string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.id = instance.NewID(agent)
	p.role = instance.Claimant
}

func (p *presence) get() (instance.ID, instance.Role) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.id, p.role
}

// set reports whether the role is another than before.
func (p *presence) set(role instance.Role) (isChanged bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	isChanged = p.role != role
	p.role = role
	return isChanged
}

func (p *presence) startProbation(length time.Duration) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.speaksFrom = time.Now().Add(length)
}

func (p *presence) probationLeft() time.Duration {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return time.Until(p.speaksFrom)
}

// presenceController claims the cluster for this process, or stands by while another process has it.
type presenceController struct {
	session *session
	queue   server.Queue
	backoff backoff

	// The rest is for a standby.
	markedAt time.Time
	lookedAt time.Time
	silence  heartbeat.SilenceTimer[time.Time]
}

func (c *presenceController) sync(ctx context.Context, _ string) error {
	cluster := c.session.acceptedCluster()
	if cluster == nil {
		// The holder sends no heartbeat either.
		c.silence.Forget(protocol.HeartbeatLease)
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	// After a conflict, the write that has won wakes this controller.
	if err := c.step(ctx, cluster); !apierrors.IsConflict(err) {
		c.backoff.retryOnError(c.queue, "claim on the cluster", err)
	}
	return nil
}

func (c *presenceController) step(ctx context.Context, cluster *clusterv1.ManagedCluster) error {
	id, was := c.session.presence.get()
	role, claim := instance.Decide(id, was, instance.ClaimOn(cluster))
	if left := c.session.presence.probationLeft(); role == instance.Holder && left > 0 {
		c.queue.AddAfter(server.OnlyKey, left)
		return nil
	}
	switch role {
	case instance.Claimant:
		return c.claim(ctx, cluster, claim)
	case instance.Standby:
		c.setRole(role)
		return c.standBy(ctx, cluster, id)
	default:
		c.setRole(role)
		return nil
	}
}

func (c *presenceController) setRole(role instance.Role) {
	if isChanged := c.session.presence.set(role); !isChanged {
		return
	}
	if role == instance.Standby {
		klog.InfoS("Another live cluster has this cluster's credential, so this one stands by")
		c.silence.Forget(protocol.HeartbeatLease)
	}
	c.session.wakeSpeakers()
}

func (c *presenceController) claim(ctx context.Context, cluster *clusterv1.ManagedCluster, claim instance.Claim) error {
	// A run of the same agent that this claim replaces may yet turn out to be alive.
	previous := instance.ClaimOn(cluster).Holder
	isSuccessor := previous.Agent() == claim.Holder.Agent() && slices.Contains(claim.Replaced, previous)
	if isSuccessor {
		c.setRole(instance.Claimant)
	}
	err := c.annotate(ctx, cluster, instance.ClaimAnnotation, claim.String())
	if apierrors.IsForbidden(err) || apierrors.IsInvalid(err) {
		// A hub that refuses the annotation must not keep the cluster from being Available.
		c.setRole(instance.Holder)
	}
	if err != nil {
		return err
	}
	switch {
	case isSuccessor && metav1.HasAnnotation(cluster.ObjectMeta, instance.StandbyAnnotation):
		c.session.presence.startProbation(disputedProbation)
	case isSuccessor:
		c.session.presence.startProbation(probation)
	}
	c.queue.Wake()
	return nil
}

// standBy tells the hub that this cluster is there too, and takes over once the holder's heartbeat has stopped.
func (c *presenceController) standBy(ctx context.Context, cluster *clusterv1.ManagedCluster, id instance.ID) error {
	interval := heartbeat.Interval(cluster)
	c.queue.AddAfter(server.OnlyKey, interval)
	if time.Since(c.lookedAt) >= interval/2 {
		isSilent, err := c.isHolderSilent(ctx, cluster)
		if err != nil {
			return err
		}
		if isSilent {
			klog.InfoS("The other cluster with this credential has fallen silent, so this one takes over")
			return c.claim(ctx, cluster, instance.ClaimOn(cluster).TakenOverBy(id))
		}
	}

	if metav1.HasAnnotation(cluster.ObjectMeta, instance.StandbyAnnotation) && time.Since(c.markedAt) < heartbeat.Grace(cluster) {
		return nil
	}
	now := time.Now()
	if err := c.annotate(ctx, cluster, instance.StandbyAnnotation, fmt.Sprintf("%s:%d", id, now.UnixMilli())); err != nil {
		return err
	}
	c.markedAt = now
	return nil
}

func (c *presenceController) isHolderSilent(ctx context.Context, cluster *clusterv1.ManagedCluster) (bool, error) {
	lease, err := c.session.clients.leases.Leases(cluster.Name).Get(ctx, protocol.HeartbeatLease, metav1.GetOptions{})
	if err != nil {
		// The holder may be unable to reach the hub just as this cluster is.
		c.silence.Forget(protocol.HeartbeatLease)
		return false, err
	}
	c.lookedAt = time.Now()
	var renewed time.Time
	if lease.Spec.RenewTime != nil {
		renewed = lease.Spec.RenewTime.UTC()
	}
	return c.silence.Left(protocol.HeartbeatLease, renewed, missedHeartbeats*heartbeat.Interval(cluster), c.lookedAt) <= 0, nil
}

func (c *presenceController) annotate(ctx context.Context, cluster *clusterv1.ManagedCluster, key, value string) error {
	changed := cluster.DeepCopy()
	metav1.SetMetaDataAnnotation(&changed.ObjectMeta, key, value)
	_, err := c.session.clusters.Update(ctx, cluster, changed)
	return err
}
