# Generated from manifests/ by `make generate`. DO NOT EDIT.
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
    pod-security.kubernetes.io/enforce: restricted
  name: wheelwright-system
spec: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: hubcores.nucleus.open-cluster-management.io
spec:
  group: nucleus.open-cluster-management.io
  names:
    categories:
    - wheelwright
    kind: HubCore
    listKind: HubCoreList
    plural: hubcores
    singular: hubcore
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Applied")].status
      name: Applied
      type: string
    - jsonPath: .status.conditions[?(@.type=="Available")].status
      name: Available
      type: string
    - jsonPath: .status.conditions[?(@.type=="Applied")].reason
      name: Reason
      type: string
    - jsonPath: .spec.image
      name: Image
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1
    schema:
      openAPIV3Schema:
        description: |-
          HubCore makes a cluster a hub: it installs the fleet's CRDs, RBAC and
          admission policies, and runs the hub's controller.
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
            default: {}
            description: Spec says how the hub is installed. Every field has a default.
            properties:
              agentCredentials:
                description: |-
                  AgentCredentials says how agents and machines prove who they are. With Auto, which is the default, each gets a client
                  certificate, or a token if the hub does not sign one or does not see it. With Token, all get tokens without that
                  attempt. `operator init` sets Token on a new hub where certificates do not work.
                enum:
                - Auto
                - Token
                type: string
              autoApproveUsers:
                description: |-
                  AutoApproveUsers lists up to 256 users whose clusters are accepted without `operator accept`. The tokens of
                  `operator token` belong to the user system:serviceaccount:open-cluster-management-hub:agent-registration-bootstrap.
                items:
                  maxLength: 1024
                  minLength: 1
                  type: string
                maxItems: 256
                type: array
                x-kubernetes-list-type: set
              confirmReturns:
                description: |-
                  ConfirmReturns makes a cluster or a machine whose credential has expired wait for `operator accept`. Without it,
                  proof of the enrolled key is enough.
                type: boolean
              features:
                default: {}
                description: Features switches parts of the hub on and off.
                properties:
                  applications:
                    default: true
                    description: |-
                      Applications reconciles Applications. For this, the controller can read Secrets and ConfigMaps in every namespace, and
                      write works for every cluster. Switching it off leaves installed Applications running.
                    type: boolean
                  components:
                    default: true
                    description: Components reconciles ComponentSubscriptions. For
                      this, the controller can read Secrets and ServiceAccounts in
                      every namespace.
                    type: boolean
                  defaultClusterSet:
                    default: true
                    description: DefaultClusterSet keeps the cluster sets `default`
                      and `global`, and puts clusters that name no set into `default`.
                    type: boolean
                  kernelModules:
                    default: true
                    description: |-
                      KernelModules reconciles ManagedClusterModules. For this, the controller can run privileged Jobs. Switching it off
                      leaves loaded modules as they are.
                    type: boolean
                  machines:
                    default: true
                    description: |-
                      Machines reconciles machines and their plans. For this, the controller can read every Secret and write plans.
                      Switching it off leaves each machine with its last plan.
                    type: boolean
                  modules:
                    default: true
                    description: |-
                      Modules reconciles Kymas and their catalogues. For this, the controller can write works for every cluster. Switching
                      it off leaves installed modules running.
                    type: boolean
                  mpas:
                    description: |-
                      MPAS makes the hub sign the copies that subscriptions make. Every subscription then needs a destination, and its
                      component needs a product description.
                    type: boolean
                  placement:
                    default: true
                    description: |-
                      Placement reconciles Placements and ManifestWorkReplicaSets. For this, the controller can write works for every
                      cluster. Switching it off leaves their works as they are.
                    type: boolean
                  workTTL:
                    default: true
                    description: WorkTTL deletes a completed ManifestWork after its
                      ttlSecondsAfterFinished.
                    type: boolean
                type: object
              image:
                description: Image is the controller's image. The default is the operator's
                  own image.
                maxLength: 1024
                type: string
                x-kubernetes-validations:
                - message: an image reference is ASCII with no space or line break
                  rule: self.matches('^[!-~]*$')
              imagePullSecret:
                description: |-
                  ImagePullSecret names the Secret for pulling the images. If wheelwright-system has a Secret of this name, it is
                  copied for the pods as wheelwright-image-pull. Otherwise the Secret must be in the pods' namespace.
                maxLength: 253
                pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?$
                type: string
              kernelModules:
                description: KernelModules says how drivers are built.
                properties:
                  builderImage:
                    description: BuilderImage is the image that builds drivers. It
                      must have the program buildah. The default is quay.io/buildah/stable:v1.39.
                    maxLength: 1024
                    type: string
                    x-kubernetes-validations:
                    - message: an image reference is ASCII with no space or line break
                      rule: self.matches('^[!-~]*$')
                  caBundle:
                    description: CABundle holds PEM certificates to trust for the
                      drivers' registries, in base64.
                    format: byte
                    maxLength: 120000
                    type: string
                type: object
              modules:
                description: Modules says where Kymas and their components are.
                properties:
                  namespaces:
                    description: |-
                      Namespaces lists the namespaces whose Kymas and catalogues take effect. Whoever can write those objects there can
                      run anything on any cluster. The default is kcp-system.
                    items:
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                    maxItems: 256
                    type: array
                    x-kubernetes-list-type: set
                  registry:
                    description: |-
                      Registry is the registry from which the templates' components are read. Without it, each template's descriptor says
                      where its component is.
                    properties:
                      caBundle:
                        description: CABundle holds PEM certificates, in base64, that
                          are trusted in addition to the system's.
                        format: byte
                        maxLength: 120000
                        type: string
                      secretName:
                        description: |-
                          SecretName names a Secret in the pods' namespace with .dockerconfigjson, .ocmcredentialconfig, or username and
                          password. A bare username and password are sent only to a HubCore's url, or to a SpokeCore's mirrors.
                        maxLength: 253
                        pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?$
                        type: string
                      url:
                        description: URL is where the components are, as HOST[/PATH].
                        maxLength: 1024
                        pattern: ^((https?|oci)://)?([A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?|\[[0-9A-Fa-f:]+\])(:[0-9]+)?(/[a-z0-9]+((\.|_|__|-+)[a-z0-9]+)*)*/?$
                        type: string
                    type: object
                type: object
              nodePlacement:
                description: NodePlacement chooses the nodes that the pods run on.
                  The default is any Linux node.
                properties:
                  nodeSelector:
                    additionalProperties:
                      type: string
                    description: NodeSelector lists labels that a node must have.
                    type: object
                  tolerations:
                    description: Tolerations lists the node taints that the pods accept.
                    items:
                      description: |-
                        The pod this Toleration is attached to tolerates any taint that matches
                        the triple <key,value,effect> using the matching operator <operator>.
                      properties:
                        effect:
                          description: |-
                            Effect indicates the taint effect to match. Empty means match all taint effects.
                            When specified, allowed values are NoSchedule, PreferNoSchedule and NoExecute.
                          type: string
                        key:
                          description: |-
                            Key is the taint key that the toleration applies to. Empty means match all taint keys.
                            If the key is empty, operator must be Exists; this combination means to match all values and all keys.
                          type: string
                        operator:
                          description: |-
                            Operator represents a key's relationship to the value.
                            Valid operators are Exists, Equal, Lt, and Gt. Defaults to Equal.
                            Exists is equivalent to wildcard for value, so that a pod can
                            tolerate all taints of a particular category.
                            Lt and Gt perform numeric comparisons (requires feature gate TaintTolerationComparisonOperators).
                          type: string
                        tolerationSeconds:
                          description: |-
                            TolerationSeconds represents the period of time the toleration (which must be
                            of effect NoExecute, otherwise this field is ignored) tolerates the taint. By default,
                            it is not set, which means tolerate the taint forever (do not evict). Zero and
                            negative values will be treated as 0 (evict immediately) by the system.
                          format: int64
                          type: integer
                        value:
                          description: |-
                            Value is the taint value the toleration matches to.
                            If the operator is Exists, the value should be empty, otherwise just a regular string.
                          type: string
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                type: object
              replicas:
                default: 1
                description: |-
                  Replicas is the number of pods in each Deployment, from 0 to 9. One pod leads and the others stand by. Zero stops
                  the pods and keeps everything else.
                format: int32
                maximum: 9
                minimum: 0
                type: integer
              resources:
                description: Resources replaces the containers' default resources
                  as a whole. The default requests 10m of CPU and 64Mi of memory,
                  and sets no limit.
                properties:
                  limits:
                    additionalProperties:
                      anyOf:
                      - type: integer
                      - type: string
                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                      x-kubernetes-int-or-string: true
                    description: Limits is the most that each pod may use.
                    type: object
                  requests:
                    additionalProperties:
                      anyOf:
                      - type: integer
                      - type: string
                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                      x-kubernetes-int-or-string: true
                    description: Requests is what the scheduler reserves for each
                      pod.
                    type: object
                type: object
            type: object
          status:
            description: Status reports the state of the installation. The hub operator
              writes it.
            properties:
              conditions:
                description: Conditions say what is installed, what runs, and what
                  is awaited.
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
              generations:
                description: |-
                  Generations holds each Deployment's generation as the operator last left it. Any other generation means an outside
                  edit, which the operator reverts at once. A restart of the operator therefore restarts no pod.
                items:
                  description: GenerationStatus keeps track of the generation for
                    a given resource so that decisions about forced updates can be
                    made.
                  properties:
                    group:
                      description: group is the group of the thing you're tracking
                      type: string
                    hash:
                      description: hash is an optional field set for resources without
                        generation that are content sensitive like secrets and configmaps
                      type: string
                    lastGeneration:
                      description: lastGeneration is the last generation of the workload
                        controller involved
                      format: int64
                      type: integer
                    name:
                      description: name is the name of the thing you're tracking
                      type: string
                    namespace:
                      description: namespace is where the thing you're tracking is
                      type: string
                    resource:
                      description: resource is the resource type of the thing you're
                        tracking
                      type: string
                  required:
                  - group
                  - name
                  - namespace
                  - resource
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - group
                - resource
                - namespace
                - name
                x-kubernetes-list-type: map
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
            type: object
        type: object
        x-kubernetes-validations:
        - message: 'the name starts the names of Deployments: use at most 40 characters
            and no dot'
          rule: self.metadata.name.size() <= 40 && !self.metadata.name.contains('.')
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright-hub-operator
  namespace: wheelwright-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright:hub-operator
rules:
- apiGroups:
  - nucleus.open-cluster-management.io
  resources:
  - hubcores
  verbs:
  - list
  - watch
  - patch
- apiGroups:
  - nucleus.open-cluster-management.io
  resources:
  - hubcores/status
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
- apiGroups:
  - ""
  resources:
  - pods
  - events
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - serviceaccounts
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - delete
- apiGroups:
  - apps
  resources:
  - deployments
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - delete
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - delete
- apiGroups:
  - rbac.authorization.k8s.io
  resources:
  - clusterroles
  - roles
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - delete
  - escalate
  - bind
- apiGroups:
  - rbac.authorization.k8s.io
  resources:
  - clusterrolebindings
  - rolebindings
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - delete
- apiGroups:
  - admissionregistration.k8s.io
  resources:
  - validatingadmissionpolicies
  - validatingadmissionpolicybindings
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - delete
- apiGroups:
  - apiextensions.k8s.io
  resources:
  - customresourcedefinitions
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - namespaces
  - secrets
  verbs:
  - create
- apiGroups:
  - apiextensions.k8s.io
  resourceNames:
  - applications.wheelwright.io
  - clusterenrolments.wheelwright.io
  - componentsubscriptions.delivery.ocm.software
  - credentialrequests.wheelwright.io
  - exemptions.wheelwright.io
  - freezes.wheelwright.io
  - holds.wheelwright.io
  - kymas.operator.kyma-project.io
  - machineenrolments.wheelwright.io
  - machineinventories.elemental.cattle.io
  - machineinventoryselectors.elemental.cattle.io
  - machineplans.wheelwright.io
  - machineregistrations.elemental.cattle.io
  - maintenancewindows.wheelwright.io
  - managedclusteraddons.addon.open-cluster-management.io
  - managedclustermodules.hub.kmm.sigs.x-k8s.io
  - managedclusters.cluster.open-cluster-management.io
  - managedclustersetbindings.cluster.open-cluster-management.io
  - managedclustersets.cluster.open-cluster-management.io
  - manifestworkreplicasets.work.open-cluster-management.io
  - manifestworks.work.open-cluster-management.io
  - modulereleasemetas.operator.kyma-project.io
  - moduletemplates.operator.kyma-project.io
  - notifiers.wheelwright.io
  - placementdecisions.cluster.open-cluster-management.io
  - placements.cluster.open-cluster-management.io
  - preflightvalidations.kmm.sigs.x-k8s.io
  - previews.wheelwright.io
  - rolloutrevisions.wheelwright.io
  - rollouts.wheelwright.io
  - withdrawals.wheelwright.io
  resources:
  - customresourcedefinitions
  verbs:
  - get
  - list
  - watch
  - update
  - delete
- apiGroups:
  - ""
  resourceNames:
  - open-cluster-management-hub
  - kmm-operator-system
  - wheelwright-content
  - wheelwright-identities
  - wheelwright-invitations
  resources:
  - namespaces
  verbs:
  - get
  - list
  - watch
  - update
- apiGroups:
  - ""
  resourceNames:
  - wheelwright-image-pull
  resources:
  - secrets
  verbs:
  - get
  - list
  - watch
  - update
  - delete
- apiGroups:
  - wheelwright.io
  resources:
  - applications
  - machineplans
  - notifiers
  verbs:
  - list
  - watch
- apiGroups:
  - delivery.ocm.software
  resources:
  - componentsubscriptions
  verbs:
  - list
  - watch
- apiGroups:
  - elemental.cattle.io
  resources:
  - machineinventories
  - machineregistrations
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resourceNames:
  - wheelwright-rollout-key
  resources:
  - secrets
  verbs:
  - delete
- apiGroups:
  - wheelwright.io
  resources:
  - credentialrequests
  verbs:
  - delete
- apiGroups:
  - certificates.k8s.io
  resources:
  - certificatesigningrequests
  verbs:
  - list
  - delete
- apiGroups:
  - cluster.open-cluster-management.io
  resources:
  - managedclusters
  verbs:
  - list
  - watch
- apiGroups:
  - cluster.open-cluster-management.io
  resources:
  - managedclustersets
  - managedclustersetbindings
  - placementdecisions
  - placements
  verbs:
  - list
- apiGroups:
  - cluster.open-cluster-management.io
  resourceNames:
  - default
  - global
  resources:
  - managedclustersets
  verbs:
  - delete
- apiGroups:
  - work.open-cluster-management.io
  resources:
  - manifestworkreplicasets
  - manifestworks
  verbs:
  - list
- apiGroups:
  - addon.open-cluster-management.io
  resources:
  - managedclusteraddons
  verbs:
  - list
- apiGroups:
  - delivery.ocm.software
  resources:
  - componentsubscriptions
  verbs:
  - list
- apiGroups:
  - operator.kyma-project.io
  resources:
  - kymas
  - modulereleasemetas
  - moduletemplates
  verbs:
  - list
- apiGroups:
  - hub.kmm.sigs.x-k8s.io
  resources:
  - managedclustermodules
  verbs:
  - list
- apiGroups:
  - kmm.sigs.x-k8s.io
  resources:
  - preflightvalidations
  verbs:
  - list
- apiGroups:
  - elemental.cattle.io
  resources:
  - machineinventories
  - machineinventoryselectors
  - machineregistrations
  verbs:
  - list
- apiGroups:
  - wheelwright.io
  resources:
  - applications
  - machineenrolments
  - machineplans
  - rollouts
  - withdrawals
  verbs:
  - list
- apiGroups:
  - wheelwright.io
  resources:
  - clusterenrolments
  - credentialrequests
  - exemptions
  - freezes
  - holds
  - maintenancewindows
  - notifiers
  - previews
  - rolloutrevisions
  verbs:
  - list
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright-hub-operator:pull-secrets
  namespace: wheelwright-system
rules:
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright-hub-operator:server
  namespace: wheelwright-system
rules:
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - wheelwright-hub-operator
  resources:
  - leases
  verbs:
  - get
  - update
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright:hub-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: wheelwright:hub-operator
subjects:
- kind: ServiceAccount
  name: wheelwright-hub-operator
  namespace: wheelwright-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright-hub-operator:pull-secrets
  namespace: wheelwright-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: wheelwright-hub-operator:pull-secrets
subjects:
- kind: ServiceAccount
  name: wheelwright-hub-operator
  namespace: wheelwright-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright-hub-operator:server
  namespace: wheelwright-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: wheelwright-hub-operator:server
subjects:
- kind: ServiceAccount
  name: wheelwright-hub-operator
  namespace: wheelwright-system
---
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/component: hub-operator
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright-hub-operator
  namespace: wheelwright-system
spec:
  replicas: 1
  revisionHistoryLimit: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: wheelwright-hub-operator
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/component: hub-operator
        app.kubernetes.io/name: wheelwright-hub-operator
        app.kubernetes.io/part-of: wheelwright
    spec:
      containers:
      - args:
        - hub
        - --lease-name=wheelwright-hub-operator
        command:
        - /usr/local/bin/operator
        env:
        - name: POD_NAME
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
        - name: OPERATOR_IMAGE
          value: localhost/wheelwright/operator:dev
        image: localhost/wheelwright/operator:dev
        livenessProbe:
          failureThreshold: 6
          httpGet:
            path: /healthz
            port: metrics
          periodSeconds: 10
          timeoutSeconds: 5
        name: hub-operator
        ports:
        - containerPort: 8080
          name: metrics
        readinessProbe:
          httpGet:
            path: /readyz
            port: metrics
          periodSeconds: 5
          timeoutSeconds: 3
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePolicy: FallbackToLogsOnError
      enableServiceLinks: false
      nodeSelector:
        kubernetes.io/os: linux
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: wheelwright-hub-operator
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            app.kubernetes.io/name: wheelwright-hub-operator
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
