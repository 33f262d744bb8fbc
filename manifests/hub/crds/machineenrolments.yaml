---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: machineenrolments.wheelwright.io
spec:
  group: wheelwright.io
  names:
    categories:
    - wheelwright
    kind: MachineEnrolment
    listKind: MachineEnrolmentList
    plural: machineenrolments
    singular: machineenrolment
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.inventory
      name: Machine
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: State
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Status
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: MachineEnrolment is a machine agent's request for a credential.
          The hub answers the request, and deletes it a minute later.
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
            description: Spec is the request. It cannot be changed.
            properties:
              facts:
                additionalProperties:
                  description: Fact is something that a host reports about itself.
                  maxLength: 256
                  type: string
                description: Facts holds what the host reports about itself, keyed
                  by GROUP/NAME.
                maxProperties: 1024
                type: object
              registration:
                description: |-
                  Registration names the MachineRegistration that the token belongs to. A renewal has neither this nor a
                  replacement, and its own name is the key's fingerprint.
                maxLength: 200
                type: string
              replacement:
                description: Replacement is the ID in the spec.replacement of the
                  MachineInventory that the token belongs to.
                maxLength: 32
                type: string
              request:
                description: Request is a certificate request in PEM.
                maxLength: 8192
                type: string
              tokenOnly:
                description: TokenOnly asks for a token. An agent sets it when its
                  certificate does not reach the hub, as behind a proxy that ends
                  TLS.
                type: boolean
            required:
            - request
            type: object
            x-kubernetes-validations:
            - message: 'a request cannot be changed: make another'
              rule: self == oldSelf
          status:
            description: Status is the hub's answer.
            properties:
              certificate:
                description: Certificate is the client certificate that the hub has
                  issued, in PEM.
                type: string
              conditions:
                description: Conditions has Ready, which says whether the credential
                  was issued or refused.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              inventory:
                description: Inventory names the machine's MachineInventory.
                type: string
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
              sealed:
                description: Sealed is the whole credential, encrypted to the request's
                  key. On a hub that issues tokens, it is the only answer.
                format: byte
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
