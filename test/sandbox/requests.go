package sandbox

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

// Request is a kind of API request, as the API server labels it.
type Request struct {
	// Verb is GET, LIST, WATCH, POST, PUT, PATCH, APPLY or DELETE. A watch is counted when it ends.
	Verb                         string
	Group, Resource, Subresource string
	// Code is the HTTP status.
	Code string
}

// Requests counts requests by kind.
type Requests map[Request]int

// Requests returns what the API server has answered since it started, for all clients together.
func (c *Cluster) Requests(ctx context.Context) (Requests, error) {
	const metric = "apiserver_request_total"
	all, err := c.Kube.Discovery().RESTClient().Get().AbsPath("/metrics").DoRaw(ctx)
	if err != nil {
		return nil, fmt.Errorf("read the metrics of %s: %w", c.Name, err)
	}
	// The rest is megabytes of histograms.
	var wanted bytes.Buffer
	for line := range bytes.Lines(all) {
		if bytes.HasPrefix(line, []byte(metric+"{")) {
			wanted.Write(line)
		}
	}
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(&wanted)
	if err != nil {
		return nil, err
	}
	if families[metric] == nil {
		return nil, fmt.Errorf("the API server of %s reports no %s", c.Name, metric)
	}
	counts := Requests{}
	for _, sample := range families[metric].GetMetric() {
		labels := map[string]string{}
		for _, label := range sample.GetLabel() {
			labels[label.GetName()] = label.GetValue()
		}
		request := Request{Verb: labels["verb"], Group: labels["group"], Resource: labels["resource"], Subresource: labels["subresource"], Code: labels["code"]}
		counts[request] += int(sample.GetUntyped().GetValue())
	}
	return counts, nil
}

// Since returns what was added to an earlier reading.
func (r Requests) Since(earlier Requests) Requests {
	added := Requests{}
	for request, count := range r {
		if count > earlier[request] {
			added[request] = count - earlier[request]
		}
	}
	return added
}

// Where keeps the kinds of request that pass a test.
func (r Requests) Where(keep func(Request) bool) Requests {
	kept := Requests{}
	for request, count := range r {
		if keep(request) {
			kept[request] = count
		}
	}
	return kept
}

// For keeps the requests, other than watches, for the named resources.
func (r Requests) For(resources ...string) Requests {
	return r.Where(func(request Request) bool {
		return request.Verb != "WATCH" && slices.Contains(resources, request.Resource)
	})
}

// Total adds up the counts.
func (r Requests) Total() (total int) {
	for _, count := range r {
		total += count
	}
	return total
}

// String gives a line to each kind of request.
func (r Requests) String() string {
	lines := make([]string, 0, len(r))
	for request, count := range r {
		resource := strings.TrimSuffix(request.Resource+"/"+request.Subresource, "/")
		lines = append(lines, fmt.Sprintf("%s %s %s: %d", resource, request.Verb, request.Code, count))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}
