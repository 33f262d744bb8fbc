package integration

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/diff"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

var (
	editSeed  = flag.Uint64("edit-seed", 1, "chooses the edits of TestAppliedObjectEqualsAFreshCreate")
	editCount = flag.Int("edits", 12, "how many times that test edits each of its works")
)

// editor writes manifests at random. A manifest is a text in which each "<<a|b|c>>" becomes one of its choices, innermost first.
type editor struct {
	*rand.Rand
	// picks has, for each text, the number that has last decided each of its choices.
	picks map[string][]int
}

var choice = regexp.MustCompile(`<<([^<>]*)>>`)

// write decides all choices anew, or else about one. A change of many fields can hide one that would be skipped by itself.
func (e editor) write(text string) string {
	const many = 1 << 20
	if e.picks[text] == nil || e.IntN(3) == 0 {
		e.picks[text] = make([]int, strings.Count(text, "<<"))
		for at := range e.picks[text] {
			e.picks[text][at] = e.IntN(many)
		}
	}
	picks := e.picks[text]
	picks[e.IntN(len(picks))]++
	for choice.MatchString(text) {
		text = choice.ReplaceAllStringFunc(text, func(list string) string {
			choices := strings.Split(strings.Trim(list, "<>"), "|")
			picked := choices[picks[0]%len(choices)]
			picks = picks[1:]
			return picked
		})
	}
	return text
}

const (
	editedMarks = `name: it, namespace: $NS, labels: {<<|a: x, |a: z, >><<|b: x>>}, annotations: {<<|note: x, >>wheelwright.io/replace: "true"}`
	editedPod   = `<<|serviceAccountName: other, >><<|hostNetwork: true, >><<|nodeSelector: null, |nodeSelector: {<<zone|rack>>: a}, >><<|imagePullSecrets: null, |imagePullSecrets: [{name: <<a|b>>}], >>
    <<|volumes: [{name: v, <<emptyDir: {}|configMap: {name: c}|secret: {secretName: s}>>}], >>
    containers: [{name: <<main|app>>, image: "app:<<1|2|latest>>", <<|env: null, |env: [], |env: [<<|{name: A, value: <<x|z>>}, >>{name: B, value: x}], >>
      <<|ports: [{containerPort: <<80|81>><<|, protocol: UDP>>}], >><<|resources: {}, |resources: null, |resources: {limits: {cpu: <<1|500m>>}}, >>
      <<|readinessProbe: {<<httpGet: {port: 80}|tcpSocket: {port: 80}|exec: {command: [ok]}>>}, >>args: [<<|a|a, b>>]}<<|, {name: side, image: side}>>]`
	editedTemplate = `template: {metadata: {labels: {app: %[1]s<<|, tier: x>>}<<|, annotations: {sum: <<x|z>>}>>}, spec: {` + editedPod + `}}`
	editedJob      = `<<|backoffLimit: 2, >>template: {spec: {restartPolicy: <<Never|OnFailure>>, ` + editedPod + `}}`
)

// editedKinds have %[1]s for a value that changes seldom, and is in an immutable field.
var editedKinds = []string{
	`v1, kind: ConfigMap, <<|immutable: true, >>data: <<null|{<<|a: x, |a: z, >><<|b: x>>}>><<|, binaryData: {c: eA==}>>`,
	`v1, kind: Secret, <<|type: example.com/%[1]s, >>stringData: {k: x<<|, a: x|, a: z>><<|, b: x>>}<<|, data: {c: eA==}>>`,
	`v1, kind: ServiceAccount<<|, automountServiceAccountToken: false>><<|, imagePullSecrets: null|, imagePullSecrets: [{name: a}<<|, {name: b}>>]>>`,
	`v1, kind: Service, spec: {<<|clusterIP: None, |type: NodePort, |type: NodePort, externalTrafficPolicy: Local, >><<|sessionAffinity: ClientIP, >>
    selector: {<<app|tier>>: x}, ports: [{name: web, port: <<80|81>><<|, targetPort: 8080>>}<<|, {name: dns, port: 53, protocol: <<TCP|UDP>>}>>]}`,
	`apps/v1, kind: Deployment, spec: {replicas: <<1|2>>, selector: {matchLabels: {app: %[1]s}},
    <<|strategy: {}, |strategy: null, |strategy: {type: Recreate}, |strategy: {rollingUpdate: {maxSurge: 2}}, >>` + editedTemplate + `}`,
	`apps/v1, kind: StatefulSet, spec: {serviceName: %[1]s, selector: {matchLabels: {app: %[1]s}}, <<|updateStrategy: {type: OnDelete}, >>` + editedTemplate + `}`,
	`apps/v1, kind: DaemonSet, spec: {selector: {matchLabels: {app: %[1]s}}, <<|updateStrategy: {type: OnDelete}, >>` + editedTemplate + `}`,
	`batch/v1, kind: Job, spec: {suspend: true, ` + editedJob + `}`,
	`batch/v1, kind: CronJob, spec: {schedule: "<<1|2>> * * * *", <<|concurrencyPolicy: Forbid, >>jobTemplate: {spec: {` + editedJob + `}}}`,
	`rbac.authorization.k8s.io/v1, kind: Role, rules: [{apiGroups: [""], resources: [pods], verbs: [get<<|, list>>]}]`,
	`rbac.authorization.k8s.io/v1, kind: RoleBinding, roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %[1]s}<<|, subjects: [{kind: User, name: <<a|b>>}]>>`,
	`networking.k8s.io/v1, kind: NetworkPolicy, spec: {podSelector: {}<<|, ingress: [{from: [{podSelector: {}}]}]>><<|, egress: [{ports: [{port: 53}]}]>>}`,
}

// assignedByCluster matches the fields that differ between two creations of one manifest, or that the agent adds.
var assignedByCluster = regexp.MustCompile(`^(status|namespace|uid|resourceVersion|generation|creationTimestamp|managedFields|ownerReferences|` +
	`clusterIPs?|nodePort|(batch.kubernetes.io/)?controller-uid|deprecated.daemonset.template.generation|` +
	`wheelwright.io/(origin|pull-secrets)|nucleus.open-cluster-management.io/delivered)$`)

// withoutAssigned also drops labels that are left empty.
func withoutAssigned(value any) any {
	switch value := value.(type) {
	case map[string]any:
		kept := map[string]any{}
		for key, member := range value {
			if member = withoutAssigned(member); (member == corev1.ClusterIPNone || !assignedByCluster.MatchString(key)) &&
				(key != "labels" || len(member.(map[string]any)) > 0) {
				kept[key] = member
			}
		}
		return kept
	case []any:
		kept := make([]any, len(value))
		for at, item := range value {
			kept[at] = withoutAssigned(item)
		}
		return kept
	}
	return value
}

func TestAppliedObjectEqualsAFreshCreate(t *testing.T) {
	t.Parallel()
	const update, apply, forced = `{type: Update}`, `{type: ServerSideApply}`, `{type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-forced}}`
	for number, c := range []struct {
		name       string
		strategies []string
	}{{"Update", []string{update}}, {"ServerSideApply", []string{apply}}, {"forced", []string{forced}}, {"changing", []string{update, apply, forced, `{type: CreateOnly}`}}} {
		t.Run(c.name, func(t *testing.T) {
			s := shared(t)
			twin := fixture.NewScope(t, s.Hub, s.Spoke)
			e := editor{Rand: rand.New(rand.NewPCG(*editSeed, uint64(number))), picks: map[string][]int{}}
			var work fixture.Work
			var expected []fixture.Object
			for edit := range *editCount {
				var manifests []fixture.Object
				for _, kind := range editedKinds {
					text := strings.ReplaceAll(e.write(`{metadata: {`+editedMarks+`}, apiVersion: `+kind+`}`), "%[1]s", fixture.Pick(e.Rand, "one", "one", "one", "one", "two"))
					manifests = append(manifests, s.Object("%s", text))
				}
				strategy := fixture.Pick(e.Rand, c.strategies...)
				if edit == 0 {
					work = s.Submit("w", forAll(strategy), manifests...)
				} else {
					work.Change(forAll(strategy), manifests...)
				}
				work.Await(workv1.WorkApplied, "True")

				// The spec of CreateOnly is that the objects stay as they are.
				if edit == 0 || strategy != `{type: CreateOnly}` {
					expected = manifests
				}
				for _, manifest := range expected {
					fresh := manifest.DeepCopy()
					fresh.SetNamespace(twin.Namespace)
					// Kubernetes gives a Job that has no label at all those of its template.
					fresh.SetLabels(labels.Merge(fresh.GetLabels(), labels.Set{"wheelwright.io/origin": "created"}))
					fresh = fixture.Must(fixture.Resource(s.Spoke, fresh).Create(t.Context(), fresh, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}}))(t)
					if difference := diff.Diff(withoutAssigned(fresh.Object), withoutAssigned(s.Live(manifest).Object)); difference != "" {
						t.Fatalf("After edit %d under %s, with the seed %d, the %s differs from a fresh one:\n%s", edit, strategy, *editSeed, manifest.GetKind(), difference)
					}
				}
			}
			work.Withdraw()
		})
	}
}
