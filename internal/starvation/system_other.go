//go:build !linux && !darwin

package starvation

func newThreadGauge(int) gauge { return nil }

func children(int) []int { return nil }

func isStopped(int) bool { return false }
