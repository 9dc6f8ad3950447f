import CHarfBuzz

/// A face, and a value for each of its axes.
package struct FontChoice: Hashable, Sendable {
    package let face: FontFace
    private(set) var coordinates: [Float]
    /// Italics were asked for, and it has none. That is an error only if it has to draw a letter.
    private(set) var lacksItalic: Bool = false

    /// Named instances count from 1, as fontconfig has them.
    init(_ face: FontFace, instance: UInt32 = 0) {
        self.face = face
        coordinates = face.axes.map(\.usual)
        var count: UInt32 = UInt32(coordinates.count)
        if instance > 0 {
            _ = harfBuzz.hb_ot_var_named_instance_get_design_coords(face.handle, instance - 1, &count, &coordinates)
        }
    }

    /// A value outside the axis's range is clamped, since springs overshoot. Nothing happens if it has no such axis.
    package mutating func set(axis tag: String, to value: Double) {
        for (index, axis) in face.axes.enumerated() where axis.tag == tag {
            coordinates[index] = max(axis.low, min(Float(value), axis.high))
        }
    }

    /// For an upright face.
    mutating func makeItalic() {
        if face.axes.contains(where: { $0.tag == "ital" }) {
            set(axis: "ital", to: 1)
        } else if face.axes.contains(where: { $0.tag == "slnt" && $0.low < 0 }) {
            set(axis: "slnt", to: -90)
        } else {
            lacksItalic = !face.isEmoji
        }
    }
}
