import ShapeKit
import Synchronization
import TestSupport
import Testing

/// Changes in place must do what Swift's own arrays do, and never show in a copy.
@Suite struct ListModelTests {
    private func printed(by source: String) throws -> String {
        let text = Mutex("")
        var options = Script.Options()
        options.print = { line in text.withLock { $0 += line } }
        _ = try Script(source: source, options: options).svg()
        return text.withLock { $0 }
    }

    @Test(arguments: 0..<40) func listsFollowSwiftsArrays(seed: Int) throws {
        var generator = SeededGenerator(seed: UInt64(seed))
        var (list, copies) = (Array(0..<40), [[Int]]())
        let place = ["a", "w.rows[1]"][seed % 2]
        var lines = ["var a = (0..<40).map { $0 }", "var w = [rows: [[], a]]", "var copies = []"]
        for n in 100..<200 {
            let (i, j) = (generator.int(in: 0...list.count - 1), generator.int(in: 0...list.count - 1))
            let (line, change): (String, () -> Void) =
                switch list.count < 5 ? 0 : generator.int(in: 0...13) {
                case 0: ("@.insert(\(n), at: \(i))", { list.insert(n, at: i) })
                case 1: ("@.insert(\(n), at: 0)", { list.insert(n, at: 0) })
                case 2: ("@.append(@.removeFirst())", { list.append(list.removeFirst()) })
                case 3: ("@.remove(at: \(i))", { list.remove(at: i) })
                case 4: ("@.removeLast()", { list.removeLast() })
                case 5: ("@.swapAt(\(i), \(j))", { list.swapAt(i, j) })
                case 6: ("@.removeAll { $0 == @[\(i)] }", { [item = list[i]] in list.removeAll { $0 == item } })
                case 7: ("copies.append(@)", { copies.append(list) })
                case 8:
                    (
                        "copies.insert(@[\(min(i, j))..<\(max(i, j))], at: 0)",
                        { copies.insert(Array(list[min(i, j)..<max(i, j)]), at: 0) }
                    )
                case 9: ("copies.append(@.dropFirst().dropLast())", { copies.append(list.dropFirst().dropLast()) })
                case 10: ("@ = @.dropFirst()", { list.removeFirst() })
                case 11: ("@ += [\(n), -\(n)]", { list += [n, -n] })
                case 12:
                    ("copies.append(zip(@, [@.removeFirst()])[0])", { copies.append([list[0], list.removeFirst()]) })
                default: ("@[\(i)] = \(n)", { list[i] = n })
                }
            lines.append(line.replacing("@", with: place))
            change()
        }
        lines.append("print(\(place), copies)")
        let script = lines.joined(separator: "\n")
        #expect(try printed(by: seed % 4 < 2 ? script : "func f() {\n\(script)\n}\nf()") == "\(list) \(copies)\n")
    }

    @Test(arguments: 0..<10) func recordsKeepTheirOrderThroughRemovals(seed: Int) throws {
        var generator = SeededGenerator(seed: UInt64(seed))
        var (keys, copies) = ([Int](), [[Int]]())
        var lines = ["var r = [:]", "var copies = []"]
        for _ in 0..<400 {
            let key = generator.int(in: 0...60)
            switch generator.int(in: 0...20) {
            case 0:
                lines.append("copies.append(r)")
                copies.append(keys)
            case 1..<9:
                lines.append("assert(r.remove(\(key)) == \(keys.contains(key) ? "-\(key)" : "nil"))")
                keys.removeAll { $0 == key }
            default:
                lines.append("r[\(key)] = -\(key)")
                if !keys.contains(key) { keys.append(key) }
            }
        }
        lines.append("print((copies + [r]).map { c in c.keys.filter { c[$0] == -$0 } })")
        #expect(try printed(by: lines.joined(separator: "\n")) == "\(copies + [keys])\n")
    }
}
