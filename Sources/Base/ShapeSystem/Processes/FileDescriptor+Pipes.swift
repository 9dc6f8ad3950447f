import Libc

extension FileDescriptor {
    /// Neither end reaches a child, unless it is given as one of its streams.
    package static func makePipe() throws(SystemError) -> (reading: FileDescriptor, writing: FileDescriptor) {
        var ends: [Int32] = [0, 0]
        try ChildProcess.starting.holding { () throws(SystemError) in
            guard pipe(&ends) == 0 else { throw SystemError() }
            for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        }
        return (FileDescriptor(ends[0]), FileDescriptor(ends[1]))
    }
}
