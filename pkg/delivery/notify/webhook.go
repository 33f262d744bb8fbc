package notify

import (
	"bytes"
	"context"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	certutil "k8s.io/client-go/util/cert"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/outbound"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

const postTimeout = 10 * time.Second

// errRefused is about a request that the webhook will never take, however often it is sent.
var errRefused = errors.New("the webhook refuses the request's content")

// webhook is where one Notifier's notices go. No error has its address, since that can be a secret.
type webhook struct {
	address *url.URL
	token   string
	client  *http.Client
}

// openWebhook takes a token only from the Secret that has the address too, so that no Notifier can send it elsewhere.
func openWebhook(ctx context.Context, kube kubernetes.Interface, notifier *wheelwright.Notifier) (*webhook, error) {
	settings := map[string][]byte{"url": []byte(notifier.Spec.URL)}
	if named := notifier.Spec.SecretRef; named != nil {
		secret, err := kube.CoreV1().Secrets(notifier.Namespace).Get(ctx, named.Name, metav1.GetOptions{})
		if err != nil {
			return nil, fmt.Errorf("the Secret %s cannot be read: %w", named.Name, err)
		}
		settings = secret.Data
	}
	text := func(key string) string { return strings.TrimSpace(usertext.Decode(settings[key])) }

	address, err := outbound.ParseURL(text("url"))
	if err != nil || address.Scheme != "https" && address.Scheme != "http" {
		return nil, errors.New("url, in the spec or in the Secret, must be an address like https://hooks.example.com/fleet")
	}
	if err := outbound.CheckHost(address.Hostname()); err != nil {
		return nil, err
	}
	var authorities []*x509.Certificate
	if text("ca.crt") != "" {
		authorities, err = certutil.ParseCertsPEM([]byte(text("ca.crt")))
		if err != nil {
			return nil, fmt.Errorf("the Secret's ca.crt must hold PEM certificates: %w", err)
		}
	}
	transport, err := outbound.NewTransport(authorities, nil, nil)
	if err != nil {
		return nil, err
	}
	// A redirect would turn the POST into a GET, or take the token to another server.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	client := &http.Client{Transport: transport, Timeout: postTimeout, CheckRedirect: stay}
	return &webhook{address: address, token: text("token"), client: client}, nil
}

func (w *webhook) close() { w.client.CloseIdleConnections() }

func (w *webhook) post(ctx context.Context, body any) error {
	text, err := json.Marshal(body)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, w.address.String(), bytes.NewReader(text))
	if err != nil {
		return withoutAddress(err)
	}
	request.Header.Set("Content-Type", "application/json")
	if w.token != "" {
		request.Header.Set("Authorization", "Bearer "+w.token)
	}
	response, err := w.client.Do(request)
	if err != nil {
		return withoutAddress(err)
	}
	defer response.Body.Close()

	status := fmt.Sprint(response.StatusCode, " ", http.StatusText(response.StatusCode))
	switch {
	case slices.Contains(contentRefusals, response.StatusCode):
		return fmt.Errorf("%w with %s", errRefused, status)
	case response.StatusCode >= http.StatusMultipleChoices:
		return errors.New("the webhook answers " + status)
	}
	return nil
}

var contentRefusals = []int{http.StatusBadRequest, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity}

// withoutAddress also leaves out a connection's ports, or each attempt would have another message.
func withoutAddress(err error) error {
	if failed, isNetwork := errors.AsType[*net.OpError](err); isNetwork {
		return failed.Err
	}
	if failed, hasAddress := errors.AsType[*url.Error](err); hasAddress {
		return failed.Err
	}
	return err
}
