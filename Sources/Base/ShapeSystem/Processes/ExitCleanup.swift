import Libc

/// The temporary files and child processes that must not outlive this one, even when a signal ends it.
package enum ExitCleanup {
    package enum Item: Hashable, Sendable {
        case file(String)
        case process(pid_t)
    }

    private static let items: Monitor<Set<Item>> = Monitor([])

    /// Makes something and notes it in one step, so that no signal falls between the two.
    package static func adding<Output: Sendable>(_ make: () throws(SystemError) -> (Output, Item)) throws(SystemError)
        -> Output
    {
        try items.update { (items: inout Set<Item>) throws(SystemError) in
            let (output, item): (Output, Item) = try make()
            items.insert(item)
            return output
        }
    }

    package static func forget(_ item: Item) { items.update { _ = $0.remove(item) } }

    /// Removes them all, and runs `end` before anything else can be added. It allocates nothing.
    package static func removeAll(then end: () -> Void) {
        items.update { (items: inout Set<Item>) in
            for case .process(let child) in items {
                kill(child, SIGKILL)
                waitpid(child, nil, 0)
            }
            for case .file(let path) in items { _ = path.withCString { unlink($0) } }
            end()
        }
    }
}
