// Package issuer is the hub's source of agents' certificates and tokens. It answers CredentialRequests, and keeps the
// ServiceAccounts of enrolled keys. It does not know who is enrolled, which it asks a Registrar, and it grants no right.
package issuer

import (
	"context"
	"crypto/x509"
	"sync"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	certificatesinformers "k8s.io/client-go/informers/certificates/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	wheelwrightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

// Options are the choices of a hub's administrator.
type Options struct {
	// TokensOnly issues tokens without trying for a certificate first.
	TokensOnly bool
	// ConfirmReturns makes an agent whose credential has expired wait for a person.
	ConfirmReturns bool
}

// Registrar knows which keys of one kind are enrolled.
type Registrar interface {
	// HolderOf returns the name of the credential.Holder that a certificate request is for, if that is of this kind.
	// It reads no cache.
	HolderOf(*x509.CertificateRequest) (name string, isOfThisKind bool)
	// Admit decides about a request.
	Admit(context.Context, Request) (Verdict, error)
	// IsEnrolled asks the API server before it says no.
	IsEnrolled(context.Context, credential.Account) (bool, error)
}

// Issuer issues credentials.
type Issuer struct {
	options    Options
	runtime    *server.Runtime
	client     versioned.Interface
	registrars map[credential.Kind]Registrar

	requestQueue server.Queue
	accountQueue server.Queue

	informers       []cache.SharedIndexInformer
	requestInformer caches.Informer[*wheelwright.CredentialRequest]
	accountInformer caches.Informer[*corev1.ServiceAccount]
	requests        *store.Store[*wheelwright.CredentialRequest]
	accounts        *store.Keeper[*corev1.ServiceAccount]
	signings        *store.Cache[*certificatesv1.CertificateSigningRequest]

	// waiters maps the name of a CertificateSigningRequest or a Secret to the func() of the order that waits for it.
	waiters sync.Map
}

const (
	// byHolder is an index of requests and accounts.
	byHolder = "holder"

	requestWorkers = 16
	accountWorkers = 2
)

// New prepares the controllers.
func New(runtime *server.Runtime, options Options, metadataClient metadata.Interface) (*Issuer, error) {
	client, err := versioned.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	i := &Issuer{
		options:      options,
		runtime:      runtime,
		client:       client,
		registrars:   map[credential.Kind]Registrar{},
		requestQueue: runtime.NewQueue("CredentialRequest"),
		accountQueue: runtime.NewQueue("AgentAccount"),
	}
	i.watch(metadataClient)
	return i, nil
}

func (i *Issuer) watch(metadataClient metadata.Interface) {
	kube := i.runtime.Kube
	issued := func(options *metav1.ListOptions) { options.LabelSelector = credential.IssuedLabel }
	const namespace = protocol.IdentityNamespace

	requests := wheelwrightinformers.NewCredentialRequestInformer(i.client, "", 0, cache.Indexers{byHolder: i.indexRequest})
	i.requestInformer = caches.Of[*wheelwright.CredentialRequest](requests)
	requestCache := store.NewCache[*wheelwright.CredentialRequest](requests, "", i.requestQueue.Add)
	i.requests = store.New(requestCache, i.client.WheelwrightV1alpha1().CredentialRequests)

	accounts := corev1informers.NewFilteredServiceAccountInformer(kube, namespace, 0, cache.Indexers{byHolder: indexAccount}, issued)
	i.accountInformer = caches.Of[*corev1.ServiceAccount](accounts)
	i.accounts = store.NewKeeper[*corev1.ServiceAccount]("ServiceAccount", accounts, kube.CoreV1().ServiceAccounts, nil,
		func(account metav1.Object) { i.accountQueue.Add(caches.KeyOf(account)) })

	signings := certificatesinformers.NewFilteredCertificateSigningRequestInformer(kube, 0, nil, issued)
	i.signings = store.NewCache[*certificatesv1.CertificateSigningRequest](signings, "", i.wakeWaiter)

	secretResource := corev1.SchemeGroupVersion.WithResource("secrets")
	secrets := metadatainformer.NewFilteredMetadataInformer(metadataClient, secretResource, namespace, 0, nil, nil).Informer()
	caches.OnChange(secrets, func(secret metav1.Object) { i.wakeWaiter(secret.GetName()) })

	i.informers = []cache.SharedIndexInformer{requests, accounts, signings, secrets}
	caches.DropManagedFields(i.informers...)
	i.requestQueue.Await(i.informers...)
	i.accountQueue.Await(accounts)
}

// Register makes the issuer serve one kind of key, once the registrar's informers have synced. Call it before Run.
func (i *Issuer) Register(kind credential.Kind, registrar Registrar, informers ...cache.SharedIndexInformer) {
	i.registrars[kind] = registrar
	i.requestQueue.Await(informers...)
	i.accountQueue.Await(informers...)
}

// Informers returns what must have synced before Issue is called.
func (i *Issuer) Informers() []cache.SharedIndexInformer { return i.informers }

// Reconsider has a holder's requests and accounts looked at again. A Registrar calls it when its answers may have changed.
func (i *Issuer) Reconsider(holder credential.Holder) {
	for _, key := range i.requestInformer.KeysByIndex(byHolder, holder.String()) {
		i.requestQueue.Add(key)
	}
	for _, key := range i.accountInformer.KeysByIndex(byHolder, holder.String()) {
		i.accountQueue.Add(key)
	}
}

// Run returns when the context has ended.
func (i *Issuer) Run(ctx context.Context) {
	for _, informer := range i.informers {
		go informer.RunWithContext(ctx)
	}
	server.RunControllers(ctx,
		i.requestQueue.Controller(requestWorkers, i.syncRequest),
		i.accountQueue.Controller(accountWorkers, i.syncAccount))
}

func (i *Issuer) holderOf(parsed *x509.CertificateRequest) (credential.Holder, bool) {
	for kind, registrar := range i.registrars {
		if name, isOfThisKind := registrar.HolderOf(parsed); isOfThisKind {
			return credential.Holder{Kind: kind, Name: name}, true
		}
	}
	return credential.Holder{}, false
}

// holderOfRequest checks no signature, so it serves only to find a holder's requests.
func (i *Issuer) holderOfRequest(request *wheelwright.CredentialRequest) (credential.Holder, bool) {
	parsed, err := credential.ParseCertificateRequest(request.Spec.Request)
	if err != nil {
		return credential.Holder{}, false
	}
	return i.holderOf(parsed)
}

func (i *Issuer) indexRequest(item any) (holders []string, _ error) {
	if holder, ok := i.holderOfRequest(item.(*wheelwright.CredentialRequest)); ok {
		holders = append(holders, holder.String())
	}
	return holders, nil
}

func indexAccount(item any) ([]string, error) {
	return []string{credential.AccountOf(item.(metav1.Object).GetName()).Holder().String()}, nil
}

// awaitChange has an order woken at the next change of an object, or else after a time.
func (i *Issuer) awaitChange(name string, order Order) {
	if _, wasWaiting := i.waiters.Swap(name, order.Wake); !wasWaiting {
		time.AfterFunc(kubernetesTimeout, func() { i.wakeWaiter(name) })
	}
}

func (i *Issuer) wakeWaiter(name string) {
	if wake, ok := i.waiters.LoadAndDelete(name); ok {
		wake.(func())()
	}
}
