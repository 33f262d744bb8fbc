apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ quote (print "wheelwright-" .Name "-manifestwork-agent") }}
spec:
  policyName: {{ quote (print "wheelwright-" .Name "-manifestwork-agent") }}
  validationActions: [Deny]
