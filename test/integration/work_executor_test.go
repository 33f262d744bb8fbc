package integration

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

const asDeployer = `executor: {subject: {type: ServiceAccount, serviceAccount: {namespace: $NS, name: deployer}}}`

func grantDeployer(s *fixture.Scope, name, group, resource string) {
	s.Create(s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: %s, namespace: $NS},
  rules: [{apiGroups: [%q], resources: [%s], verbs: [get, create, update, patch, delete]}]}`, name, group, resource))
	s.Create(s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: %[1]s, namespace: $NS},
  roleRef: {kind: Role, name: %[1]s}, subjects: [{kind: ServiceAccount, name: deployer, namespace: $NS}]}`, name))
}

func TestExecutorLimitsAWork(t *testing.T) {
	s := shared(t)
	settings := s.ConfigMap("settings", "1")
	work := s.Submit("w", "{"+asDeployer+"}", settings)
	work.Await(workv1.WorkApplied, "False", "deployer may not get configmaps")
	s.Absent(settings)
	grantDeployer(s, "config", "", "configmaps")
	work.Await(workv1.WorkApplied, "True")

	grantDeployer(s, "roles", "rbac.authorization.k8s.io", "roles")
	wider := s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: wider, namespace: $NS}, rules: [{apiGroups: [""], resources: [secrets], verbs: [get]}]}`)
	work.Change("{"+asDeployer+"}", settings, wider).Await(workv1.WorkApplied, "False", "may not grant these rights")
	s.Absent(wider)
}

func TestExecutorLimitsFeedback(t *testing.T) {
	s := shared(t)
	secret := s.Create(s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: key, namespace: $NS}, stringData: {key: x}}`))
	status := s.Submit("w", "{"+asDeployer+`, manifestConfigs: [{resourceIdentifier: {resource: secrets, namespace: $NS, name: key},
  updateStrategy: {type: ReadOnly}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: key, path: .data.key}]}]}]}`, secret).Await(workv1.WorkApplied, "False")
	fixture.Equal(t, "the feedback", fixture.Feedback(status), map[string]string{})
}

func TestHubAdmitsWorks(t *testing.T) {
	s := shared(t)
	const writeWorks = `{apiGroups: [work.open-cluster-management.io], resources: [manifestworks], verbs: [create]}`
	plain := userWith(t, "["+writeWorks+"]")
	trusted := userWith(t, "["+writeWorks+`, {apiGroups: [work.open-cluster-management.io], resources: [manifestworks], verbs: [execute-as],
  resourceNames: ["system:serviceaccount:`+s.Namespace+`:deployer"]}]`)
	try := func(user *sandbox.Cluster, work *workv1.ManifestWork) error {
		return second(user.Works.WorkV1().ManifestWorks(s.Cluster).Create(t.Context(), work, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}}))
	}
	object := s.ConfigMap("c", "1")
	fixture.Check(t, try(plain, s.NewWork("w", "", object)))
	fixture.Check(t, try(trusted, s.NewWork("w", "{"+asDeployer+"}", object)))
	fixture.Fails(t, try(plain, s.NewWork("w", `{executor: {subject: {type: ServiceAccount}}}`, object)), "serviceAccount is missing")
	fixture.Fails(t, try(plain, s.NewWork("w", "")), "manifests is empty")
	fixture.Fails(t, try(plain, s.NewWork(strings.Repeat("n", 190), "", object)), "188 characters")
}
