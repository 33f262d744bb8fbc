package why

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestTreeOfAThousandClustersStaysShort(t *testing.T) {
	root := trouble("replicaset/a/web", "It fails.", "none")
	for at := range 1000 {
		cluster, finding := fmt.Sprint("edge-", at), "No such image."
		if at >= 990 {
			finding = fmt.Sprint("Fault ", at)
		}
		root.because(trouble("work/"+cluster+"/a.web", "It is degraded.", "none").at(cluster).because(trouble("Deployment a/web", finding, "Mend it.")))
	}
	lines := root.condense().Lines()
	want := []string{"✗ replicaset/a/web: It fails.", "├─ ✗ work/edge-0/a.web (and 989 more alike): It is degraded.", "│  └─ ✗ Deployment a/web: No such image.", "│     └─ Next: Mend it."}
	if len(lines) != 14 || !slices.Equal(lines[:4], want) || lines[13] != "└─ … and 7 with other causes" {
		t.Errorf("got\n%s", strings.Join(lines, "\n"))
	}
}
