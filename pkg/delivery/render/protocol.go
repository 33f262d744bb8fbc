package render

import (
	"context"
	"encoding/json"
	"fmt"
	"path"
)

// The parent and the child exchange these types as gobs, which carry files without escaping them. The parent sends one job.
// The child sends reports, and gets an answer to each that has a query.

type job struct {
	Request Request
	Limits  limits
}

// report has one of its fields set.
type report struct {
	Query  *query
	Result *Result
	Fault  string
}

// query is one call of a chart's lookup function.
type query struct {
	APIVersion, Kind, Namespace, Name string
}

type answer struct {
	// Object is empty if there is none.
	Object json.RawMessage
}

func (q query) answerWith(ctx context.Context, lookup Lookup) (answer, error) {
	if lookup == nil {
		return answer{}, nil
	}
	object, err := lookup(ctx, q.APIVersion, q.Kind, q.Namespace, q.Name)
	if err != nil {
		return answer{}, fmt.Errorf("the chart cannot look up %.100s %.400q: %w", q.Kind, path.Join(q.Namespace, q.Name), err)
	}
	return answer{Object: object}, nil
}
