import ShapeGeometry
import ShapeScene

/// The CSS properties that change a picture. Most are attributes too.
enum Property: String, CaseIterable {
    case fill, stroke, color, opacity, display, visibility, overflow, mask, filter, isolation, transform
    case fillOpacity = "fill-opacity"
    case fillRule = "fill-rule"
    case strokeOpacity = "stroke-opacity"
    case strokeWidth = "stroke-width"
    case lineCap = "stroke-linecap"
    case lineJoin = "stroke-linejoin"
    case miterLimit = "stroke-miterlimit"
    case dashes = "stroke-dasharray"
    case dashOffset = "stroke-dashoffset"
    case paintOrder = "paint-order"
    case markerStart = "marker-start"
    case markerMid = "marker-mid"
    case markerEnd = "marker-end"
    case clipPath = "clip-path"
    case clipRule = "clip-rule"
    case maskType = "mask-type"
    case blendMode = "mix-blend-mode"
    case stopColor = "stop-color"
    case stopOpacity = "stop-opacity"
    case floodColor = "flood-color"
    case floodOpacity = "flood-opacity"
    case filterColorSpace = "color-interpolation-filters"
    case fontSize = "font-size"
    case fontFamily = "font-family"
    case textAnchor = "text-anchor"
    case transformOrigin = "transform-origin"
    case transformBox = "transform-box"
    // Only the values of these that change nothing can be read, so any other gets a warning.
    case vectorEffect = "vector-effect"
    case colorSpace = "color-interpolation"
    case imageRendering = "image-rendering"
    case backdropFilter = "backdrop-filter"
    case backgroundColor = "background-color"
    case maskImage = "mask-image"
    case animation, clip, translate, rotate, scale
    // In CSS they are not followed, though the attributes of these names are.
    case x, y, cx, cy, r, rx, ry, d

    static let byName: [String: Property] = Dictionary(uniqueKeysWithValues: allCases.map { ($0.rawValue, $0) })

    var isInherited: Bool {
        switch self {
        case .fill, .stroke, .color, .visibility, .fillOpacity, .fillRule, .strokeOpacity, .strokeWidth, .lineCap,
            .lineJoin,
            .miterLimit, .dashes, .dashOffset, .paintOrder, .markerStart, .markerMid, .markerEnd, .clipRule,
            .filterColorSpace,
            .fontSize, .fontFamily, .textAnchor:
            true
        default: false
        }
    }

    var isAttribute: Bool {
        ![.blendMode, .isolation, .translate, .rotate, .scale, .x, .y, .cx, .cy, .r, .rx, .ry, .d].contains(self)
    }

    /// CSS's keywords may be in either case. Ids, families and transforms keep theirs.
    func normalized(_ value: String) -> String {
        let keepsCase: Bool = value.contains("(") || [.fontFamily, .filterColorSpace, .imageRendering].contains(self)
        return keepsCase ? value : value.lowercased()
    }

    /// As in CSS, a value that cannot be read leaves the one before it in force.
    func accepts(_ value: String) -> Bool {
        if value == "inherit" { return true }
        let isColor: Bool = value.lowercased() == "currentcolor"
        switch self {
        case .fill, .stroke:
            return isColor || ["none", "context-fill", "context-stroke"].contains(value) || value.link != nil
                || Color(css: value) != nil
        case .color, .stopColor, .floodColor: return isColor || Color(css: value) != nil
        case .opacity, .fillOpacity, .strokeOpacity, .stopOpacity, .floodOpacity, .dashOffset, .miterLimit,
            .strokeWidth:
            return Length(value) != nil
        case .dashes: return value == "none" || Length.list(value) != nil
        case .fillRule, .clipRule: return value == "nonzero" || value == "evenodd"
        case .lineCap: return LineCap(rawValue: value) != nil
        case .lineJoin: return LineJoin(rawValue: value) != nil
        case .clipPath, .mask, .markerStart, .markerMid, .markerEnd: return value == "none" || value.link != nil
        case .blendMode: return BlendMode(css: value) != nil
        case .transform: return Transform(svg: value) != nil
        case .vectorEffect, .backdropFilter, .animation, .maskImage, .translate, .rotate, .scale: return value == "none"
        case .x, .y, .cx, .cy, .r, .rx, .ry, .d: return false
        case .colorSpace: return value.lowercased() != "linearrgb"
        case .imageRendering: return !["pixelated", "crisp-edges", "optimizeSpeed"].contains(value)
        case .backgroundColor: return Color(css: value)?.alpha == 0
        case .clip: return value == "auto"
        case .display, .visibility, .overflow, .filter, .isolation, .paintOrder, .maskType, .filterColorSpace,
            .fontSize, .fontFamily, .textAnchor,
            .transformOrigin, .transformBox:
            return true
        }
    }
}

extension BlendMode {
    init?(css name: String) {
        guard let mode = BlendMode.allCases.first(where: { $0.rawValue.lowercased() == name.filter { $0 != "-" } }),
            mode != .destinationOut
        else { return nil }
        self = mode
    }
}
