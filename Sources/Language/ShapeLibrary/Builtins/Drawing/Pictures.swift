import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeSVGImport
import ShapeScene
import ShapeSyntax
import ShapeSystem

extension Library {
    static var files: [Builtin] {
        [
            Builtin(
                .function, "image",
                "A PNG, JPEG, WebP or SVG picture that takes the whole box. `.cover` crops it, and `.stretch` distorts it. `crop` is the part to show, in its pixels.",
                example: #"image("pictures/dunes.png", fit: .cover).frame(160, 160).clip(circle())"#
            ) { parameters in
                let path = parameters.add("path", .file)
                let fit = parameters.addTrailing("fit", .choice(ImageFit.self), default: ".contain")
                let crop = parameters.add("crop", .boxWithArea.optional)
                return { call in
                    let fitting: ImageFit = try call[fit]
                    let file: Argument = try call[path]
                    if FilePath.extension(of: try file.string()) == "svg" {
                        let drawing: Kept<Drawing> = try call.loadDrawing(file, id: nil)
                        return Value(
                            try call.make.artwork(
                                ArtworkUse(drawing, crop: call.crop(crop, of: drawing.object.size), fit: fitting)))
                    }
                    // Its memory is charged where it is shown, which does not depend on what earlier frames have loaded.
                    let bitmap: Kept<Bitmap> = try call.arena.keep(call.stage.files.loadImage(file, in: call), bytes: 0)
                    let size: Size = Size(Double(bitmap.object.width), Double(bitmap.object.height))
                    return Value(try call.make.image(bitmap, fit: fitting, crop: call.crop(crop, of: size)))
                }
            },
            Builtin(
                .function, "svg",
                "An SVG file as vector graphics, sized like `image`. `id` picks one element, and leaves it where it was in the whole. `currentColor` and unset fills take the paint given outside, and with `template` all its colours do.",
                example: #"svg("pictures/logo.svg").frame(240, 240)"#
            ) { parameters in
                let path = parameters.add("path", .file)
                let id = parameters.add("id", .scannedString.optional)
                let fit = parameters.add("fit", .choice(ImageFit.self), default: ".contain")
                let template = parameters.add("template", .boolean, default: "false")
                return { call in
                    let drawing: Kept<Drawing> = try call.loadDrawing(
                        call[path], id: call[id].map { ($0, call.argument(id).span) })
                    return Value(
                        try call.make.artwork(
                            ArtworkUse(drawing, crop: nil, fit: call[fit], isTemplate: call[template])))
                }
            },
            Builtin(
                .modifier, "parts",
                "Gives a block each top-level element of an `svg`, with its index and their count. A part's box is that of its own outlines, and what the block makes of it is centred where it was.",
                example:
                    #"svg("pictures/logo.svg").parts { part, index in part.scale(tween(0, 1, delay: index * 0.2s)) }"#
            ) { parameters in
                let drawing = parameters.addReceiver(.dependent("an `svg`"))
                let content = parameters.addTrailing("content", .block)
                return { call in
                    if call.isNil(drawing) { return .nothing }
                    let parts: Graphic? = try call[drawing].graphic?.replacingCore(in: call.arena) { (core: Graphic) in
                        try core.wholeArtwork.map { try call.make.parts(of: $0, call.deferred(call[content])) }
                    }
                    guard let parts else { throw call.argument(drawing).mustBe("an svg") }
                    return Value(parts)
                }
            },
        ]
    }
}

extension Call {
    fileprivate func crop(_ crop: Parameter<OptionalKind<AreaKind>>, of size: Size) throws -> Rect? {
        guard let box = try self[crop] else { return nil }
        guard Rect(size: size).expanded(x: 1e-9 * size.width, y: 1e-9 * size.height).contains(box) else {
            throw argument(crop).mustBe(
                "inside the picture, which is \(size.width.source) × \(size.height.source)",
                hint:
                    "it reaches from (\(box.minX.source), \(box.minY.source)) to (\(box.maxX.source), \(box.maxY.source))"
            )
        }
        return box
    }

    fileprivate func loadDrawing(_ path: Argument, id: (name: String, span: Span?)?) throws -> Kept<Drawing> {
        let key: DrawingKey = DrawingKey(
            path: try path.string(), place: path.value.stringOrigin?.start, id: id?.name, epoch: arena.epoch)
        try machine.spend(Cost.fileLookup + key.path.utf8.count * Cost.nameByte)
        if let known = stage.paid.drawings[key] { return try arena.keep(known, bytes: 0) }
        let imported: ImportedSVG = try stage.files.loadSVG(path, id: id, in: self)
        try machine.spend(imported.steps)
        stage.paid.drawings[key] = imported.drawing
        for problem in imported.warnings { remark(.warning, problem.placed(in: key.path), hint: nil) }
        return try arena.keep(imported.drawing, bytes: imported.heldBytes)
    }
}

/// A frame pays once for importing each drawing, whether or not it is cached. The epoch is as in `RouteKey`.
struct DrawingKey: Hashable {
    let path: String
    let place: UInt32?
    let id: String?
    let epoch: UInt32
}
