import ShapeGeometry
import ShapeInterpreter
import ShapeLanes
import ShapeMotion
import ShapeScene
import ShapeSyntax
import ShapeSystem

/// The block of a `pixels`, which gives the colour at (x, y). It runs apart from its frame, so it leaves no trace there.
struct PixelBlock {
    /// From a column and a row to the block's x and y, which are kept inside a box.
    struct Placement {
        let map: Transform
        let box: Size

        private var last: Point { Point(box.width.nextDown, box.height.nextDown) }

        func point(column: Int, row: Int) -> Point {
            let point: Point = map.apply(Point(Double(column), Double(row)))
            return Point(min(point.x > 0 ? point.x : 0, last.x), min(point.y > 0 ? point.y : 0, last.y))
        }

        func lanes(of graph: LaneGraph) -> [Lane] {
            // On an upright picture, x then depends on the column alone, and y on the row.
            func times(_ index: Lane, _ factor: Double) -> Lane {
                factor == 0 ? graph.constant(factor) : index * factor
            }
            return [(map.a, map.c, map.tx, last.x), (map.b, map.d, map.ty, last.y)].map {
                graph.constant(0).most(times(graph.column, $0) + times(graph.row, $1) + $2).least(graph.constant($3))
            }
        }
    }

    /// What the interpreter makes for so many pixels is freed together.
    private static let pixelsPerRun: Int = 64

    let body: DeferredBlock
    let script: Reentry

    private var machine: Machine { script.machine }

    func pixels(width: Int, height: Int, _ placement: Placement, threads: Int, _ meter: inout WorkMeter) throws
        -> Bitmap.Level
    {
        try meter.requireRoom(for: width * height * Cost.bytesPerPixel, at: body.origin)
        try meter.spend(Cost.pixelField + width * height / Cost.pixelsPerStep, at: body.origin)
        var grid: PixelGrid = PixelGrid(width: width, height: height)
        let workspace: Workspace = Workspace(limit: meter.bytesLeft - grid.count * Cost.bytesPerPixel)
        if grid.count >= Cost.fewestTracedPixels {
            try paintInBatches(&grid, placement, threads: threads, in: workspace, &meter)
        }
        for first in stride(from: 0, to: grid.missing > 0 ? grid.count : 0, by: PixelBlock.pixelsPerRun) {
            let run: Range<Int> = first..<min(first + PixelBlock.pixelsPerRun, grid.count)
            guard grid.isDone[run].contains(0) else { continue }
            try runAlone(in: workspace, &meter) { _ in
                for index in run where grid.isDone[index] == 0 {
                    let pixel: UInt32 = try color(at: placement.point(column: index % width, row: index / width)).pixel
                    for channel in 0..<4 {
                        grid.bytes[4 * index + channel] = UInt8(truncatingIfNeeded: pixel >> (8 * channel))
                    }
                }
            }
        }
        return Bitmap.Level(width: width, height: height, pixels: grid.bytes)
    }

    /// Tries some scattered places, which finds most errors where no pixel is drawn, as in `check`.
    func tryOut(in box: Size, _ meter: inout WorkMeter) throws {
        let printed: String = machine.stage.printed
        defer { machine.stage.printed = printed }
        let centers: Placement = Placement(map: .translation(Point(0.5, 0.5)), box: box)
        try runAlone(in: Workspace(limit: meter.bytesLeft), &meter) { _ in
            for index in 1...Cost.sampledPixels {
                let unit: Point = Point(0.754_877_666, 0.569_840_291) * Double(index)
                let place: Point = box.point(at: unit - Point(unit.x.rounded(.down), unit.y.rounded(.down)))
                _ = try color(at: centers.point(column: Int(min(place.x, 1e9)), row: Int(min(place.y, 1e9))))
            }
        }
    }

    private func color(at place: Point) throws -> Color {
        try machine.spend(Cost.interpretedPixel)
        machine.restartDraws(from: place.x.bitPattern.mixed(with: place.y.bitPattern))
        do {
            let result: Value = try script.run(body.block, Value(place.x), Value(place.y), at: body.span)
            guard let color = try result.color ?? machine.readingColorName(result).color else {
                throw Fault(
                    "the block of 'pixels' must give a colour, but gives \(result.brief)",
                    hint: result.isNumber ? "for a grey, write rgb(v, v, v)" : nil)
            }
            return color
        } catch {
            var fault: Fault = machine.locate(error, at: body.span)
            fault.trace.append(
                Fault.Note("for x = \(place.x.source), y = \(place.y.source) in 'pixels', called", at: body.span))
            throw fault
        }
    }

    /// Leaves out the pixels that cannot be worked out in this way.
    private func paintInBatches(
        _ grid: inout PixelGrid, _ placement: Placement, threads: Int, in workspace: Workspace, _ meter: inout WorkMeter
    )
        throws
    {
        // Tracing may go down ways that no pixel takes, so it gets only a share of the steps.
        let share: Int = min(meter.stepsLeft / 4, Cost.tracingPerPixel * grid.count)
        try runAlone(in: workspace, steps: share, &meter) { (meter: inout WorkMeter) in
            let tracer: Tracer = Tracer(machine, builtins: TracedCall.result)
            guard let place = try? placement.lanes(of: tracer.graph).map({ try tracer.value(.number, [$0]) }) else {
                return
            }
            let printed: String = machine.stage.printed
            let outcomes: [LaneOutcome] = tracer.outcomes {
                defer { machine.stage.printed = printed }
                let result: Value = try script.run(body.block, place[0], place[1], at: body.span)
                guard machine.stage.printed.utf8.count == printed.utf8.count else { throw Tracer.refusal }
                return try machine.readingColorName(result)
            }
            let program: LaneProgram = LaneProgram(outcomes, of: tracer.graph, for: grid, room: meter.bytesLeft / 4)
            try meter.spend(program.steps, at: body.origin)
            try meter.requireRoom(for: program.scratchBytes, at: body.origin)
            let steps: Int = program.paint(
                &grid, threads: min(threads, meter.bytesLeft / program.scratchBytes), mostSteps: meter.stepsLeft,
                isInterrupted: meter.limits.isInterrupted)
            guard !meter.limits.isInterrupted() else { throw LimitError(.interrupted, at: body.origin) }
            try meter.spend(steps, at: body.origin)
        }
    }

    /// Under the clock that the block was made with. The meter pays the script's steps.
    private func runAlone(
        in workspace: Workspace, steps: Int? = nil, _ meter: inout WorkMeter, _ work: (inout WorkMeter) throws -> Void
    )
        throws
    {
        let outer: (clock: Clock, paid: PaidWork) = (machine.stage.clock, machine.stage.paid)
        defer { (machine.stage.clock, machine.stage.paid) = outer }
        (machine.stage.clock, machine.stage.paid) = (body.clock ?? machine.stage.sceneClock, PaidWork())
        do {
            try machine.runAlone(in: workspace, draws: 0, steps: steps) {
                let before: Int = machine.stepsLeft
                try work(&meter)
                try meter.spend(before - max(machine.stepsLeft, 0), at: body.origin)
            }
        } catch {
            if (error as? LimitError)?.cause == .steps {
                throw machine.locate(machine.fault(for: .steps), at: body.span).hinting(
                    "each pixel takes steps: make the picture smaller, give 'pixels' columns, or raise the limit with --max-steps"
                )
            }
            if error is LimitError { throw error }
            throw machine.locate(error, at: body.span)
        }
    }
}
