apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ quote (print "wheelwright-" .Name "-cluster-namespace") }}
spec:
  policyName: {{ quote (print "wheelwright-" .Name "-cluster-namespace") }}
  validationActions: [Deny]
