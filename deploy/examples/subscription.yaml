# Copies each new 1.x release of a vendor's component, with its images, once its signature verifies. It needs three Secrets:
#   kubectl create secret generic vendor-key --from-file=release=vendor.pub
#   kubectl create secret docker-registry vendor-login --docker-server=registry.example.com --docker-username=… --docker-password=…
#   kubectl create secret generic mirror-login --from-literal=username=… --from-literal=password=…
apiVersion: delivery.ocm.software/v1alpha1
kind: ComponentSubscription
metadata:
  name: greeter
spec:
  component: example.org/greeter
  semver: ">=1.0.0 <2"
  interval: 10m
  source:
    url: registry.example.com/vendor
    secretRef:
      name: vendor-login
  destination:
    url: mirror.example.com/components
    secretRef:
      name: mirror-login
  verify:
    - name: release
      publicKey:
        secretRef:
          name: vendor-key
