import ShapeEngine
import ShapeLibrary
import ShapeScene
import ShapeStrings
import ShapeSystem

/// The flags that several commands share.
extension Arguments {
    /// The script is loaded only to look for a marker.
    func time(in script: @autoclosure () throws -> LoadedScript) throws -> Double? {
        try self[.time].map { try Arguments.seconds($0) ?? script().time(ofMarker: $0) }
    }

    func jobs() throws -> Int { try count(.jobs) ?? Threads.usableCores }

    func count(_ flag: Flag) throws -> Int? {
        try value(flag, expected: "a whole number above 0") { (text: String) in
            Arguments.number(text).flatMap { $0 >= 1 && $0 == $0.rounded() ? Int(min($0, 0x1p53)) : nil }
        }
    }

    func scale(of script: LoadedScript) throws -> Double {
        let pixelsPerUnit: Double? =
            try count(.width).map { Double($0) / script.width } ?? count(.height).map { Double($0) / script.height }
        return try pixelsPerUnit.map { $0 / script.pixelsPerUnit } ?? positive(.scale) ?? 1
    }

    func scriptOptions(console: Console) throws -> LoadedScript.Options {
        try forbid(.scale, with: .width, .height)
        try forbid(.width, with: .height)
        // A wrong flag is reported before any script is read.
        if self[.time]?.first?.isLetter != true {
            _ = try value(.time, expected: "a time such as 1.5, 1.5s or 250ms", Arguments.seconds)
        }
        _ = try (jobs(), count(.width), count(.height), positive(.scale))
        var options: LoadedScript.Options = LoadedScript.Options(root: self[.root])
        for definition in all(.define) {
            guard let equals = definition.firstIndex(of: "="), equals != definition.startIndex else {
                throw EngineError(usage: "-D must be NAME=VALUE, but is '\(definition)'")
            }
            options.parameters[String(definition[..<equals])] = String(definition[equals...].dropFirst())
        }
        options.seed =
            try value(.seed, expected: "a whole number") { UInt64($0) ?? Int64($0).map(UInt64.init(bitPattern:)) } ?? 0
        options.maxSteps = try count(.maxSteps) ?? options.maxSteps
        options.maxMemory =
            try value(.maxMemory, expected: "a size of 64KiB or more, such as 512MiB or 4GiB", Arguments.bytes)
            ?? options.maxMemory
        options.fps = try value(.fps, expected: "a number above 0", Arguments.rate)
        options.dpi = try positive(.dpi)
        options.duration = try value(.duration, expected: "a time of 0 or more, such as 2s") {
            Arguments.seconds($0).flatMap { $0 >= 0 ? $0 : nil }
        }
        options.background = try value(
            .background, expected: "a colour such as white, clear or '#00173A'", Arguments.color)
        options.shutter = try value(.motionBlur, expected: "an angle from 0deg to 3600deg, such as 180deg") {
            Arguments.turns($0).flatMap { (0...SceneSettings.longestShutter).contains($0) ? $0 : nil }
        }
        options.dithers = has(.dither)
        options.allowsBitmaps = !has(.noBitmaps)
        options.print = console.print
        options.remark = console.remark
        options.progress = console.showSimulation
        return options
    }

    /// The script that the first operand names.
    func loadScript(options: LoadedScript.Options) throws -> LoadedScript {
        try Arguments.loadScript(at: operands[0], options: options)
    }

    /// `-` is standard input.
    static func loadScript(at path: String, options: LoadedScript.Options) throws -> LoadedScript {
        guard path == "-" else { return try LoadedScript(contentsOf: path, options: options) }
        return try LoadedScript(
            source: LoadedScript.read("-", allowsStandardInput: true), name: "<stdin>", folder: ".", options: options)
    }

    private func positive(_ flag: Flag) throws -> Double? {
        try value(flag, expected: "a number above 0") { Arguments.number($0).flatMap { $0 > 0 ? $0 : nil } }
    }

    static func number(_ text: some StringProtocol) -> Double? {
        Double(decimal: String(text.filter { $0 != "_" }))
    }

    static func seconds(_ text: String) -> Double? {
        text.hasSuffix("ms")
            ? number(text.dropLast(2)).map { $0 / 1000 } : number(text.dropLast(text.hasSuffix("s") ? 1 : 0))
    }

    /// A number, or a fraction such as 30000/1001.
    private static func rate(_ text: String) -> Double? {
        let terms: [Double] = text.split(separator: "/", maxSplits: 1, omittingEmptySubsequences: false).map {
            number($0) ?? 0
        }
        let rate: Double = terms[0] / (terms.count > 1 ? terms[1] : 1)
        return terms[0] > 0 && rate > 0 && rate.isFinite ? rate : nil
    }

    /// A plain number is in degrees.
    private static func turns(_ text: String) -> Double? {
        let units: [(name: String, perTurn: Double)] = [("deg", 360), ("turn", 1), ("rad", 2 * .pi), ("", 360)]
        guard let unit = units.first(where: { text.hasSuffix($0.name) }) else { return nil }
        return number(text.dropLast(unit.name.count)).map { $0 / unit.perTurn }
    }

    /// K, M and G are powers of 1,024, with or without `iB` or `B`.
    private static func bytes(_ text: String) -> Int? {
        let digits: Substring = text.prefix { !$0.isLetter && $0 != " " }
        let unit: String = text.dropFirst(digits.count).filter { $0 != " " }.lowercased()
        let shift: Int? =
            unit.isEmpty || unit == "b"
            ? 0 : ["k", "m", "g", "t"].firstIndex { [$0, $0 + "b", $0 + "ib"].contains(unit) }.map { 10 * ($0 + 1) }
        guard let shift, let size = number(digits).map({ $0 * Double(1 << shift) }), size >= 65_536 else { return nil }
        return Int(min(size, 0x1p40))
    }

    /// Any expression that gives a colour. The `#` of a hex colour may be left out, since a shell reads it as a comment.
    private static func color(_ text: String) -> Color? {
        let source: String = text == "transparent" ? "clear" : text.allSatisfy(\.isHexDigit) ? "#" + text : text
        let script: LoadedScript? = try? LoadedScript(
            source: source, name: "", folder: ".", options: LoadedScript.Options(), givesValue: true)
        return try? script?.withFrame(at: 0, prints: false) { try $0.frames.lastValue()?.color }
    }
}
