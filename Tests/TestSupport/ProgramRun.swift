import Foundation

/// A finished run of another program, which is looked up in `PATH`.
package struct ProgramRun: Sendable {
    package struct Failure: Error, CustomStringConvertible {
        package let description: String
    }

    /// The exit code, or 128 plus the signal.
    package let status: Int32
    package let output: [UInt8]
    package let errors: String

    package var text: String { String(decoding: output, as: UTF8.self) }

    /// `environment` is added to the tests' own. After `seconds` the program is killed, and this throws.
    package init(
        _ command: [String], input: [UInt8] = [], directory: String? = nil, environment: [String: String] = [:],
        seconds: Double = Watchdog.patience
    ) throws {
        // Files, unlike pipes, cannot fill up and stall the program.
        let folder = try TemporaryFolder()
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = command
        process.environment = ProcessInfo.processInfo.environment.merging(environment) { $1 }
        if let directory { process.currentDirectoryURL = URL(fileURLWithPath: directory) }
        process.standardInput = FileHandle(forReadingAtPath: try folder.write(input, to: "input"))
        process.standardOutput = FileHandle(forWritingAtPath: try folder.write([], to: "output"))
        process.standardError = FileHandle(forWritingAtPath: try folder.write([], to: "errors"))
        let finished = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in finished.signal() }
        try process.run()
        // The child has its own copies. Foundation lists every open file for each launch, so none may pile up.
        for stream in [process.standardInput, process.standardOutput, process.standardError] {
            try (stream as? FileHandle)?.close()
        }
        let watchdog = Watchdog(watching: process.processIdentifier, named: command, seconds: seconds)
        finished.wait()
        try watchdog.stop()
        status = process.terminationStatus + (process.terminationReason == .uncaughtSignal ? 128 : 0)
        output = try folder.read("output")
        errors = String(decoding: try folder.read("errors"), as: UTF8.self)
    }

    /// The output of a program that must be there and must succeed.
    @discardableResult
    package static func output(of command: [String], input: [UInt8] = []) throws -> [UInt8] {
        let run = try ProgramRun(command, input: input)
        guard run.status == 0 else { throw Failure(description: "\(command) ended with \(run.status): \(run.errors)") }
        return run.output
    }
}
