package integration

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

const moduleYAML = "# the module\r\n---\r\napiVersion: v1\r\nkind: ConfigMap\r\nmetadata: {name: a}\r\n---\r\n"

func TestComponentFromFilesToTheFarSideOfAnAirGap(t *testing.T) {
	t.Parallel()
	desk, vendor, inside := supply.NewDesk(t), supply.NewRegistry(t), supply.NewTLSRegistry(t)
	image := vendor.PutImage("build/app:1")
	desk.Write("module.yaml", "\ufeff"+moduleYAML)
	desk.Write("notes.txt", "notes")
	const greeter = " example.org/greeter:1.2.0+7"
	repository := vendor.Host + "/vendor"
	desk.Do("push %s example.org/base:1.0.0 --file notes:plainText=notes.txt", repository)
	push := "push " + repository + greeter + " --module module.yaml --reference base=example.org/base:1.0.0 --image app=" + image.Name
	desk.Do("%s", push)
	desk.Refused("verify "+repository+greeter+supply.Verified, `no signature "release"`)
	desk.Do("sign %s%s%s --pss", repository, greeter, supply.Signed)

	vendor.ForgetRequests()
	desk.Do("%s", push)
	desk.Refused(push+" --label changed=yes", "--overwrite")
	fixture.Equal(t, "the writes of the same push and of a different one", len(vendor.Writes()), 0)

	desk.Do("transfer %s%s stick.tgz%s", repository, greeter, supply.Verified)
	fixture.Equal(t, "the list", desk.Do("get stick.tgz"), "example.org/base:1.0.0\nexample.org/greeter:1.2.0+7\n")
	fixture.Check(t, fixture.Mentions(desk.Do("get stick.tgz"+greeter), "raw-manifest", "RSASSA-PSS", "example.org/base"))
	fixture.Check(t, fixture.Mentions(desk.Do("get stick.tgz"+greeter+" -o yaml"), "schemaVersion: v2"))
	fixture.Equal(t, "the module", desk.Do("get stick.tgz"+greeter+" --resource raw-manifest"), moduleYAML)

	inside.SetHook(supply.Logins)
	mirror := inside.Host + "/mirror"
	desk.Refused("transfer stick.tgz "+mirror, "--ca-file")
	desk.Write("ca.crt", string(inside.CA))
	desk.Refused("transfer stick.tgz --ca-file ca.crt "+mirror, "docker login")
	desk.Write(".docker/config.json", supply.DockerConfig(inside.Host, "mirror"))
	desk.Do("transfer stick.tgz %s --ca-file ca.crt%s", mirror, supply.Verified)
	fixture.Check(t, fixture.Mentions(desk.Do("transfer stick.tgz %s --ca-file ca.crt", mirror), "Moved 0 B"))
	desk.Do("verify %s%s --ca-file ca.crt%s", mirror, greeter, supply.Verified)
	fixture.Check(t, inside.HasImage("mirror/build/app:1", image))
}

func TestComponentCommandsRefuseBadInputAndWriteNothing(t *testing.T) {
	t.Parallel()
	desk := supply.NewDesk(t)
	desk.Write("unnamed.yaml", "apiVersion: v1\nkind: ConfigMap\n")
	desk.Do("push unsigned.tar example.org/a:1.0.0 --file key=vendor.pub")
	for command, part := range map[string]string{
		"push new.tar example.org/a:1.0.0":                                      "would be empty",
		"push new.tar example.org/a --file key=vendor.pub":                      "NAME:VERSION",
		"push new.tar example.org/a:one --file key=vendor.pub":                  "semantic version",
		"push new.tar Greeter:1.0.0 --file key=vendor.pub":                      "not a component name",
		"push new.tar example.org/a:1.0.0 --file key=missing":                   "no such file",
		"push new.tar example.org/a:1.0.0 --file key=.":                         "not a regular file",
		"push new.tar example.org/a:1.0.0 --module unnamed.yaml":                "metadata.name",
		"push new.tar example.org/a:1.0.0 --reference base=example.org/b:1.0.0": "not found",
		"push new.tar example.org/a:1.0.0 --file key=vendor.pub --signature s":  "--private-key",
		"push new example.org/a:1.0.0 --file key=vendor.pub":                    "./new",
		"sign new.tar example.org/a:1.0.0" + supply.Signed:                      "no such file",
		"transfer unsigned.tar new.tar" + supply.Verified:                       "no signature",
		"transfer unsigned.tar new.tar --signature release":                     "--public-key",
		"verify unsigned.tar example.org/a:1.0.0":                               "--public-key",
		"verify unsigned.tar example.org/a:1.0.0 --public-key vendor.key":       "private key",
		"get unsigned.tar example.org/a:2.0.0":                                  "lists the versions",
		"get unsigned.tar example.org/a:1.0.0 --resource other":                 "key:1.0.0",
	} {
		desk.Refused(command, part)
		fixture.Equal(t, "what "+command+" left", fixture.Must(filepath.Glob(filepath.Join(desk.Folder, "new*")))(t), nil)
	}
	fixture.Equal(t, "the number of files", len(fixture.Must(os.ReadDir(desk.Folder))(t)), 4)
}
