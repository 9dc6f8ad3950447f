import ShapeCodecs
import ShapeGeometry
import ShapeScene

extension PagePainter {
    mutating func draw(_ image: ImageNode, on content: inout Content) throws(LimitError) {
        guard image.opacity > 0, image.transform.apply(image.crop).intersection(canvas).hasArea else { return }
        let bitmap: Bitmap = scene.bitmaps[image.bitmap]
        let (width, height): (Double, Double) = (Double(bitmap.width), Double(bitmap.height))
        content.operators.add("q")
        setOpacity(image.opacity, on: &content)
        content.operators.add(image.transform)
        if image.crop.width < width - 1e-6 || image.crop.height < height - 1e-6 {
            content.operators.add(
                [image.crop.minX, image.crop.minY, image.crop.width, image.crop.height], decimals: 4, "re W n")
        }
        content.operators.add(Transform(width, 0, 0, -height, 0, height))
        content.draw(try object(for: bitmap, at: image.origin))
        content.operators.add("Q")
    }

    private mutating func object(for bitmap: Bitmap, at origin: SourceMark) throws(LimitError) -> Int {
        if let known = document.images[bitmap.key] { return known }
        try meter.requireRoom(for: 12 * bitmap.width * bitmap.height, at: origin)
        let samples: ImageSamples
        do { samples = try ImageSamples(bitmap) } catch { throw LimitError(error, at: origin) }
        let head: String =
            "/Subtype/Image/Width \(bitmap.width)/Height \(bitmap.height)/BitsPerComponent 8/Interpolate true"
        let mask: Int? = samples.alpha.map { document.objects.addStream(head + "/ColorSpace/DeviceGray", $0) }
        let fields: String =
            head + "/ColorSpace/Device\(samples.isGray ? "Gray" : "RGB")" + (mask.map { "/SMask \($0) 0 R" } ?? "")
        let rows: String = samples.isJPEG ? "" : "/DecodeParms<</Predictor 15/Colors 3/Columns \(bitmap.width)>>"
        let number: Int = document.objects.addStream(
            fields + rows, samples.color, filter: samples.isJPEG ? "DCTDecode" : "FlateDecode")
        document.images[bitmap.key] = number
        return number
    }
}
