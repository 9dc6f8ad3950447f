import ShapeCodecs
import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeMotion
import ShapeScene
import ShapeSyntax
import ShapeSystem

/// A block that runs during layout, under the clock that it was made with.
struct DeferredBlock: BitwiseCopyable {
    let block: Value
    /// Nil for the scene's own, so that the graphic is the same in every frame.
    let clock: Clock?
    let span: Span
    let origin: SourceMark
    /// Where the box that a path's block is given starts.
    var boxOrigin: Point = .zero
}

/// Joins layout and the interpreter, each of which may call the other.
struct ScriptLayout: BlockRunner {
    /// Each may take the stack that graphics of the greatest depth need.
    static let deepestNesting: Int = 8

    let script: Reentry

    private var machine: Machine { script.machine }

    /// Places graphics on the canvas, within what the script has left of its limits.
    func place(_ graphics: [Graphic], with layout: inout Layout) throws {
        try nesting(&layout) { try $0.place(graphics, limits: machine.remainingLimits, runner: self) }
    }

    func outline(of graphic: Graphic, with layout: inout Layout) throws -> (path: Path, ranBlocks: Bool) {
        try nesting(&layout) { try $0.outline(of: graphic, limits: machine.remainingLimits, runner: self) }
    }

    func drawPath(_ handle: BlockHandle, in size: Size, bytesLeft: Int, into path: inout Path) throws -> Int {
        try running(handle, bytesLeft: bytesLeft) { (body: DeferredBlock) in
            let box: Value = try machine.arena.value(.box, Rect(origin: body.boxOrigin, size: size))
            try path.append(steps: script.gather(body.block, box, at: body.span), at: body.span, in: machine)
        }.bytes
    }

    func makeGraphic(_ handle: BlockHandle, for input: BlockInput, bytesLeft: Int) throws -> (
        graphic: Graphic, bytes: Int
    ) {
        let (graphic, bytes): (Graphic, Int) = try running(handle, bytesLeft: bytesLeft) { (body: DeferredBlock) in
            let make: GraphicMaker = GraphicMaker(arena: machine.arena, origin: body.origin)
            let made: Value = try script.run(body.block, arguments(for: input, make), at: body.span)
            var graphics: [Graphic] = []
            try machine.appendGraphics(in: made, to: &graphics) { (item: Value) in
                Fault("this block must make graphics, but it gives \(item.brief)")
            }
            return graphics.count == 1 ? graphics[0] : try make.layers(machine.arena.array(graphics))
        }
        return (graphic, bytes)
    }

    func makeBitmap(_ handle: BlockHandle, columns: Int, rows: Int, isSmooth: Bool, _ meter: inout WorkMeter) throws
        -> Bitmap
    {
        let cells: PixelBlock.Placement = PixelBlock.Placement(map: .identity, box: Size(Double(columns), Double(rows)))
        let level: Bitmap.Level = try pixelBlock(handle).pixels(
            width: columns, height: rows, cells, threads: machine.stage.threads, &meter)
        return Bitmap(drawn: level, isSmooth: isSmooth)
    }

    func makeShader(_ handle: BlockHandle, size: Size, _ meter: inout WorkMeter) throws -> any PixelShader {
        try ScriptShader(pixelBlock(handle), box: size, &meter)
    }

    private func pixelBlock(_ handle: BlockHandle) throws -> PixelBlock {
        PixelBlock(body: try block(handle), script: script)
    }

    private func block(_ handle: BlockHandle) throws -> DeferredBlock {
        guard let body = handle.block(as: DeferredBlock.self) else { throw Fault("this block cannot run here") }
        return body
    }

    private func arguments(for input: BlockInput, _ make: GraphicMaker) throws -> [Value] {
        let arena: Arena = machine.arena
        switch input {
        case .box(let size, let ids):
            let names: FieldNames = try arena.fieldNames(count: ids.count) { try arena.value(ids[$0].name) }
            return try [
                arena.value(.box, Rect(size: size)), arena.record(names: names) { try arena.value(.box, ids[$0].box) },
            ]
        case .part(let index, let use, let size, let count):
            return [Value(try make.part(index, of: use, in: size)), Value(count: index), Value(count: count)]
        case .piece(let use, let index, let count):
            return [Value(try make.text(use)), Value(count: index), Value(count: count)]
        }
    }

    private func nesting<Output>(_ layout: inout Layout, _ body: (inout Layout) throws -> Output) throws -> Output {
        guard machine.stage.layoutsInProgress < ScriptLayout.deepestNesting else {
            throw Fault(
                "layouts are nested more than \(ScriptLayout.deepestNesting) deep, which is the limit",
                hint: "look for a shape that measures itself")
        }
        machine.stage.layoutsInProgress += 1
        defer { machine.stage.layoutsInProgress -= 1 }
        layout.scene.size = machine.stage.settings.size
        return try body(&layout)
    }

    private func running<Output>(_ handle: BlockHandle, bytesLeft: Int, _ work: (DeferredBlock) throws -> Output) throws
        -> (output: Output, bytes: Int)
    {
        let body: DeferredBlock = try block(handle)
        let outer: Clock = machine.stage.clock
        machine.stage.clock = body.clock ?? machine.stage.sceneClock
        defer { machine.stage.clock = outer }
        // The scene and the script share one limit, so what the scene holds is set aside while the body runs.
        let reserved: Int = max(0, machine.remainingLimits.bytes - bytesLeft)
        try machine.arena.charge(reserved)
        defer { try? machine.arena.charge(-reserved) }
        let before: Int = machine.arena.used
        do {
            return (try work(body), machine.arena.used - before)
        } catch {
            throw machine.locate(error, at: body.span)
        }
    }
}

extension Machine {
    fileprivate var remainingLimits: WorkLimits {
        WorkLimits(steps: stepsLeft, bytes: arena.limit - arena.used, isInterrupted: limits.isInterrupted)
    }
}

extension Call {
    func deferred(_ block: Value, boxOrigin: Point = .zero) throws -> BlockHandle {
        // A timeline block has read the clock, and so has said that its graphics vary.
        let clock: Clock? = stage.clock == stage.sceneClock ? nil : stage.clock
        machine.noteKeptBlock()
        return BlockHandle(
            try Stored(
                DeferredBlock(block: block, clock: clock, span: span, origin: origin, boxOrigin: boxOrigin), in: arena))
    }

    /// All the outlines of a graphic, as if it were drawn on the canvas. The script pays the steps.
    func outline(of graphic: Graphic, for name: String, onlyForBounds: Bool = false) throws -> (
        path: Path, ranBlocks: Bool
    ) {
        _ = try settings(for: name)
        var layout: Layout = Layout()
        layout.wantsOnlyBounds = onlyForBounds
        let found: (path: Path, ranBlocks: Bool) = try ScriptLayout(script: reentry).outline(of: graphic, with: &layout)
        try machine.spend(Cost.nestedLayout + layout.stepsSpent)
        return found
    }

    /// Lays a graphic out on the canvas while the script runs, and lets `inspect` look at the scene. The script pays the
    /// steps of both.
    func withScene<Output>(of graphic: Graphic, for name: String, _ inspect: (Scene, inout WorkMeter) throws -> Output)
        throws -> Output
    {
        _ = try settings(for: name)
        var layout: Layout = Layout()
        try ScriptLayout(script: reentry).place([graphic], with: &layout)
        try machine.spend(Cost.nestedLayout + layout.stepsSpent)
        var meter: WorkMeter = WorkMeter(machine.remainingLimits)
        meter.bytes = layout.sceneBytes
        let output: Output = try inspect(layout.scene, &meter)
        try machine.spend(meter.stepsSpent)
        return output
    }
}
