import ShapeGeometry
import ShapeScene
import ShapeSyntax
import ShapeSystem

/// A copy of some data that outlives its frame, and never changes.
package final class KeptValue {
    /// Why a value cannot be kept.
    package enum Refusal: Error {
        case notData(Value.Kind)
        case tooLarge
    }

    private let arena: Arena
    package private(set) var value: Value = .nothing

    /// `likeSize` is a guess at its bytes, so that many small values take little memory.
    package init(_ original: Value, limit: Int, likeSize: Int) throws(Refusal) {
        arena = Arena(limit: limit, chunkSize: min(1_024 + likeSize, Arena.usualChunkSize))
        arena.begin(.keptValue)
        var copier: Copier = Copier(arena: arena)
        do {
            value = try copier.copy(original)
        } catch {
            throw error as? Refusal ?? .tooLarge
        }
    }

    deinit { arena.destroy() }

    package var bytes: Int { arena.used }
}

/// What the script itself spells out lives as long as the script, so it is shared.
private struct Copier {
    let arena: Arena
    /// By their place and their count. The rows of a table share their names.
    var names: [SIMD2<UInt>: FieldNames] = [:]

    mutating func copy(_ value: Value) throws -> Value {
        let arena: Arena = arena
        switch value.kind {
        case .number, .nothing, .boolean, .angle: return value
        case .point: return try copy(value, holding: Point.self)
        case .color: return try copy(value, holding: Color.self)
        case .range: return try copy(value, holding: Interval.self)
        case .box: return try copy(value, holding: Rect.self)
        case .symbol: return try arena.value(symbol: value.symbol ?? "", origin: value.symbolSpan)
        case .string:
            guard value.stringEpoch != FixedEpoch.constants.rawValue else { return value }
            return try arena.string(value.bytes, capacity: value.count, origin: value.stringOrigin)
        case .list: return try arena.list(count: value.count) { try item(value.firstItem[$0]) }
        case .record: return try arena.record(names: copy(names: value.fieldNames)) { try item(value.firstItem[$0]) }
        default: throw KeptValue.Refusal.notData(value.kind)
        }
    }

    @inline(__always) private mutating func item(_ value: Value) throws -> Value {
        value.isNumber ? value : try copy(value)
    }

    private func copy<Payload: BitwiseCopyable>(_ value: Value, holding _: Payload.Type) throws -> Value {
        try arena.value(value.kind, value.address.load(as: Payload.self))
    }

    private mutating func copy(names list: Value) throws -> FieldNames {
        guard list.listHeader.pointee.epoch != FixedEpoch.constants.rawValue else { return FieldNames(list: list) }
        let key: SIMD2<UInt> = SIMD2(list.word, UInt(list.count))
        if let known = names[key] { return known }
        let arena: Arena = arena
        let copied: FieldNames = try arena.fieldNames(count: list.count) { try copy(list.firstItem[$0]) }
        names[key] = copied
        return copied
    }
}
