import ShapeScene

/// The layout's meter, lent to one operation. Clipper cannot be interrupted, so its work is paid for before it starts.
package struct Budget {
    package var meter: WorkMeter
    let origin: SourceMark

    package init(_ meter: WorkMeter, at origin: SourceMark) {
        self.meter = meter
        self.origin = origin
    }

    mutating func spend(_ steps: Int) throws(LimitError) { try meter.spend(steps, at: origin) }

    func requireRoom(for bytes: Int) throws(LimitError) { try meter.requireRoom(for: bytes, at: origin) }
}
