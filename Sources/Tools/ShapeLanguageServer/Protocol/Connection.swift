import ShapeData
import ShapeJSON
import ShapeSystem

/// A request, or without an `id`, a notification.
struct Incoming: Sendable {
    let id: DataValue?
    let method: String
    let parameters: DataValue
    /// In bytes.
    let size: Int
}

/// JSON-RPC on two streams. One thread reads ahead, so that a cancellation overtakes the work that it is about.
final class Connection: Sendable {
    private struct Inbox {
        var waiting: ArraySlice<Incoming> = []
        var bytes: Int = 0
        /// The requests that have no answer yet, by their id's JSON, with whether each is cancelled.
        var open: [String: Bool] = [:]
        var hasEnded: Bool = false
    }

    private let output: Monitor<FileDescriptor>
    private let inbox: Monitor<Inbox> = Monitor(Inbox())

    init(output: FileDescriptor) { self.output = Monitor(output) }

    /// Returns at the end of the stream, or after `exit`.
    func read(_ stream: FileDescriptor) {
        var reader: MessageReader = MessageReader(stream)
        while let message = reader.next() {
            switch message {
            case .unreadable(let reason): respond(to: .null, with: .failure(RequestError(.parseError, reason)))
            case .body(let bytes): if accept(bytes)?.method == "exit" { return inbox.update { $0.hasEnded = true } }
            }
        }
        inbox.update { $0.hasEnded = true }
    }

    private func accept(_ bytes: [UInt8]) -> Incoming? {
        let body: DataValue
        do {
            body = try JSON.parse(Connection.withoutLoneSurrogates(bytes), memoryLimit: 4 * MessageReader.largest)
        } catch {
            respond(to: .null, with: .failure(RequestError(.parseError, error.message)))
            return nil
        }
        let id: DataValue? = body["id"].string == nil && body["id"].number == nil ? nil : body["id"]
        guard let method = body["method"].string else {
            // No request of ours needs its answer.
            if case .record(let fields) = body, fields.contains(where: { $0.name == "result" || $0.name == "error" }) {
                return nil
            }
            respond(to: id ?? .null, with: .failure(RequestError(.invalidRequest, "the message has no method")))
            return nil
        }
        let message: Incoming = Incoming(id: id, method: method, parameters: body["params"], size: bytes.count)
        let hasRoom: (Inbox) -> Bool = { $0.bytes <= MessageReader.largest }
        inbox.update(when: hasRoom) { (inbox: inout Inbox) in
            if method == "$/cancelRequest", id == nil {
                let key: String = message.parameters["id"].asID.text
                if inbox.open[key] != nil { inbox.open[key] = true }
                return
            }
            if let id { inbox.open[id.asID.text] = false }
            inbox.waiting.append(message)
            inbox.bytes += message.size
        }
        return message
    }

    /// JavaScript writes half an emoji as `\ud83d`, which jansson refuses. U+FFFD takes as many columns.
    private static func withoutLoneSurrogates(_ json: [UInt8]) -> [UInt8] {
        func unit(at index: Int) -> UInt16? {
            json.dropFirst(index).starts(with: #"\u"#.utf8)
                ? UInt16(String(decoding: json.dropFirst(index + 2).prefix(4), as: UTF8.self), radix: 16) : nil
        }
        var mended: [UInt8] = json
        var next: Int = 0
        while let index = json.dropFirst(next).firstIndex(of: UInt8(ascii: "\\")) {
            next = index + 2
            guard let first = unit(at: index), UTF16.isSurrogate(first) else { continue }
            if UTF16.isLeadSurrogate(first), unit(at: index + 6).map(UTF16.isTrailSurrogate) == true {
                next = index + 12
            } else {
                mended.replaceSubrange(index + 2..<index + 6, with: "FFFD".utf8)
            }
        }
        return mended
    }

    /// Whether no message is waiting, or comes within this time.
    func staysIdle(milliseconds: Int) -> Bool {
        let end: Double = monotonicSeconds() + Double(milliseconds) / 1000
        while inbox.update({ $0.waiting.isEmpty }) {
            if monotonicSeconds() >= end { return true }
            pause(milliseconds: 1)
        }
        return false
    }

    /// Waits for one. Nil once there will be no more.
    func next() -> Incoming? {
        let hasNews: (Inbox) -> Bool = { !$0.waiting.isEmpty || $0.hasEnded }
        return inbox.update(when: hasNews) { (inbox: inout Inbox) in
            let message: Incoming? = inbox.waiting.popFirst()
            inbox.bytes -= message?.size ?? 0
            if inbox.waiting.isEmpty { inbox.waiting = [] }
            return message
        }
    }

    func isCancelled(_ id: DataValue) -> Bool { inbox.update { $0.open[id.asID.text] == true } }

    func respond(to id: DataValue, with outcome: Result<JSONValue, RequestError>) {
        inbox.update { $0.open[id.asID.text] = nil }
        switch outcome {
        case .success(let result): write(["jsonrpc": .string("2.0"), "id": id.asID, "result": result])
        case .failure(let error):
            let details: JSONValue = .object(["code": .count(error.code.rawValue), "message": .string(error.message)])
            write(["jsonrpc": .string("2.0"), "id": id.asID, "error": details])
        }
    }

    /// With an `id`, it is a request.
    func send(_ method: String, _ parameters: JSONValue.Fields, id: JSONValue? = nil) {
        write(["jsonrpc": .string("2.0"), "id": id, "method": .string(method), "params": .object(parameters)])
    }

    /// If the editor has gone, the reader soon finds out.
    private func write(_ message: JSONValue.Fields) {
        let body: String = JSONValue.object(message).text
        output.update { try? $0.write("Content-Length: \(body.utf8.count)\r\n\r\n" + body) }
    }
}

extension DataValue {
    fileprivate var asID: JSONValue {
        guard let number else { return .string(string) }
        return Int(exactly: number).map { .count($0) } ?? .number(number)
    }
}
