apiVersion: v1
kind: Node
metadata:
  annotations: {kmm.node.kubernetes.io/drivers.gpu.loaded: '{"image":"registry.example.com/drivers/gpu:6.1.0","kernel":"6.1.0","modprobe":{"moduleName":"gpu","dirName":"/opt"},"bootID":"first","inherited":true,"firstPin":"registry.example.com/drivers/gpu:6.1.0@sha256:2a5ac7766bdf7c83f80ba419afa43d403e0824a6db4c86a9412d8d82c9160b97"}'}
  labels: {kmm.node.kubernetes.io/drivers.gpu.ready: ''}
  name: node-3
status:
  nodeInfo: {bootID: first, kernelVersion: 6.1.0}
