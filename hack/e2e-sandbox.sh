#!/usr/bin/env bash
# Runs test/e2e on the sandbox's nodes, and checks that they leave the host as it was.
set -euo pipefail
cd "$(dirname "$0")/.."

host_state() {
  cat /proc/self/mounts /proc/sys/vm/{overcommit_memory,panic_on_oom} /proc/sys/kernel/{panic,panic_on_oops} /proc/sys/net/ipv4/ip_forward
  ls /sys/class/net
  find /sys/fs/cgroup -type d \( -name 'wheelwright*' -o -name k8s.io \)
  ls -d /var/lib/{kubelet,cni,containerd} /var/log/{pods,containers} /run/{containerd,netns} /lib/{modules,firmware} 2>/dev/null || true
  cat /proc/[0-9]*/comm 2>/dev/null | grep -E '^(containerd|kubelet|idle)' | sort || true
}

dir=$(mktemp -d)
host_state >"$dir/before"
# Short certificates let the suite see a renewal in a minute or two.
bin/sandbox --dir "$dir/fleet" --spokes 1 --nodes --bare --certificate-lifetime 3m &
sandbox=$!
finish() {
  local status=$?
  kill "$sandbox" 2>/dev/null || true
  wait "$sandbox" || status=1
  host_state | diff "$dir/before" - || { echo "The sandbox changed the host, as shown above." >&2 && status=1; }
  if ((status == 0)); then rm -rf "$dir"; else echo "The logs are in $dir/fleet/logs" >&2; fi
  exit "$status"
}
trap finish EXIT
until [[ -e $dir/fleet/ready ]]; do
  kill -0 "$sandbox"
  sleep 0.2
done

PATH=$PWD/bin:$dir/fleet/bin:$PATH go test -vet=off -count=1 -v -timeout 25m ./test/e2e "$@" -args \
  -kernel-kit "$PWD/.cache/kernel-kit" -hub "$dir/fleet/hub.kubeconfig" -spoke "$dir/fleet/spoke-1.kubeconfig" \
  -image "$(cat "$dir/fleet/image")" -registry "$(cat "$dir/fleet/registry")" -pod-registry "$(cat "$dir/fleet/pod-registry")"
