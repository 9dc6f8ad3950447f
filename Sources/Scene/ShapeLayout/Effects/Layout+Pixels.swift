import ShapeGeometry
import ShapeScene

extension Layout {
    @inline(never) mutating func draw(_ field: PixelField, in size: Size, origin: SourceMark, _ context: Context) throws
    {
        let centered: Transform = context.transform.translated(by: size.center)
        guard size.width > 0, size.height > 0, centered.inverse != nil, mode != .survey, let runner else { return }
        var box: ShapeNode = ShapeNode(
            outline: .rectangle(size, corner: 0), transform: centered, paint: .color(.black), origin: origin)
        guard mode == .drawing else { return try append(.shape(box), at: origin) }
        blocksRun += 1
        guard let (columns, rows) = field.counts(in: size) else {
            try charge(bytes: Cost.noteBytes, at: origin)
            scene.shaders.append(try runner.makeShader(field.block, size: size, &meter))
            box.paint = .shader(scene.shaders.count - 1)
            return try append(.shape(box), at: origin)
        }
        let bitmap: Bitmap = try runner.makeBitmap(
            field.block, columns: columns, rows: rows, isSmooth: field.isSmooth, &meter)
        let cells: Size = Size(Double(columns), Double(rows))
        try draw(
            bitmap, size: cells, around: cells.center,
            centered: centered * .scale(size.width / cells.width, size.height / cells.height),
            origin: origin)
    }
}

extension PixelField {
    /// With one count, the other makes the cells about square. Nil with neither.
    fileprivate func counts(in size: Size) -> (columns: Int, rows: Int)? {
        func count(_ other: Int, times ratio: Double) -> Int {
            Int(min(max((Double(other) * ratio).rounded(), 1), Double(Picture.largestSide)))
        }
        if let columns { return (columns, rows ?? count(columns, times: size.height / size.width)) }
        return rows.map { (count($0, times: size.width / size.height), $0) }
    }
}
