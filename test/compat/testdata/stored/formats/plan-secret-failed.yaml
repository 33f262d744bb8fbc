apiVersion: v1
data: {agent-key: NGI4YzM0ZWNiNjMyMTQ1NmE1MjhlMTNiNjg5OTVhNDA1ZGI1NzEzYg==, applied-periodic-output: H4sIAAAAAAAA/0SNzarCMBQGXyV86y5CeincA11VXLi0VcRdTE41GFvIDyil7y60BZczMMwE82DzBE0Y9ItBGxeIyY45gXArz7K51/XqOAQQrpfDZ3P8dqkZLYNkgV47nwPHBbyOqc3GcIx99sc8dG45tDqJHRuhKqEk/ZUk/8Wpa4SSqsKa7bXzbH8J5vkbAAD//6DR1f2qAAAA,
  failed-checksum: YzVjZDllZGZlNmZlNDk5ZjdhNGE4MTEwODcyYTczZWMzYThlZjgyM2Q4MTgxZDViZDg0NWZkN2I1OTg2NjgxYg==, failed-output: H4sIAAAAAAAA/6pWSi9KTS1RslKKzPMqSzQKK3VOt7VVqgUEAAD//7rApGEYAAAA, failed-step: eyJzdGVwIjoiaW5zdHJ1Y3Rpb24gXCJncmVldFwiIiwiZXJyb3IiOiJleGl0IHN0YXR1cyAzIiwib3V0cHV0IjoiZ3JlZXQifQ==,
  failure-count: MQ==, last-apply-time: U2F0IERlYyAyNiAyMDo0MzowOSBVVEMgMjAyNg==, max-failures: MQ==, plan: eyJpbnN0cnVjdGlvbnMiOlt7Im5hbWUiOiJncmVldCIsImNvbW1hbmQiOiJzaCIsImFyZ3MiOlsiLWMiLCJlY2hvIGJyb2tlbjsgZXhpdCAzIl0sInNhdmVPdXRwdXQiOnRydWV9XSwicGVyaW9kaWNJbnN0cnVjdGlvbnMiOlt7Im5hbWUiOiJjaGVjayIsImNvbW1hbmQiOiJzaCIsImFyZ3MiOlsiLWMiLCJlY2hvIG91dDsgZWNobyBlcnIgXHUwMDNlXHUwMDI2MiJdLCJzYXZlU3RkZXJyT3V0cHV0Ijp0cnVlfV0sInByb2JlcyI6eyJkb3duIjp7ImZhaWx1cmVUaHJlc2hvbGQiOjEsImh0dHBHZXQiOnsidXJsIjoiaHR0cDovLzEyNy4wLjAuMToyNTEzMi92Mi9ub25lL21hbmlmZXN0cy9ub25lIn19LCJ1cCI6eyJodHRwR2V0Ijp7InVybCI6Imh0dHA6Ly8xMjcuMC4wLjE6MjUxMzIvdjIvIn19fX0=,
  probe-period-seconds: MQ==, probe-statuses: eyJkb3duIjp7ImZhaWx1cmVDb3VudCI6MX0sInVwIjp7ImhlYWx0aHkiOnRydWUsInN1Y2Nlc3NDb3VudCI6MX19, success-count: MA==}
kind: Secret
metadata:
  annotations: {elemental.cattle.io/plan.type: bootstrap, wheelwright.io/machine-plan: greet, wheelwright.io/plan-checksum: c5cd9edfe6fe499f7a4a8110872a73ec3a8ef823d8181d5bd845fd7b5986681b}
  labels: {elemental.cattle.io/managed: 'true'}
  name: box
  namespace: machines
  ownerReferences:
  - {apiVersion: elemental.cattle.io/v1beta1, controller: true, kind: MachineInventory, name: box, uid: aea07c3a-145e-46bc-95ab-19f94af91b32}
  uid: e6291245-0d06-402c-950b-a5e98cd9e95d
type: elemental.cattle.io/plan
