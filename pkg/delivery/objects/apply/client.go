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
	live, err := send(ctx, c.collection(http.MethodGet, ref).Name(ref.Name), nil)
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return live, err
}

// DryRunCreate asks whether an object would be admitted. One that exists already counts as admitted:
// the server checks that last.
func (c *Client) DryRunCreate(ctx context.Context, ref Ref, object *unstructured.Unstructured) error {
	_, err := send(ctx, strictly(c.collection(http.MethodPost, ref)).Param("dryRun", metav1.DryRunAll), object.Object)
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}

// CreateIfMissing creates an object that is not delivered: it gets no owner, and no label but its origin.
// It returns the entry for whichever object is then there.
func (c *Client) CreateIfMissing(ctx context.Context, ref Ref, object *unstructured.Unstructured) (Entry, error) {
	live, err := c.Get(ctx, ref)
	if live == nil && err == nil {
		object = object.DeepCopy()
		setLabel(object, wheelwright.OriginLabel, string(wheelwright.OriginCreated))
		live, err = c.create(ctx, ref, object, workv1.DefaultFieldManager)
	}
	if err != nil {
		return Entry{}, err
	}
	if live.GetDeletionTimestamp() != nil {
		return Entry{}, fmt.Errorf("%s is being deleted, and is created again once it is gone", ref.ID)
	}
	if IsRetained(live) {
		if live, err = c.editMetadata(ctx, ref, live, dropRetention); err != nil {
			return Entry{}, err
		}
	}
	origin := cmp.Or(originOf(Summarize(live), Entry{}), wheelwright.OriginAdopted)
	return Entry{Ref: ref, UID: live.GetUID(), Origin: origin}, nil
}

// strictly has an unknown field refused, as kubectl does. The API server would drop it.
func strictly(request *rest.Request) *rest.Request {
	return request.Param("fieldValidation", metav1.FieldValidationStrict)
}

func (c *Client) create(ctx context.Context, ref Ref, object *unstructured.Unstructured, manager string) (*unstructured.Unstructured, error) {
	return send(ctx, strictly(c.collection(http.MethodPost, ref)).Param("fieldManager", manager), object.Object)
}

func (c *Client) put(ctx context.Context, ref Ref, object *unstructured.Unstructured, manager string) (*unstructured.Unstructured, error) {
	return send(ctx, strictly(c.collection(http.MethodPut, ref)).Name(ref.Name).Param("fieldManager", manager), object.Object)
}

func (c *Client) patch(ref Ref, patchType types.PatchType, manager string) *rest.Request {
	return c.collection(http.MethodPatch, ref).Name(ref.Name).SetHeader("Content-Type", string(patchType)).Param("fieldManager", manager)
}

// delete removes exactly the given revision of an object. It reports whether the server says it is gone.
func (c *Client) delete(ctx context.Context, ref Ref, uid types.UID, resourceVersion string) (bool, error) {
	answer, err := send(ctx, c.collection(http.MethodDelete, ref).Name(ref.Name), metav1.DeleteOptions{
		TypeMeta:          metav1.TypeMeta{APIVersion: "v1", Kind: "DeleteOptions"},
		Preconditions:     &metav1.Preconditions{UID: &uid, ResourceVersion: &resourceVersion},
		PropagationPolicy: new(metav1.DeletePropagationBackground),
	})
	if apierrors.IsNotFound(err) {
		return true, nil
	} else if err == nil {
		klog.InfoS("Deleted a delivered object", "object", ref.String(), "uid", uid)
	}
	return err == nil && answer.GetAPIVersion() == "v1" && answer.GetKind() == "Status", err
}

func (c *Client) collection(verb string, ref Ref) *rest.Request {
	return c.rest.Verb(verb).
		SetHeader("Content-Type", runtime.ContentTypeJSON).
		AbsPath(groupVersionPath(schema.GroupVersion{Group: ref.Group, Version: ref.Version})).
		NamespaceIfScoped(ref.Namespace, ref.Namespace != "").
		Resource(ref.Resource)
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
	// The refusal of a server-side apply has the code of an internal error, and no cause.
	return err != nil && (strings.Contains(err.Error(), "strict decoding error") || strings.Contains(err.Error(), "field not declared in schema"))
}
