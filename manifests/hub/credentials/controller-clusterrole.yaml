apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:credentials") }}
rules:
  - apiGroups: [wheelwright.io]
    resources: [credentialrequests]
    verbs: [list, watch, delete]
  - apiGroups: [wheelwright.io]
    resources: [credentialrequests/status]
    verbs: [update]
  - apiGroups: [wheelwright.io]
    resources: [clusterenrolments]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [certificates.k8s.io]
    resources: [certificatesigningrequests]
    verbs: [create]
  - apiGroups: [authentication.k8s.io]
    resources: [tokenreviews]
    verbs: [create]
