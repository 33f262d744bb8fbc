package console

import (
	"cmp"
	"crypto/tls"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	certutil "k8s.io/client-go/util/cert"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/site"
)

func TestOnlyTheConsolesOwnPagesAreAnswered(t *testing.T) {
	origin := originOf(adminURL)
	wrong := origin + "/" + strings.Repeat("a", len(adminURL)-len(origin)-2) + "/"
	const action = "action/pause?subject=app/retail/shop"
	for name, c := range map[string]struct {
		method, url string
		headers     []string
		want        string
	}{
		"no secret":             {http.MethodGet, origin + "/", nil, "lacks the console's secret"},
		"no secret for a file":  {http.MethodGet, origin + "/assets/console.js", nil, "lacks the console's secret"},
		"a wrong secret":        {http.MethodGet, wrong + "fleet", nil, "lacks the console's secret"},
		"a part of the secret":  {http.MethodGet, adminURL[:len(adminURL)-2], nil, "lacks the console's secret"},
		"another host name":     {http.MethodGet, adminURL, []string{"Host", "rebound.example.com"}, "does not answer to this host name"},
		"a reader elsewhere":    {http.MethodGet, adminURL, []string{"Origin", "https://example.com"}, "only from its own pages"},
		"another port's page":   {http.MethodPost, adminURL + action, []string{"Origin", "http://127.0.0.1:1"}, "only from its own pages"},
		"a page without origin": {http.MethodPost, adminURL + action, []string{"Origin", "null"}, "only from its own pages"},
		"no origin":             {http.MethodPost, adminURL + action, nil, "only from its own pages"},
	} {
		status, body := send(t, http.DefaultClient, c.method, c.url, "", c.headers...)
		if status != http.StatusForbidden || !strings.Contains(body, c.want) {
			t.Errorf("%s: got %d %s", name, status, body)
		}
	}
	status, _ := get(t, adminURL, "Host", "localhost:9000")
	fixture.Equal(t, "the status through a tunnel", status, http.StatusOK)
	_, body := send(t, http.DefaultClient, http.MethodPost, adminURL+action, "", "Origin", origin)
	has(t, body, "so nothing was done")

	t.Log("The browser runs no script but the console's own")
	v := visit(t, adminURL, "")
	v.value(`document.body.append(Object.assign(document.createElement("script"), {text: "window.hasRun = true"}))`)
	fixture.Equal(t, "whether an inline script has run", v.value("window.hasRun"), "undefined")
	has(t, strings.Join(fixture.Must(v.Errors())(t), " "), "Content Security Policy")
}

func TestOnlyLoopbackGoesWithoutTLS(t *testing.T) {
	for _, address := range []string{":0", "0.0.0.0:0", "[::]:0", "192.0.2.1:8080"} {
		_, err := fleet.Command(t.Context(), "console", "--listen", address)
		fixture.Fails(t, err, "is no loopback address", "--tls-cert")
	}
	_, err := fleet.Command(t.Context(), "console", "--listen", "8080")
	fixture.Fails(t, err, "HOST:PORT")

	pair := fixture.Must(fleet.Hub.CA.Server("127.0.0.1"))(t)
	certificate, key := filepath.Join(t.TempDir(), "tls.crt"), filepath.Join(t.TempDir(), "tls.key")
	asWindowsSavesIt := "\ufeff" + strings.ReplaceAll(string(pair.Certificate), "\n", "\r\n")
	fixture.Check(t, cmp.Or(os.WriteFile(certificate, []byte(asWindowsSavesIt), 0o600), os.WriteFile(key, pair.Key, 0o600)))
	_, err = fleet.Command(t.Context(), "console", "--tls-cert", key, "--tls-key", certificate)
	fixture.Fails(t, err, "cannot use the certificate")

	base := startConsole(t, fleet.Hub.Kubeconfig, "--tls-cert", certificate, "--tls-key", key).URL
	has(t, base, "https://127.0.0.1:")
	roots := fixture.Must(certutil.NewPoolFromBytes(fleet.Hub.CA.Certificate))(t)
	client := &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}
	status, _ := send(t, client, http.MethodPost, base+"preview", "", "Origin", originOf(base))
	fixture.Equal(t, "the status", status, http.StatusOK)
}

func TestWhatAClusterReportsIsText(t *testing.T) {
	const markup = `<img src=x onerror="window.hasRun=true"></main><a href="javascript:1">`
	s := newStage(t, 1)
	name := s.clusters[0]
	status := fixture.Must(json.Marshal(map[string]any{"status": map[string]any{
		"version":       map[string]string{"kubernetes": "<b>v1</b>"},
		"clusterClaims": []map[string]string{{"name": "odd.example.com", "value": markup + "\u202e"}},
	}}))(t)
	fixture.Must(fleet.Hub.Clusters.ClusterV1().ManagedClusters().Patch(t.Context(), name, types.MergePatchType, status, metav1.PatchOptions{}, "status"))(t)
	fixture.Must(fleet.Hub.Kube.CoreV1().Events(name).Create(t.Context(), &corev1.Event{
		ObjectMeta:     metav1.ObjectMeta{Name: "odd"},
		InvolvedObject: corev1.ObjectReference{Kind: "ManifestWork", Namespace: name, Name: `"><b>`},
		Reason:         "<b>", Type: corev1.EventTypeWarning, Message: markup,
	}, metav1.CreateOptions{}))(t)

	v := visit(t, adminURL, "cluster/"+name)
	v.sees(part("facts"), "<b>v1</b>", markup+`\u202e`)
	v.sees(part("events"), markup)
	v.counts(`main img, main b, [href^="javascript"]`, 0)
	v.open("fleet?view=table&q=" + url.QueryEscape("<b>"))
	v.sees("tbody", "<b>v1</b>")
	v.counts("main b", 0)
}

func TestNoSecretsValueReachesTheBrowser(t *testing.T) {
	const password = "swordfish-4711"
	encoded := base64.StdEncoding.EncodeToString([]byte(password))
	s := newStage(t, 1)
	ns := s.namespace
	secret := `{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: ` + ns + `, labels: {wheelwright.io/plan-source: "true"}}, stringData: {password: ` + password + `}}`
	apply(t, "%s", secret)
	s.change(`{secrets: [{name: login}], helm: {valuesFrom: [{secretRef: {name: login, key: password}, targetPath: region}], values: null}}`, wheelwright.RolloutComplete)
	fixture.Check(t, fleet.Ship(t.Context(), ns, "patched", "test="+ns))
	fixture.Check(t, fleet.Change(t.Context(), ns, "patched", "A test", `{kustomize: {patches: [
  {patch: "{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {password: `+password+`}}"},
  {target: {kind: Secret}, patch: "[{op: add, path: /data/password, value: `+encoded+`}]"}]}}`))
	fixture.Check(t, fleet.AwaitRollout(t.Context(), ns, "patched", wheelwright.RolloutComplete))
	apply(t, `{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: by-hand, namespace: %s},
  spec: {workload: {manifests: [%s]}}}`, s.clusters[0], secret)

	host := site.New(t, fleet.Sandbox)
	machine, _, _ := host.StartMachine()
	apply(t, "%s", strings.ReplaceAll(secret, ns, host.Namespace))
	host.Await(host.PutPlan("p", `plan: {files: [{path: $DIR/key, contentFrom: {secretKeyRef: {name: login, key: password}}}], instructions: [%s]}`,
		site.Shell("show", "echo the key is $(cat key); exit 1", "saveOutput: true")), wheelwright.ConditionReady, "False", "has failed")
	machinePage := "machine/" + host.Key(machine.GetName())

	v := visit(t, adminURL, "")
	checkPage := func(page string) {
		t.Helper()
		html := v.value("document.documentElement.outerHTML")
		if strings.Contains(html, password) || strings.Contains(html, encoded[:len(encoded)-4]) {
			t.Errorf("%s has the password", page)
		}
	}
	for page, text := range map[string]string{
		s.shop:                                   "Complete",
		"cluster/" + s.clusters[0]:               "by-hand",
		"work/" + s.clusters[0] + "/by-hand":     "Ready",
		"history?from=0&subject=" + s.shop:       "secretRef",
		"history?subject=app/" + ns + "/patched": "patches",
		"preview?edit=app/" + ns + "/patched":    "Paste your own copy",
		"machineplan/" + host.Key("p"):           "Instructions show",
		"machines":                               "the key is",
		"":                                       "the key is",
		machinePage:                              "the key is",
	} {
		v.open(page)
		v.sees("main", text)
		checkPage(page)
	}

	v.open(machinePage)
	v.sees(part("output"), "the key is")
	checkPage("a machine's output")

	v.open("preview?edit=" + s.shop)
	v.click(inMain, "of deleting these objects")
	v.click(inMain, "Show the effect")
	v.sees("#answer", "delete Secret", "delete ConfigMap")
	checkPage("a preview")
}
