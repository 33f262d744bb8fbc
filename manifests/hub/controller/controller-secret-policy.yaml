# A Secret of another type could be the token of any ServiceAccount, and not just of an agent's.
# The last case is the rollout key, or a signing key of MPAS mode.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-controller-secret") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: ["*"]
        resources: [secrets]
        operations: [CREATE, UPDATE]
  matchConditions:
    - name: controller
      expression: {{ quote (print "request.userInfo.username == 'system:serviceaccount:" .Namespace ":" .Name "-controller'") }}
  validations:
    - expression: {{ quote (print "object.type == 'elemental.cattle.io/plan' || object.type == 'wheelwright.io/content' && request.namespace == 'wheelwright-content' || object.type == 'kubernetes.io/service-account-token' && request.namespace == 'wheelwright-identities' || oldObject == null && object.type == 'Opaque' && request.namespace == '" .Namespace "'") }}
      reason: Forbidden
      message: the controller can write only plans, stored content and agents' recovery tokens
