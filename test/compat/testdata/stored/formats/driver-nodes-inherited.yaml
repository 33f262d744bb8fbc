apiVersion: v1
kind: Node
metadata:
  annotations: {kmm.node.kubernetes.io/drivers.gpu.loaded: '{"image":"registry.example.com/drivers/gpu:6.1.0","kernel":"6.1.0","modprobe":{"moduleName":"gpu","dirName":"/opt"},"bootID":"first","inherited":true}'}
  labels: {kmm.node.kubernetes.io/drivers.gpu.ready: ''}
  name: node-3
status:
  nodeInfo: {bootID: first, kernelVersion: 6.1.0}
