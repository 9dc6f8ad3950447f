extension Properties {
    mutating func blur() -> String {
        Properties.effect(
            29, "Gaussian Blur", [(0, length(times: 1 / 0.3)), (7, Properties.fixed("1")), (7, Properties.fixed("0"))])
    }

    mutating func shadow() -> String {
        let values: [(Int, String)] = [
            (2, next(.shares)), (0, next(.number, times: 255, most: 255)), (0, next(.number)), (0, length()),
            (0, length(times: 4)), (7, Properties.fixed("0")),
        ]
        return Properties.effect(
            25, "Drop Shadow", values,
            names: ["Shadow Color", "Opacity", "Direction", "Distance", "Softness", "Shadow Only"])
    }

    /// Android and iOS find the values by their names. Without `fs`, lottie-web cuts a shadow off at its layer's bounds.
    private static func effect(
        _ type: Int, _ name: String, _ values: [(type: Int, value: String)],
        names: [String] = ["Blurriness", "Blur Dimensions", "Repeat Edge Pixels"]
    ) -> String {
        let list: String = zip(values, names).map { #"{"ty":\#($0.type),"nm":"\#($1)","v":\#($0.value)}"# }.joined(
            separator: ",")
        return
            #","ef":[{"ty":\#(type),"nm":"\#(name)","en":1,"fs":{"x":"-200%","y":"-200%","width":"500%","height":"500%"},"ef":[\#(list)]}]"#
    }
}
