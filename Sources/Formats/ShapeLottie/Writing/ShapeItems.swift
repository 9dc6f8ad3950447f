import ShapeGeometry
import ShapeStrings

extension Properties {
    /// One item of a shape layer.
    mutating func group(for form: ShapeForm) -> String {
        let placing: (own: String, outer: String?) = transform(maySplit: true)
        var items: [String] = outline(form.outline)
        if form.isTrimmed {
            items.append(
                #"{"ty":"tm","s":\#(Properties.fixed("0")),"e":\#(percent()),"o":\#(next(.number, times: 360)),"m":1}"#)
        }
        items.append(style(form))
        return [placing.own, placing.outer].compactMap { $0 }.reduce(items.joined(separator: ",")) {
            #"{"ty":"gr","it":[\#($0),{"ty":"tr",\#($1),"o":\#(Properties.fixed("100"))}]}"#
        }
    }

    private mutating func outline(_ outline: ShapeForm.Outline) -> [String] {
        let center: String = #""d":1,"p":\#(Properties.fixed("[0,0]"))"#
        return switch outline {
        case .ellipse: [#"{"ty":"el",\#(center),"s":\#(next(.list, most: .infinity))}"#]
        case .rectangle: [#"{"ty":"rc",\#(center),"s":\#(next(.list, most: .infinity)),"r":\#(length())}"#]
        case .contours(let areClosed): areClosed.map { #"{"ty":"sh","ks":\#(next(.contour(isClosed: $0)))}"# }
        }
    }

    private mutating func style(_ form: ShapeForm) -> String {
        let paint: String =
            switch form.paint {
            case .color: #""c":\#(next(.shares)),"o":\#(percent())"#
            case .gradient(let isRadial, let stops):
                #""t":\#(isRadial ? 2 : 1),"s":\#(next(.list)),"e":\#(next(.list)),"g":{"p":\#(stops),"k":\#(next(.shares))},"o":\#(percent())"#
                    + (isRadial ? #","h":\#(Properties.fixed("0")),"a":\#(Properties.fixed("0"))"# : "")
            }
        switch form.style {
        case .fill(let rule):
            return #"{"ty":"\#(form.paint == .color ? "fl" : "gf")",\#(paint),"r":\#(rule == .nonZero ? 1 : 2)}"#
        case .stroke(let cap, let join, let miterLimit, let dashes):
            let ends: String =
                #""lc":\#(cap == .butt ? 1 : cap == .round ? 2 : 3),"lj":\#(join == .miter ? 1 : join == .round ? 2 : 3)"#
            let pen: String = #""w":\#(length()),\#(ends),"ml":\#(miterLimit.compact(decimals: 2))"#
            // lottie-web wants a name of its own for each length.
            let lengths: [String] = (0..<(dashes > 0 ? dashes + 1 : 0)).map {
                #"{"n":"\#($0 == dashes ? "o" : $0.isMultiple(of: 2) ? "d" : "g")","nm":"d\#($0)","v":\#(length())}"#
            }
            return
                #"{"ty":"\#(form.paint == .color ? "st" : "gs")",\#(paint),\#(pen)\#(dashes > 0 ? #","d":[\#(lengths.joined(separator: ","))]"# : "")}"#
        }
    }
}
