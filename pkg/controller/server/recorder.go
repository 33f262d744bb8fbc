package server

import (
	"fmt"

	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"
)

// logRecorder logs what library-go reports as one line each. Its own logging recorder prints whole Event structs.
type logRecorder struct {
	events.Recorder
}

func newLogRecorder(component string) events.Recorder {
	return logRecorder{Recorder: events.NewLoggingEventRecorder(component, clock.RealClock{})}
}

func (logRecorder) Eventf(reason, format string, args ...any) {
	klog.InfoSDepth(1, fmt.Sprintf(format, args...), "reason", reason)
}

func (logRecorder) Warningf(reason, format string, args ...any) {
	klog.ErrorSDepth(1, nil, fmt.Sprintf(format, args...), "reason", reason)
}
