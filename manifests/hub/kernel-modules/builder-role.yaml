# OpenShift admits a privileged pod only if its ServiceAccount may use this constraint. Elsewhere the rule means nothing.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ quote (print "wheelwright:" .Name "-builder") }}
  namespace: kmm-operator-system
rules:
  - apiGroups: [security.openshift.io]
    resources: [securitycontextconstraints]
    resourceNames: [privileged]
    verbs: [use]
