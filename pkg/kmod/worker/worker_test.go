package worker

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"sigs.k8s.io/yaml"
)

// newNode has a modprobe that only notes its arguments. The end-to-end suite runs the real one.
func newNode(t *testing.T, files map[string]string) (Node, *strings.Builder) {
	calls := &strings.Builder{}
	n := Node{Root: t.TempDir(), Out: calls}
	all := fstest.MapFS{
		"proc/sys/kernel/osrelease": {Data: []byte("6.1.0\n")}, "sys/module/firmware_class/parameters/path": {}, "host/kept": {Mode: fs.ModeDir},
		"tmp/lib/modules/6.1.0/a.ko": {}, "tmp/opt/lib/modules/6.1.0/a.ko": {},
		"bin/modprobe": {Mode: 0o755, Data: []byte("#!/bin/sh\nif [ \"$1\" = --quiet ]; then [ $3 != foreign ]; else printf '[%s]' \"$@\"; echo; fi\n")},
	}
	for name, content := range files {
		all[name] = &fstest.MapFile{Data: []byte(content)}
	}
	if err := os.CopyFS(n.Root, all); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", n.path("bin")+":"+os.Getenv("PATH"))
	return n, calls
}

func configOf(t *testing.T, text string) (c Config) {
	if err := yaml.UnmarshalStrict([]byte("{kernel: 6.1.0, "+text+"}"), &c); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestModprobesArguments(t *testing.T) {
	for config, want := range map[string]string{
		`modprobe: {moduleName: a, dirName: /opt, parameters: ["p=$(id); b"], args: {load: [-q], unload: [-n]}}`: "[-vd][/tmp/opt][-q][a][p=$(id); b]\n[-rvd][/tmp/opt][-n][a]\n",
		`modprobe: {moduleName: a, dirName: /../.., modulesLoadingOrder: [a, b]}`:                                "[-vd][/tmp][a]\n[-rvd][/tmp][a][b]\n",
		`modprobe: {moduleName: a, rawArgs: {load: ["x y"], unload: [z]}}`:                                       "[x y]\n[z]\n",
		`modprobe: {moduleName: a}, inTree: [absent, in-tree, foreign]`:                                          "[-rv][in-tree]\n[-vd][/tmp][a]\n[-rvd][/tmp][a]\n",
		`modprobe: {moduleName: own}, inTree: [in-tree, own]`:                                                    "[-vd][/tmp][own]\n[-rvd][/tmp][own]\n",
	} {
		n, calls := newNode(t, map[string]string{
			"sys/module/in_tree/initstate": "live", "sys/module/foreign/initstate": "live", "sys/module/own/initstate": "live", "sys/module/own/taint": "OE",
		})
		err := errors.Join(n.Load(t.Context(), configOf(t, config)), n.Unload(t.Context(), configOf(t, config)))
		if got := strings.ReplaceAll(calls.String(), n.Root, ""); err != nil || got != want {
			t.Errorf("%s: got %v and\n%s", config, err, got)
		}
	}
}

func TestAWorkerForAnotherKernelDoesNothing(t *testing.T) {
	n, calls := newNode(t, nil)
	c := Config{Kernel: "6.2.0"}
	if n.Load(t.Context(), c) == nil || n.Unload(t.Context(), c) == nil || calls.Len() > 0 {
		t.Errorf("it ran %s", calls)
	}
}

func TestFirmwareLeavesTheNodeAsItWas(t *testing.T) {
	n, _ := newNode(t, map[string]string{
		"tmp/fw/new/a": "ours", "tmp/fw/replacing": "ours", "tmp/fw/edited": "ours", "host/firmware/replacing": "the node's",
		"tmp/fw/same": "both's", "host/firmware/same": "both's",
	})
	c := configOf(t, "modprobe: {moduleName: a, firmwarePath: /fw}, firmwareHostPath: /var/lib/firmware")
	check := func(err error, want map[string]string) {
		t.Helper()
		for name, content := range want {
			if got, _ := os.ReadFile(n.path(name)); err != nil || string(got) != content {
				t.Errorf("%s has %q, want %q; %v", name, got, content, err)
			}
		}
	}
	check(errors.Join(n.Load(t.Context(), c), n.Load(t.Context(), c)),
		map[string]string{"host/firmware/new/a": "ours", "host/firmware/replacing": "ours", "sys/module/firmware_class/parameters/path": "/var/lib/firmware"})
	check(errors.Join(os.WriteFile(n.path("host/firmware/edited"), []byte("newer"), 0o644), n.Unload(t.Context(), c)),
		map[string]string{"host/firmware/new/a": "", "host/firmware/replacing": "the node's", "host/firmware/replacing" + savedSuffix: "", "host/firmware/edited": "newer",
			"host/firmware/same": "both's", "host/firmware/same" + savedSuffix: ""})
}

func TestAnUnloadUsesTheNodesCopyOnce(t *testing.T) {
	n, calls := newNode(t, map[string]string{"host/kept/lib/modules/6.0.0/a.ko": "", "sys/module/a/initstate": "live"})
	c := configOf(t, "modprobe: {moduleName: a}")
	err := n.Load(t.Context(), c)
	if kept, _ := filepath.Glob(n.path(Kept, "lib/modules/*/*")); err != nil || len(kept) != 1 || !strings.HasSuffix(kept[0], "6.1.0/a.ko") {
		t.Fatalf("the node keeps %v; %v", kept, err)
	}
	if err := errors.Join(os.RemoveAll(n.path(Files)), os.Rename(n.path(Kept), n.path(Files)), n.Unload(t.Context(), c)); err != nil {
		t.Fatal(err)
	}
	if err := n.Unload(t.Context(), c); err == nil || !strings.Contains(err.Error(), "rmmod a") {
		t.Errorf("with the module loaded and no copy: %v", err)
	}
	if err := errors.Join(os.RemoveAll(n.path("sys/module/a")), n.Unload(t.Context(), c)); err != nil || strings.Count(calls.String(), "-rvd") != 1 {
		t.Errorf("got %v and\n%s", err, calls)
	}
}

func TestExtractTakesOneKernelAndKeepsLinks(t *testing.T) {
	image, _ := newNode(t, map[string]string{"opt/lib/modules/6.1.0/a.ko": "a", "opt/lib/modules/6.2.0/a.ko": "other"})
	c, to := configOf(t, "modprobe: {dirName: /opt}"), t.TempDir()
	if err := errors.Join(os.Symlink("/host/lib/modules/6.1.0", image.path("opt/lib/modules/6.1.0/host")), c.Extract(image.Root, to), c.Extract(image.Root, to)); err != nil {
		t.Fatal(err)
	}
	if got, _ := filepath.Glob(to + "/opt/lib/modules/*/*"); len(got) != 2 {
		t.Errorf("got %v", got)
	}
	if c.Kernel = "6.3.0"; c.Extract(image.Root, to) == nil {
		t.Error("an image without the kernel is no fault")
	}
}
