apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ quote (print "wheelwright-" .Name "-managedcluster-agent") }}
spec:
  policyName: {{ quote (print "wheelwright-" .Name "-managedcluster-agent") }}
  validationActions: [Deny]
