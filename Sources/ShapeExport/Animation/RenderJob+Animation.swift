import ShapeKit
import ShapeSystem

extension RenderJob {
    func writeAnimation(to file: OutputFile) throws {
        throw ShapeError(
            "this build cannot write an animated \(format.rawValue) file", hint: "draw one moment with --time",
            cause: .options)
    }
}
