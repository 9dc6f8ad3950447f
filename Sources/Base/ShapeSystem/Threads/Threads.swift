import Libc

/// Threads with deep stacks. The system's default follows `ulimit -s`, and an overflow cannot be caught.
package enum Threads {
    /// Holds the deepest recursion that the limits allow, in a debug build too. Only touched pages cost memory.
    static let stackSize: Int = 128 << 20

    /// Runs `body(0)` to `body(count - 1)` at once, each on its own thread, and waits for all.
    ///
    /// If the system refuses a thread, that body runs on the caller's thread once the others are under way.
    package static func run(_ count: Int, _ body: (Int) -> Void) {
        withoutActuallyEscaping(body) { (body: @escaping (Int) -> Void) in
            var started: [pthread_t] = []
            var refused: [Int] = []
            for index in 0..<count {
                if let thread = start({ body(index) }) { started.append(thread) } else { refused.append(index) }
            }
            refused.forEach(body)
            for thread in started { pthread_join(thread, nil) }
        }
    }

    /// Runs `body` on a deep stack, and waits for its result.
    package static func withDeepStack<Output, Failure: Error>(_ body: () throws(Failure) -> Output) throws(Failure)
        -> Output
    {
        var results: [Result<Output, Failure>] = []
        run(1) { _ in results.append(Result(catching: body)) }
        return try results[0].get()
    }

    private final class Job {
        let body: () -> Void

        init(_ body: @escaping () -> Void) { self.body = body }
    }

    /// Nil if the system refuses.
    static func start(stackSize: Int = stackSize, _ body: @escaping () -> Void) -> pthread_t? {
        var attributes: pthread_attr_t = pthread_attr_t()
        pthread_attr_init(&attributes)
        defer { pthread_attr_destroy(&attributes) }
        pthread_attr_setstacksize(&attributes, stackSize)
        let job: Unmanaged<Job> = Unmanaged.passRetained(Job(body))
        #if canImport(Glibc)
            var thread: pthread_t = 0
        #else
            var thread: pthread_t? = nil
        #endif
        let status: Int32 = pthread_create(
            &thread, &attributes,
            { (pointer: UnsafeMutableRawPointer?) in
                if let pointer { Unmanaged<Job>.fromOpaque(pointer).takeRetainedValue().body() }
                return nil
            }, job.toOpaque())
        guard status == 0 else {
            job.release()
            return nil
        }
        return thread
    }
}
