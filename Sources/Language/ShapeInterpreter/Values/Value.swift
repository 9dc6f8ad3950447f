import ShapeGeometry
import ShapeScene
import ShapeSystem

/// Two machine words with no references in them. Anything larger lives in the arena, and dies with the frame.
@usableFromInline
package struct Value: BitwiseCopyable {
    @usableFromInline
    package enum Kind: UInt8, BitwiseCopyable, Sendable {
        /// First, so that one test of two words tells whether both values are numbers.
        case number
        case nothing, boolean, angle, point, color, string, symbol, range, box, closure, builtin
        case list, record
        /// The library's own kinds. The interpreter only passes them on, and collects the last four.
        case gradient, curve, span, graphic, step, key, segment
        /// One value for each pixel, while a `Tracer` runs a block.
        case varying
        /// An argument that was left out, or a constant that is not set yet.
        case unset
        /// Statements give these to change the flow of control.
        case breaking, continuing, returning
    }

    /// A number, an angle in degrees, or the bits of a count or a hash.
    @usableFromInline package var number: Double
    /// An address shifted left by 8 bits, and the kind below it.
    @usableFromInline var word: UInt

    @inlinable package init(_ kind: Kind, number: Double = 0) {
        self.number = number
        word = UInt(unsafeBitCast(kind, to: UInt8.self))
    }

    @inlinable package init(_ kind: Kind, address: UnsafeRawPointer, count: Int = 0) {
        number = Double(bitPattern: UInt64(truncatingIfNeeded: count))
        word = UInt(bitPattern: address) &<< 8 | UInt(unsafeBitCast(kind, to: UInt8.self))
    }

    @inlinable package init(_ number: Double) { self.init(.number, number: number) }
    @inlinable package init(count: Int) { self.init(Double(count)) }
    @inlinable package init(_ flag: Bool) { self.init(.boolean, number: flag ? 1 : 0) }
    @inlinable package init(degrees: Double) { self.init(.angle, number: degrees) }

    @inlinable package static var nothing: Value { Value(.nothing) }
    @inlinable package static var unset: Value { Value(.unset) }

    @inlinable package var kind: Kind { unsafeBitCast(UInt8(truncatingIfNeeded: word), to: Kind.self) }
    @inlinable package var isNumber: Bool { word == 0 }
    @inlinable package var isFunction: Bool { kind == .closure || kind == .builtin }
    @inlinable var isContainer: Bool { kind == .list || kind == .record }
    @inlinable var isSignal: Bool { rank >= Value(.breaking).rank }
    @inlinable var isCollectable: Bool { rank >= Value(.graphic).rank && rank <= Value(.segment).rank }
    @inlinable var rank: UInt8 { UInt8(truncatingIfNeeded: word) }

    /// The bytes of a string, the items of a list or the fields of a record.
    @inlinable package var count: Int { Int(truncatingIfNeeded: number.bitPattern) }

    @inlinable var address: UnsafeMutableRawPointer {
        UnsafeMutableRawPointer(bitPattern: word &>> 8).unsafelyUnwrapped
    }

    /// What a value of this kind points to. The caller pairs each kind with one type.
    @inlinable package func payload<Payload>(_ kind: Kind, as type: Payload.Type) -> UnsafeMutablePointer<Payload>? {
        self.kind == kind ? address.assumingMemoryBound(to: type) : nil
    }

    @inlinable package var boolean: Bool? { kind == .boolean ? number != 0 : nil }
    @inlinable package var point: Point? { payload(.point, as: Point.self)?.pointee }
    @inlinable package var color: Color? { payload(.color, as: Color.self)?.pointee }
    @inlinable package var box: Rect? { payload(.box, as: Rect.self)?.pointee }
    @inlinable package var range: Interval? { payload(.range, as: Interval.self)?.pointee }
}

extension Arena {
    @inlinable package func value<Payload: BitwiseCopyable>(_ kind: Value.Kind, _ payload: Payload) throws -> Value {
        Value(kind, address: try make(payload))
    }

    @inlinable package func value(_ point: Point) throws -> Value {
        guard point.isFinite else { throw Problems.notFinite }
        return try value(.point, point)
    }

    @inlinable package func value(_ color: Color) throws -> Value { try value(.color, color) }
}

extension Value.Kind {
    /// As messages name it.
    package var noun: String {
        switch self {
        case .number: "a number"
        case .boolean: "a boolean"
        case .angle: "an angle"
        case .point: "a point"
        case .color: "a colour"
        case .string: "a string"
        case .symbol: "a symbol"
        case .range: "a range"
        case .box: "a box"
        case .closure, .builtin: "a function"
        case .list: "a list"
        case .record: "a record"
        case .gradient: "a gradient"
        case .curve: "a curve"
        case .span: "a span"
        case .graphic: "a graphic"
        case .step: "a path step"
        case .key: "a key"
        case .segment: "a segment"
        case .varying: "a value for each pixel"
        case .nothing, .unset, .breaking, .continuing, .returning: "nil"
        }
    }
}
