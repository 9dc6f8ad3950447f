import Foundation
import ShapeCodecs
import ShapeScene
import TestSupport

/// Headless Chromium, on local files only.
enum Browser {
    /// An animated SVG, paused at each of some times.
    static func pictures(of svg: [UInt8], at times: [Double], width: Int, height: Int) throws -> [Picture] {
        // Each copy is parsed as XML, and has a shadow tree so that it uses its own definitions.
        let script = """
            const text = new TextDecoder().decode(Uint8Array.from(atob('\(Data(svg).base64EncodedString())'), c => c.charCodeAt(0)));
            const copies = \(times).map(time => {
              const svg = document.importNode(new DOMParser().parseFromString(text, 'image/svg+xml').documentElement, true);
              document.body.appendChild(document.createElement('div')).attachShadow({mode: 'open'}).append(svg);
              return [svg, time];
            });
            onload = () => { for (const [svg, time] of copies) { svg.pauseAnimations(); svg.setCurrentTime(time); } };
            """
        let page = "<style>div{height:\(height)px;line-height:0}</style><body><script>\(script)</script>"
        let shot = try screenshot(of: page, width: width, height: height * times.count)
        return times.indices.map { shot.part(top: $0 * height, width: width, height: height) }
    }

    static func screenshot(of page: String, width: Int, height: Int) throws -> Picture {
        let folder = try TemporaryFolder()
        let file = try folder.write(("<!doctype html><style>body{margin:0}</style>" + page).utf8, to: "page.html")
        try ProgramRun.output(
            of: [
                "chromium", "--headless", "--no-sandbox", "--disable-gpu", "--hide-scrollbars",
                "--force-color-profile=srgb", "--disable-background-networking",
                "--host-resolver-rules=MAP * ~NOTFOUND", "--default-background-color=00000000",
                "--user-data-dir=\(folder["profile"])", "--window-size=\(max(width, 500)),\(height + 300)",
                "--screenshot=\(folder["page.png"])", "file://" + file,
            ])
        return try Picture(png: folder.read("page.png")).part(top: 0, width: width, height: height)
    }
}

extension Picture {
    fileprivate func part(top: Int, width: Int, height: Int) -> Picture {
        var part = Picture(width: width, height: height)
        for row in top..<top + height { part.bytes += bytes[(row * self.width * 4)...].prefix(width * 4) }
        return part
    }
}
