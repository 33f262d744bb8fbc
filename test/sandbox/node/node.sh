#!/bin/sh
# Runs one node's containerd and kubelet in namespaces and cgroups of their own, until its input closes.
# However the sandbox ends, that happens, and the first stage then removes the cgroups.
#
#   node.sh start FOLDER KUBELET ADDRESS...
set -eu
stage=$1 folder=$2 kubelet=$3
shift 3
PATH=$PATH:/usr/sbin:/sbin

case $stage in
start)
  trap '' INT HUP TERM
  : >"$folder/cgroups"
  while IFS=: read -r _ controllers own; do
    if [ -n "$controllers" ]; then
      tree=/sys/fs/cgroup/${controllers#name=}
    elif [ -e /sys/fs/cgroup/cgroup.controllers ]; then
      # Under cgroup v2, only the root hands controllers to a child while it has processes itself.
      tree=/sys/fs/cgroup own=
    else
      tree=/sys/fs/cgroup/unified
    fi
    if [ -d "$tree" ]; then echo "$tree $tree${own%/}/wheelwright-$$" >>"$folder/cgroups"; fi
  done </proc/self/cgroup
  status=0
  sh "$0" confine "$folder" "$kubelet" "$@" || status=$?
  while read -r _ cgroup; do
    if [ -d "$cgroup" ]; then find "$cgroup" -depth -type d -delete || status=1; fi
  done <"$folder/cgroups"
  exit $status
  ;;

confine)
  while read -r _ cgroup; do
    mkdir "$cgroup"
    for setting in cpuset.cpus cpuset.mems; do
      if [ -e "$cgroup/tasks" ] && [ -e "$cgroup/$setting" ]; then cat "$cgroup/../$setting" >"$cgroup/$setting"; fi
    done
    echo $$ >"$cgroup/cgroup.procs"
  done <"$folder/cgroups"
  echo $$ >"$folder/pid"
  exec unshare --net --mount --uts --ipc --cgroup --pid --fork --kill-child --mount-proc sh "$0" run "$folder" "$kubelet" "$@"
  ;;

run)
  # Some of the programs' paths are fixed. Here they lead to memory.
  for fixed in /run /var/lib /var/log; do mount -t tmpfs tmpfs $fixed; done

  # A hostPath that is missing, such as /lib/modules, is created by the runtime.
  mkdir /run/lib /run/lib-work
  mount -t overlay overlay -o "lowerdir=$(realpath /lib),upperdir=/run/lib,workdir=/run/lib-work" /lib

  mkdir /run/cgroup
  mount -t tmpfs tmpfs /run/cgroup
  find /sys/fs/cgroup -maxdepth 1 -type l -exec cp -P {} /run/cgroup \;
  while read -r tree cgroup; do
    mkdir -p "/run/cgroup${tree#/sys/fs/cgroup}"
    mount --bind "$cgroup" "/run/cgroup${tree#/sys/fs/cgroup}"
  done <"$folder/cgroups"
  umount --recursive --lazy /sys/fs/cgroup
  mount --move /run/cgroup /sys/fs/cgroup
  if [ -e /sys/fs/cgroup/cgroup.controllers ]; then
    mkdir /sys/fs/cgroup/init
    xargs -n 1 </sys/fs/cgroup/cgroup.procs | while read -r pid; do echo "$pid" >/sys/fs/cgroup/init/cgroup.procs || true; done
    sed 's/[^ ]*/+&/g' /sys/fs/cgroup/cgroup.controllers >/sys/fs/cgroup/cgroup.subtree_control
  fi

  # The kubelet would set these for the whole machine. It finds them set already.
  for setting in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
    copy=$(mktemp -p /run)
    echo "${setting#*=}" >"$copy"
    if [ -e "/proc/sys/${setting%=*}" ]; then mount --bind "$copy" "/proc/sys/${setting%=*}"; fi
  done
  mount --make-rshared /

  # No interface leads out of this namespace. The sandbox listens on these addresses for the API servers.
  ip link set lo up
  for address; do ip address add "$address/32" dev lo; done
  touch "$folder/network"

  containerd --config "$folder/containerd.toml" &
  (until "$kubelet" --config "$folder/kubelet.yaml" --kubeconfig "$folder/kubeconfig" --root-dir "$folder/kubelet" \
    --cert-dir "$folder/kubelet/pki" --hostname-override localhost --node-ip "$1"; do sleep 0.5; done) &
  # As process 1, this shell reaps orphans only while it waits. Its end is the end of all the node's processes.
  exec 3<&0
  cat <&3 >/dev/null &
  wait $!
  ;;
esac
