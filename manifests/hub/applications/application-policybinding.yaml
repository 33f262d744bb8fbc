apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ quote (print "wheelwright-" .Name "-application") }}
spec:
  policyName: {{ quote (print "wheelwright-" .Name "-application") }}
  validationActions: [Deny]
