import ShapeBooleans
import ShapeGeometry
import ShapeScene
import ShapeSystem
import ShapeText

/// Rows and columns of cells. A stack is a table with one row or one column.
package struct CellTable: BitwiseCopyable {
    let cells: ArenaArray<Graphic>
    let columns: ArenaArray<AxisSizing>
    let rows: ArenaArray<AxisSizing>
    let spacing: Double
    let alignment: Point
    /// From the top, in a row that is aligned by its text.
    let baseline: Double?
}

package struct Ring: BitwiseCopyable {
    let radius: Double
    /// In radians: the first child's angle, and the step to each next one.
    let start: Double
    let step: Double
    let orients: Bool

    package init(radius: Double, start: Double, step: Double, orients: Bool) {
        self.radius = radius
        self.start = start
        self.step = step
        self.orients = orients
    }
}

/// Makes the graphics of one call in a script, and works out how each sizes itself.
package struct GraphicMaker {
    package enum Arrangement {
        case row
        case rowOnBaseline
        case column
        case grid(columns: Int)
    }

    private let arena: Arena
    private let origin: SourceMark

    package init(arena: Arena, origin: SourceMark) {
        self.arena = arena
        self.origin = origin
    }

    package func figure(_ figure: Figure, _ sizing: Sizing) throws -> Graphic {
        try make(.figure(figure), sizing, Parts())
    }

    package func image(_ bitmap: Kept<Bitmap>, fit: ImageFit, crop: Rect? = nil) throws -> Graphic {
        try make(.image(bitmap, fit, crop: crop.map { try Stored($0, in: arena) }), .flexible, Parts())
    }

    package func artwork(_ use: ArtworkUse) throws -> Graphic {
        try make(.artwork(Stored(use, in: arena)), .flexible, Parts())
    }

    package func part(_ index: Int, of use: ArtworkUse, in whole: Size) throws -> Graphic {
        var part: ArtworkUse = use
        part.part = (index, whole)
        let box: Rect = use.box(ofPart: index, in: whole)
        return try make(.artwork(Stored(part, in: arena)), Sizing(width: box.width, height: box.height), Parts())
    }

    package func parts(of use: Stored<ArtworkUse>, _ block: BlockHandle) throws -> Graphic {
        try make(.parts(use, block), .flexible, .unknown)
    }

    package func reader(_ block: BlockHandle) throws -> Graphic { try make(.reader(block), .flexible, .unknown) }

    package func pixels(_ field: PixelField) throws -> Graphic {
        try make(.pixels(Stored(field, in: arena)), .flexible, Parts())
    }

    /// It is sized as a stack of both would be.
    package func boolean(_ operation: BooleanOperation, _ left: Graphic, _ right: Graphic) throws -> Graphic {
        var sizing: Sizing = Sizing(
            horizontal: left.sizing.horizontal.union(right.sizing.horizontal),
            vertical: left.sizing.vertical.union(right.sizing.vertical))
        for side in [left, right] { sizing.adoptBaseline(of: side.sizing, alignment: 0.5) }
        var parts: Parts = Parts([left, right])
        parts.hasMatch = false
        return try make(.boolean(operation, left, right), sizing, parts)
    }

    package func outline(of content: Graphic, stroke: StrokeRecipe) throws -> Graphic {
        var parts: Parts = Parts()
        parts.add(content, isDrawn: false)
        return try make(.strokeOutline(content, Stored(stroke, in: arena)), content.sizing, parts)
    }

    package func spacer() throws -> Graphic { try make(.spacer, Sizing(width: 0, height: 0), Parts()) }

    package func text(_ use: TextUse) throws -> Graphic { try make(.text(Stored(use, in: arena)), use.sizing, Parts()) }

    package func pieces(_ unit: TextUnit, of use: Stored<TextUse>, _ block: BlockHandle) throws -> Graphic {
        try make(.pieces(use, unit, block), use.value.sizing, .unknown)
    }

    package func morph(_ from: Graphic, _ to: Graphic, progress: Double) throws -> Graphic {
        var parts: Parts = Parts([from, to])
        parts.hasMatch = false
        return try make(.morph(from, to, progress: progress), from.sizing.blended(with: to.sizing, progress), parts)
    }

    package func transition(_ from: Graphic, _ to: Graphic, progress: Double) throws -> Graphic {
        // At rest it is just one of its sides, whose matches an outer transition may use.
        var parts: Parts = Parts()
        parts.add(from, isDrawn: progress == 0)
        parts.add(to, isDrawn: progress == 1)
        return try make(
            .transition(from, to, progress: progress), from.sizing.blended(with: to.sizing, progress), parts)
    }

    package func ring(_ children: ArenaArray<Graphic>, _ ring: Ring) throws -> Graphic {
        try make(.ring(children, Stored(ring, in: arena)), .flexible, Parts(children))
    }

    package func layers(_ children: ArenaArray<Graphic>, alignment: Point = Point(0.5, 0.5)) throws -> Graphic {
        var sizing: Sizing = Sizing(
            horizontal: children.reduce(AxisSizing()) { $0.union($1.sizing.horizontal) },
            vertical: children.reduce(AxisSizing()) { $0.union($1.sizing.vertical) })
        for child in children { sizing.adoptBaseline(of: child.sizing, alignment: alignment.y) }
        return try make(.layers(children, alignment: alignment), sizing, Parts(children))
    }

    package func table(_ cells: ArenaArray<Graphic>, _ arrangement: Arrangement, spacing: Double, alignment: Point)
        throws -> Graphic
    {
        var (columns, rows): ([AxisSizing], [AxisSizing]) = try tracks(of: cells, arrangement)
        var baseline: Double?
        if case .rowOnBaseline = arrangement, !cells.isEmpty {
            let ascent: Double = cells.reduce(0) { max($0, $1.sizing.ascent) }
            rows[0].minimum = ascent + cells.reduce(0) { max($0, $1.sizing.minimum.height - $1.sizing.ascent) }
            baseline = ascent
        }
        var sizing: Sizing = Sizing(horizontal: columns.total(spacing: spacing), vertical: rows.total(spacing: spacing))
        if let index = cells.firstIndex(where: { !$0.sizing.baseline.isNaN }) {
            let row: Int = index / columns.count
            let cell: Sizing = cells[index].sizing
            let top: Double = rows[..<row].reduce(0) { $0 + $1.minimum + spacing }
            sizing.baseline = baseline ?? top + (rows[row].minimum - cell.minimum.height) * alignment.y + cell.baseline
        }
        let table: CellTable = CellTable(
            cells: cells, columns: try arena.array(columns), rows: try arena.array(rows), spacing: spacing,
            alignment: alignment,
            baseline: baseline)
        return try make(.table(Stored(table, in: arena)), sizing, Parts(cells))
    }

    private func tracks(of cells: ArenaArray<Graphic>, _ arrangement: Arrangement) throws -> (
        columns: [AxisSizing], rows: [AxisSizing]
    ) {
        let width: Int =
            switch arrangement {
            case .row, .rowOnBaseline: max(1, cells.count)
            case .column: 1
            case .grid(let columns): columns
            }
        var columns: [AxisSizing] = Array(repeating: AxisSizing(), count: min(width, cells.count))
        var rows: [AxisSizing] = Array(repeating: AxisSizing(), count: (cells.count + width - 1) / width)
        for (index, cell) in cells.enumerated() {
            var sizing: Sizing = cell.sizing
            if case .spacer = cell.kind {
                switch arrangement {
                case .row, .rowOnBaseline: sizing.fillsWidth = true
                case .column: sizing.fillsHeight = true
                case .grid: break
                }
            }
            columns[index % width] = columns[index % width].union(sizing.horizontal)
            rows[index / width] = rows[index / width].union(sizing.vertical)
        }
        // Flexible cells keep their size while the first row fills up.
        if columns.count < width, columns.contains(where: \.isFlexible) {
            try arena.charge(width * MemoryLayout<AxisSizing>.stride)
            columns += Array(repeating: AxisSizing(isFlexible: true), count: width - columns.count)
        }
        return (columns, rows)
    }

    private func make(_ kind: Graphic.Kind, _ sizing: Sizing, _ parts: Parts) throws -> Graphic {
        try Graphic(kind, sizing, parts: parts, origin: origin, in: arena)
    }
}
