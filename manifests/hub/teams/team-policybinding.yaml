apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ quote (print "wheelwright-" .Name "-team") }}
spec:
  policyName: {{ quote (print "wheelwright-" .Name "-team") }}
  validationActions: [Deny]
