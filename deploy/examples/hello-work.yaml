# Apply this on the hub, in the namespace of the cluster that should get it:
#   kubectl -n edge-1 apply -f hello-work.yaml
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  name: hello
spec:
  workload:
    manifests:
      - apiVersion: v1
        kind: Namespace
        metadata:
          name: hello
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: greeting
          namespace: hello
        data:
          message: Hello from the hub
  manifestConfigs:
    - resourceIdentifier: {resource: configmaps, namespace: hello, name: greeting}
      feedbackRules:
        - type: JSONPaths
          jsonPaths:
            - {name: message, path: .data.message}
