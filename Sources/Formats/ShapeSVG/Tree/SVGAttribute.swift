package struct SVGAttribute: Hashable, Sendable {
    package enum Name: String, Sendable {
        /// Stands for the text between an element's tags.
        case content
        case xmlns, viewBox, preserveAspectRatio, id, href, role, style, transform, opacity, mask, filter
        case x, y, width, height, cx, cy, fx, fy, r, rx, ry, x1, y1, x2, y2, points, d
        case fill, stroke, offset, gradientUnits, gradientTransform, maskUnits, filterUnits
        case `in`, in2, result, `operator`, stdDeviation, dx, dy, type, tableValues, slope
        case pathLength, display, attributeName, values, keyTimes, calcMode, additive, dur, repeatCount
        case label = "aria-label"
        case fillOpacity = "fill-opacity"
        case fillRule = "fill-rule"
        case strokeOpacity = "stroke-opacity"
        case strokeWidth = "stroke-width"
        case lineCap = "stroke-linecap"
        case lineJoin = "stroke-linejoin"
        case miterLimit = "stroke-miterlimit"
        case dashArray = "stroke-dasharray"
        case dashOffset = "stroke-dashoffset"
        case stopColor = "stop-color"
        case stopOpacity = "stop-opacity"
        case floodColor = "flood-color"
        case floodOpacity = "flood-opacity"
        case clipPath = "clip-path"
        case clipRule = "clip-rule"
        case maskType = "mask-type"
        case filterColorSpace = "color-interpolation-filters"
    }

    package var name: Name
    package var value: SVGValue

    package init(name: Name, value: SVGValue) {
        self.name = name
        self.value = value
    }

    /// Whether it says how a shape is painted. Children inherit these.
    var isPaint: Bool {
        switch name {
        case .fill, .fillOpacity, .fillRule, .stroke, .strokeOpacity, .strokeWidth, .lineCap, .lineJoin, .miterLimit,
            .dashArray, .dashOffset:
            true
        default: false
        }
    }
}
