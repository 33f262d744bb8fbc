#!/usr/bin/env bash
# Writes the generated files, or checks that they are current.
#
#   hack/generate.sh write|verify [api] [bindata] [deploy]
#
# Everything is generated in a temporary folder first, so a failure or a check
# leaves the tree as it was.
set -euo pipefail
cd "$(dirname "$0")/.."

module=github.com/wheelwright-fleet/wheelwright
tools=$PWD/.cache/generators
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT
outputs=()

# The CRDs that we install straight from the open-cluster-management.io/api
# module, as side:package:resource. pkg/operators/bindata/vendored.go
# keeps these packages in vendor/.
module_crds=(
  hub:cluster/v1:managedclusters
  hub:cluster/v1beta2:managedclustersets
  hub:cluster/v1beta2:managedclustersetbindings
  hub:cluster/v1beta1:placements
  hub:cluster/v1beta1:placementdecisions
  hub:work/v1:manifestworks
  hub:work/v1alpha1:manifestworkreplicasets
  hub:addon/v1beta1:managedclusteraddons
  spoke:cluster/v1alpha1:clusterclaims
  spoke:work/v1:appliedmanifestworks
)

# The CRDs that are generated from pkg/apis, as side:resource.
own_crds=(hub:componentsubscriptions hub:kymas hub:moduletemplates hub:modulereleasemetas hub:managedclustermodules hub:preflightvalidations
  hub:machineinventories hub:machineregistrations hub:machineinventoryselectors hub:machineplans hub:machineenrolments hub:rollouts hub:withdrawals
  hub:applications hub:rolloutrevisions hub:holds hub:maintenancewindows hub:freezes hub:exemptions hub:notifiers hub:previews
  hub:clusterenrolments hub:credentialrequests
  spoke:suspensions spoke:installations spoke:manifests spoke:modules)

build() {
  go -C hack/generators build -o "$tools/" "$@"
}

# Open Cluster Management's schema fills in "progressDeadline: None", which the
# hub could not tell from a None that a person has written.
without_default_deadline() {
  sed -e '/^ *progressDeadline:$/{' -e n -e '/^ *default: None$/d' -e '}' -e 's/^\( *\)progressDeadline: None$/\1{}/' "$1"
}

# column NAME TYPE JSONPATH [wide] prints one of a CRD's additionalPrinterColumns.
column() {
  printf '    - name: %s\n      type: %s\n      jsonPath: %s\n' "$1" "$2" "$3"
  if [[ ${4:-} == wide ]]; then
    printf '      priority: 1\n'
  fi
}

condition_path() {
  printf '.status.conditions[?(@.type=="%s")].%s' "$1" "$2"
}

# Open Cluster Management's CRDs show no state for a work, and only reasons such
# as AsExpected for a replica set. These columns take the place of its own.
printer_columns() {
  case $1 in
    manifestworks)
      local type
      for type in Applied Available Progressing Degraded; do
        column "$type" string "$(condition_path "$type" status)"
      done
      column Age date .metadata.creationTimestamp
      column Message string "$(condition_path Applied message)" wide
      ;;
    manifestworkreplicasets)
      column State string "$(condition_path PlacementRolledOut reason)"
      column Clusters integer .status.summary.desiredTotal
      column Updated integer .status.summary.updated
      column Available integer .status.summary.available
      column Progressing integer .status.summary.progressing
      column Degraded integer .status.summary.degraded
      column Age date .metadata.creationTimestamp
      column Message string "$(condition_path PlacementRolledOut message)" wide
      ;;
  esac
}

# with_printer_columns RESOURCE gives the CRD on its input our columns, if we have
# any for it. It fails unless the CRD has exactly one version.
with_printer_columns() {
  COLUMNS_YAML=$(printer_columns "$1") awk '
    ENVIRON["COLUMNS_YAML"] == "" { print; next }
    /^  - additionalPrinterColumns:$/ { dropping = 1 }
    /^  [- ] name: v[0-9]/ {
      print "  - additionalPrinterColumns:"
      print ENVIRON["COLUMNS_YAML"]
      sub(/^  -/, "   ")
      dropping = 0
      versions++
    }
    !dropping { print }
    END { if (ENVIRON["COLUMNS_YAML"] != "" && versions != 1) exit 1 }
  ' || { echo "$0: the CRD of $1 has changed its layout: adapt with_printer_columns" >&2 && return 1; }
}

api() {
  build tool
  local groups=(delivery/v1alpha1 elemental/v1beta1 kmm/v1beta1 kmm/v1beta2 kmmhub/v1beta1 kyma/v1beta2 nucleus/v1 wheelwright/v1alpha1)
  local client=$module/pkg/client group side entry resource

  for group in "${groups[@]}"; do
    "$tools/controller-gen" object paths="./pkg/apis/$group" output:object:dir="$out/pkg/apis/$group"
    outputs+=("pkg/apis/$group/zz_generated.deepcopy.go")
  done
  "$tools/controller-gen" crd paths=./pkg/apis/... output:crd:dir="$out/crds"
  for entry in "${own_crds[@]}"; do
    IFS=: read -r side resource <<<"$entry"
    mkdir -p "$out/manifests/$side/crds"
    without_default_deadline "$out"/crds/*_"$resource.yaml" >"$out/manifests/$side/crds/$resource.yaml"
    outputs+=("manifests/$side/crds/$resource.yaml")
  done
  for side in hub spoke; do
    mkdir -p "$out/manifests/$side/operator"
    mv "$out"/crds/*_"${side}cores.yaml" "$out/manifests/$side/operator/crd.yaml"
    outputs+=("manifests/$side/operator/crd.yaml")
  done

  "$tools/client-gen" --clientset-name versioned --input-base "$module/pkg/apis" "${groups[@]/#/--input=}" \
    --output-dir "$out/pkg/client/clientset" --output-pkg "$client/clientset"
  "$tools/lister-gen" --output-dir "$out/pkg/client/listers" --output-pkg "$client/listers" "${groups[@]/#/$module/pkg/apis/}"
  "$tools/informer-gen" --versioned-clientset-package "$client/clientset/versioned" --listers-package "$client/listers" \
    --output-dir "$out/pkg/client/informers" --output-pkg "$client/informers" "${groups[@]/#/$module/pkg/apis/}"
  outputs+=(pkg/client)
}

bindata() {
  build github.com/go-bindata/go-bindata/go-bindata
  local stage=$out/stage file=pkg/operators/bindata/bindata.go
  mkdir -p "$stage" "$out/manifests" "$(dirname "$out/$file")"
  cp -R manifests/. "$stage"
  cp -R "$out/manifests/." "$stage"

  local entry side package resource dir
  for entry in "${module_crds[@]}"; do
    IFS=: read -r side package resource <<<"$entry"
    dir=$(go list -find -f '{{.Dir}}' "open-cluster-management.io/api/$package")
    mkdir -p "$stage/$side/crds"
    without_default_deadline "$dir"/*_"$resource.crd.yaml" | with_printer_columns "$resource" >"$stage/$side/crds/$resource.yaml"
  done

  # Uncompressed assets are static data, which the kernel pages in only for the
  # commands that read them.
  (cd "$stage" && "$tools/go-bindata" -nocompress -nometadata -pkg bindata -o bindata.go ./...)
  # Go's tools recognise generated code by a first line that go-bindata gets slightly wrong.
  { echo '// Code generated by go-bindata. DO NOT EDIT.' && echo && sed -n '/^package /,$p' "$stage/bindata.go"; } |
    gofmt -s >"$out/$file"
  outputs+=("$file")
}

# This reads the embedded manifests, so it needs a run of its own after theirs.
deploy() {
  go run ./hack/deploy "$out"
  outputs+=(deploy/hub/operator.yaml deploy/spoke/operator.yaml)
}

mode=${1:-}
if [[ $mode != write && $mode != verify || $# -lt 2 ]]; then
  echo "usage: $0 write|verify [api] [bindata] [deploy]" >&2
  exit 2
fi
shift
for step; do
  case $step in
    api | bindata | deploy) "$step" ;;
    *) echo "$0: unknown step '$step'; use api, bindata or deploy" >&2 && exit 2 ;;
  esac
done

status=0
for path in "${outputs[@]}"; do
  if diff -ru "$path" "$out/$path" >"$out/diff" 2>&1; then
    continue
  elif [[ $mode == write ]]; then
    rm -rf "$path"
    mkdir -p "$(dirname "$path")"
    mv "$out/$path" "$path"
  else
    head -n 40 "$out/diff" >&2
    echo "$path is stale: run 'make generate' and commit the result" >&2
    status=1
  fi
done
exit $status
