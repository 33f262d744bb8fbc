package console

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestATableIsSortedAndPaged(t *testing.T) {
	for query, want := range map[string]string{
		"":                    "0…99 of 250, before , after fleet?page=2, sort fleet?sort=number",
		"page=3&q=a":          "200…249 of 250, before fleet?page=2&q=a, after , sort fleet?q=a&sort=number",
		"page=99":             "200…249 of 250, before fleet?page=2, after , sort fleet?sort=number",
		"page=-1&sort=number": "0…99 of 250, before , after fleet?page=2&sort=number, sort fleet?sort=-number",
		"page=x&sort=-number": "249…150 of 250, before , after fleet?page=2&sort=-number, sort fleet?sort=number",
	} {
		request := httptest.NewRequest(http.MethodGet, "/fleet?"+query, nil)
		rows := make([]int, 250)
		for at := range rows {
			rows[at] = at
		}
		shown := newTable(visit{request: request, query: request.URL.Query()}, rows, column[int]{title: "Number", compare: cmp.Compare[int]})
		got := fmt.Sprintf("%d…%d of %d, before %s, after %s, sort %s",
			shown.Rows[0], shown.Rows[len(shown.Rows)-1], shown.Pager.Total, shown.Pager.Previous, shown.Pager.Next, shown.Headings[0].URL)
		if got != want {
			t.Errorf("%q: got %q, want %q", query, got, want)
		}
	}
}
