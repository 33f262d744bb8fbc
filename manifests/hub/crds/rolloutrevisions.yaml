---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: rolloutrevisions.wheelwright.io
spec:
  group: wheelwright.io
  names:
    categories:
    - wheelwright
    kind: RolloutRevision
    listKind: RolloutRevisionList
    plural: rolloutrevisions
    singular: rolloutrevision
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.subject.kind
      name: Kind
      type: string
    - jsonPath: .spec.subject.name
      name: Subject
      type: string
    - jsonPath: .spec.number
      name: Number
      type: integer
    - jsonPath: .spec.revision
      name: Revision
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: RolloutRevision holds one revision of a Rollout's history. The
          hub writes it, and `operator rollout history` shows it.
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
            description: Spec is the revision.
            properties:
              description:
                description: Description is the revision as YAML for people. A fingerprint
                  stands in place of each secret value.
                type: string
              number:
                description: Number is that of the revision's entry in the Rollout's
                  history.
                format: int64
                type: integer
              revision:
                description: Revision names the change.
                type: string
              sealed:
                description: Sealed is the content, encrypted with the hub's rollout
                  key. It is present once the revision has completed.
                format: byte
                type: string
              subject:
                description: Subject names what was rolled out.
                properties:
                  kind:
                    description: Kind is the kind of the subject.
                    type: string
                  name:
                    description: Name is the name of the subject.
                    type: string
                  part:
                    description: Part is the Placement of a replica set, or the channel
                      of a module. Each part has its own Rollout.
                    type: string
                required:
                - kind
                - name
                type: object
            required:
            - number
            - revision
            - subject
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources: {}
