package integration

import (
	"crypto/rand"
	"encoding/base64"
	"flag"
	"fmt"
	"regexp"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

var trueSpeed = flag.Bool("true-speed", false, "run the tests of a bad link at 64 kbit/s, which takes most of an hour")

// badLink is one of 64 kbit/s, with a second of delay each way, that is cut every minute. Unless -true-speed is set, it is
// as quick as the machine, and each connection carries what it would have in that minute, less the time to connect.
func badLink() (shape sandbox.Shape, patience time.Duration) {
	if *trueSpeed {
		return sandbox.Shape{BytesPerSecond: 64_000 / 8, Delay: time.Second, CutEvery: time.Minute}, 90 * time.Minute
	}
	return sandbox.Shape{CutAfter: 400_000}, 4 * sandbox.Patience
}

// noise does not compress.
func noise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.Read(data) // It never fails.
	return data
}

func TestBadLinkCarriesALargeChart(t *testing.T) {
	a := supply.NewApplication(ownSpoke(t), "shop")
	agent := fleet.Process(a.Cluster + "-work")
	chart := supply.Chart(supply.Files{"release.yaml": releaseTemplate})
	for i := range 10 {
		chart[fmt.Sprintf("files/%d.bin", i)] = string(noise(1 << 20))
	}
	shape, patience := badLink()
	defer a.Spoke.HubLink.Degrade(shape)()
	started := time.Now()
	a.Submit(chart, withValue("1"))

	var digest string
	sandbox.EventuallyWithin(t, patience, func() error {
		live, err := fixture.Resource(a.Spoke, a.Installation()).Get(t.Context(), a.Installation().GetName(), metav1.GetOptions{})
		if err == nil {
			digest = fixture.Field(live, "spec.content")
		}
		return err
	})
	requestsFor := func(piece int) int {
		return len(regexp.MustCompile(content.PieceName(digest, piece)+`\b`).FindAllString(agent.Log(), -1))
	}
	sandbox.EventuallyWithin(t, patience, func() error {
		return fixture.Same("whether half of the chart has been asked for", requestsFor(80) > 0, true)
	})
	t.Logf("Half of the chart has arrived after %v. A restart keeps that.", time.Since(started).Round(time.Second))
	before := requestsFor(1)
	agent.Kill()

	sandbox.EventuallyWithin(t, patience, func() error {
		return second(fixture.Resource(a.Spoke, a.ConfigMap("release", "")).Get(t.Context(), "release", metav1.GetOptions{}))
	})
	t.Logf("The chart is installed after %v.", time.Since(started).Round(time.Second))
	fixture.Equal(t, "the requests for an early piece", requestsFor(1), before)
	sandbox.EventuallyWithin(t, patience, func() error {
		work := fixture.Work{Scope: a.Scope, Name: wheelwright.ApplicationWorkPrefix + a.Installation().GetName()}
		return fixture.HasCondition(work.Get().Status.Conditions, workv1.WorkAvailable, "True")
	})
}

func TestBadLinkCarriesLargeWorks(t *testing.T) {
	s := ownSpoke(t)
	shape, patience := badLink()
	defer s.Spoke.HubLink.Degrade(shape)()
	started := time.Now()
	// No connection carries one of these in a watch's event, or two of them in a list.
	large := func(name string) fixture.Object {
		return s.ConfigMap(name, base64.StdEncoding.EncodeToString(noise(310_000)))
	}
	awaitApplied := func(works ...fixture.Work) {
		t.Helper()
		for _, each := range works {
			sandbox.EventuallyWithin(t, patience, func() error {
				work := each.Get()
				applied := meta.FindStatusCondition(work.Status.Conditions, workv1.WorkApplied)
				isApplied := applied != nil && applied.Status == "True" && applied.ObservedGeneration == work.Generation
				return fixture.Same("whether "+work.Name+" is applied", isApplied, true)
			})
		}
		t.Logf("Applied after %v.", time.Since(started).Round(time.Second))
	}
	first, second, small := s.Submit("first", "", large("first")), s.Submit("second", "", large("second")), s.Submit("small", "", s.ConfigMap("small", "1"))
	awaitApplied(first, second, small)

	t.Log("A new process has to read all works again.")
	fleet.Process(s.Cluster + "-work").Kill()
	changed := large("first")
	awaitApplied(first.Change("", changed), small.Change("", s.ConfigMap("small", "2")))
	fixture.Equal(t, "whether the large object has changed", fixture.Field(s.Live(changed), "data.value") == fixture.Field(changed, "data.value"), true)

	t.Log("A watch of metadata tells of changes and deletions.")
	awaitApplied(small.Change("", s.ConfigMap("small", "3")))
	second.StartDeletion()
	sandbox.EventuallyWithin(t, patience, func() error { return fixture.Gone(s.Works().Get(t.Context(), second.Name, metav1.GetOptions{})) })
	s.Absent(s.ConfigMap("second", ""))
}
