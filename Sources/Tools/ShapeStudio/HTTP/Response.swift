import ShapeJSON
import ShapeScene
import ShapeSystem

enum Status: Int {
    case ok = 200
    case bad = 400
    case forbidden = 403
    case missing = 404
    case conflict = 409
    case gone = 410
    case lengthRequired = 411
    case tooLarge = 413
    case failed = 422
}

struct Response {
    /// The page may load nothing from elsewhere, run no inline script, and not be framed.
    private static let safeguards: [String] = [
        "Content-Security-Policy: default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        "Cross-Origin-Resource-Policy: same-origin", "Cross-Origin-Opener-Policy: same-origin",
        "Referrer-Policy: same-origin", "X-Content-Type-Options: nosniff", "Cache-Control: no-store",
    ]

    var status: Status = .ok
    var type: String
    var parts: [[UInt8]] = []
    /// It is sent instead of the parts, as a download, and then closed.
    var file: (descriptor: FileDescriptor, size: Int)?

    func send(in exchange: Exchange) {
        defer { try? file?.descriptor.close() }
        var lines: [String] = [
            "HTTP/1.1 \(status.rawValue) \(status == .ok ? "OK" : "Refused")", "Content-Type: \(type)",
            "Content-Length: \(file?.size ?? parts.reduce(0) { $0 + $1.count })",
        ]
        if file != nil { lines.append("Content-Disposition: attachment") }
        if status != .ok {
            lines.append("Connection: close")
            exchange.hangUp()
        }
        let head: String = (lines + Response.safeguards + ["", ""]).joined(separator: "\r\n")
        guard ([Array(head.utf8)] + parts).allSatisfy(exchange.write) else { return }
        while let chunk = try? file?.descriptor.readSome(atMost: 1 << 20), !chunk.isEmpty, exchange.write(chunk) {}
    }
}

extension Response {
    init(_ fields: JSONValue.Fields) {
        self.init(type: "application/json", parts: [Array(JSONValue.object(fields).text.utf8)])
    }

    /// The length of the JSON in four bytes, lowest first, then the JSON, and then the pixels as they are.
    init(_ fields: JSONValue.Fields, picture: Picture) {
        let json: [UInt8] = Array(JSONValue.object(fields).text.utf8)
        let length: [UInt8] = (0..<4).map { UInt8(truncatingIfNeeded: json.count >> (8 * $0)) }
        self.init(type: "application/octet-stream", parts: [length + json, picture.bytes])
    }

    init(_ refusal: Refusal) {
        self.init(status: refusal.status, type: "text/plain; charset=utf-8", parts: [Array(refusal.message.utf8)])
    }
}
