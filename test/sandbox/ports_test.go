package sandbox

import (
	"os/exec"
	"sync"
	"testing"
)

// A child holds a copy of each of our sockets from its fork to its exec.
func TestLinksOpenWhileProcessesStart(t *testing.T) {
	var starters sync.WaitGroup
	t.Cleanup(starters.Wait)
	for range 4 {
		starters.Go(func() {
			for t.Context().Err() == nil {
				if err := exec.CommandContext(t.Context(), "true").Run(); err != nil && t.Context().Err() == nil {
					t.Error(err)
					return
				}
			}
		})
	}

	for range 500 {
		s := &Sandbox{host: "127.0.0.1", life: t.Context()}
		link, err := s.NewLink(&Cluster{})
		if err != nil {
			t.Fatalf("open a link on a port just reserved: %v", err)
		}
		link.Cut()
		if err := link.open(); err != nil {
			t.Fatalf("restore a link just cut: %v", err)
		}
		if err := s.cleanUp(); err != nil {
			t.Fatal(err)
		}
	}
}
