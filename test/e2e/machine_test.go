package e2e

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	ociv1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	corev1 "k8s.io/api/core/v1"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// machine is a kernel under QEMU, with no network, and a shell on its serial line.
type machine struct {
	t       *testing.T
	console io.Writer
	screen  *bufio.Scanner
	// roots has the folder of each image.
	roots map[string]string
}

const (
	endOfOutput = "=status "
	initScript  = `#!/bin/busybox sh
/bin/busybox --install -s /bin
mkdir -p /proc /sys /dev
mount -t proc proc /proc && mount -t sysfs sysfs /sys && mount -t devtmpfs devtmpfs /dev
stty -echo
echo "` + endOfOutput + `$?"
while read -r line; do (eval "$line"); echo "` + endOfOutput + `$?"; done
`
)

func boot(t *testing.T, images map[string]ociv1.Image) *machine {
	const lifetime = 10 * time.Minute
	m, folder := &machine{t: t, roots: map[string]string{}}, t.TempDir()
	shell := func(script string, input io.Reader) {
		command := exec.CommandContext(t.Context(), "sh", "-ec", script)
		command.Dir, command.Stdin, command.Env = folder, input, append(os.Environ(), "KIT="+*kernelKitFlag)
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", script, err, output)
		}
	}
	shell(`cp -r "$KIT/machine" root && cat >root/init && chmod +x root/init`, strings.NewReader(initScript))
	for reference, image := range images {
		m.roots[reference] = fmt.Sprint("/image-", len(m.roots))
		shell(fmt.Sprintf("mkdir root%s && tar -x -C root%[1]s", m.roots[reference]), mutate.Extract(image))
	}
	shell("cd root && find . | bin/busybox cpio -o -H newc >../initrd", nil)

	ctx, stop := context.WithTimeout(t.Context(), lifetime)
	qemu := exec.CommandContext(ctx, "qemu-system-x86_64", "-accel", "tcg", "-nic", "none", "-m", "1024", "-no-reboot", "-display", "none", "-monitor", "none", "-serial", "stdio",
		"-kernel", filepath.Join(*kernelKitFlag, "vmlinuz"), "-initrd", filepath.Join(folder, "initrd"), "-append", "console=ttyS0 loglevel=1 panic=-1")
	m.console, m.screen, qemu.Stderr = fixture.Must(qemu.StdinPipe())(t), bufio.NewScanner(fixture.Must(qemu.StdoutPipe())(t)), t.Output()
	fixture.Check(t, qemu.Start())
	t.Cleanup(func() {
		stop()
		t.Log("QEMU ended:", qemu.Wait())
	})
	m.output("boot")
	return m
}

func (m *machine) output(of string) string {
	m.t.Helper()
	var lines []string
	for m.screen.Scan() {
		if m.screen.Text() == endOfOutput+"0" {
			return strings.Join(lines, "\n")
		}
		if lines = append(lines, m.screen.Text()); strings.HasPrefix(m.screen.Text(), endOfOutput) {
			break
		}
	}
	m.t.Fatalf("%s failed on the machine:\n%s", of, strings.Join(lines, "\n"))
	return ""
}

// run fails the test unless the script succeeds.
func (m *machine) run(script string, args ...any) string {
	m.t.Helper()
	script = fmt.Sprintf(script, args...)
	fixture.Must(fmt.Fprintln(m.console, script))(m.t)
	return m.output(script)
}

// runPod stands in for a kubelet: it runs each container's command in its image, with its volumes.
// It returns the output of the container that fails, if one does.
func (m *machine) runPod(pod corev1.Pod) (failure error) {
	m.t.Helper()
	defer m.run("rm -r /pods/%s || true", pod.UID)
	sources := map[string]string{}
	for _, volume := range pod.Spec.Volumes {
		if sources[volume.Name] = fmt.Sprintf("/pods/%s/%s", pod.UID, volume.Name); volume.HostPath != nil {
			sources[volume.Name] = volume.HostPath.Path
		}
	}
	for _, container := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
		root, known := m.roots[container.Image]
		fixture.Equal(m.t, "whether the machine has "+container.Image, known, true)
		mounts := map[string]string{"/proc": "/proc", "/sys": "/sys", "/dev": "/dev"}
		for _, mount := range container.VolumeMounts {
			mounts[mount.MountPath] = sources[mount.Name]
		}
		for at, source := range mounts {
			m.run("mkdir -p %s %s && mount --bind %[1]s %[2]s", source, root+at)
		}
		var command []string
		for _, arg := range container.Command {
			command = append(command, "'"+strings.NewReplacer("$$", "$", "'", `'\''`).Replace(arg)+"'")
		}
		output := m.run("PATH=/usr/sbin:/usr/bin:/bin chroot %s %s || echo it failed", root, strings.Join(command, " "))
		m.t.Log(container.Name, output)
		for at := range mounts {
			m.run("umount %s", root+at)
		}
		if output, hasFailed := strings.CutSuffix(output, "it failed"); hasFailed {
			return errors.New(output)
		}
	}
	return nil
}
