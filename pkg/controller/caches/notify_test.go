package caches

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
)

// server cannot stream a list, and like a real one ignores the limit when it is given a resource version.
type server struct {
	count  int
	events *watch.RaceFreeFakeWatcher
	// untrimmed counts the objects that it has handed out and that are not trimmed yet.
	untrimmed, mostUntrimmed int
}

func (s *server) List(_ context.Context, options metav1.ListOptions) (*corev1.ConfigMapList, error) {
	list := &corev1.ConfigMapList{ListMeta: metav1.ListMeta{ResourceVersion: "1"}}
	from, _ := strconv.Atoi(options.Continue)
	to := s.count
	if options.ResourceVersion == "" && options.Limit > 0 && from+int(options.Limit) < to {
		to = from + int(options.Limit)
		list.Continue = strconv.Itoa(to)
	}
	for at := from; at < to; at++ {
		list.Items = append(list.Items, corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: strconv.Itoa(at)}, Data: map[string]string{}})
	}
	s.untrimmed += len(list.Items)
	s.mostUntrimmed = max(s.mostUntrimmed, s.untrimmed)
	return list, nil
}

func (s *server) Watch(_ context.Context, options metav1.ListOptions) (watch.Interface, error) {
	if options.SendInitialEvents != nil {
		return nil, errors.New("sendInitialEvents is forbidden")
	}
	return s.events, nil
}

func (s *server) trim(object *corev1.ConfigMap) {
	if object.Data != nil {
		object.Data = nil
		s.untrimmed--
	}
}

func TestALargeFleetIsListedInPagesAndPaced(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &server{count: 5000, events: watch.NewRaceFreeFake()}
		informer := NewPagedInformer(s, nil, s.trim)
		pace := Pace(informer, time.Second)
		if pace() != time.Second {
			t.Errorf("no objects have the pace %s", pace())
		}
		go informer.RunWithContext(t.Context())
		synctest.Wait()
		if cached := len(informer.GetStore().ListKeys()); cached != s.count || s.mostUntrimmed > 500 || pace() != 1500*time.Millisecond {
			t.Errorf("%d objects are cached, %d were held whole at once, and the pace is %s", cached, s.mostUntrimmed, pace())
		}
	})
}

func TestTransitions(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &server{events: watch.NewRaceFreeFake()}
		informer := NewPagedInformer(s, nil, s.trim)
		version := func(object metav1.Object) string {
			if object == nil {
				return "none"
			}
			return object.GetResourceVersion()
		}
		var transitions, specs []string
		OnTransition(informer, func(was, is metav1.Object) {
			transitions = append(transitions, fmt.Sprint(version(was), ">", version(is)))
		})
		OnSpecChange(informer, func(object metav1.Object) { specs = append(specs, version(object)) })
		go informer.RunWithContext(t.Context())
		s.events.Add(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{UID: "a", Generation: 1, ResourceVersion: "2"}})
		s.events.Modify(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{UID: "a", Generation: 1, ResourceVersion: "3"}})
		s.events.Modify(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{UID: "a", Generation: 2, ResourceVersion: "4"}})
		s.events.Modify(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{UID: "b", Generation: 2, ResourceVersion: "5"}})
		s.events.Delete(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{UID: "b", Generation: 2, ResourceVersion: "6"}})
		synctest.Wait()
		if !slices.Equal(transitions, []string{"none>2", "2>3", "3>4", "4>none", "none>5", "6>none"}) || !slices.Equal(specs, []string{"2", "4", "4", "5", "6"}) {
			t.Errorf("the transitions are %v, and the changes of the spec %v", transitions, specs)
		}
	})
}
