# Open Cluster Management's agents can create certificate requests. This keeps them from filing one under another cluster's name.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-agent-csr") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [certificates.k8s.io]
        apiVersions: ["*"]
        resources: [certificatesigningrequests]
        operations: [CREATE]
  matchConditions:
    - name: agent
      expression: request.userInfo.username.matches('^system:open-cluster-management:[^:]+:[^:]+$')
  validations:
    - expression: >-
        object.metadata.?labels[?'open-cluster-management.io/cluster-name'].orValue('') == request.userInfo.username.split(':')[2]
      reason: Forbidden
      message: an agent's certificate request must carry its own cluster's name in the label open-cluster-management.io/cluster-name
