apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ quote (print "wheelwright-" .Name "-controller-secret") }}
spec:
  policyName: {{ quote (print "wheelwright-" .Name "-controller-secret") }}
  validationActions: [Deny]
