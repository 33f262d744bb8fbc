package health

import corev1 "k8s.io/api/core/v1"

// The kinds in this file serve workloads. They can hold a change up, and have no health when all is well: that proves nothing.

// ofClaim does not wait, since many claims are bound only for their first pod. A pod that needs the claim waits by itself.
func ofClaim(o object) Result {
	if o.text("status.phase") == string(corev1.ClaimLost) {
		return failed("The claim has lost its volume.")
	}
	return Result{}
}

func ofVolume(o object) Result {
	if o.text("status.phase") == string(corev1.VolumeFailed) {
		return failed("The volume could not be reclaimed.")
	}
	return Result{}
}

// ofService does not wait, since a cluster without a load balancer never gives an address.
func ofService(o object) Result {
	if o.text("spec.type") == string(corev1.ServiceTypeLoadBalancer) && len(o.items("status.loadBalancer.ingress")) == 0 {
		return Result{Caveat: "The load balancer has no address."}
	}
	return Result{}
}

func ofDefinition(o object) Result {
	switch names := o.condition("NamesAccepted"); {
	case names != nil && !names.isTrue():
		return failed("The names of the kind are not accepted. %s", names.explanation())
	case !o.condition("Established").isTrue():
		return progressing("The API server does not serve the kind yet.")
	}
	return Result{}
}

func ofAPIService(o object) Result {
	if available := o.condition("Available"); !available.isTrue() {
		return progressing("The API is not available. %s", available.explanation())
	}
	return healthy()
}
