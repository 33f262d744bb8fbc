package agent

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// setQuiet notes that a plan begins, with the zero time, or has ended. Its probes then start over.
func (a *agent) setQuiet(since time.Time) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.quietSince, a.probes, a.probesDue = since, map[string]plan.ProbeStatus{}, time.Time{}
}

func (a *agent) syncProbes(ctx context.Context, key string) error {
	const defaultPeriod = 5
	secret := a.secrets.Get(a.machine.Name)
	if secret == nil {
		return nil
	}
	data := plan.Data(secret.Data)
	a.mutex.Lock()
	since, due, last, current := a.quietSince, a.probesDue, a.probes, a.state.isAbout(secret)
	a.mutex.Unlock()
	// The work's queue reports a malformed plan, and wakes this one after the next.
	p, _, _ := plan.Parse(data[plan.Key])
	if p == nil || len(p.Probes) == 0 || since.IsZero() || !current {
		return nil
	}
	if left := time.Until(due); left > 0 {
		a.probing.AddAfter(key, left)
		return nil
	}
	if last == nil {
		// A restart changes no probe's health.
		last = data.Probes()
	}

	names := slices.Collect(maps.Keys(p.Probes))
	results := make([]plan.ProbeStatus, len(names))
	var asking sync.WaitGroup
	for at, name := range names {
		probe := p.Probes[name]
		if results[at] = last[name]; time.Since(since) >= time.Duration(probe.InitialDelaySeconds)*time.Second {
			asking.Go(func() {
				err := ask(ctx, probe)
				if results[at] = last[name].After(err == nil, probe); err != nil && results[at] != last[name] {
					klog.ErrorS(err, "A probe fails", "name", name)
				}
			})
		}
	}
	asking.Wait()

	period := time.Duration(cmp.Or(max(data.Number(plan.ProbePeriodKey), 0), defaultPeriod)) * time.Second
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.quietSince.Equal(since) && ctx.Err() == nil {
		a.probes, a.probesDue = map[string]plan.ProbeStatus{}, time.Now().Add(period)
		for at, name := range names {
			a.probes[name] = results[at]
		}
		if !maps.Equal(a.probes, data.Probes()) {
			a.reporting.Wake()
		}
	}
	a.probing.AddAfter(key, period)
	return nil
}

func ask(ctx context.Context, probe wheelwright.Probe) error {
	const defaultTimeout = 60
	get := probe.HTTPGet
	config, err := rest.TLSConfigFor(&rest.Config{TLSClientConfig: rest.TLSClientConfig{CAFile: get.CACert, CertFile: get.ClientCert, KeyFile: get.ClientKey}})
	if err != nil {
		return err
	}
	config = cmp.Or(config, &tls.Config{})
	config.InsecureSkipVerify = get.Insecure
	client := http.Client{
		Timeout: time.Duration(cmp.Or(probe.TimeoutSeconds, defaultTimeout)) * time.Second, Transport: &http.Transport{TLSClientConfig: config, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, get.URL, http.NoBody)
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
