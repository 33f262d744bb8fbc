#!/usr/bin/env bash
# Starts three empty control planes, and makes a fleet of them with the commands that a person would type.
set -euo pipefail
cd "$(dirname "$0")/.."

dir=$(mktemp -d)
bin/sandbox --dir "$dir" --spokes 2 --bare &
sandbox=$!
finish() {
  local status=$?
  kill "$sandbox" 2>/dev/null || true
  wait "$sandbox" || status=1
  if ((status == 0)); then
    rm -rf "$dir"
    printf '\nThe fleet is stopped and removed. `make sandbox` starts one that stays up.\n'
  else
    echo "The demo failed. Its logs are in $dir/logs" >&2
  fi
  exit "$status"
}
trap finish EXIT
until [[ -e $dir/ready ]]; do
  kill -0 "$sandbox"
  sleep 0.2
done
PATH=$PWD/bin:$dir/bin:$PATH

step() { printf '\n== %s\n' "$*"; }

# on CLUSTER COMMAND... shows a command, without its token, and runs it against the cluster.
on() {
  local cluster=$1 line="$1\$" word
  shift
  for word; do
    [[ $word == *[\ {]* ]] && word="'$word'"
    line+=" $word"
  done
  sed -E 's/--token [^ ]+/--token …/' <<<"$line" >&2
  KUBECONFIG=$dir/$cluster.kubeconfig KUBECACHEDIR=$dir/cache "$@"
}

step "Install the hub"
invitation=$(on hub operator init --wait 2> >(grep -v '^! Pods cannot reach' >&2))
read -ra join <<<"${invitation% NAME}"

step "Join two clusters"
for spoke in spoke-1 spoke-2; do
  on "$spoke" "${join[@]}" "$spoke"
done
on hub operator accept spoke-1 spoke-2 --wait

step "Deliver a ManifestWork to both"
for spoke in spoke-1 spoke-2; do
  on hub kubectl -n "$spoke" apply -f deploy/examples/hello-work.yaml
  on hub kubectl -n "$spoke" wait manifestwork/hello --for=condition=Applied --timeout=1m
  on "$spoke" kubectl -n hello get configmap greeting -o 'jsonpath={.data.message}{"\n"}'
done

step "Edit a delivered object, and see it repaired"
on spoke-1 kubectl -n hello patch configmap greeting -p '{"data":{"message":"Edited by hand"}}' -o 'jsonpath={.data.message}{"\n"}'
on spoke-1 kubectl -n hello wait configmap/greeting '--for=jsonpath={.data.message}=Hello from the hub' --timeout=1m
on spoke-1 kubectl -n hello get configmap greeting -o 'jsonpath={.data.message}{"\n"}'

step "Look at the fleet (the sandbox has no nodes, so no Deployment has an available pod)"
on hub operator status
