import CHarfBuzz

/// HarfBuzz keeps a plan for each set of features with the face for ever, in a list. These are kept only for a while.
final class ShapingPlans {
    private struct Key: Hashable {
        let font: FontChoice
        let settings: [UInt32]
    }

    private static let most: Int = 64

    private var plans: [Key: OpaquePointer] = [:]

    deinit { removeAll() }

    func shape(_ buffer: OpaquePointer?, in font: Font, with features: [hb_feature_t]) {
        guard !features.isEmpty else { return harfBuzz.hb_shape(font.handle, buffer, nil, 0) }
        var properties: hb_segment_properties_t = hb_segment_properties_t()
        harfBuzz.hb_buffer_get_segment_properties(buffer, &properties)
        let settings: [UInt32] = features.flatMap { [$0.tag, $0.value, $0.end == .max ? 0 : 1] }
        let key: Key = Key(
            font: font.choice, settings: [properties.script.rawValue, properties.direction.rawValue] + settings)
        if plans[key] == nil {
            if plans.count >= Self.most { removeAll() }
            var count: UInt32 = 0
            let coordinates: UnsafePointer<Int32>? = harfBuzz.hb_font_get_var_coords_normalized(font.handle, &count)
            plans[key] = harfBuzz.hb_shape_plan_create2(
                font.face.handle, &properties, features, UInt32(features.count), coordinates, count, nil)
        }
        _ = harfBuzz.hb_shape_plan_execute(plans[key], font.handle, buffer, features, UInt32(features.count))
        harfBuzz.hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_GLYPHS)
    }

    private func removeAll() {
        for plan in plans.values { harfBuzz.hb_shape_plan_destroy(plan) }
        plans = [:]
    }
}
