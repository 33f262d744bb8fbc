package agent

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"maps"
	"net/http"
	"sync"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

const (
	defaultProbePeriodSeconds  = 5
	defaultProbeTimeoutSeconds = 60
)

// probeState is what the probes have found since the plan last ran.
type probeState struct {
	// idleSince is when the plan last ended or the agent started, and zero while the plan runs.
	idleSince time.Time
	// statuses is nil until this process has run the probes or the plan. The map is replaced, and never changed.
	statuses map[string]plan.ProbeStatus
	// due is when the probes run next.
	due time.Time
}

func (a *agent) currentProbing() probeState {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return a.probing
}

// suspendProbes forgets the probes' results, and runs none until restartProbes.
func (a *agent) suspendProbes() { a.resetProbes(time.Time{}) }

// restartProbes forgets the probes' results, and starts their initial delays.
func (a *agent) restartProbes() { a.resetProbes(time.Now()) }

func (a *agent) resetProbes(idleSince time.Time) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.probing = probeState{idleSince: idleSince, statuses: map[string]plan.ProbeStatus{}}
}

// syncProbes runs the current plan's probes once, if they are due.
func (a *agent) syncProbes(ctx context.Context, key string) error {
	secret := a.planSecret()
	if secret == nil {
		return nil
	}
	a.mutex.Lock()
	before := a.probing
	isCurrentPlan := a.state.isAbout(secret)
	a.mutex.Unlock()

	data := plan.Data(secret.Data)
	// The planQueue reports a malformed plan, and wakes this queue after the next plan.
	p, _, _ := plan.Parse(data[plan.Key])
	if p == nil || len(p.Probes) == 0 || before.idleSince.IsZero() || !isCurrentPlan {
		return nil
	}
	if left := time.Until(before.due); left > 0 {
		a.probeQueue.AddAfter(key, left)
		return nil
	}
	if before.statuses == nil {
		// A restart of the agent changes no probe's health.
		before.statuses = data.Probes()
	}

	period := probePeriod(data)
	statuses := runProbes(ctx, p.Probes, before)
	if ctx.Err() == nil {
		isSaved := a.saveProbing(probeState{idleSince: before.idleSince, statuses: statuses, due: time.Now().Add(period)})
		if isSaved && !maps.Equal(statuses, data.Probes()) {
			a.reportQueue.Wake()
		}
	}
	a.probeQueue.AddAfter(key, period)
	return nil
}

// saveProbing drops results during which a plan has begun or ended, and reports whether it has kept them.
func (a *agent) saveProbing(after probeState) bool {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if !a.probing.idleSince.Equal(after.idleSince) {
		return false
	}
	a.probing = after
	return true
}

func probePeriod(data plan.Data) time.Duration {
	if period := data.Number(plan.ProbePeriodKey); period > 0 {
		return seconds(period)
	}
	return seconds(defaultProbePeriodSeconds)
}

// runProbes runs, all at once, the probes whose initial delay is over, and returns the status of every probe.
func runProbes(ctx context.Context, probes map[string]wheelwright.Probe, before probeState) map[string]plan.ProbeStatus {
	var (
		running  sync.WaitGroup
		mutex    sync.Mutex
		statuses = map[string]plan.ProbeStatus{}
	)
	for name, probe := range probes {
		running.Go(func() {
			status := before.statuses[name]
			if time.Since(before.idleSince) >= seconds(probe.InitialDelaySeconds) {
				status = runProbe(ctx, name, probe, status)
			}
			mutex.Lock()
			defer mutex.Unlock()
			statuses[name] = status
		})
	}
	running.Wait()
	return statuses
}

// runProbe logs a failure only while it changes the status, so that a probe that keeps failing does not fill the log.
func runProbe(ctx context.Context, name string, probe wheelwright.Probe, last plan.ProbeStatus) plan.ProbeStatus {
	err := httpGet(ctx, probe)
	status := last.After(err == nil, probe)
	if err != nil && status != last {
		klog.ErrorS(err, "A probe fails", "name", name)
	}
	return status
}

func httpGet(ctx context.Context, probe wheelwright.Probe) error {
	client, err := clientFor(probe)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, probe.HTTPGet.URL, http.NoBody)
	if err != nil {
		return err
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		return fmt.Errorf("the answer is %s", response.Status)
	}
	return nil
}

// clientFor returns a client that follows no redirect, so a redirect counts as a success.
func clientFor(probe wheelwright.Probe) (*http.Client, error) {
	get := probe.HTTPGet
	files := rest.TLSClientConfig{CAFile: get.CACert, CertFile: get.ClientCert, KeyFile: get.ClientKey}
	config, err := rest.TLSConfigFor(&rest.Config{TLSClientConfig: files})
	if err != nil {
		return nil, err
	}
	config = cmp.Or(config, &tls.Config{})
	config.InsecureSkipVerify = get.Insecure
	return &http.Client{
		Timeout:       seconds(cmp.Or(probe.TimeoutSeconds, defaultProbeTimeoutSeconds)),
		Transport:     &http.Transport{TLSClientConfig: config, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}, nil
}
