import ShapeStrings

/// The results of `shape test`, for CI systems and for people.
extension [SnapshotResult] {
    var failures: Int { count { if case .failed = $0.outcome { true } else { false } } }
    var errors: Int { count { if case .broken = $0.outcome { true } else { false } } }
    var skips: Int { count { if case .skipped = $0.outcome { true } else { false } } }
    var updates: Int { count { if case .updated = $0.outcome { true } else { false } } }

    var junit: String {
        let totals: String = #"tests="\#(count)" failures="\#(failures)" errors="\#(errors)" skipped="\#(skips)""#
        let cases: [String] = map { (result: SnapshotResult) in
            func element(_ tag: String, _ text: String) -> String {
                #"<\#(tag) message="\#(String(text.prefix { $0 != "\n" }).escapedForXML)">\#(text.escapedForXML)</\#(tag)>"#
            }
            let inside: String =
                switch result.outcome {
                case .passed, .updated: ""
                case .skipped: #"<skipped message="a library"/>"#
                case .failed(let message): element("failure", message)
                case .broken(let message): element("error", message)
                }
            return
                #"    <testcase classname="\#(result.script.escapedForXML)" name="\#(result.name.escapedForXML)">\#(inside)</testcase>"#
        }
        let head: [String] = [
            #"<?xml version="1.0" encoding="UTF-8"?>"#, "<testsuites \(totals)>",
            #"  <testsuite name="shape" \#(totals)>"#,
        ]
        return (head + cases + ["  </testsuite>", "</testsuites>", ""]).joined(separator: "\n")
    }

    var page: String {
        let sections: [String] = compactMap { (result: SnapshotResult) in
            let message: String
            switch result.outcome {
            case .failed(let text), .broken(let text): message = text
            default: return nil
            }
            let figures: [String] = zip(["Expected", "Actual", "Difference"], result.pictures).map {
                (caption: String, file: String?) in
                "<figure><figcaption>\(caption)</figcaption>\(file.map { #"<a href="\#($0)"><img src="\#($0)" alt="\#(caption)"></a>"# } ?? "none")</figure>"
            }
            return
                "<h2>\(result.script.escapedForXML)</h2>\n<pre>\(message.escapedForXML)</pre>\n<div>\(figures.joined())</div>"
        }
        return """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <title>Shape snapshots</title>
            <style>
            body { font: 15px system-ui, sans-serif; margin: 2em }
            pre { white-space: pre-wrap }
            div { display: flex; gap: 1em }
            figure { flex: 1; margin: 0; max-width: 640px }
            img { width: 100%; image-rendering: pixelated; background: repeating-conic-gradient(#ddd 0 25%, #fff 0 50%) 0 0 / 16px 16px }
            </style>
            <h1>\(failures + errors) of \(count - skips) failed</h1>
            \(sections.joined(separator: "\n"))
            </html>

            """
    }
}
