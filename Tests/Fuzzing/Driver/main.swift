import FuzzTargets
import Libc
import ShapeSystem

typealias Callback = @convention(c) (UnsafePointer<UInt8>?, Int) -> Int32

@_silgen_name("LLVMFuzzerRunDriver")
func runLibFuzzer(
    _ count: UnsafeMutablePointer<Int32>,
    _ arguments: UnsafeMutablePointer<UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>>, _ callback: Callback
) -> Int32

var (count, arguments) = (CommandLine.argc, CommandLine.unsafeArgv)
exit(
    runLibFuzzer(&count, &arguments) { start, size in
        do {
            guard let target = FuzzTarget(rawValue: environmentVariable("SHAPE_FUZZ_TARGET") ?? "") else {
                fatalError("set SHAPE_FUZZ_TARGET to one of \(FuzzTarget.allCases.map(\.rawValue))")
            }
            try target.run(Array(UnsafeBufferPointer(start: start, count: size)))
        } catch {
            try? FileDescriptor.standardError.write("\(error)\n")
            abort()
        }
        return 0
    })
