import ShapeSystem

/// The Language Server Protocol, version 3.17, on standard input and output.
package enum LanguageServer {
    /// Gives whether the editor asked it to shut down before it ended.
    package static func run(version: String) -> Bool {
        let connection: Connection = Connection(output: .standardOutput)
        let checker: Checker = Checker(connection)
        let hasShutDown: Monitor<Bool> = Monitor(false)
        Threads.run(3) { (index: Int) in
            switch index {
            case 0: connection.read(.standardInput)
            case 1:
                let session: Session = Session(connection, checker: checker, version: version)
                session.run()
                hasShutDown.update { $0 = session.stage == .shutDown }
                checker.end()
            default: checker.run()
            }
        }
        return hasShutDown.update { $0 }
    }
}
