# Hosts that enrol through "edge" get a message of the day.
# `operator machine token machines/edge` prints the command that enrols one.
apiVersion: v1
kind: Namespace
metadata:
  name: machines
---
apiVersion: elemental.cattle.io/v1beta1
kind: MachineRegistration
metadata:
  name: edge
  namespace: machines
spec:
  machineName: edge-${Runtime/Hostname}
  machineInventoryLabels:
    site: edge
    os: ${OS/ID}
    threads: ${CPU/TotalThreads}
---
apiVersion: wheelwright.io/v1alpha1
kind: MachinePlan
metadata:
  name: welcome
  namespace: machines
spec:
  selector:
    matchLabels:
      site: edge
  maxFailures: 3
  plan:
    files:
      - path: /etc/motd.d/wheelwright
        permissions: "0644"
        content: |
          This host is managed from the hub.
    instructions:
      - name: show
        command: cat
        args: [/etc/motd.d/wheelwright]
        saveOutput: true
