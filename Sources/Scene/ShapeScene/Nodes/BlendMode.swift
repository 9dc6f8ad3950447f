/// The blend modes of CSS Compositing and Blending, and two of its ways of compositing.
package enum BlendMode: String, CaseIterable, Sendable, BitwiseCopyable {
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn
    case hardLight, softLight, difference, exclusion, hue, saturation, color, luminosity
    case plusLighter, destinationOut
}
