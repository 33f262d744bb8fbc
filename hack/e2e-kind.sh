#!/usr/bin/env bash
# Runs test/e2e on two new kind clusters, with the Dockerfile's image and a registry on loopback.
set -euo pipefail
cd "$(dirname "$0")/.."

for program in docker kind kubectl; do
  command -v $program >/dev/null || { echo "$program is needed and is not on PATH: install it, or run make test-e2e" >&2 && exit 1; }
done
docker info >/dev/null 2>&1 || { echo "No Docker engine answers, and kind needs one: start it, or run make test-e2e" >&2 && exit 1; }

dir=$(mktemp -d)
# The process ID keeps the clean-up away from anybody else's clusters.
name=wheelwright-$$
finish() {
  local status=$?
  for cluster in hub spoke; do
    ((status == 0)) || kind export logs --name "$name-$cluster" ".cache/kind-logs/$cluster" || true
    kind delete cluster --name "$name-$cluster" --kubeconfig "$dir/$cluster" || true
  done
  docker rm --force "$name-registry" >/dev/null || true
  rm -rf "$dir"
  exit "$status"
}
trap finish EXIT

for cluster in hub spoke; do
  kind create cluster --name "$name-$cluster" --kubeconfig "$dir/$cluster" --config test/e2e/kind.yaml --wait 3m
done

# The registry starts on the network that kind has made. Connected to it later, it could be given another published port.
docker run --detach --name "$name-registry" --network kind --publish 127.0.0.1::5000 registry:3 >/dev/null
port=$(docker port "$name-registry" 5000/tcp)
registry=localhost:${port##*:}
image=$registry/wheelwright/operator:e2e
docker build --tag "$image" .
# The suite copies the image within the registry, to have a second one to change to.
docker push "$image"
for cluster in hub spoke; do
  kind load docker-image --name "$name-$cluster" "$image"
done

pod_registry=$(docker inspect --format '{{.NetworkSettings.Networks.kind.IPAddress}}' "$name-registry"):5000
# On a node, localhost is the node itself, so containerd is sent to the registry's container under both names.
for node in $(kind get nodes --name "$name-hub") $(kind get nodes --name "$name-spoke"); do
  for host in "$registry" "$pod_registry"; do
    docker exec "$node" mkdir -p "/etc/containerd/certs.d/$host"
    echo "[host.\"http://$pod_registry\"]" | docker exec -i "$node" tee "/etc/containerd/certs.d/$host/hosts.toml" >/dev/null
  done
done

PATH=$PWD/bin:$PATH go test -vet=off -count=1 -v -timeout 40m ./test/e2e "$@" -args \
  -kernel-kit "$PWD/.cache/kernel-kit" -hub "$dir/hub" -spoke "$dir/spoke" -image "$image" -registry "$registry" -pod-registry "$pod_registry"
