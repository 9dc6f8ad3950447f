import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeSystem

extension Library {
    static var containers: [Builtin] {
        [
            Builtin(
                .function, "zstack(alignment: .center, content)",
                "Draws graphics over one another, first at the back, and offers each the whole box.",
                example:
                    "zstack(alignment: .topRight) {\n    rectangle(100, 100).fill(blue)\n    circle(radius: 15).fill(red)\n}"
            ) { call in
                Value(try call.make.layers(call.children(1), alignment: call[0].anchor()))
            },
            Builtin(
                .function, "hstack(spacing: 8, alignment: .center, content)",
                "Puts graphics in a row. Those with a width of their own keep it, and the others share the rest evenly.",
                example: "hstack(alignment: .bottom) {\n    for height in [40, 90, 60] { rectangle(30, height) }\n}"
            ) { call in
                let alignment: RowAlignment =
                    call[1].value.symbol == "firstTextBaseline" ? .baseline : try Symbols.rowAlignments.read(call[1])
                return try call.table(
                    alignment == .baseline ? .rowOnBaseline : .row, spacing: call[0],
                    alignment: Point(0.5, alignment == .top ? 0 : alignment == .bottom ? 1 : 0.5))
            },
            Builtin(
                .function, "vstack(spacing: 8, alignment: .center, content)",
                "Puts graphics in a column, as `hstack` does in a row.",
                example: "vstack(alignment: .left) {\n    for width in [40, 90, 60] { capsule(width, 20) }\n}"
            ) { call in
                try call.table(.column, spacing: call[0], alignment: Point(call[1].horizontalAlignment().fraction, 0.5))
            },
            Builtin(
                .function, "grid(columns, spacing: 8, alignment: .center, content)",
                "Fills rows of so many columns. A column is as wide as its widest cell, and a row as high as its highest.",
                example: "grid(columns: 4) {\n    for i in 0..<12 { circle(radius: 20).fill(hsb(i / 12, 0.7, 1)) }\n}"
            ) { call in
                try call.table(.grid(columns: call[0].whole(atLeast: 1)), spacing: call[1], alignment: call[2].anchor())
            },
            Builtin(
                .function, "spacer()", "Takes a share of the spare room along a stack, and draws nothing.",
                example: "hstack { circle(radius: 20); spacer(); circle(radius: 20) }"
            ) { call in
                Value(try call.make.spacer())
            },
            Builtin(
                .function, "ring(count, radius, start: -90deg, sweep: 360deg, orient: false, content)",
                "Places graphics around the centre of its box. The block is given each one's index and its fraction of the sweep. A sweep under a turn has one at each end. With `orient`, each one's top points outward.",
                example:
                    "ring(count: 12, radius: 80, orient: true) { index, fraction in\n    capsule(6, 24).fill(hsb(fraction, 0.7, 1))\n}",
                body: makeRing),
        ]
    }

    private static func makeRing(_ call: Call) throws -> Value {
        let (count, sweep, block): (Int, Double, Value) = (
            try call[0].whole(), try call[3].degrees(), try call[5].block()
        )
        let gaps: Double = Double(max(1, abs(sweep) < 360 ? count - 1 : count))
        let ring: Ring = Ring(
            radius: try call.size(1), start: try call[2].direction(), step: Double(degrees: sweep / gaps),
            orients: try call[4].boolean())
        let children: ArenaArray<Graphic> = try call.arena.array(count: count) { (index: Int) in
            let child: Value = try call.run(block, Value(count: index), Value(Double(index) / gaps))
            return try child.graphic ?? call.stacked(call[5].part(child), isResult: true) ?? call.make.spacer()
        }
        return Value(try call.make.ring(children, ring))
    }
}

extension Call {
    /// The content is the last argument.
    fileprivate func table(_ arrangement: GraphicMaker.Arrangement, spacing: Argument, alignment: Point) throws -> Value
    {
        let gap: Double = try spacing.number()
        return Value(try make.table(children(count - 1), arrangement, spacing: gap, alignment: alignment))
    }
}
