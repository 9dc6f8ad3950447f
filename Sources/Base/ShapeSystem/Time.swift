import Libc

package func pause(milliseconds: UInt32) { usleep(milliseconds * 1000) }

/// Seconds on a clock that never goes back. Nothing that a scene shows may depend on it.
package func monotonicSeconds() -> Double {
    var now: timespec = timespec()
    clock_gettime(CLOCK_MONOTONIC, &now)
    return Double(now.tv_sec) + Double(now.tv_nsec) / 1e9
}
