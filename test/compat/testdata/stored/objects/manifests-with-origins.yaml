apiVersion: operator.kyma-project.io/v1beta2
kind: Manifest
metadata: {name: with-origins}
spec:
  customResourcePolicy: CreateAndDelete
  install:
    source: {name: example.org/greeter, ref: 'sha256:3324fec42b769ab0addcbc455e7c5823056a009fb3f6a2dbb2e959407c372e3f', repo: registry.example.com}
status:
  resource: {group: '', version: v1, kind: ConfigMap, resource: configmaps, namespace: default, name: settings, uid: a1, origin: created, deletion: keep}
  synced:
  - {group: '', version: v1, kind: Namespace, resource: namespaces, name: shop, uid: b2, origin: adopted, deletion: delete}
