import ShapeStrings

/// Keeps out other users of the machine, who lack the secret, and other sites in the same browser.
struct Gate: Sendable {
    private static let loopbackNames: Set<String> = ["127.0.0.1", "localhost", "[::1]"]

    /// The first part of every path. A cookie would also go to every other port of this host.
    let secret: String = (0..<2).map { _ in String(UInt64.random(in: 0 ... .max), radix: 16).zeroPadded(to: 16) }
        .joined()

    /// Gives the path after the secret.
    func admit(_ exchange: Exchange) throws(Refusal) -> String {
        guard let host = exchange.header("Host")?.lowercased(), Gate.isLoopback(host) else {
            throw Refusal(.forbidden, "the studio answers only as 127.0.0.1 or localhost")
        }
        if let origin = exchange.header("Origin"), origin.lowercased() != "http://\(host)" {
            throw Refusal(.forbidden, "the studio answers only its own page")
        }
        let (path, expected): ([UInt8], [UInt8]) = (Array(exchange.path.utf8), Array("/\(secret)/".utf8))
        // It takes as long however much of a guess is right.
        guard path.count >= expected.count, zip(path, expected).reduce(0, { $0 | ($1.0 ^ $1.1) }) == 0 else {
            throw Refusal(.forbidden, "open the whole address that 'shape studio' printed")
        }
        return String(decoding: path[expected.count...], as: UTF8.self)
    }

    /// With any port, since a tunnel may have another.
    private static func isLoopback(_ host: String) -> Bool {
        guard let colon = host.lastIndex(of: ":"), UInt16(host[colon...].dropFirst()) != nil else {
            return loopbackNames.contains(host)
        }
        return loopbackNames.contains(String(host[..<colon]))
    }
}
