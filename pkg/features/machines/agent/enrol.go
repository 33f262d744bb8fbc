package agent

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	wheelwrightclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/facts"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

// answerTimeout is how long the hub has to answer a MachineEnrolment.
const answerTimeout = 4 * time.Minute

var (
	errKeyRevoked = errors.New("the hub has revoked the machine's key")
	errNameInUse  = errors.New("the hub still has the last renewal's request")
)

// Enrol gets the machine an inventory and a credential, with the token in config. With the same folder it gets the same
// inventory again. If the hub has revoked the folder's key, the host starts over with a new one.
func (f Folder) Enrol(ctx context.Context, config *rest.Config, host facts.Facts) (types.NamespacedName, error) {
	invitation, err := invitationOfToken(ctx, config)
	if err != nil {
		return types.NamespacedName{}, err
	}
	spec := wheelwright.MachineEnrolmentSpec{Registration: invitation.Registration, Replacement: invitation.Replacement, Facts: host}
	machine, err := f.enrol(ctx, config, invitation.Namespace, spec)
	if errors.Is(err, errKeyRevoked) {
		if err := f.discardKey(); err != nil {
			return machine, err
		}
		machine, err = f.enrol(ctx, config, invitation.Namespace, spec)
	}
	if errors.Is(err, errCertificateUnseen) {
		spec.TokenOnly = true
		machine, err = f.enrol(ctx, config, invitation.Namespace, spec)
	}
	return machine, err
}

// enrol asks once, and stores a credential that works.
func (f Folder) enrol(
	ctx context.Context, config *rest.Config, namespace string, spec wheelwright.MachineEnrolmentSpec,
) (types.NamespacedName, error) {
	client, err := versioned.NewForConfig(config)
	if err != nil {
		return types.NamespacedName{}, err
	}
	key, err := f.key()
	if err != nil {
		return types.NamespacedName{}, err
	}
	p := applicant{hub: clientcmdapi.Cluster{Server: config.Host, CertificateAuthorityData: config.CAData}, key: key}
	inventory, issued, err := p.file(ctx, client, namespace, spec)
	if err != nil {
		return types.NamespacedName{}, err
	}
	if err := p.checkReaches(ctx, issued); err != nil {
		return types.NamespacedName{}, err
	}
	machine := types.NamespacedName{Namespace: namespace, Name: inventory}
	return machine, f.saveCredential(issued, enrolment{hub: p.hub, machine: machine})
}

// invitationOfToken asks the hub whose token the config has.
func invitationOfToken(ctx context.Context, config *rest.Config) (machineid.Invitation, error) {
	kube, err := kubernetes.NewForConfig(config)
	if err != nil {
		return machineid.Invitation{}, err
	}
	self, err := kube.AuthenticationV1().SelfSubjectReviews().Create(ctx, &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
	if err != nil {
		return machineid.Invitation{}, err
	}
	user := self.Status.UserInfo.Username
	invitation, ok := machineid.InvitationOf(user)
	if !ok {
		return invitation, fmt.Errorf("the token is that of %s, and not of a MachineRegistration or of a machine's replacement", user)
	}
	return invitation, nil
}

// file creates a MachineEnrolment, and returns the hub's answer. A spec with neither a registration nor a replacement
// asks for a renewal.
func (p applicant) file(
	ctx context.Context, client versioned.Interface, namespace string, spec wheelwright.MachineEnrolmentSpec,
) (inventory string, _ heldCredential, _ error) {
	request, fingerprint, err := machineid.NewRequest(p.key.private)
	if err != nil {
		return "", heldCredential{}, err
	}
	asked := &wheelwright.MachineEnrolment{ObjectMeta: metav1.ObjectMeta{Name: fingerprint}, Spec: spec}
	asked.Spec.Request = string(request)
	if spec.Registration != "" || spec.Replacement != "" {
		// Many hosts share a token, so the name is one that no other can guess.
		asked.Name += "-" + strings.ToLower(rand.Text())
	}

	enrolments := client.WheelwrightV1alpha1().MachineEnrolments(namespace)
	_, err = enrolments.Create(ctx, asked, metav1.CreateOptions{})
	wasFiled := apierrors.IsAlreadyExists(err)
	if err != nil && !wasFiled {
		return "", heldCredential{}, err
	}
	answer, err := awaitAnswer(ctx, enrolments, asked.Name)
	if err != nil {
		return "", heldCredential{}, err
	}
	if wasFiled && spec.TokenOnly && answer.Certificate != "" {
		return "", heldCredential{}, errNameInUse
	}
	grant, err := p.grantIn(answer)
	if err != nil {
		return "", heldCredential{}, err
	}
	return answer.Inventory, heldCredential{Grant: *grant, isTokenOnly: spec.TokenOnly}, nil
}

func (p applicant) grantIn(answer *wheelwright.MachineEnrolmentStatus) (*credential.Grant, error) {
	switch ready := answer.Conditions[0]; {
	case answer.Sealed != nil:
		return credential.Open(answer.Sealed, p.key.private)
	case answer.Certificate != "":
		// A hub of an earlier release gives nothing else.
		return &credential.Grant{Certificate: answer.Certificate}, nil
	case ready.Reason == wheelwright.ReasonRevoked:
		return nil, errKeyRevoked
	default:
		return nil, fmt.Errorf("the hub refuses: %s", ready.Message)
	}
}

// awaitAnswer polls until an enrolment has a condition. A token may not watch enrolments, as it would see those of others.
func awaitAnswer(
	ctx context.Context, enrolments wheelwrightclient.MachineEnrolmentInterface, name string,
) (*wheelwright.MachineEnrolmentStatus, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	var answer *wheelwright.MachineEnrolmentStatus
	pauses := wait.Backoff{Duration: 20 * time.Millisecond, Factor: 1.5, Cap: 3 * time.Second, Steps: math.MaxInt32}.DelayFunc()
	err := pauses.Until(ctx, false, true, func(ctx context.Context) (bool, error) {
		enrolment, err := enrolments.Get(ctx, name, metav1.GetOptions{})
		if err == nil {
			answer = &enrolment.Status
			return len(answer.Conditions) > 0, nil
		}
		if apierrors.IsNotFound(err) || isRefusal(err) {
			return false, err
		}
		// Any other failure may pass.
		return false, nil
	})
	if wait.Interrupted(err) || apierrors.IsNotFound(err) {
		return nil, errors.New("the hub has not answered: if many hosts enrol at once, try again; " +
			"otherwise check that its controller runs, with the feature machines")
	}
	return answer, err
}
