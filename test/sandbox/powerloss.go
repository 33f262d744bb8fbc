package sandbox

import (
	"context"
	"sync"
)

// LosePower ends all of the cluster's processes at once, with no warning. The returned function starts them again, and returns
// when the API server is ready.
func (c *Cluster) LosePower() (restore func(context.Context) error) {
	var pods []*Process
	for _, component := range []string{"operator", "controller", "registration", "work"} {
		pods = append(pods, c.process(component))
	}
	var halting sync.WaitGroup
	for _, process := range append([]*Process{c.process(controllerManager), c.process(apiServer), c.process(etcd)}, pods...) {
		halting.Go(process.crash)
	}
	halting.Wait()
	return func(ctx context.Context) error {
		return c.whileDown(ctx, func() error {
			for _, pod := range pods {
				pod.Resume()
			}
			return nil
		})
	}
}
