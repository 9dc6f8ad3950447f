import ShapeGeometry
import ShapeScene
import ShapeSystem

extension Layout {
    mutating func place(_ table: CellTable, in size: Size, origin: SourceMark, _ context: Context) throws {
        try meter.spend(Cost.rowOrColumn * (table.columns.count + table.rows.count), at: origin)
        let share: Size = Size(
            table.columns.share(of: size.width, spacing: table.spacing),
            table.rows.share(of: size.height, spacing: table.spacing))
        var corner: Point = .zero
        for (index, cell) in table.cells.enumerated() {
            let (row, column): (Int, Int) = index.quotientAndRemainder(dividingBy: table.columns.count)
            let box: Size = Size(
                table.columns[column].length(for: share.width), table.rows[row].length(for: share.height))
            var inside: Point = box.point(at: table.alignment) - cell.sizing.size(for: box).point(at: table.alignment)
            if let baseline = table.baseline { inside.y = cell.sizing.fillsHeight ? 0 : baseline - cell.sizing.ascent }
            try place(cell, offering: box, at: corner + inside, context)
            corner =
                column + 1 < table.columns.count
                ? Point(corner.x + box.width + table.spacing, corner.y)
                : Point(0, corner.y + box.height + table.spacing)
        }
    }

    mutating func place(_ children: ArenaArray<Graphic>, around ring: Ring, in size: Size, _ context: Context) throws {
        for (index, child) in children.enumerated() {
            let direction: Point = Point.polar(1, ring.start + Double(index) * ring.step)
            // The child's top points outward when its x axis runs along the ring.
            let heading: Point? = ring.orients ? Point(-direction.y, direction.x) : nil
            try place(
                child, offering: size, centeredAt: size.center + direction * ring.radius, heading: heading, context)
        }
    }

    /// With a heading, a unit vector, the graphic's x axis is turned that way.
    mutating func place(
        _ graphic: Graphic, offering offer: Size, centeredAt center: Point, heading: Point?, _ context: Context
    ) throws {
        var moved: Context = context
        moved.transform = context.transform.translated(by: center)
        if let heading {
            moved.transform = moved.transform * Transform(heading.x, heading.y, -heading.y, heading.x, 0, 0)
        }
        try place(graphic, offering: offer, in: .zero, moved)
    }
}
