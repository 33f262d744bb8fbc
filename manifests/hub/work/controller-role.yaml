# For the key that seals the content of Rollouts, which is made once and never changed.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:work") }}
  namespace: {{ quote .Namespace }}
rules:
  # RBAC cannot narrow a create by name.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [wheelwright-rollout-key]
    verbs: [get]
