import ShapeScene
import ShapeStrings
import ShapeTracks

/// Turns finished tracks into layers, and into the assets that those refer to.
struct LayerWriter {
    private struct Layer {
        var type: Int
        var fields: String
        var placing: String = Properties.placing()
        /// Nil is opaque.
        var opacity: String?
        var name: String?
        var frames: Range<Int>?
        /// It shows only through the layer above.
        var hasMatte: Bool = false
    }

    private(set) var assets: [String] = []
    private let set: TrackSet<LottiePart>
    private let settings: LottieSettings
    private let frameCount: Int
    private var meter: WorkMeter
    private var imageIDs: [LottieImage: Int] = [:]

    init(_ set: TrackSet<LottiePart>, settings: LottieSettings, frameCount: Int, limits: WorkLimits) {
        self.set = set
        self.settings = settings
        self.frameCount = frameCount
        meter = WorkMeter(limits)
    }

    /// A JSON array, topmost first.
    mutating func text(of tracks: [Track]) throws(LimitError) -> String { text(of: try layers(for: tracks)) }

    private func text(of layers: [Layer]) -> String {
        let texts: [String] = layers.reversed().enumerated().map { (index: Int, layer: Layer) in
            let frames: Range<Int> = layer.frames ?? 0..<frameCount
            let head: String =
                #""ty":\#(layer.type),"ind":\#(index + 1),"ip":\#(frames.lowerBound),"op":\#(frames.upperBound),"st":0,"sr":1"#
            let name: String = layer.name.map { #","nm":\#($0.quotedAsJSON)"# } ?? ""
            let matte: String = layer.hasMatte ? #","tp":\#(index)"# : ""
            return
                #"{\#(head)\#(name)\#(matte),"ks":{\#(layer.placing),"o":\#(layer.opacity ?? Properties.fixed("100"))},\#(layer.fields)}"#
        }
        return "[\(texts.joined(separator: ","))]"
    }

    /// Back to front. Shapes that come and go together share a layer.
    private mutating func layers(for tracks: [Track]) throws(LimitError) -> [Layer] {
        var result: [Layer] = []
        var rest: ArraySlice<Track> = tracks[...]
        while let first = rest.first {
            var items: [String] = []
            while let track = rest.first, case .shape(let form) = set.payload(of: track),
                track.switches == first.switches
            {
                var properties: Properties = properties(of: rest.removeFirst())
                items.append(properties.group(for: form))
                try count(items[items.count - 1], for: track)
                // A track that begins late is hidden at first, so equal switches need not mean the same frames.
                if rest.first?.startsHidden != first.startsHidden { break }
            }
            let own: [Layer] =
                items.isEmpty
                ? try layers(for: rest.removeFirst())
                : [Layer(type: 4, fields: #""shapes":[\#(items.reversed().joined(separator: ","))]"#)]
            result += switching(own, as: first)
        }
        return result
    }

    private mutating func layers(for track: Track) throws(LimitError) -> [Layer] {
        var properties: Properties = properties(of: track)
        switch set.payload(of: track) {
        case .shape: return []
        case .image(let image, let isCropped):
            var layer: Layer = Layer(type: 2, fields: #""refId":"\#(try id(of: image, for: track))""#)
            layer.placing = properties.transform(maySplit: false).own
            layer.opacity = properties.percent()
            if isCropped {
                let mask: String =
                    #""mode":"a","inv":false,"pt":\#(properties.next(.contour(isClosed: true))),"o":\#(Properties.fixed("100")),"x":\#(Properties.fixed("0"))"#
                layer.fields += #","hasMask":true,"masksProperties":[{\#(mask)}]"#
            }
            return [layer]
        case .group(let name):
            return try layers(for: track.children).map { (layer: Layer) in
                var named: Layer = layer
                named.name = layer.name ?? name
                return named
            }
        case .opacity:
            var layer: Layer = precomposed(try layers(for: track.children))
            layer.opacity = properties.percent()
            return [layer]
        case .blend(let mode):
            let number: Int = BlendMode.allCases.firstIndex(of: mode) ?? 0
            return [precomposed(try layers(for: track.children), with: #","bm":\#(number)"#)]
        case .blur: return [precomposed(try layers(for: track.children), with: properties.blur())]
        case .shadow: return [precomposed(try layers(for: track.children), with: properties.shadow())]
        case .matte(let isInverted):
            let halves: [Track] = track.children
            var content: Layer = precomposed(
                try layers(for: Array(halves.dropFirst())), with: #","tt":\#(isInverted ? 2 : 1)"#)
            content.hasMatte = true
            return [content, precomposed(try layers(for: Array(halves.prefix(1))), with: #","td":1"#)]
        }
    }

    private func properties(of track: Track) -> Properties {
        Properties(track, end: 2 * (settings.loops ? frameCount : frameCount - 1))
    }

    /// Players differ on whether a layer's last frame shows, so its opacity says that too.
    private mutating func switching(_ layers: [Layer], as track: Track) -> [Layer] {
        guard !track.switches.isEmpty, !layers.isEmpty else { return layers }
        var layer: Layer = layers.count == 1 && layers[0].opacity == nil ? layers[0] : precomposed(layers)
        let keys: [(key: EasedKey, value: String)] = ([0] + track.switches).enumerated().map {
            (EasedKey(frame: $1, numbers: []), $0.isMultiple(of: 2) == track.startsHidden ? "[0]" : "[100]")
        }
        layer.opacity = Properties.moving(keys)
        let endsHidden: Bool = track.switches.count.isMultiple(of: 2) == track.startsHidden
        let first: Int = track.startsHidden ? track.switches[0] : 0
        let end: Int = endsHidden ? track.switches[track.switches.count - 1] : frameCount
        layer.frames = first..<end
        return [layer]
    }

    private mutating func precomposed(_ layers: [Layer], with more: String = "") -> Layer {
        assets.append(#"{"id":"c\#(assets.count)","layers":\#(text(of: layers))}"#)
        return Layer(
            type: 0, fields: #""refId":"c\#(assets.count - 1)","w":\#(settings.width),"h":\#(settings.height)\#(more)"#)
    }

    private mutating func id(of image: LottieImage, for track: Track) throws(LimitError) -> String {
        if let known = imageIDs[image] { return "i\(known)" }
        let file: [UInt8]
        do { file = try image.bitmap.source.encoded(halvings: 0) } catch { throw LimitError(error, at: track.origin) }
        var data: [UInt8] = Array("data:image/\(file.first == 0xFF ? "jpeg" : "png");base64,".utf8)
        data.appendBase64(file)
        imageIDs[image] = assets.count
        assets.append(
            #"{"id":"i\#(assets.count)","w":\#(image.bitmap.width),"h":\#(image.bitmap.height),"u":"","e":1,"p":"\#(String(decoding: data, as: UTF8.self))"}"#
        )
        try count(assets[assets.count - 1], for: track)
        return "i\(assets.count - 1)"
    }

    /// The text is copied as it is joined.
    private mutating func count(_ text: String, for track: Track) throws(LimitError) {
        try meter.spend(text.utf8.count, at: track.origin)
        try meter.charge(bytes: 2 * text.utf8.count, at: track.origin)
    }
}
