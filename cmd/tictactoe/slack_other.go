//go:build !linux

package main

func loosenTimers() {}
