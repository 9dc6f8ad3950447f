import Foundation

/// SVG files that between them use all that the importer draws.
package enum SVGSamples {
    package static let folder = URL(fileURLWithPath: #filePath + "/../../Artwork").standardized.path + "/"
    package static let names = ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted()
}
