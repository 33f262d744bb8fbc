package apply

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// requestTimeout outlasts the 30 seconds that an admission webhook may take.
const requestTimeout = 45 * time.Second

// Client applies and removes objects on one cluster.
//
// It uses the REST client, not the dynamic one, because that discards the answer to a delete, which
// tells an object that is gone from one that is terminating.
type Client struct {
	rest rest.Interface
	// isDryRun means that the client changes nothing. See DryRun.
	isDryRun bool
}

// NewClient returns a client for the cluster.
func NewClient(config *rest.Config) (*Client, error) {
	client, err := rest.UnversionedRESTClientFor(dynamic.ConfigFor(config))
	if err != nil {
		return nil, err
	}
	return &Client{rest: client}, nil
}

// Get reads an object from the API server. It returns nil if there is none.
func (c *Client) Get(ctx context.Context, ref Ref) (*unstructured.Unstructured, error) {
	live, err := send(ctx, c.request(http.MethodGet, ref).Name(ref.Name), nil)
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return live, err
}

// Find reads an object, in another version if its recorded one is no longer served. It returns the reference that it has used.
func (c *Client) Find(ctx context.Context, ref Ref) (Ref, *unstructured.Unstructured, error) {
	object, err := c.Get(ctx, ref)
	if object != nil || err != nil {
		return ref, object, err
	}
	served, err := c.inServedVersion(ctx, ref)
	if served == ref || err != nil {
		return ref, nil, err
	}
	object, err = c.Get(ctx, served)
	return served, object, err
}

// DryRunCreate asks whether an object would be admitted. One that exists already counts as admitted:
// the server checks that last.
func (c *Client) DryRunCreate(ctx context.Context, ref Ref, object *unstructured.Unstructured) error {
	_, err := send(ctx, withStrictValidation(c.DryRun().request(http.MethodPost, ref)), object.Object)
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}

// CreateIfMissing creates an object that is not delivered: it gets no owner, and no label but its origin.
// It returns the entry for whichever object is then there.
func (c *Client) CreateIfMissing(ctx context.Context, ref Ref, object *unstructured.Unstructured) (Entry, error) {
	live, err := c.Get(ctx, ref)
	if err != nil {
		return Entry{}, err
	}
	if live == nil {
		object = object.DeepCopy()
		setLabel(object, wheelwright.OriginLabel, string(wheelwright.OriginCreated))
		live, err = c.create(ctx, ref, object, workv1.DefaultFieldManager)
		if err != nil {
			return Entry{}, err
		}
		klog.InfoS("Created an object that is its users' to change", "object", ref.String())
	}
	if live.GetDeletionTimestamp() != nil {
		return Entry{}, fmt.Errorf("%s %s is being deleted, and is created again once it is gone", live.GetKind(), ref.Path())
	}
	if IsRetained(live) {
		live, err = c.editMetadata(ctx, ref, live, dropRetention)
		if err != nil {
			return Entry{}, err
		}
	}
	origin := cmp.Or(originOf(Summarize(live), Entry{}), wheelwright.OriginAdopted)
	return Entry{Ref: ref, UID: live.GetUID(), Origin: origin}, nil
}

// withStrictValidation has an unknown field refused, as kubectl does. The API server would drop it.
func withStrictValidation(request *rest.Request) *rest.Request {
	return request.Param("fieldValidation", metav1.FieldValidationStrict)
}

func (c *Client) create(
	ctx context.Context, ref Ref, object *unstructured.Unstructured, manager string,
) (*unstructured.Unstructured, error) {
	request := c.request(http.MethodPost, ref).Param("fieldManager", manager)
	return send(ctx, withStrictValidation(request), object.Object)
}

func (c *Client) put(ctx context.Context, ref Ref, object *unstructured.Unstructured, manager string) (*unstructured.Unstructured, error) {
	request := c.request(http.MethodPut, ref).Name(ref.Name).Param("fieldManager", manager)
	return send(ctx, withStrictValidation(request), object.Object)
}

func (c *Client) patchRequest(ref Ref, patchType types.PatchType, manager string) *rest.Request {
	return c.request(http.MethodPatch, ref).Name(ref.Name).SetHeader("Content-Type", string(patchType)).Param("fieldManager", manager)
}

// request begins every request for an object, or for the collection that it is in.
func (c *Client) request(verb string, ref Ref) *rest.Request {
	request := c.rest.Verb(verb).
		SetHeader("Content-Type", runtime.ContentTypeJSON).
		AbsPath(groupVersionPath(schema.GroupVersion{Group: ref.Group, Version: ref.Version})).
		NamespaceIfScoped(ref.Namespace, ref.Namespace != "").
		Resource(ref.Resource)
	if c.isDryRun && verb != http.MethodGet {
		request = request.Param("dryRun", metav1.DryRunAll)
	}
	return request
}

func groupVersionPath(groupVersion schema.GroupVersion) string {
	if groupVersion.Group == "" {
		return "/api/" + groupVersion.Version
	}
	return "/apis/" + groupVersion.String()
}

func send(ctx context.Context, request *rest.Request, body any) (*unstructured.Unstructured, error) {
	answer := &unstructured.Unstructured{}
	if _, err := exchange(ctx, request, body, &answer.Object); err != nil {
		return nil, err
	}
	return answer, nil
}

// exchange returns the HTTP status code of a success.
func exchange(ctx context.Context, request *rest.Request, body, answer any) (code int, _ error) {
	if body != nil {
		encoded, err := json.Marshal(body)
		if err != nil {
			return 0, err
		}
		request = request.Body(encoded)
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	result := request.Do(ctx).StatusCode(&code)
	if err := result.Error(); err != nil {
		return 0, err
	}
	raw, _ := result.Raw()
	if err := json.Unmarshal(raw, answer); err != nil {
		return 0, fmt.Errorf("the API server's answer is unreadable: %w", err)
	}
	return code, nil
}

// IsUnknownField reports whether a write was refused for a field that its kind does not have.
func IsUnknownField(err error) bool {
	if err == nil {
		return false
	}
	// The refusal of a server-side apply has the code of an internal error, and no cause, so only its text tells.
	return strings.Contains(err.Error(), "strict decoding error") || strings.Contains(err.Error(), "field not declared in schema")
}
