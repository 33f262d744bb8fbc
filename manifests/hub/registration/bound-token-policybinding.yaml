apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ quote (print "wheelwright-" .Name "-bound-token") }}
spec:
  policyName: {{ quote (print "wheelwright-" .Name "-bound-token") }}
  validationActions: [Deny]
