package agent

import (
	"context"
	"crypto"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"strings"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/keyutil"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/kubeconfig"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/facts"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
)

// key returns the machine's, which it makes the first time.
func (f Folder) key() (crypto.Signer, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, fmt.Errorf("run as root, or choose another --state-dir: %w", err)
	}
	text, err := os.ReadFile(f.path(keyFile))
	if errors.Is(err, fs.ErrNotExist) {
		if text, err = keyutil.MakeEllipticPrivateKeyPEM(); err == nil {
			err = f.write(keyFile, text)
		}
	}
	if err != nil {
		return nil, err
	}
	key, err := keyutil.ParsePrivateKeyPEM(text)
	if err != nil {
		return nil, fmt.Errorf("%s is damaged; delete it and enrol again: %w", f.path(keyFile), err)
	}
	return key.(crypto.Signer), nil
}

func (f Folder) request() (request []byte, fingerprint string, _ error) {
	key, err := f.key()
	if err != nil {
		return nil, "", err
	}
	return machineid.NewRequest(key)
}

// IsEnrolled reports whether the folder has a credential.
func (f Folder) IsEnrolled() bool {
	_, err := os.Stat(f.path(kubeconfigFile))
	return err == nil
}

// Machine names the inventory that the folder's credential is for.
func (f Folder) Machine() (types.NamespacedName, error) {
	_, machine, err := f.connection()
	return machine, err
}

func (f Folder) connection() (_ *rest.Config, machine types.NamespacedName, err error) {
	flags := kubeconfig.Flags{Path: f.path(kubeconfigFile)}
	raw, err := flags.Loader().RawConfig()
	if err != nil || raw.Contexts[raw.CurrentContext] == nil {
		return nil, machine, errors.Join(errors.New("this machine is not enrolled: run the command that `operator machine token` prints on the hub"), err)
	}
	config, err := flags.Config()
	return config, types.NamespacedName{Namespace: raw.Contexts[raw.CurrentContext].Namespace, Name: raw.CurrentContext}, err
}

// Enrol gets the machine an inventory and a credential, with the token in config. With the same folder it gets the same inventory again.
func (f Folder) Enrol(ctx context.Context, config *rest.Config, host facts.Facts) (machine types.NamespacedName, _ error) {
	kube, err := kubernetes.NewForConfig(config)
	if err != nil {
		return machine, err
	}
	self, err := kube.AuthenticationV1().SelfSubjectReviews().Create(ctx, &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
	if err != nil {
		return machine, err
	}
	registration, ok := machineid.RegistrationOf(self.Status.UserInfo.Username)
	if !ok {
		return machine, fmt.Errorf("the token is that of %s, and not of a MachineRegistration", self.Status.UserInfo.Username)
	}
	answer, err := f.requestCertificate(ctx, config, registration.Namespace, wheelwright.MachineEnrolmentSpec{Registration: registration.Name, Facts: host})
	if err != nil {
		return machine, err
	}
	machine = types.NamespacedName{Namespace: registration.Namespace, Name: answer.Inventory}
	text, err := clientcmd.Write(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"hub": {Server: config.Host, CertificateAuthorityData: config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"machine": {ClientCertificate: certificateFile, ClientKey: keyFile}},
		Contexts:       map[string]*clientcmdapi.Context{machine.Name: {Cluster: "hub", AuthInfo: "machine", Namespace: machine.Namespace}},
		CurrentContext: machine.Name,
	})
	if err != nil {
		return machine, err
	}
	return machine, f.write(kubeconfigFile, text)
}

// requestCertificate stores the hub's answer. A token cannot watch requests, as it would see those of others.
func (f Folder) requestCertificate(ctx context.Context, config *rest.Config, namespace string, spec wheelwright.MachineEnrolmentSpec) (*wheelwright.MachineEnrolmentStatus, error) {
	const patience = 4 * time.Minute
	client, err := versioned.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	request, name, err := f.request()
	if err != nil {
		return nil, err
	}
	if spec.Request = string(request); spec.Registration != "" {
		name += "-" + strings.ToLower(rand.Text())
	}
	enrolments := client.WheelwrightV1alpha1().MachineEnrolments(namespace)
	if _, err := enrolments.Create(ctx, &wheelwright.MachineEnrolment{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: spec}, metav1.CreateOptions{}); err != nil && !apierrors.IsAlreadyExists(err) {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var answer *wheelwright.MachineEnrolment
	pauses := wait.Backoff{Duration: 20 * time.Millisecond, Factor: 1.5, Cap: 3 * time.Second, Steps: math.MaxInt32}.DelayFunc()
	err = pauses.Until(ctx, false, true, func(ctx context.Context) (_ bool, err error) {
		answer, err = enrolments.Get(ctx, name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) {
			return false, err
		}
		return err == nil && len(answer.Status.Conditions) > 0, nil
	})
	switch {
	case wait.Interrupted(err) || apierrors.IsNotFound(err):
		return nil, errors.New("the hub has not answered: if many hosts enrol at once, try again; otherwise check that its controller runs, and that the cluster signs client certificates")
	case err != nil:
		return nil, err
	case answer.Status.Certificate == "":
		return nil, fmt.Errorf("the hub refuses: %s", answer.Status.Conditions[0].Message)
	}
	return &answer.Status, f.write(certificateFile, []byte(answer.Status.Certificate))
}
