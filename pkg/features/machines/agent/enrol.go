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

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	wheelwrightclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/facts"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
)

// answerTimeout is how long the hub has to answer a MachineEnrolment.
const answerTimeout = 4 * time.Minute

// Enrol gets the machine an inventory and a credential, with the token in config. With the same folder it gets the same
// inventory again.
func (f Folder) Enrol(ctx context.Context, config *rest.Config, host facts.Facts) (types.NamespacedName, error) {
	registration, err := registrationOfToken(ctx, config)
	if err != nil {
		return types.NamespacedName{}, err
	}
	spec := wheelwright.MachineEnrolmentSpec{Registration: registration.Name, Facts: host}
	answer, err := f.obtainCertificate(ctx, config, registration.Namespace, spec)
	if err != nil {
		return types.NamespacedName{}, err
	}
	machine := types.NamespacedName{Namespace: registration.Namespace, Name: answer.Inventory}
	return machine, f.writeKubeconfig(config, machine)
}

// registrationOfToken asks the hub whose token the config has.
func registrationOfToken(ctx context.Context, config *rest.Config) (types.NamespacedName, error) {
	kube, err := kubernetes.NewForConfig(config)
	if err != nil {
		return types.NamespacedName{}, err
	}
	self, err := kube.AuthenticationV1().SelfSubjectReviews().Create(ctx, &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
	if err != nil {
		return types.NamespacedName{}, err
	}
	user := self.Status.UserInfo.Username
	registration, ok := machineid.RegistrationOf(user)
	if !ok {
		return types.NamespacedName{}, fmt.Errorf("the token is that of %s, and not of a MachineRegistration", user)
	}
	return registration, nil
}

// obtainCertificate files a MachineEnrolment, and stores the certificate that the hub answers with. A spec without a
// registration asks for a renewal.
func (f Folder) obtainCertificate(
	ctx context.Context, config *rest.Config, namespace string, spec wheelwright.MachineEnrolmentSpec,
) (*wheelwright.MachineEnrolmentStatus, error) {
	client, err := versioned.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	request, fingerprint, err := f.certificateRequest()
	if err != nil {
		return nil, err
	}
	enrolment := &wheelwright.MachineEnrolment{ObjectMeta: metav1.ObjectMeta{Name: fingerprint}, Spec: spec}
	enrolment.Spec.Request = string(request)
	if spec.Registration != "" {
		// Many hosts share a token, so the name is one that no other can guess.
		enrolment.Name += "-" + strings.ToLower(rand.Text())
	}

	enrolments := client.WheelwrightV1alpha1().MachineEnrolments(namespace)
	if _, err := enrolments.Create(ctx, enrolment, metav1.CreateOptions{}); err != nil && !apierrors.IsAlreadyExists(err) {
		return nil, err
	}
	answer, err := awaitAnswer(ctx, enrolments, enrolment.Name)
	if err != nil {
		return nil, err
	}
	if answer.Certificate == "" {
		return nil, fmt.Errorf("the hub refuses: %s", answer.Conditions[0].Message)
	}
	return answer, f.write(certificateFile, []byte(answer.Certificate))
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
		if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) {
			return false, err
		}
		// Any other failure may pass.
		return false, nil
	})
	if wait.Interrupted(err) || apierrors.IsNotFound(err) {
		return nil, errors.New("the hub has not answered: if many hosts enrol at once, try again; " +
			"otherwise check that its controller runs, and that the cluster signs client certificates")
	}
	return answer, err
}
