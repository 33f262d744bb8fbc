package chaos

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// losePowerDuringOutage takes a site's power and its link in the middle of a change. With only its power back, the site must
// repair every object that both the old and the new revisions have.
func (f *fleet) losePowerDuringOutage() string {
	f.settle()
	spoke := f.someSpoke()
	earlier := f.wishes()[spoke.Name]
	f.changeEverything()
	time.Sleep(f.between(0, 1500*time.Millisecond))
	restorePower := spoke.LosePower()
	spoke.HubLink.Cut()
	defer spoke.HubLink.Restore()
	f.mirror.SetHook(supply.Answer(supply.Status(http.StatusServiceUnavailable), "/"))
	defer f.mirror.SetHook(nil)
	fixture.Check(f.t, restorePower(f.t.Context()))

	site := f.on(spoke)
	damaged := map[string]fixture.Object{}
	for object := range f.wishes()[spoke.Name] {
		if _, isOfBoth := earlier[object]; !isOfBoth {
			continue
		}
		switch kind, name, _ := strings.Cut(object, " "); kind {
		case "ConfigMap":
			damaged[object] = site.ConfigMap(name, "")
			site.Patch(damaged[object], `{data: {value: damaged}}`)
		case "Module":
			damaged[object] = site.Object(`{apiVersion: kmm.sigs.x-k8s.io/v1beta1, kind: Module, metadata: {name: %s, namespace: $NS}}`, name)
			site.Patch(damaged[object], `{spec: {selector: {gpu: "1"}, moduleLoader: {container: {modprobe: {moduleName: damaged}}}}}`)
		}
	}
	f.await(func(ctx context.Context) error {
		// A hook that has begun holds its Application's repairs up.
		failure := f.applications.act(ctx)
		for name, object := range damaged {
			live, err := fixture.Resource(spoke, object).Get(ctx, object.GetName(), metav1.GetOptions{})
			if err != nil {
				return err
			}
			isDamaged := fixture.Field(live, "data.value") == "damaged" || fixture.Field(live, "spec.moduleLoader.container.modprobe.moduleName") == "damaged"
			failure = cmp.Or(failure, fixture.Same("whether "+name+" is still damaged", isDamaged, false))
		}
		return failure
	})
	f.churn(f.between(time.Second, 8*time.Second))
	return fmt.Sprintf("%d objects on %s", len(damaged), spoke.Name)
}
