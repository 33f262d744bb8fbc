---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: moduletemplates.operator.kyma-project.io
spec:
  group: operator.kyma-project.io
  names:
    categories:
    - wheelwright
    kind: ModuleTemplate
    listKind: ModuleTemplateList
    plural: moduletemplates
    shortNames:
    - mt
    singular: moduletemplate
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.moduleName
      name: Module
      type: string
    - jsonPath: .status.pin.version
      name: Version
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Status
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1beta2
    schema:
      openAPIV3Schema:
        description: ModuleTemplate is one version of a module.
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
            description: Spec describes the version.
            properties:
              associatedResources:
                description: AssociatedResources tells readers which kinds belong
                  to the module. It does not affect the installation.
                items:
                  description: |-
                    GroupVersionKind unambiguously identifies a kind.  It doesn't anonymously include GroupVersion
                    to avoid automatic coercion.  It doesn't use a GroupVersion to avoid custom marshalling
                  properties:
                    group:
                      type: string
                    kind:
                      type: string
                    version:
                      type: string
                  required:
                  - group
                  - kind
                  - version
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              channel:
                description: 'Channel is the older way to fill a channel: the template
                  serves this channel unless a ModuleReleaseMeta gives the channel
                  a version.'
                maxLength: 32
                pattern: ^$|^[a-z]{3,}$
                type: string
              customStateCheck:
                description: CustomStateCheck is accepted and has no effect.
                items:
                  description: CustomStateCheck is accepted and has no effect.
                  properties:
                    jsonPath:
                      description: JSONPath is accepted and has no effect.
                      type: string
                    mappedState:
                      description: MappedState is accepted and has no effect.
                      enum:
                      - Ready
                      - Processing
                      - Warning
                      - Error
                      - Deleting
                      - Unmanaged
                      - ""
                      type: string
                    value:
                      description: Value is accepted and has no effect.
                      type: string
                  required:
                  - jsonPath
                  - mappedState
                  - value
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              data:
                description: Data is the module's default resource. If it names no
                  namespace and its kind has one, it goes to kyma-system.
                type: object
                x-kubernetes-embedded-resource: true
                x-kubernetes-preserve-unknown-fields: true
              descriptor:
                description: |-
                  Descriptor is the descriptor of the component, whose resource raw-manifest holds the module's objects. It can be
                  left out if the HubCore names a registry.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              images:
                description: |-
                  Images lists more images to point the module's workloads at, in addition to the component's own. A subscription
                  lists the images of referenced components here.
                items:
                  type: string
                type: array
                x-kubernetes-list-type: atomic
              info:
                description: Info tells readers where to learn about the module. It
                  does not affect the installation.
                properties:
                  documentation:
                    description: Documentation is the URL of the module's manual.
                    type: string
                  icons:
                    description: Icons lists images that a user interface can show
                      for the module.
                    items:
                      description: Link is a named URL.
                      properties:
                        link:
                          description: Link is the URL.
                          type: string
                        name:
                          description: Name says what the link leads to.
                          type: string
                      required:
                      - link
                      - name
                      type: object
                    type: array
                    x-kubernetes-list-map-keys:
                    - name
                    x-kubernetes-list-type: map
                  repository:
                    description: Repository is the URL of the module's source code.
                    type: string
                type: object
              manager:
                description: Manager names an object that must be healthy, in addition
                  to the module's own objects.
                properties:
                  group:
                    description: Group is the object's API group. It is empty for
                      the core API.
                    type: string
                  kind:
                    description: Kind is the object's kind, which is usually Deployment.
                    type: string
                  name:
                    description: Name is the name of the object.
                    type: string
                  namespace:
                    description: Namespace is the object's namespace. The default
                      is kyma-system, if the kind has a namespace.
                    type: string
                  version:
                    description: Version is the object's API version.
                    type: string
                required:
                - kind
                - name
                - version
                type: object
              mandatory:
                description: Mandatory keeps Kymas from choosing the template. In
                  the older form, with a channel, every cluster gets the highest such
                  version.
                type: boolean
              moduleName:
                description: ModuleName is the name of the module. The default is
                  the label operator.kyma-project.io/module-name, or else the template's
                  name.
                maxLength: 64
                pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)?$
                type: string
              requiresDowntime:
                description: RequiresDowntime makes a change to this version wait
                  for a maintenance window.
                type: boolean
              resources:
                description: Resources lists links for readers. It does not affect
                  the installation.
                items:
                  description: Link is a named URL.
                  properties:
                    link:
                      description: Link is the URL.
                      type: string
                    name:
                      description: Name says what the link leads to.
                      type: string
                  required:
                  - link
                  - name
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              version:
                description: |-
                  Version is the version of the module. The default is the annotation operator.kyma-project.io/module-version, or else
                  the descriptor's version.
                maxLength: 128
                pattern: ^(v?[0-9]+(\.[0-9]+){0,2}(-[0-9A-Za-z.-]+)?(\+[0-9A-Za-z.-]+)?)?$
                type: string
            type: object
          status:
            description: Status says which content clusters pull for this version.
              The hub's controller writes it.
            properties:
              conditions:
                description: Conditions say whether Kymas can use the object.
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
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
              pin:
                description: |-
                  Pin has the digest that clusters pull. It stays until the component's name, version or location changes, even if the
                  registry's tag moves.
                properties:
                  images:
                    description: Images lists the component's images.
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: atomic
                  source:
                    description: Source locates the blob that holds the module's objects.
                    properties:
                      name:
                        description: Name is the repository below repo, which is the
                          component's name.
                        maxLength: 255
                        type: string
                      ref:
                        description: Ref is the blob's digest.
                        pattern: ^sha256:[0-9a-f]{64}$
                        type: string
                      repo:
                        description: Repo has the form HOST[/PATH]. The registry is
                          reached over HTTPS unless the value starts with http://.
                        maxLength: 1024
                        type: string
                      type:
                        description: Type is oci-dir if the blob is a tar archive,
                          and otherwise oci-ref.
                        enum:
                        - oci-ref
                        - oci-dir
                        type: string
                    required:
                    - name
                    - ref
                    - repo
                    type: object
                  version:
                    description: Version is the version of the component.
                    type: string
                required:
                - source
                - version
                type: object
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
