# One node, which is kind's default. Node images from kind 0.27 on read registry settings from /etc/containerd/certs.d.
kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
nodes:
  - role: control-plane
