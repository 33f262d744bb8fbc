// Package objects is the engine that keeps a cluster's objects as their manifests say, for works, modules and Installations alike.
// Objects, an inventory and a policy go in. What was applied, repaired, pruned and retained comes out.
//
// The engine has two halves:
//
//   - A Cluster decides, and only reads. Cluster.Plan says what would happen to each object, and why.
//     Foresee says the same from manifests alone.
//   - A Set writes. Set.Apply and Set.Prune come to each decision through the same code as Plan, and then carry it out.
//
// Set.Prune is the only way by which any of them removes an object. The requests for one object are in package
// apply, whose delete.go has the one place that deletes.
//
// The engine does not know where manifests come from, how an inventory is stored, or how an outcome is reported.
package objects
