package worker

import (
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"sigs.k8s.io/yaml"
)

// modprobe notes its arguments, and plays a kernel in which a needs dep. The end-to-end suite runs the real ones.
const modprobe = `#!/bin/sh
case "$(basename $0) $1" in
"modprobe --show-depends") printf 'insmod %s \n' $ROOT/tmp/lib/modules/6.1.0/dep.ko $ROOT/tmp/lib/modules/6.1.0/a.ko; exit ;;
"modprobe --quiet") [ $3 != foreign ]; exit ;;
"modprobe -rv" | rmmod*) eval rm -r $ROOT/sys/module/\$$# ;;
"modprobe -rvd" | "modprobe z") rm -rf $ROOT/sys/module/a $ROOT/sys/module/dep ;;
*) for name in a dep; do [ -d $ROOT/sys/module/$name ] || { mkdir $ROOT/sys/module/$name; echo O | tee $ROOT/sys/module/$name/initstate >$ROOT/sys/module/$name/taint; }; done ;;
esac
printf '[%s]' "$@"
echo
`

func newNode(t *testing.T, files map[string]string) (Node, *strings.Builder) {
	calls := &strings.Builder{}
	n := Node{Root: t.TempDir(), Out: calls}
	all := fstest.MapFS{
		"proc/sys/kernel/osrelease": {Data: []byte("6.1.0\n")}, "proc/sys/kernel/random/boot_id": {Data: []byte("first\n")},
		"sys/module/firmware_class/parameters/path": {}, "host/kept": {Mode: fs.ModeDir}, "proc/cmdline": {},
		"tmp/lib/modules/6.1.0/a.ko": {}, "tmp/lib/modules/6.1.0/dep.ko": {}, "tmp/opt/lib/modules/6.1.0/a.ko": {},
		"bin/modprobe": {Mode: 0o755, Data: []byte(modprobe)}, "bin/rmmod": {Mode: 0o755, Data: []byte(modprobe)},
	}
	for name, content := range files {
		all[name] = &fstest.MapFile{Data: []byte(content)}
	}
	if err := os.CopyFS(n.Root, all); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", n.path("bin")+":"+os.Getenv("PATH"))
	t.Setenv("ROOT", n.Root)
	return n, calls
}

// loadAndUnload gives the unload the claim, which a node has in the same folder as the files.
func loadAndUnload(t *testing.T, n Node, c Config) error {
	if err := n.Load(t.Context(), c); err != nil {
		return err
	}
	return errors.Join(os.Rename(n.path(Kept, claimFile), n.path(Files, claimFile)), n.Unload(t.Context(), c))
}

func configOf(t *testing.T, text string) (c Config) {
	if err := yaml.UnmarshalStrict([]byte("{kernel: 6.1.0, "+text+"}"), &c); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestModprobesArguments(t *testing.T) {
	for config, want := range map[string]string{
		`modprobe: {moduleName: a, dirName: /opt, parameters: ["p=$(id); b"], args: {load: [-q], unload: [-s]}}`: "[-vd][/tmp/opt][-q][a][p=$(id); b]\n[-rvd][/tmp/opt][-s][a]\n",
		`modprobe: {moduleName: a, dirName: /../.., modulesLoadingOrder: [a, dep]}`:                              "[-vd][/tmp][a]\n[-rvd][/tmp][a][dep]\n",
		`modprobe: {moduleName: a, rawArgs: {load: ["x y"], unload: [z]}}`:                                       "[x y]\n[z]\n",
		`modprobe: {moduleName: a}, inTree: [absent, in_tree, foreign]`:                                          "[-rv][in_tree]\n[-vd][/tmp][a]\n[-rvd][/tmp][a]\n",
	} {
		n, calls := newNode(t, map[string]string{"sys/module/in_tree/initstate": "live", "sys/module/foreign/initstate": "live"})
		err := loadAndUnload(t, n, configOf(t, config))
		if got := strings.ReplaceAll(calls.String(), n.Root, ""); err != nil || got != want {
			t.Errorf("%s: got %v and\n%s", config, err, got)
		}
	}
}

func TestWhatWasLoadedBefore(t *testing.T) {
	for name, c := range map[string]struct {
		module, taint, level, inTree string
		inherits                     bool
		// want is the refusal, or what is loaded after the unload.
		want string
	}{
		"the in-tree module":                  {module: "a", want: "list it in inTreeModulesToRemove"},
		"the in-tree module, behind a label":  {module: "a", inherits: true, want: "list it in inTreeModulesToRemove"},
		"the in-tree module, which is listed": {module: "a", inTree: "a", want: "[]"},
		"a dependency":                        {module: "dep", want: "[dep]"},
		"ours, by somebody else":              {module: "a", taint: "O", level: "16", inTree: "a", want: "[a]"},
		"ours, by Kernel Module Management":   {module: "a", taint: "O", level: "16", inTree: "a", inherits: true, want: "[]"},
		"ours, with another parameter":        {module: "a", taint: "O", level: "2", inherits: true, want: "with level=2"},
		"ours, with a hidden parameter":       {module: "a", taint: "O", want: "does not show"},
		"inherited, with a hidden parameter":  {module: "a", taint: "O", inherits: true, want: "[]"},
	} {
		t.Run(name, func(t *testing.T) {
			files := map[string]string{"sys/module/" + c.module + "/initstate": "live", "sys/module/" + c.module + "/taint": c.taint}
			if c.level != "" {
				files["sys/module/a/parameters/level"] = c.level + "\n"
			}
			n, calls := newNode(t, files)
			n.Inherits = c.inherits
			err := loadAndUnload(t, n, configOf(t, "modprobe: {moduleName: a, parameters: [level=0x10]}, inTree: ["+c.inTree+"]"))
			got := fmt.Sprint(slices.DeleteFunc([]string{"a", "dep"}, func(name string) bool { return !n.isLoaded(name) }))
			if err != nil {
				got = err.Error() + calls.String()
			}
			wasRemoved := strings.Contains(calls.String(), "[-rv]")
			if !strings.Contains(got, c.want) || wasRemoved != (c.inTree != "" && c.taint == "") {
				t.Errorf("got %s, after\n%s", got, calls)
			}
		})
	}
}

func TestImageThatLeadsToTheNodesOwnFileIsRefused(t *testing.T) {
	n, _ := newNode(t, map[string]string{"lib/modules/a.ko": "", "tmp/lib/modules/6.1.0/extra/a.ko": ""})
	link := n.path(Files, "lib/modules/6.1.0/a.ko")
	err := errors.Join(os.Remove(link), os.Symlink(n.path("lib/modules/a.ko"), link), n.Load(t.Context(), configOf(t, "modprobe: {moduleName: a}")))
	if err == nil || !strings.Contains(err.Error(), "leads to the node's own a") {
		t.Errorf("got %v", err)
	}
}

func TestFirmwareSearchPathIsNotTakenFromOthers(t *testing.T) {
	for _, c := range []struct{ before, folder, during, after string }{
		{"", "/lib/firmware", "", ""},
		{"/opt/firmware", "/lib/firmware", "/opt/firmware", "/opt/firmware"},
		{"/lib/firmware", "/lib/firmware", "", ""},
		{"", "/var/lib/firmware", "/var/lib/firmware", ""},
		{"/var/lib/firmware", "/var/lib/firmware", "/var/lib/firmware", "/var/lib/firmware"},
		{"/opt/firmware", "/var/lib/firmware", "/opt/firmware", "/opt/firmware"},
	} {
		n, _ := newNode(t, map[string]string{"tmp/fw/a": "ours", searchPathFile[1:]: c.before + "\n"})
		config := configOf(t, "modprobe: {firmwarePath: /fw}, firmwareHostPath: "+c.folder)
		isRefused := n.installFirmware(config) != nil
		during, _ := n.searchPath()
		err := n.removeFirmware(config)
		after, _ := n.searchPath()
		if err != nil || during != c.during || after != c.after || isRefused != (c.folder != "/lib/firmware" && during != c.folder) {
			t.Errorf("%+v: it is %q and then %q; refused: %t, %v", c, during, after, isRefused, err)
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
	n, calls := newNode(t, map[string]string{"host/kept/lib/modules/6.0.0/a.ko": ""})
	c := configOf(t, "modprobe: {moduleName: a}")
	err := n.Load(t.Context(), c)
	if kept, _ := filepath.Glob(n.path(Kept, "lib/modules/*/a.ko")); err != nil || len(kept) != 1 || !strings.HasSuffix(kept[0], "6.1.0/a.ko") {
		t.Fatalf("the node keeps %v; %v", kept, err)
	}
	if err := errors.Join(os.RemoveAll(n.path(Files)), os.Rename(n.path(Kept), n.path(Files)), n.Unload(t.Context(), c)); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(n.modprobe(t.Context(), "a"), n.Unload(t.Context(), c)); err == nil || !strings.Contains(err.Error(), "rmmod a") {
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

// moduleOf returns an ELF file with just what identifies a kernel module.
func moduleOf(t *testing.T, name, buildID string) string {
	const names = "\x00.shstrtab\x00.modinfo\x00" + buildIDSection + "\x00"
	contents := []string{"", names, "license=GPL\x00name=" + name + "\x00", buildID}
	header := elf.Header64{
		Ident:   [elf.EI_NIDENT]byte{0x7f, 'E', 'L', 'F', byte(elf.ELFCLASS64), byte(elf.ELFDATA2LSB), byte(elf.EV_CURRENT)},
		Version: uint32(elf.EV_CURRENT), Shoff: 64, Shentsize: 64, Shnum: 4, Shstrndx: 1,
	}
	var sections [4]elf.Section64
	offset := binary.Size(header) + binary.Size(sections)
	for at, section := range []string{"", ".shstrtab", ".modinfo", buildIDSection} {
		sections[at] = elf.Section64{Name: uint32(strings.Index(names, section)), Type: uint32(elf.SHT_STRTAB), Off: uint64(offset), Size: uint64(len(contents[at]))}
		offset += len(contents[at])
	}
	var file strings.Builder
	if err := errors.Join(binary.Write(&file, binary.LittleEndian, header), binary.Write(&file, binary.LittleEndian, sections)); err != nil {
		t.Fatal(err)
	}
	return file.String() + strings.Join(contents, "")
}

func running(files map[string]string, name, buildID string) map[string]string {
	for file, content := range map[string]string{"initstate": "live", "taint": "O", "notes/" + buildIDSection: buildID} {
		files["sys/module/"+name+"/"+file] = content
	}
	return files
}

func TestBuildsAreToldApart(t *testing.T) {
	const a, dep = "tmp/lib/modules/6.1.0/a.ko", "tmp/lib/modules/6.1.0/dep.ko"
	for name, c := range map[string]struct {
		files map[string]string
		// want is the refusal, or else the commands.
		want string
	}{
		"another Module's build, under a listed name": {
			running(map[string]string{a: moduleOf(t, "a", "new")}, "a", "old"), "already runs a from another build",
		},
		"a file that has another name than its module": {
			running(map[string]string{a: moduleOf(t, "renamed", "new")}, "renamed", "old"), "already runs renamed from another build",
		},
		"what a failed load has left": {
			running(map[string]string{dep: moduleOf(t, "dep", "new"), "host/kept/" + claimFile: `{"bootID": "first", "modules": ["dep", "a"]}`}, "dep", "old"),
			"[dep]\n[-vd]",
		},
	} {
		n, calls := newNode(t, c.files)
		err := n.Load(t.Context(), configOf(t, "modprobe: {moduleName: a, modulesLoadingOrder: [a, dep]}, inTree: [a]"))
		if got := fmt.Sprint(calls, err); !strings.Contains(got, c.want) || strings.Contains(got, "[-rv]") {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestSearchPathOfAnEarlierReleaseIsGivenBack(t *testing.T) {
	for arguments, want := range map[string]string{"quiet": "", "firmware_class.path=/var/lib/firmware": "/var/lib/firmware"} {
		n, _ := newNode(t, map[string]string{"tmp/fw/a": "ours", "host/firmware/other": "", searchPathFile[1:]: "/var/lib/firmware\n", "proc/cmdline": arguments})
		err := n.Unload(t.Context(), configOf(t, "modprobe: {moduleName: a, firmwarePath: /fw}, firmwareHostPath: /var/lib/firmware"))
		if got, _ := n.searchPath(); err != nil || got != want {
			t.Errorf("with %s it is %q: %v", arguments, got, err)
		}
	}
}
