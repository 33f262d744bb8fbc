apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ quote (print "wheelwright-" .Name "-confinement") }}
spec:
  policyName: {{ quote (print "wheelwright-" .Name "-confinement") }}
  validationActions: [Deny]
