package cli

import (
	"strings"
	"testing"
)

func TestWhyIsOfferedOnlyForTrouble(t *testing.T) {
	for ready, want := range []bool{true, false} {
		report := Report{Clusters: []ClusterReport{{Name: "c", WorksTotal: 1, WorksReady: ready, Works: []WorkReport{{Name: "w"}}}}}
		if table := strings.Join(report.table(true), "\n"); strings.Contains(table, "operator why") != want {
			t.Errorf("with %d of 1 works ready:\n%s", ready, table)
		}
	}
}
