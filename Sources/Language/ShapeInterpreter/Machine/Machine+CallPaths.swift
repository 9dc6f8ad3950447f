import ShapeScene
import ShapeSyntax

/// A call in progress.
struct LiveCall {
    let span: Span
    /// A hash of this call's place and of those above it. It is 0 until a graphic needs it, so calls stay cheap.
    var path: UInt64 = 0
}

/// What the hashes of call paths stand for. It outlives a run, as the graphics in cached constants do.
struct CallPaths {
    /// With a dictionary's spare room, and its copy while it grows.
    static let bytesPerEntry: Int = 96

    var entries: [UInt64: (parent: UInt64, span: Span)] = [:]
    /// How many entries may be kept: none, unless the machine traces.
    var capacity: Int = 0
}

extension Machine {
    /// The mark for a graphic that the built-in at `span` makes now.
    @inline(__always) package func mark(at span: Span) -> SourceMark {
        guard state.depth > 0 else { return SourceMark(bits: span.bits) }
        let known: UInt64 = state.calls[state.depth - 1].path
        return SourceMark(bits: span.bits, callers: known != 0 ? known : hashLiveCalls())
    }

    /// Makes `calls(above:)` work for the graphics made from now on. The record is no larger than the memory limit.
    package func traceCalls() { state.callPaths.capacity = state.limits.bytes / CallPaths.bytesPerEntry }

    /// The calls that led to a graphic, innermost first. Nil if they were not traced, or there was no room for them.
    package func calls(above mark: SourceMark) -> [Span]? {
        var spans: [Span] = []
        var path: UInt64 = mark.callers
        while path != 0 {
            guard spans.count < Machine.deepestCall, let entry = state.callPaths.entries[path] else { return nil }
            spans.append(entry.span)
            path = entry.parent
        }
        return spans
    }

    /// Each call is hashed at most once, so the step that it paid covers the work.
    @inline(never) private func hashLiveCalls() -> UInt64 {
        var first: Int = state.depth
        while first > 0, state.calls[first - 1].path == 0 { first -= 1 }
        var parent: UInt64 = first > 0 ? state.calls[first - 1].path : 0
        for depth in first..<state.depth {
            let span: Span = state.calls[depth].span
            let path: UInt64 = max(parent.mixed(with: span.bits), 1)
            state.calls[depth].path = path
            if state.callPaths.entries.count < state.callPaths.capacity {
                state.callPaths.entries[path] = (parent, span)
            }
            parent = path
        }
        return parent
    }
}
