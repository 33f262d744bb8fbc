package integration

import (
	"context"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	apiextensionsclient "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// Every server of the suite logs at the highest level, and each sandbox is swept before it stops.
// So all of the suite's keys, tokens and passwords are in play, at the cost of one search.

// verboseOperator writes a program into the folder that runs the operator, and its servers with -v=7.
func verboseOperator(ctx context.Context, folder string) (string, error) {
	operator, err := sandbox.BuildOperator(ctx)
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, "operator")
	script := "#!/bin/sh\ncase $1 in hub|spoke|controller|agent) set -- \"$@\" -v=7 ;; esac\nexec " + shell.Command(operator) + " \"$@\"\n"
	return path, os.WriteFile(path, []byte(script), 0o755)
}

// secretForms has what every private key, ServiceAccount token and registry password of the suite holds, in each way that Go prints bytes.
var secretForms = sync.OnceValue(func() (forms []string) {
	for _, mark := range []string{"PRIVATE KEY-----", "eyJhbGciOi", supply.Password} {
		forms = append(forms, mark, hex.EncodeToString([]byte(mark)), strings.Trim(fmt.Sprintf("%d", []byte(mark)), "[]"))
		// Base64 depends on where in a group of three bytes the text begins.
		for skip := range 3 {
			forms = append(forms, base64.StdEncoding.EncodeToString([]byte(mark[skip:][:(len(mark)-skip)/3*3])))
		}
	}
	return forms
})

func findAny(where, text string, parts ...string) error {
	for _, part := range parts {
		if at := strings.Index(text, part); at >= 0 {
			return fmt.Errorf("%s has %q, after %q", where, part, text[max(at-300, 0):at])
		}
	}
	return nil
}

func findSecret(where, text string) error { return findAny(where, text, secretForms()...) }

var controlPlaneLog = regexp.MustCompile(`-(etcd|apiserver|controller-manager)\.log$`)

// sweep looks for secrets in logs, Events and status, and for panics and escape sequences in logs.
func sweep(ctx context.Context, box *sandbox.Sandbox) (faults error) {
	logs, _ := filepath.Glob(filepath.Join(box.Dir, "logs", "*.log"))
	isVerbose := false
	for _, path := range logs {
		if controlPlaneLog.MatchString(path) {
			continue
		}
		content, err := os.ReadFile(path)
		log := string(content)
		// library-go recovers from a panic in a sync, and only logs it.
		faults = errors.Join(faults, err, findSecret(path, log), findAny(path, log, "Observed a panic", "\npanic: ", "\nfatal error: ", "\x1b"))
		isVerbose = isVerbose || strings.Contains(log, "Bearer <masked>")
	}
	faults = errors.Join(faults, fixture.Same("whether a log has requests' headers", isVerbose, true))
	for _, cluster := range append([]*sandbox.Cluster{box.Hub}, box.Spokes...) {
		faults = errors.Join(faults, sweepObjects(ctx, cluster))
	}
	return faults
}

func sweepObjects(ctx context.Context, cluster *sandbox.Cluster) error {
	events, err := cluster.Kube.CoreV1().Events("").List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	var faults error
	for _, event := range events.Items {
		where := "the Event " + event.Reason + " on " + cluster.Name
		faults = errors.Join(faults, findSecret(where, event.Message), findControl(where, event.Message))
	}
	crds, err := apiextensionsclient.NewForConfigOrDie(cluster.Config).ApiextensionsV1().CustomResourceDefinitions().List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	for _, crd := range crds.Items {
		// The tests' own kinds come and go.
		if strings.HasSuffix(crd.Spec.Group, "example.org") || crd.DeletionTimestamp != nil {
			continue
		}
		resource := schema.GroupVersionResource{Group: crd.Spec.Group, Version: crd.Status.StoredVersions[0], Resource: crd.Spec.Names.Plural}
		objects, err := cluster.Dynamic.Resource(resource).List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		for _, object := range objects.Items {
			faults = errors.Join(faults, findSecret(fmt.Sprintf("the status of %s %s on %s", object.GetKind(), object.GetName(), cluster.Name), fixture.Field(&object, "status")))
		}
	}
	return faults
}

func TestSweepKnowsRealSecrets(t *testing.T) {
	t.Parallel()
	key, token := fixture.Must(fixture.Credential(t.Context(), fleet.Spokes[0]))(t).KeyPEM, fixture.Must(fleet.Invite(t.Context()))(t).Token
	for name, secret := range map[string]string{"a key": string(key), "a token": token, "a login": "vendor:" + supply.Password} {
		for _, before := range []string{"", "a", "ab"} {
			text := []byte(before + secret)
			for _, printed := range []string{fmt.Sprintf("%q", text), fmt.Sprintf("%v", text), fmt.Sprintf("%x", text), base64.StdEncoding.EncodeToString(text)} {
				fixture.Fails(t, findSecret(name, printed), name)
			}
		}
	}
}

func TestCommandsLogNoToken(t *testing.T) {
	s := newSite(t)
	s.Await(s.Put(registrationKind, "r", "", ""), machineReady, "True")
	for _, args := range [][]string{{"token"}, {"machine", "token", s.Key("r")}} {
		result, log, err := fleet.Operator(t.Context(), append(args, "-v=7", "--kubeconfig", s.Hub.Kubeconfig)...)
		fixture.Check(t, errors.Join(err, fixture.Mentions(log, "/token"), findSecret("the log of "+args[0], log)))
		fixture.Fails(t, findSecret("the result", result), "the result")
	}
	log := fixture.Must(s.NewHost("m", "m", "1").Install(append(s.Invite("r"), "-v=7")...))(t)
	fixture.Check(t, errors.Join(fixture.Mentions(log, "Bearer <masked>"), findSecret("the log of an enrolment", log)))
	fixture.Fails(t, second(operator(t, s.Hub, "token", "-v=8")), "would log Secrets")
}

// A work's status is copied to where more people can read it than its spec.
func TestSecretThatAClusterRefusesIsNotQuoted(t *testing.T) {
	s := shared(t)
	const byUpdate, byApply = "Update", "ServerSideApply"
	s.Create(s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: s0, namespace: $NS}, immutable: true, stringData: {a: old}}`))
	var refused []fixture.Work
	for at, c := range []struct{ strategy, fields string }{
		{byApply, `immutable: true, stringData: {a: %s}`},
		{byApply, `data: {a: "%s!"}`},
		{byApply, `stringData: {"a b": %s}`},
		{byApply, `stringData: {a: [%s]}`},
		{byApply, `stringData: %s`},
		{byUpdate, `data: {a: "%s!"}`},
		{byUpdate, `stringData: {a: [%s]}`},
		{byUpdate, `stringData: %s`},
		{byUpdate, `type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: %s}`},
	} {
		name := fmt.Sprint("s", at)
		refused = append(refused, s.Submit(name, `{manifestConfigs: [{resourceIdentifier: {resource: secrets, namespace: $NS, name: `+name+`}, updateStrategy: {type: `+c.strategy+`}}]}`,
			s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: %s, namespace: $NS}, `+c.fields+`}`, name, supply.Password)))
	}
	for _, work := range refused {
		if err := findSecret("the status of "+work.Name, fmt.Sprint(work.Await(workv1.WorkApplied, "False").Status)); err != nil {
			t.Error(err)
		}
		work.StartDeletion()
	}
}
