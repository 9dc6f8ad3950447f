/// How much a lossy format may lose.
package enum Quality: String, CaseIterable, Sendable {
    case draft, good, best
}
