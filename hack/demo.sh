#!/usr/bin/env bash
# Starts three empty control planes, and makes a fleet of them with the commands that a person would type.
set -euo pipefail
cd "$(dirname "$0")/.."

command -v openssl >/dev/null || { echo "openssl is needed to make the demo's keys: install it" >&2 && exit 1; }
dir=$(mktemp -d)
bin/sandbox --dir "$dir" --spokes 2 --bare &
sandbox=$!
finish() {
  local status=$?
  kill "$sandbox" ${agent:+"$agent"} 2>/dev/null || true
  wait ${agent:+"$agent"} "$sandbox" || status=1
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
  sed -E 's/--token [^ ]+/--token …/' <<<"${line//$dir\//}" >&2
  KUBECONFIG=$dir/$cluster.kubeconfig KUBECACHEDIR=$dir/cache "$@"
}

step "Install the hub"
invitation=$(on hub operator init --wait 2> >(grep -v '^! Pods cannot reach' >&2))
read -ra join <<<"${invitation% NAME}"

step "Join two clusters"
for spoke in spoke-1 spoke-2; do
  on "$spoke" "${join[@]}" "$spoke"
done
on hub operator accept spoke-1 --label region=eu --wait
on hub operator accept spoke-2 --label region=us --label stage=canary --wait

page='jsonpath={.data.index\.html}'
# pages_are VERSION shows each cluster's page, and fails unless it is that version's, with the cluster's own region.
pages_are() {
  on spoke-1 kubectl get configmap shop -o "$page" | grep -Fx "Shop $1 in eu"
  on spoke-2 kubectl get configmap shop -o "$page" | grep -Fx "Shop $1 in us"
}

step "Ship a chart to both, with each cluster's own values, and spoke-2 as the canary"
# shellcheck disable=SC2016 # The expression is for the hub.
on hub operator ship shop --from examples/shop --set 'region=${ .Cluster.Labels.region }' --canary stage=canary --wait --timeout 2m
pages_are 1.0.0

step "A bad version stops at the canary, and is taken back"
cp -r examples/shop "$dir/shop-1.1.0"
sed -i 's/^version: .*/version: 1.1.0/' "$dir/shop-1.1.0/Chart.yaml"
sed -i 's/^port: .*/port: 80800/' "$dir/shop-1.1.0/values.yaml"
if on hub operator ship shop --from "$dir/shop-1.1.0" --wait --timeout 2m; then exit 1; fi
on hub kubectl wait application/shop '--for=jsonpath={.status.conditions[?(@.type=="RolledOut")].reason}=RolledBack' --timeout=0
# The other cluster's work has never been written again.
on hub kubectl -n spoke-1 wait manifestwork/wheelwright-app.default.shop '--for=jsonpath={.metadata.generation}=1' --timeout=0
on hub operator rollout undo app/shop --wait --timeout 1m
pages_are 1.0.0

step "The corrected version reaches both clusters"
sed -i 's/^port: .*/port: 8080/' "$dir/shop-1.1.0/values.yaml"
on hub operator ship shop --from "$dir/shop-1.1.0" --wait --timeout 2m
pages_are 1.1.0

step "Edit a delivered object, and see it repaired"
on spoke-1 kubectl patch configmap shop -p '{"data":{"index.html":"Edited by hand"}}'
on spoke-1 kubectl wait configmap/shop "--for=$page=Shop 1.1.0 in eu" --timeout=1m

step "A vendor signs a module, and pushes it to their registry"
registry=http://$(cat "$dir/registry")
openssl genrsa -out "$dir/vendor.key" 2048 2>/dev/null
openssl genrsa -out "$dir/forger.key" 2048 2>/dev/null
openssl rsa -in "$dir/vendor.key" -pubout -out "$dir/vendor.pub" 2>/dev/null
# release VERSION SIGNER
release() {
  cat >"$dir/greeter.yaml" <<EOF
apiVersion: v1
kind: ConfigMap
metadata: {name: greeter, namespace: kyma-system}
data: {version: "$1"}
EOF
  on "$2" operator component push "$registry/vendor" "example.org/greeter:$1" --module "$dir/greeter.yaml" \
    --signature release --private-key "$dir/$2.key" >/dev/null
}
await_greeter() {
  on hub kubectl -n kcp-system wait kyma/spoke-1 "--for=jsonpath={.status.modules[0].version}=$1" --timeout=1m
  on hub kubectl -n kcp-system wait kyma/spoke-1 --for=condition=Ready --timeout=1m
  on spoke-1 kubectl -n kyma-system get configmap greeter -o 'jsonpath={.data.version}{"\n"}'
}
release 1.0.0 vendor

step "Subscribe to it, and list it for spoke-1"
sed -e "s|registry.example.com|$registry|; s|mirror.example.com|$registry|; s/edge-1/spoke-1/; s/10m/1s/" deploy/examples/module.yaml >"$dir/module.yaml"
on hub kubectl apply -f "$dir/module.yaml"
on hub kubectl -n kcp-system create secret generic vendor-key "--from-file=release=$dir/vendor.pub"
await_greeter 1.0.0

step "The vendor's next release arrives with no human step"
release 1.1.0 vendor
await_greeter 1.1.0

step "A release with another signature reaches no cluster"
release 1.2.0 forger
on hub kubectl -n kcp-system wait componentsubscription/greeter '--for=jsonpath={.status.conditions[?(@.type=="Ready")].reason}=VerificationFailed' --timeout=1m
on hub kubectl -n kcp-system get componentsubscriptions,moduletemplates,modulereleasemetas,kymas
await_greeter 1.1.0

step "The vendor's next genuine release arrives as usual"
release 1.3.0 vendor
await_greeter 1.3.0

step "Enrol this host as a machine, with a plan that stays within the demo's folder"
sed "s|/etc/|$dir/etc/|" deploy/examples/machines.yaml >"$dir/machines.yaml"
on hub kubectl apply -f "$dir/machines.yaml"
enrolment=$(on hub operator machine token machines/edge 2> >(grep -v '^! Other machines cannot reach' >&2))
read -ra flags <<<"${enrolment#operator machine install }"
echo 'machine$ operator agent machine --hub … --token … --ca-hash … --state-dir machine &'
operator agent machine "${flags[@]}" --state-dir "$dir/machine" 2>"$dir/logs/machine.log" &
agent=$!
on hub kubectl -n machines wait machineplan/welcome --for=condition=Ready --timeout=1m
on hub operator machine output "machines/$(on hub kubectl -n machines get machineinventories -o 'jsonpath={.items[0].metadata.name}')"

step "Look at the fleet, once all of it is healthy"
on hub kubectl wait hubcore/hub --for=condition=Available --timeout=1m >/dev/null
on hub kubectl wait manifestworks --all -A --for=condition=Available --timeout=1m >/dev/null
on hub kubectl -n kcp-system wait componentsubscription/greeter --for=condition=Ready --timeout=1m >/dev/null
on hub operator status
