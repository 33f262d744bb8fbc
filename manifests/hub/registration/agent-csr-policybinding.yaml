apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ quote (print "wheelwright-" .Name "-agent-csr") }}
spec:
  policyName: {{ quote (print "wheelwright-" .Name "-agent-csr") }}
  validationActions: [Deny]
