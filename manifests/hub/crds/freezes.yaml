---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: freezes.wheelwright.io
spec:
  group: wheelwright.io
  names:
    categories:
    - wheelwright
    kind: Freeze
    listKind: FreezeList
    plural: freezes
    singular: freeze
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.from
      name: From
      type: string
    - jsonPath: .spec.until
      name: Until
      type: string
    - jsonPath: .spec.reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Freeze keeps the fleet, or a part of it, from all changes for
          a time, whatever its maintenance windows say.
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
            description: Spec says what is frozen, and when.
            properties:
              from:
                description: From is when the freeze begins, such as 2027-11-22T00:00:00Z.
                  The default is at once.
                format: date-time
                pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}(Z|[+-](0[0-9]|1[0-4]):[0-5][0-9])$
                type: string
              reason:
                description: Reason says why, to whoever finds the freeze.
                maxLength: 512
                minLength: 1
                type: string
              selector:
                description: Selector matches the labels of clusters and machines.
                  The default is all of them.
                properties:
                  matchExpressions:
                    description: matchExpressions is a list of label selector requirements.
                      The requirements are ANDed.
                    items:
                      description: |-
                        A label selector requirement is a selector that contains values, a key, and an operator that
                        relates the key and values.
                      properties:
                        key:
                          description: key is the label key that the selector applies
                            to.
                          type: string
                        operator:
                          description: |-
                            operator represents a key's relationship to a set of values.
                            Valid operators are In, NotIn, Exists and DoesNotExist.
                          type: string
                        values:
                          description: |-
                            values is an array of string values. If the operator is In or NotIn,
                            the values array must be non-empty. If the operator is Exists or DoesNotExist,
                            the values array must be empty. This array is replaced during a strategic
                            merge patch.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: atomic
                      required:
                      - key
                      - operator
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  matchLabels:
                    additionalProperties:
                      type: string
                    description: |-
                      matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                      map is equivalent to an element of matchExpressions, whose key field is "key", the
                      operator is "In", and the values array contains only "value". The requirements are ANDed.
                    type: object
                type: object
                x-kubernetes-map-type: atomic
              subjects:
                description: Subjects lists subjects, such as app/retail/shop. The
                  default is all of them.
                items:
                  description: |-
                    SubjectName is KIND/NAME or KIND/NAMESPACE/NAME, where the kind is app, replicaset, module, driver or machineplan.
                    The first form means the subjects of that name in every namespace.
                  maxLength: 330
                  pattern: ^((app|replicaset|module|machineplan)(/[a-z0-9-]+)?|driver)/[^/
                    ]+$
                  type: string
                maxItems: 1000
                minItems: 1
                type: array
                x-kubernetes-list-type: atomic
              until:
                description: Until is when the freeze ends. Without it, the freeze
                  lasts until it is deleted.
                format: date-time
                pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}(Z|[+-](0[0-9]|1[0-4]):[0-5][0-9])$
                type: string
            required:
            - reason
            type: object
            x-kubernetes-validations:
            - message: until must be later than from
              rule: '!has(self.from) || !has(self.until) || self.from < self.until'
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources: {}
