package agent

import (
	"os"
	"testing"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestWhenACertificateIsRenewed(t *testing.T) {
	folder := Folder(t.TempDir())
	compat.Check(t, os.CopyFS(string(folder), compat.Folder(t, "formats/machine-folder")))
	held, err := folder.readCredential(false)
	compat.Check(t, err)
	certificate, err := parseCertificate(held.Certificate)
	compat.Check(t, err)
	start, end := certificate.NotBefore, certificate.NotAfter
	third := end.Sub(start) / 3
	farAhead := end.AddDate(2, 0, 0)

	for name, c := range map[string]struct {
		heldSince time.Time
		isFresh   bool
		want      time.Time
	}{
		"with a right clock":                 {start, true, end.Add(-third)},
		"after a late start":                 {end, false, end.Add(-third)},
		"just received, with a clock ahead":  {farAhead, true, farAhead.Add(third)},
		"just received, with a clock behind": {start.AddDate(-2, 0, 0), true, end.Add(-third)},
	} {
		due, err := renewalTime(credential.Grant{Certificate: held.Certificate}, c.heldSince, c.isFresh)
		compat.Check(t, err)
		compat.Same(t, "the time "+name, due.UTC().String(), c.want.UTC().String())
	}
}
