import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeSystem
import ShapeText

extension Library {
    static var containers: [Builtin] {
        [
            Builtin(
                .function, "zstack",
                "Draws graphics over one another, first at the back, and offers each the whole box.",
                example:
                    "zstack(alignment: .topRight) {\n    rectangle(100, 100).fill(blue)\n    circle(radius: 15).fill(red)\n}"
            ) { parameters in
                let alignment = parameters.add("alignment", .anchor, default: ".center")
                let content = parameters.addTrailing("content", .children)
                return { call in Value(try call.make.layers(call[content], alignment: call[alignment])) }
            },
            Builtin(
                .function, "hstack",
                "Puts graphics in a row. Those with a width of their own keep it, and the others share the rest evenly.",
                example: "hstack(alignment: .bottom) {\n    for height in [40, 90, 60] { rectangle(30, height) }\n}"
            ) { parameters in
                let spacing = parameters.add("spacing", .number, default: "8")
                let alignment = parameters.add("alignment", .choice(RowAlignment.self), default: ".center")
                let content = parameters.addTrailing("content", .children)
                return { call in
                    let line: RowAlignment = try call[alignment]
                    return try call.table(
                        content, line == .baseline ? .rowOnBaseline : .row, spacing: spacing,
                        alignment: Point(0.5, line.fraction))
                }
            },
            Builtin(
                .function, "vstack",
                "Puts graphics in a column, as `hstack` does in a row.",
                example: "vstack(alignment: .left) {\n    for width in [40, 90, 60] { capsule(width, 20) }\n}"
            ) { parameters in
                let spacing = parameters.add("spacing", .number, default: "8")
                let alignment = parameters.add("alignment", .choice(TextAlignment.self), default: ".center")
                let content = parameters.addTrailing("content", .children)
                return { call in
                    try call.table(content, .column, spacing: spacing, alignment: Point(call[alignment].share, 0.5))
                }
            },
            Builtin(
                .function, "grid",
                "Fills rows of so many columns. A column is as wide as its widest cell, and a row as high as its highest.",
                example: "grid(columns: 4) {\n    for i in 0..<12 { circle(radius: 20).fill(hsb(i / 12, 0.7, 1)) }\n}"
            ) { parameters in
                let columns = parameters.add("columns", .whole(atLeast: 1))
                let spacing = parameters.add("spacing", .number, default: "8")
                let alignment = parameters.add("alignment", .anchor, default: ".center")
                let content = parameters.addTrailing("content", .children)
                return { call in
                    try call.table(content, .grid(columns: call[columns]), spacing: spacing, alignment: call[alignment])
                }
            },
            Builtin(
                .function, "spacer", "Takes a share of the spare room along a stack, and draws nothing.",
                example: "hstack { circle(radius: 20); spacer(); circle(radius: 20) }"
            ) { _ in
                { call in Value(try call.make.spacer()) }
            },
            Builtin(
                .function, "ring",
                "Places graphics around the centre of its box. The block is given each one's index and its fraction of the sweep. A sweep under a turn has one at each end. With `orient`, each one's top points outward.",
                example:
                    "ring(count: 12, radius: 80, orient: true) { index, fraction in\n    capsule(6, 24).fill(hsb(fraction, 0.7, 1))\n}"
            ) { parameters in
                let count = parameters.add("count", .count)
                let radius = parameters.add("radius", .size)
                let start = parameters.add("start", .direction, default: "-90deg")
                let sweep = parameters.add("sweep", .degrees, default: "360deg")
                let orient = parameters.add("orient", .boolean, default: "false")
                let content = parameters.addTrailing("content", .block)
                return { call in
                    let total: Int = try call[count]
                    let degrees: Double = try call[sweep]
                    let block: Value = try call[content]
                    let gaps: Double = Double(max(1, abs(degrees) < 360 ? total - 1 : total))
                    let ring: Ring = try Ring(
                        radius: call[radius], start: call[start], step: Double(degrees: degrees / gaps),
                        orients: call[orient])
                    let children: ArenaArray<Graphic> = try call.arena.array(count: total) { (index: Int) in
                        let child: Value = try call.run(block, Value(count: index), Value(Double(index) / gaps))
                        return try child.graphic ?? call.stacked(call.argument(content).part(child), isResult: true)
                            ?? call.make.spacer()
                    }
                    return Value(try call.make.ring(children, ring))
                }
            },
        ]
    }
}

private enum RowAlignment: String, Choice {
    case top, center, bottom, baseline

    static let symbols: SymbolTable<RowAlignment> = SymbolTable(aliases: ["firstTextBaseline": .baseline])

    var fraction: Double { self == .top ? 0 : self == .bottom ? 1 : 0.5 }
}

extension Call {
    /// The block runs last, once the other arguments are checked.
    fileprivate func table(
        _ content: Parameter<ChildrenKind>, _ arrangement: GraphicMaker.Arrangement, spacing: Parameter<NumberKind>,
        alignment: Point
    ) throws -> Value {
        let gap: Double = try self[spacing]
        return Value(try make.table(self[content], arrangement, spacing: gap, alignment: alignment))
    }
}
