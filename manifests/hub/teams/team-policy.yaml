# Anywhere but in a confined namespace, a team's rights would make it the administrator of clusters, or a reader of the hub's Secrets.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-team") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    # A ClusterRoleBinding passes every namespaceSelector.
    namespaceSelector:
      matchExpressions:
        - {key: wheelwright.io/confined, operator: NotIn, values: ["true"]}
    resourceRules:
      - apiGroups: [rbac.authorization.k8s.io]
        apiVersions: ["*"]
        resources: [rolebindings, clusterrolebindings]
        operations: [CREATE]
  validations:
    - expression: object.roleRef.kind != 'ClusterRole' || object.roleRef.name != 'wheelwright:team'
      reason: Forbidden
      message: >-
        wheelwright:team is granted only by a RoleBinding in a confined namespace, so first run
        `kubectl label namespace NAME wheelwright.io/confined=true`; a team that may administer its clusters takes wheelwright:fleet-operator
