apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ quote (print "wheelwright-" .Name "-credential-request") }}
spec:
  policyName: {{ quote (print "wheelwright-" .Name "-credential-request") }}
  validationActions: [Deny]
