---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: previews.wheelwright.io
spec:
  group: wheelwright.io
  names:
    categories:
    - wheelwright
    kind: Preview
    listKind: PreviewList
    plural: previews
    singular: preview
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.work
      name: Work
      type: string
    - jsonPath: .status.answered
      name: Answered
      type: boolean
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          Preview asks a cluster what it would do with a work, and changes nothing there. `operator diff --live` writes it into the
          cluster's namespace. Whoever can write a Preview can read everything on that cluster.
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
            description: Spec is the question.
            properties:
              work:
                description: Work is the work's name.
                maxLength: 253
                minLength: 1
                type: string
              workSpec:
                description: WorkSpec is the spec that the work would have. Without
                  it, the question is about the work's deletion.
                type: object
                x-kubernetes-preserve-unknown-fields: true
            required:
            - work
            type: object
          status:
            description: Status is the answer. The cluster's work agent writes it.
            properties:
              answered:
                description: Answered means that the remaining fields are final.
                type: boolean
              error:
                description: Error says why the cluster could not get as far as trying
                  any object.
                type: string
              omitted:
                description: Omitted counts the steps for which the list has no room.
                format: int32
                type: integer
              steps:
                description: Steps lists what would happen to the objects that would
                  not stay as they are, with the failures first.
                items:
                  description: PreviewStep is what would happen to one object.
                  properties:
                    action:
                      description: Action is create, update, replace, prune, retain,
                        release, wait or fail.
                      type: string
                    object:
                      description: Object reads like "Deployment shop/web".
                      type: string
                    reason:
                      description: Reason is a clause that says why.
                      type: string
                  required:
                  - action
                  - object
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              untried:
                description: Untried says why nothing could be tried, where that says
                  nothing against the work.
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
