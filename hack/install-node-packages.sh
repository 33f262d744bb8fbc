#!/usr/bin/env bash
# Installs, on Debian, what `make image`, `make test-e2e` and `bin/sandbox --nodes` need. Run it as root.
# What is already there stays, so that Docker's own containerd is not replaced.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin

missing=()
for need in containerd:containerd runc:runc kmod:kmod ip:iproute2 nsenter:util-linux mount:mount qemu-system-x86_64:qemu-system-x86; do
  command -v "${need%:*}" >/dev/null || missing+=("${need#*:}")
done
[ -x /usr/lib/cni/ptp ] || [ -x /opt/cni/bin/ptp ] || missing+=(containernetworking-plugins)
[ -s /etc/ssl/certs/ca-certificates.crt ] || missing+=(ca-certificates)
[ ${#missing[@]} -gt 0 ] || exit 0

if [ "$(id -u)" -ne 0 ] || ! command -v apt-get >/dev/null; then
  echo "Missing: ${missing[*]}. Run this as root on Debian, or install them with your own package manager." >&2
  exit 1
fi
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends --no-remove "${missing[@]}"
