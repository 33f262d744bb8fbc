package instance

import (
	"math/rand/v2"
	"testing"
)

// process is one run of an agent. Its write names the revision that it has read, so each step is atomic.
type process struct {
	id   ID
	role Role
}

func (p *process) step(claim *Claim) (hasWritten bool) {
	role, next := Decide(p.id, p.role, *claim)
	p.role = role
	if role == Claimant {
		*claim = next
	}
	return role == Claimant
}

func settle(t *testing.T, random *rand.Rand, claim *Claim, processes []*process) {
	t.Helper()
	for range 100 {
		hasWritten := false
		for _, at := range random.Perm(len(processes)) {
			hasWritten = processes[at].step(claim) || hasWritten
		}
		if !hasWritten {
			return
		}
	}
	t.Fatalf("the processes go on writing: %+v", *claim)
}

func TestClonesSettleOnOneHolder(t *testing.T) {
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		claim := Claim{Holder: NewID("dead")}
		first := &process{id: NewID("a")}
		processes := []*process{first}
		settle(t, random, &claim, processes)

		startsTogether := seed%2 == 0
		for range 1 + random.IntN(30) {
			processes = append(processes, &process{id: NewID("a")})
			if !startsTogether {
				settle(t, random, &claim, processes)
			}
		}
		settle(t, random, &claim, processes)

		holders := 0
		for _, one := range processes {
			if one.role == Holder {
				holders++
			}
		}
		if isRemembered := !startsTogether || len(processes) <= remembered; holders != 1 || isRemembered && first.role != Holder {
			t.Fatalf("seed %d: %d holders, and the first has the role %d", seed, holders, first.role)
		}
	}
}

func TestARestoredHubsOldClaimIsNoRival(t *testing.T) {
	role, claim := Decide("a:now", Holder, Claim{Holder: "a:before", Replaced: []ID{"a:first"}})
	if role != Claimant || claim.String() != `{"holder":"a:now","replaced":["a:first","a:before"]}` {
		t.Errorf("the role is %d, with %+v", role, claim)
	}
}
