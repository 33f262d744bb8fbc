package cli

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/view/diff"
)

func TestMarkdownFitsIntoAComment(t *testing.T) {
	result := &diff.Result{Changed: true}
	for at := range 2000 {
		object := diff.Object{Name: "ConfigMap shop/page", Action: diff.Update, Diff: strings.Repeat("+a line\n", 100)}
		group := diff.Group{Name: "all", Effect: diff.Change, Targets: []string{"a", "b"}, Objects: []diff.Object{object}}
		result.Subjects = append(result.Subjects, diff.Subject{Name: fmt.Sprint("app/retail/shop-", at), Groups: []diff.Group{group}})
	}
	text := strings.Join(diffAsMarkdown(result), "\n")
	if len(text) > 65_536 || strings.Count(text, "```")%2 != 0 || !strings.Contains(text, "There is no room here") {
		t.Errorf("got %d characters, which end: %s", len(text), text[len(text)-200:])
	}
}
