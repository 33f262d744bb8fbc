# Makes each signed release of a vendor's component the module "greeter", and installs that on the cluster edge-1.
# Apply it, which makes the namespace, and then add the vendor's key:
#   kubectl -n kcp-system create secret generic vendor-key --from-file=release=vendor.pub
apiVersion: v1
kind: Namespace
metadata:
  name: kcp-system
---
apiVersion: delivery.ocm.software/v1alpha1
kind: ComponentSubscription
metadata:
  name: greeter
  namespace: kcp-system
spec:
  component: example.org/greeter
  interval: 10m
  source:
    url: registry.example.com/vendor
  destination:
    url: mirror.example.com/components
  verify:
    - name: release
      publicKey:
        secretRef:
          name: vendor-key
  module:
    name: greeter
    channel: regular
---
apiVersion: operator.kyma-project.io/v1beta2
kind: Kyma
metadata:
  name: edge-1
  namespace: kcp-system
spec:
  channel: regular
  modules:
    - name: greeter
