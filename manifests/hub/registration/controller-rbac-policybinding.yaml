apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ quote (print "wheelwright-" .Name "-controller-rbac") }}
spec:
  policyName: {{ quote (print "wheelwright-" .Name "-controller-rbac") }}
  validationActions: [Deny]
