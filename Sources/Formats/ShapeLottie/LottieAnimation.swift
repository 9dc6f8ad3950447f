import ShapeCodecs
import ShapeScene
import ShapeStrings
import ShapeTracks

package struct LottieSettings: Sendable {
    let width: Int
    let height: Int
    let fps: Double
    let loops: Bool
    let title: String?
    /// In the order of their frames.
    let markers: [(name: String, frame: Double)]

    package init(
        width: Int, height: Int, fps: Double, loops: Bool, title: String?, markers: [(name: String, frame: Double)]
    ) {
        self.width = width
        self.height = height
        self.fps = fps
        self.loops = loops
        self.title = title
        self.markers = markers
    }
}

/// Joins frames into one Lottie file.
package struct LottieAnimation {
    private let settings: LottieSettings
    private let limits: WorkLimits
    private var tracker: Tracker<LottiePart>

    /// The memory limit holds for all the frames together.
    package init(_ settings: LottieSettings, limits: WorkLimits) {
        self.settings = settings
        self.limits = WorkLimits(steps: .max / 2, bytes: limits.bytes, isInterrupted: limits.isInterrupted)
        tracker = Tracker(limits: self.limits)
    }

    package mutating func add(_ frame: LottieFrame) throws(LimitError) { try tracker.add(frame.content) }

    package consuming func text() throws(LimitError) -> [UInt8] {
        var shortest: String?
        // The last choice is always there. Another is left out if it is longer, or if it meets the limit.
        for set in tracker.choices.reversed() {
            do {
                let text: String = try text(of: set)
                if text.utf8.count <= shortest?.utf8.count ?? .max { shortest = text }
            } catch {
                if shortest == nil || error.cause == .interrupted { throw error }
            }
        }
        return Array((shortest ?? "").utf8)
    }

    /// A dotLottie file around the text.
    package static func archive(_ text: [UInt8]) -> [UInt8] {
        Zip.archive([
            ("manifest.json", Array(#"{"version":"2","generator":"Shape","animations":[{"id":"scene"}]}"#.utf8)),
            ("a/scene.json", text),
        ])
    }

    private func text(of set: TrackSet<LottiePart>) throws(LimitError) -> String {
        var writer: LayerWriter = LayerWriter(set, settings: settings, frameCount: tracker.frameCount, limits: limits)
        let layers: String = try writer.text(of: set.tracks)
        let name: String = settings.title.map { #""nm":\#($0.quotedAsJSON),"# } ?? ""
        let head: String =
            #""v":"5.12.0","fr":\#(settings.fps.compact(decimals: 9)),"ip":0,"op":\#(tracker.frameCount),"w":\#(settings.width),"h":\#(settings.height)"#
        return
            #"{\#(name)\#(head),"assets":[\#(writer.assets.joined(separator: ","))],"layers":\#(layers),"markers":[\#(markers)]}\#n"#
    }

    /// Each lasts until the next, so that a player can play it by its name.
    private var markers: String {
        let end: Double = Double(tracker.frameCount)
        let shown: [(name: String, frame: Double)] = settings.markers.filter { (0...end).contains($0.frame) }
        return shown.enumerated().map { (index: Int, marker: (name: String, frame: Double)) in
            let next: Double = shown[index...].first { $0.frame > marker.frame }?.frame ?? end
            return
                #"{"cm":\#(marker.name.quotedAsJSON),"tm":\#(marker.frame.compact(decimals: 3)),"dr":\#((next - marker.frame).compact(decimals: 3))}"#
        }.joined(separator: ",")
    }
}
