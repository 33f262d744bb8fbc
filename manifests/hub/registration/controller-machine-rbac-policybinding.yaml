apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ quote (print "wheelwright-" .Name "-controller-machine-rbac") }}
spec:
  policyName: {{ quote (print "wheelwright-" .Name "-controller-machine-rbac") }}
  validationActions: [Deny]
