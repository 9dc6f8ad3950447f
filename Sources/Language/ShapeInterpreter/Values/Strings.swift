import ShapeSyntax
import ShapeSystem

/// Leads to a string's bytes. Strings that differ only in length share one, so appending is O(1).
private struct StringHeader: BitwiseCopyable {
    static let nowhere: UInt32 = .max

    /// They follow the header, except in a part of another string.
    let bytes: UnsafeMutableRawPointer
    var used: Int
    let capacity: Int
    /// Where the script wrote it, or wrote its first part.
    let origin: UInt32
    let epoch: UInt32
}

extension Value {
    fileprivate var header: UnsafeMutablePointer<StringHeader> { address.assumingMemoryBound(to: StringHeader.self) }

    var stringEpoch: UInt32 { header.pointee.epoch }

    var firstByte: UnsafeMutableRawPointer { header.pointee.bytes }

    /// The UTF-8 of a string.
    var bytes: UnsafeRawBufferPointer { UnsafeRawBufferPointer(start: firstByte, count: count) }

    package var string: String? { kind == .string ? String(decoding: bytes, as: UTF8.self) : nil }

    /// A place in the file that wrote this string, so that a path is read relative to the file that names it.
    package var stringOrigin: Span? {
        guard kind == .string, header.pointee.origin != StringHeader.nowhere else { return nil }
        return Span(header.pointee.origin, header.pointee.origin)
    }

    package var symbol: String? { payload(.symbol, as: Value.self)?.pointee.string }

    /// Where the script wrote this symbol, with its dot.
    var symbolSpan: Span? {
        guard let name = payload(.symbol, as: Value.self)?.pointee, let start = name.stringOrigin?.start else {
            return nil
        }
        return Span(start, start + 1 + UInt32(name.count))
    }

    /// Symbols are compared by this alone.
    package static func hash(ofSymbol name: String) -> Int {
        name.utf8.reduce(Int(truncatingIfNeeded: 0xCBF2_9CE4_8422_2325 as UInt64)) { ($0 ^ Int($1)) &* 0x100_0000_01B3 }
    }

    /// As in Swift, an accent reads the same whether or not it is composed.
    func isSameString(as other: Value) -> Bool {
        if count == other.count,
            word == other.word || UnsafeRawBufferPointer(bytes).hasSameBytes(as: UnsafeRawBufferPointer(other.bytes))
        {
            return true
        }
        return bytes.contains { $0 >= 0x80 } && other.bytes.contains { $0 >= 0x80 } && string == other.string
    }

    /// Equal for strings that are the same. It differs from run to run, so no result may depend on it.
    var stringHash: Int {
        var hasher: Hasher = Hasher()
        if bytes.contains(where: { $0 >= 0x80 }) { hasher.combine(string) } else { hasher.combine(bytes: bytes) }
        return hasher.finalize()
    }

    /// Lengthens the string in place if nothing has been appended to it yet, and there is room.
    fileprivate func extended(by tail: UnsafeRawBufferPointer) -> Value? {
        guard header.pointee.used == count, header.pointee.capacity - count >= tail.count else { return nil }
        if let source = tail.baseAddress { (firstByte + count).copyMemory(from: source, byteCount: tail.count) }
        header.pointee.used += tail.count
        return Value(.string, address: address, count: count + tail.count)
    }
}

extension Arena {
    package func value(_ text: String, origin: Span? = nil) throws -> Value {
        var text: String = text
        return try text.withUTF8 { try string(UnsafeRawBufferPointer($0), capacity: $0.count, origin: origin) }
    }

    package func value(symbol name: String, origin: Span? = nil) throws -> Value {
        Value(.symbol, address: try make(value(name, origin: origin)), count: Value.hash(ofSymbol: name))
    }

    func concatenate(_ first: Value, _ second: Value) throws -> Value {
        if mayGrow(first.header.pointee.epoch), let longer = first.extended(by: second.bytes) { return longer }
        let roomy: Value = try string(
            first.bytes, capacity: first.count + max(first.count / 2, second.count),
            origin: first.stringOrigin ?? second.stringOrigin)
        return try concatenate(roomy, second)
    }

    func substring(of string: Value, bytes: Range<Int>) throws -> Value {
        let header: StringHeader = StringHeader(
            bytes: string.firstByte + bytes.lowerBound, used: bytes.count, capacity: bytes.count,
            origin: StringHeader.nowhere, epoch: epoch)
        return Value(.string, address: try make(header), count: bytes.count)
    }

    func string(_ bytes: UnsafeRawBufferPointer, capacity: Int, origin: Span?) throws -> Value {
        let block: UnsafeMutableRawPointer = try allocate(bytes: MemoryLayout<StringHeader>.stride + capacity)
        block.initializeMemory(
            as: StringHeader.self,
            to: StringHeader(
                bytes: block + MemoryLayout<StringHeader>.stride, used: 0, capacity: capacity,
                origin: origin?.start ?? StringHeader.nowhere, epoch: epoch))
        let empty: Value = Value(.string, address: block)
        return empty.extended(by: bytes) ?? empty
    }
}
