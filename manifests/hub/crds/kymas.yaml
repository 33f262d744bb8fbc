---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: kymas.operator.kyma-project.io
spec:
  group: operator.kyma-project.io
  names:
    categories:
    - wheelwright
    kind: Kyma
    listKind: KymaList
    plural: kymas
    singular: kyma
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.activeChannel
      name: Channel
      type: string
    - jsonPath: .status.lastOperation.operation
      name: Status
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1beta2
    schema:
      openAPIV3Schema:
        description: |-
          Kyma lists the modules for the ManagedCluster of the same name. The modules come from the catalogue in the Kyma's
          namespace, which the HubCore must list.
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
            description: Spec says which modules the cluster should have.
            properties:
              channel:
                description: Channel is the channel of every module that names no
                  channel or version itself. The default is regular.
                maxLength: 32
                minLength: 3
                pattern: ^[a-z]+$
                type: string
              modules:
                default: []
                description: Modules lists up to 256 modules to install. A module
                  that leaves the list is uninstalled.
                items:
                  description: Module is one module that a cluster should have.
                  properties:
                    channel:
                      description: Channel replaces the Kyma's channel for this module.
                        It cannot be combined with version.
                      maxLength: 32
                      minLength: 3
                      pattern: ^[a-z]+$
                      type: string
                    controller:
                      description: ControllerName is accepted and has no effect.
                      type: string
                    customResourcePolicy:
                      default: CreateAndDelete
                      description: |-
                        CustomResourcePolicy says what becomes of the template's default resource. CreateAndDelete creates it once and
                        deletes it with the module. Ignore does neither.
                      enum:
                      - CreateAndDelete
                      - Ignore
                      type: string
                    managed:
                      default: true
                      description: |-
                        Managed can be set to false to leave the module running unattended. Wheelwright then removes its marks from the
                        module's objects, and removes the Manifest.
                      type: boolean
                    name:
                      description: Name is the name that the module has in the catalogue.
                      maxLength: 255
                      minLength: 1
                      type: string
                    remoteModuleTemplateRef:
                      description: RemoteModuleTemplateRef is accepted and has no
                        effect.
                      type: string
                    version:
                      description: Version pins the module to the template of this
                        version.
                      maxLength: 128
                      minLength: 1
                      pattern: ^(v?[0-9]+(\.[0-9]+){0,2}(-[0-9A-Za-z.-]+)?(\+[0-9A-Za-z.-]+)?)?$
                      type: string
                  required:
                  - name
                  type: object
                  x-kubernetes-validations:
                  - message: 'a module follows a channel or is pinned to a version:
                      remove one of the two'
                    rule: '!has(self.channel) || !has(self.version)'
                maxItems: 256
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              skipMaintenanceWindows:
                description: SkipMaintenanceWindows lets the cluster take a version
                  that requires downtime at any time.
                type: boolean
            type: object
          status:
            description: Status reports the state of each module. The hub's controller
              writes it.
            properties:
              activeChannel:
                description: ActiveChannel is the channel of every module that names
                  no channel or version itself.
                type: string
              conditions:
                description: Conditions give the details behind the state.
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
              lastOperation:
                description: LastOperation explains the state.
                properties:
                  lastUpdateTime:
                    description: LastUpdateTime is when the explanation last changed.
                    format: date-time
                    type: string
                  operation:
                    description: Operation explains the state in a sentence or two.
                    type: string
                type: object
              modules:
                description: Modules lists each module of the spec and each module
                  that is still being removed, sorted by name. Mandatory modules are
                  left out.
                items:
                  description: ModuleStatus is the state of one module. A failed lookup
                    in the catalogue changes only its state and message.
                  properties:
                    awaitedVersion:
                      description: AwaitedVersion is the catalogue's version, while
                        that version waits for its turn in a rollout or for a maintenance
                        window.
                      type: string
                    channel:
                      description: Channel is the channel that the version came from,
                        or "none" for a pinned version.
                      type: string
                    customResourcePolicy:
                      description: CustomResourcePolicy is the policy that is in effect
                        on the cluster.
                      enum:
                      - CreateAndDelete
                      - Ignore
                      type: string
                    fqdn:
                      description: FQDN is the name of the module's component.
                      type: string
                    maintenance:
                      description: Maintenance means that another version waits for
                        a maintenance window.
                      type: boolean
                    manifest:
                      description: Manifest refers to the module's Manifest on the
                        cluster.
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
                          description: Metadata names the object.
                          properties:
                            generation:
                              description: Generation is the generation that the object
                                had when it was last seen, if that is known.
                              format: int64
                              type: integer
                            name:
                              description: Name is the name of the object.
                              type: string
                            namespace:
                              description: Namespace is the namespace of the object.
                                It is absent for a cluster-scoped object.
                              type: string
                          type: object
                      type: object
                    message:
                      description: Message explains the state.
                      type: string
                    name:
                      description: Name is the name of the module.
                      type: string
                    ocmComponentName:
                      description: OCMComponentName is the same as FQDN.
                      type: string
                    resource:
                      description: Resource refers to the module's default resource
                        on the cluster.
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
                          description: Metadata names the object.
                          properties:
                            generation:
                              description: Generation is the generation that the object
                                had when it was last seen, if that is known.
                              format: int64
                              type: integer
                            name:
                              description: Name is the name of the object.
                              type: string
                            namespace:
                              description: Namespace is the namespace of the object.
                                It is absent for a cluster-scoped object.
                              type: string
                          type: object
                      type: object
                    state:
                      description: State is Ready once that version is ready on the
                        cluster.
                      enum:
                      - Ready
                      - Processing
                      - Warning
                      - Error
                      - Deleting
                      - Unmanaged
                      - ""
                      type: string
                    template:
                      description: Template refers to the version's ModuleTemplate
                        on the hub.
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
                          description: Metadata names the object.
                          properties:
                            generation:
                              description: Generation is the generation that the object
                                had when it was last seen, if that is known.
                              format: int64
                              type: integer
                            name:
                              description: Name is the name of the object.
                              type: string
                            namespace:
                              description: Namespace is the namespace of the object.
                                It is absent for a cluster-scoped object.
                              type: string
                          type: object
                      type: object
                    version:
                      description: Version is the version that was last sent to the
                        cluster.
                      type: string
                  required:
                  - name
                  - state
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
              state:
                description: State sums up the conditions.
                enum:
                - Ready
                - Processing
                - Warning
                - Error
                - Deleting
                - Unmanaged
                - ""
                type: string
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
