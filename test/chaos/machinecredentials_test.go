package chaos

import (
	"os"
	"path/filepath"
	"time"

	certutil "k8s.io/client-go/util/cert"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

func (f *fleet) expireMachineCertificate() string {
	host := fixture.Pick(f.random, f.machines.hosts...)
	path := filepath.Join(host.Folder, "client.crt")
	certificate := fixture.Must(certutil.CertsFromFile(path))(f.t)[0]
	certificate.NotBefore, certificate.NotAfter = time.Now().Add(-time.Hour), time.Now().Add(-time.Minute)
	fixture.Check(f.t, os.WriteFile(path, fixture.Must(f.Hub.CA.Certify(certificate, certificate.PublicKey))(f.t), 0o600))
	host.agent.Kill()
	f.churnUntil(func() error { return fixture.Mentions(host.agent.LogTail(), "enrol with a fresh token") })
	f.machines.enrol(host)
	return host.name
}
