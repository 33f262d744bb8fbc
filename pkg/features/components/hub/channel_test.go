package hub

import (
	"testing"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
)

func TestAChannelOnlyMovesForward(t *testing.T) {
	wanted := kymav1beta2.ChannelVersion{Channel: "regular", Version: "1.2.0+2"}
	for title, test := range map[string]struct {
		present kymav1beta2.ChannelVersion
		stays   bool
	}{
		"another channel is ahead": {kymav1beta2.ChannelVersion{Channel: "fast", Version: "2.0.0"}, false},
		"a lower version":          {kymav1beta2.ChannelVersion{Channel: "regular", Version: "1.1.0"}, false},
		"an earlier build":         {kymav1beta2.ChannelVersion{Channel: "regular", Version: "1.2.0+1"}, false},
		"an unreadable version":    {kymav1beta2.ChannelVersion{Channel: "regular", Version: "latest"}, false},
		"the same version":         {wanted, true},
		"a higher version":         {kymav1beta2.ChannelVersion{Channel: "regular", Version: "1.10.0"}, true},
	} {
		if got := hasReached([]kymav1beta2.ChannelVersion{test.present}, wanted); got != test.stays {
			t.Errorf("%s: the channel stays: %t, want %t", title, got, test.stays)
		}
	}
}
