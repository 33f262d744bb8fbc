package outside

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// helmRelease is the release shop of the real program, in an Application's namespace.
type helmRelease struct {
	supply.Application
	program string
}

func (h helmRelease) run(args ...string) string {
	h.T.Helper()
	command := exec.CommandContext(h.T.Context(), h.program, append(args, "--namespace", h.Namespace, "--kubeconfig", h.Spoke.Kubeconfig)...)
	command.Env = []string{"HOME=" + h.T.TempDir()}
	output, err := command.CombinedOutput()
	if err != nil {
		h.T.Fatalf("%s: %v\n%s", command, err, output)
	}
	return string(output)
}

func (h helmRelease) upgrade(chart supply.Files, args ...string) {
	h.T.Helper()
	folder := h.T.TempDir()
	for name, text := range chart {
		fixture.Check(h.T, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o755))
		fixture.Check(h.T, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	h.run(append([]string{"upgrade", "--install", "shop", folder}, args...)...)
}

func (h helmRelease) object(apiVersion, kind, name string) fixture.Object {
	return h.Object(`{apiVersion: %s, kind: %s, metadata: {name: %s, namespace: $NS}}`, apiVersion, kind, name)
}

// shopChart generates a password and a certificate with no lookup, and restarts its pods when they change.
var shopChart = supply.Chart(supply.Files{
	"secret.yaml": `{{ $password := randAlphaNum 24 }}{{ $ca := genCA "shop" 365 }}
apiVersion: v1
kind: Secret
metadata: {name: shop}
data:
  password: {{ b64enc $password }}
  ca.crt: {{ b64enc $ca.Cert }}
stringData:
  url: "postgres://shop:{{ randAlphaNum 24 }}@{{ .Values.database.host }}/shop"
`,
	"web.yaml": `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata:
      labels: {app: web}
      annotations:
        checksum/secret: {{ include (print .Template.BasePath "/secret.yaml") . | sha256sum }}
    spec:
      containers: [{name: main, image: "web:1", ports: [{containerPort: 80}]}]
---
{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {type: NodePort, selector: {app: web}, ports: [{port: 80}]}}
`,
	"settings.yaml": `apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data:
  release: "{{ .Release.Revision }} {{ .Release.IsUpgrade }}"
  value: "{{ .Values.value }}"
  {{ if .Values.legacy }}legacy: "yes"{{ end }}
{{ if .Values.legacy }}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: legacy}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: kept, annotations: {helm.sh/resource-policy: keep}}}
{{ end }}
`,
	"hook.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: hook, annotations: {helm.sh/hook: "pre-install,pre-upgrade"}}, data: {revision: "{{ .Release.Revision }}"}}`,
})

func TestAReleaseGoesFromHelmAndBack(t *testing.T) {
	t.Parallel()
	program, err := exec.LookPath(cmp.Or(os.Getenv("HELM"), "helm"))
	if err != nil {
		t.Fatalf("%v: install Helm 4, or set HELM to its absolute path", err)
	}
	fleet := fixture.Sandbox(t, sandbox.Options{Spokes: 1, Operator: supply.NewDesk(t).Operator()})
	newRelease := func(t *testing.T) helmRelease {
		t.Parallel()
		return helmRelease{Application: supply.NewApplication(fixture.NewScope(t, fleet.Hub, fleet.Spokes[0]), "shop"), program: program}
	}
	// Helm 3 applies as the first does.
	t.Run("client-side", func(t *testing.T) { goFromHelmAndBack(t, newRelease(t), "--server-side=false") })
	t.Run("server-side", func(t *testing.T) { goFromHelmAndBack(t, newRelease(t), "--server-side=true") })
	t.Run("records elsewhere", func(t *testing.T) { takeOverFromAnotherNamespace(t, newRelease(t)) })
	t.Run("wrong name", func(t *testing.T) { meetAnotherRelease(t, newRelease(t)) })
	t.Run("given up", func(t *testing.T) { giveUpATakeover(t, newRelease(t)) })
	t.Run("uninstall", func(t *testing.T) { takeOverAndUninstall(t, newRelease(t)) })
}

func goFromHelmAndBack(t *testing.T, h helmRelease, applyFlag string) {
	secret, web, service := h.object("v1", "Secret", "shop"), h.object("apps/v1", "Deployment", "web"), h.object("v1", "Service", "web")
	settings, legacy, hook := h.ConfigMap("settings", "1"), h.ConfigMap("legacy", ""), h.ConfigMap("hook", "")
	for range 2 {
		h.upgrade(shopChart, applyFlag, "--set", "database.host=db,database.user=private-name,legacy=true,value=1")
	}
	h.Patch(web, `{spec: {replicas: 3}}`)
	h.Patch(web, `{status: {observedGeneration: 99, replicas: 3, updatedReplicas: 3, readyReplicas: 3, availableReplicas: 3}}`, "status")
	survivors, oldHook := h.Guard(secret, web, service, settings, h.ConfigMap("kept", "")), h.Live(hook).GetUID()
	running := func() string {
		return fixture.Field(h.Live(secret), "data") + fixture.Field(h.Live(web), "spec") + fixture.Field(h.Live(service), "spec")
	}
	before := running()

	h.Ship(shopChart, `helm: {values: {value: 1, database: {host: db}}}`)
	h.AwaitReady("False/TakeoverBlocked", "2 values", "database.user, legacy", "helm.dropValues")
	fixture.Equal(t, "whether the status has a value", strings.Contains(fixture.Field(h.Live(h.Installation()), "status"), "private-name"), false)
	h.Ship(shopChart, `helm: {dropValues: [legacy, database], values: {value: 1, database: {host: another}}}`)
	h.AwaitReady("False/TakeoverBlocked", "data.url of Secret shop")
	fixture.Check(t, fixture.Mentions(h.run("status", "shop"), "STATUS: deployed"))

	h.Install(shopChart, `helm: {dropValues: [legacy, database.user], values: {value: 1, database: {host: db}}}`)
	fixture.Equal(t, "the passwords, the pods and the addresses", running(), before)
	fixture.Equal(t, "the settings", fixture.Field(h.Live(settings), "data"), "map[release:3 true value:1]")
	fixture.Equal(t, "whether the hook was made again", h.Live(hook).GetUID() != oldHook, true)
	fixture.Check(t, fixture.Mentions(h.run("history", "shop"), "uninstalled", "Taken over by Wheelwright"))
	h.Absent(legacy)
	h.Tamper(settings)
	survivors()

	h.Patch(h.Installation(), `{metadata: {annotations: {wheelwright.io/uninstall: keep-objects}}}`)
	h.Remove()
	fixture.Equal(t, "the passwords, the pods and the addresses", running(), before)
	h.upgrade(shopChart, applyFlag, "--set", "database.host=db,value=2")
	fixture.Equal(t, "the value", fixture.Field(h.Live(settings), "data.value"), "2")
	survivors()
	h.run("uninstall", "shop")
	h.Absent(secret, web, service, settings)
}

func takeOverAndUninstall(t *testing.T, h helmRelease) {
	chart := supply.Chart(supply.Files{"settings.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}`})
	settings, record := h.ConfigMap("settings", ""), h.object("v1", "Secret", "sh.helm.release.v1.shop.v1")
	h.upgrade(chart)
	survivors := h.Guard(settings)
	h.Patch(record, `{metadata: {labels: {status: pending-upgrade}}}`)
	h.Ship(chart, "")
	h.AwaitReady("False/Waiting", "is pending-upgrade")
	h.Patch(record, `{metadata: {labels: {status: deployed}}}`)
	h.AwaitReady("True", "revision 2")

	t.Log("Helm's uninstall deletes only its history, and the Application's the objects.")
	h.run("uninstall", "shop")
	h.Absent(record)
	survivors()
	h.Remove()
	h.Absent(settings)
}

// Flux keeps a release's records beside its HelmRelease.
func takeOverFromAnotherNamespace(t *testing.T, h helmRelease) {
	chart := supply.Chart(supply.Files{"settings.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}`})
	h.upgrade(chart, "--set", "size=large")
	record := h.Live(h.object("v1", "Secret", "sh.helm.release.v1.shop.v1"))
	h.Delete(record)
	record.SetNamespace(h.Create(h.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS-flux}}`)).GetName())
	record.SetResourceVersion("")
	h.Create(record)
	h.Ship(chart, "")
	h.AwaitReady("False/TakeoverBlocked", "size")
	h.Ship(chart, "helm: {values: {size: large}}")
	h.AwaitReady("True", "revision 2")
	fixture.Equal(t, "the record's status", h.Live(record).GetLabels()["status"], "uninstalled")
}

func meetAnotherRelease(t *testing.T, h helmRelease) {
	chart := supply.Chart(supply.Files{"settings.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {value: "{{ .Values.value }}"}}`})
	h.upgrade(chart, "--set", "value=tuned")
	h.Ship(chart, "helm: {releaseName: shop-shop}")
	h.AwaitReady("False/TakeoverBlocked", "belongs to Helm release "+h.Namespace+"/shop,", "helm.releaseName")
	h.Remove()
	fixture.Equal(t, "the value", fixture.Field(h.Live(h.ConfigMap("settings", "")), "data.value"), "tuned")
}

func giveUpATakeover(t *testing.T, h helmRelease) {
	chart := supply.Chart(supply.Files{
		"settings.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}`,
		"account.yaml":  `{apiVersion: v1, kind: ServiceAccount, metadata: {name: shop, annotations: {helm.sh/hook: pre-install}}}`,
		"migrate.yaml": `{apiVersion: v1, kind: Pod, metadata: {name: migrate, annotations: {helm.sh/hook: pre-upgrade}},
  spec: {restartPolicy: Never, containers: [{name: main, image: migrate}]}}`,
	})
	h.upgrade(chart)
	survivors := h.Guard(h.ConfigMap("settings", ""), h.object("v1", "ServiceAccount", "shop"))
	h.Ship(chart, "")
	h.AwaitField(h.object("v1", "Pod", "migrate"), "kind", "Pod")
	h.Patch(h.object("v1", "Pod", "migrate"), `{status: {phase: Failed}}`, "status")
	h.AwaitReady("False/HookFailed")
	h.Remove()
	survivors()
	fixture.Check(t, fixture.Mentions(h.run("status", "shop"), "STATUS: deployed"))
}
