---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: clusterenrolments.wheelwright.io
spec:
  group: wheelwright.io
  names:
    categories:
    - wheelwright
    kind: ClusterEnrolment
    listKind: ClusterEnrolmentList
    plural: clusterenrolments
    singular: clusterenrolment
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.agent.name
      name: Agent
      type: string
    - jsonPath: .spec.agent.key
      name: Key
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          ClusterEnrolment says which agent has the rights of the ManagedCluster of the same name. The hub writes it when an agent's
          request is approved, `operator revoke` empties it, and it is deleted with its cluster.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: Spec names the agent, and those that were before it.
            properties:
              agent:
                description: Agent has the cluster's rights. Without one, nobody has
                  them.
                properties:
                  key:
                    description: Key is the fingerprint of the agent's public key.
                    pattern: ^sha256:[0-9a-f]{64}$
                    type: string
                  name:
                    description: Name is the last part of the agent's user name.
                    maxLength: 253
                    type: string
                type: object
              clusterUID:
                description: |-
                  ClusterUID is the UID of the ManagedCluster. The enrolment counts for no other of the same name. Without it, the
                  enrolment counts for any.
                type: string
              revoked:
                description: Revoked lists the last 64 agents that have lost the cluster's
                  rights. The hub denies their requests.
                items:
                  description: EnrolledAgent is a registration agent and its key.
                  properties:
                    key:
                      description: Key is the fingerprint of the agent's public key.
                      pattern: ^sha256:[0-9a-f]{64}$
                      type: string
                    name:
                      description: Name is the last part of the agent's user name.
                      maxLength: 253
                      type: string
                  type: object
                maxItems: 64
                type: array
                x-kubernetes-list-type: atomic
              site:
                description: |-
                  Site identifies the cluster on which the agent runs: it is the UID of the namespace kube-system there. It is empty
                  until the agent has first asked for a credential, which Open Cluster Management's agent never does. Until then, the
                  agent may create and list CertificateSigningRequests.
                maxLength: 128
                type: string
            type: object
        type: object
    served: true
    storage: true
    subresources: {}
