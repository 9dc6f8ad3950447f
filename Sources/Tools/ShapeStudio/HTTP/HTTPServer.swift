import CServerShim
import ShapeEngine
import ShapeSyntax
import ShapeSystem

/// One request, and the means to answer it.
struct Exchange {
    fileprivate let raw: ShapeRequest

    var method: String { String(cString: raw.method) }
    var path: String { String(cString: raw.path) }

    func header(_ name: String) -> String? { shape_server_header(raw, name).map { String(cString: $0) } }

    func body(limit: Int) throws(Refusal) -> [UInt8] {
        guard raw.length >= 0 else { throw Refusal(.lengthRequired, "the request must give its length") }
        guard raw.length <= limit else {
            throw Refusal(.tooLarge, "the request is larger than \(limit >> 20) MiB, which is the limit")
        }
        var bytes: [UInt8] = Array(repeating: 0, count: Int(raw.length))
        guard shape_server_read(raw, &bytes, bytes.count) else { throw Refusal(.bad, "the request was cut short") }
        return bytes
    }

    /// False if the client has gone.
    func write(_ bytes: [UInt8]) -> Bool { shape_server_write(raw, bytes, bytes.count) }

    func hangUp() { shape_server_hang_up(raw) }
}

/// Listens on loopback until the process ends.
final class HTTPServer: Sendable {
    private let answer: @Sendable (Exchange) -> Void

    /// `answer` runs on a deep stack, for many requests at once.
    init(answer: @escaping @Sendable (Exchange) -> Void) { self.answer = answer }

    /// Gives the port. The system chooses one for 0.
    func start(port: Int) throws(EngineError) -> Int {
        guard shape_server_load() else {
            throw EngineError(
                "the studio needs the CivetWeb library, which is not installed", hint: "install libcivetweb1",
                cause: .system)
        }
        let handler: ShapeRequestHandler = { (context: UnsafeMutableRawPointer, request: ShapeRequest) in
            let server: HTTPServer = Unmanaged<HTTPServer>.fromOpaque(context).takeUnretainedValue()
            Threads.withDeepStack { server.answer(Exchange(raw: request)) }
        }
        let chosen: Int32 = shape_server_start(Int32(port), handler, Unmanaged.passRetained(self).toOpaque())
        guard chosen > 0 else {
            throw EngineError(
                "cannot listen on 127.0.0.1:\(port)",
                hint: port == 0 ? nil : "another program may have that port; without --port, a free one is chosen",
                cause: .system)
        }
        return Int(chosen)
    }
}
